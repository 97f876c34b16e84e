# Functions that install llama-server and what the tests of real programs need, for run.sh and
# real-tests.sh. What they fetch is kept in the user's cache folder. Those that print a path say
# everything else on standard error.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/chaperone
llama_package=llama.cpp=9222
micromamba_release=2.9.0-0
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
    'Linux x86_64')
        platform=linux-64 checksum=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    'Linux aarch64')
        platform=linux-aarch64 checksum=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    *) say "Installing from conda-forge needs micromamba, mamba or conda." && return 1 ;;
    esac
    say "Downloading micromamba from its makers, to install programs with."
    part=$cache/micromamba.part
    need fetch && mkdir -p "$cache" && curl -fL --progress-bar -o "$part" \
        "https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_release/micromamba-$platform" ||
        return 1
    if [ "$(sha256sum <"$part")" != "$checksum  -" ]; then
        rm -f "$part"
        say "The checksum of that micromamba is wrong, so it was thrown away."
        return 1
    fi
    chmod +x "$part" && mv "$part" "$cache/micromamba" && echo "$cache/micromamba"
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
        from_conda llama "$llama_package" &&
            say "With no GPU this build is slow. A llama-server on your PATH is used in its place."
    fi
    # At the end, so that the other programs in that folder hide none of the user's.
    PATH=$PATH:$cache/llama/bin
    has llama-server && return
    say "Could not install llama.cpp. Put its llama-server on the PATH, and try again."
    return 1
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
        get_python converter gguf==0.19.0 huggingface_hub==2.8.0 numpy==2.4.6 || return 1
        say "Downloading $tiny_model (270 MB) and converting it to GGUF."
        "$cache/converter/bin/python" config/make/convert.py "$tiny_model" "$file" >&2 || return 1
    fi
    echo "$file"
}
