# Functions that get llama-server and a model, for run.sh and real-tests.sh. What they fetch is kept
# in the user's cache folder. Those that print a path say everything else on standard error.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/chaperone
hub=${HF_ENDPOINT:-https://huggingface.co}
# Apache-licensed, trained for tools, quick to answer as it does not think first, and fits in 8 GB.
default_model=unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_K_M.gguf
# Small enough for any machine, and too small for real work. Its makers publish no GGUF of it.
tiny_model=HuggingFaceTB/SmolLM2-135M-Instruct

say() {
    printf '%s\n' "$@" >&2
}

has() {
    command -v "$1" >/dev/null 2>&1
}

need() {
    [ "${PACKAGES:-}" = no ] || sh config/make/packages.sh "$@"
}

# Prints a program that can install from conda-forge.
get_conda() {
    for program in micromamba mamba conda "$cache/micromamba"; do
        if has "$program"; then echo "$program" && return; fi
    done
    case $(uname -sm) in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    'Darwin x86_64') platform=osx-64 ;;
    *) return 1 ;;
    esac
    say "Downloading micromamba from its makers, to install programs with."
    download "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" \
        "$cache/micromamba" && chmod +x "$cache/micromamba" && echo "$cache/micromamba"
}

# from_conda FOLDER PACKAGE: installs a package from conda-forge into that folder of the cache.
from_conda() {
    conda=$(get_conda) || return 1
    say "Installing $2 from conda-forge into $cache/$1."
    mkdir -p "$cache"
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} "$conda" create -q -y \
        -p "$cache/$1" --override-channels -c conda-forge "$2" >&2
}

# Puts llama-server on the PATH.
get_llama() {
    has llama-server && return
    if [ ! -x "$cache/llama/bin/llama-server" ] && has brew; then
        say "Installing llama.cpp with Homebrew."
        brew install llama.cpp >&2
    elif [ ! -x "$cache/llama/bin/llama-server" ]; then
        from_conda llama llama.cpp
    fi
    # At the end, so that the other programs in that folder hide none of the user's.
    PATH=$PATH:$cache/llama/bin
    has llama-server && return
    say "Could not install llama.cpp. Put its llama-server on the PATH, and try again."
    return 1
}

# download URL FILE. An interrupted download goes on where it stopped. Status 22 is a refusal.
download() {
    need fetch && mkdir -p "${2%/*}" || return 1
    size=$(curl -fsIL "$1" | awk 'tolower($1) == "content-length:" { n = $2 } END { print int(n / 1e6) }')
    [ "$size" -eq 0 ] || say "${2##*/} is $size MB, and goes into ${2%/*}."
    curl -fL --progress-bar -C - -o "$2.part" "$1" && mv "$2.part" "$2"
}

# get_python NAME PACKAGE...: makes the virtual environment $cache/NAME.
get_python() {
    folder=$cache/$1
    shift
    [ "$(cat "$folder/packages" 2>/dev/null)" = "$*" ] && return
    say "Installing $* with pip into $folder."
    need python && python3 -m venv "$folder" >&2 && "$folder/bin/pip" install -q "$@" >&2 &&
        echo "$*" >"$folder/packages"
}

get_tiny_model() {
    file=$cache/models/${tiny_model#*/}-Q8_0.gguf
    if [ ! -f "$file" ]; then
        mkdir -p "$cache/models"
        get_python converter gguf huggingface_hub numpy || return 1
        say "Downloading $tiny_model (270 MB) and converting it to GGUF."
        "$cache/converter/bin/python" config/make/convert.py "$tiny_model" "$file" >&2 || return 1
    fi
    echo "$file"
}

# Prints OWNER/REPOSITORY/FILE for OWNER/REPOSITORY[:QUANTISATION].
find_gguf() {
    repository=${1%:*}
    case $1 in *:*) quantisation=${1##*:} ;; *) quantisation=Q4_K_M ;; esac
    name=$({ ls "$cache/models/$repository" 2>/dev/null |  grep -i -- "$quantisation\.gguf\$" ||
        { need fetch && curl -fsSL "$hub/api/models/$repository" | tr '"' '\n'; }; } |
        grep -i -- "^[[:alnum:]._-]*$quantisation\.gguf\$" | head -n 1)
    [ -n "$name" ] && echo "$repository/$name" && return
    say "Found no $quantisation GGUF file in $repository on Hugging Face."
    return 1
}

# Prints the path of the GGUF file that a value of MODEL stands for.
get_model() {
    case $1 in \~/*) set -- "$HOME/${1#??}" ;; esac
    if [ -f "$1" ]; then echo "$1" && return; fi
    case $1 in
    "$tiny_model") get_tiny_model; return ;;
    /* | .*) say "There is no file $1."; return 1 ;;
    */*/*.gguf) path=$1 ;;
    *.gguf) say "There is no file $1."; return 1 ;;
    */*) path=$(find_gguf "$1") || return 1 ;;
    *) say "MODEL must be a GGUF file, OWNER/REPOSITORY or OWNER/REPOSITORY/FILE.gguf."; return 1 ;;
    esac
    name=${path#*/*/}
    if [ ! -f "$cache/models/$path" ]; then
        say "Downloading $path from Hugging Face."
        download "$hub/${path%/"$name"}/resolve/main/$name" "$cache/models/$path" || return
    fi
    echo "$cache/models/$path"
}
