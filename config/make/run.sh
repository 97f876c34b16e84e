#!/bin/sh
# run.sh PROGRAM [ARGUMENT...]: opens the chat, first starting a local model if one is wanted.
set -u
. config/make/local.sh
program=$1
shift

has_lm_studio() {
    has lms || [ -e "$HOME/.lmstudio" ] || [ -e "$HOME/.cache/lm-studio" ] ||
        [ -e "$HOME/.lmstudio-home-pointer" ]
}

wants_local() {
    case ${LOCAL:-} in 0 | no) return 1 ;; ?*) return 0 ;; esac
    [ -z "${MODEL:-}" ] || return 0
    if [ ! -t 0 ] || has_lm_studio; then return 1; fi
    case " $* " in *' --url'*) return 1 ;; esac
    "$program" models >/dev/null
    [ $? -eq 1 ] || return 1
    say "" "A model can run on this machine instead: ${default_model##*/}, with llama.cpp."
    [ -f "$cache/models/$default_model" ] || say "It is a download of 2.5 GB, into $cache."
    printf 'Run it? [y/N] ' >&2
    read -r answer
    case $answer in [yY]*) return 0 ;; *) return 1 ;; esac
}

choose_model() {
    get_model "${MODEL:-$default_model}" && return
    [ $? -eq 22 ] && [ -z "${MODEL:-}" ] || return 1
    say "The hub refused that file, so this chat uses $tiny_model." \
        "It is far weaker, and calls no tools. MODEL= names a better one."
    get_tiny_model
}

stop_server() {
    kill "$server" 2>/dev/null
    wait "$server" 2>/dev/null
    rm -f "$log"
}

# Sets $server, $log and $url. The server picks a free port, and names it once the model is loaded.
start_server() {
    log=$(mktemp) || exit 1
    name=${1##*/}
    # In a session of its own it does not get the Ctrl-C that is meant for the chat.
    $(command -v setsid) llama-server --model "$1" --alias "${name%.gguf}" --host 127.0.0.1 \
        --port 0 --ctx-size "${CONTEXT:-8192}" --parallel 1 --jinja >"$log" 2>&1 </dev/null &
    server=$!
    trap stop_server EXIT
    while kill -0 "$server" 2>/dev/null; do
        url=$(sed -n 's|.*listening on \(http://127.0.0.1:[0-9]*\).*|\1|p' "$log" | head -n 1)
        [ -n "$url" ] && return
        sleep 0.2
    done
    say "llama-server did not start. The end of its log:"
    tail -n 15 "$log" >&2
    exit 1
}

wants_local "$@" || exec "$program" "$@"

trap 'exit 1' HUP INT TERM
get_llama || exit 1
model=$(choose_model) || { say "Could not get the model. MODEL= names another, or a GGUF file."; exit 1; }
say "Loading ${model##*/}."
start_server "$model"
CHAPERONE_URL=$url "$program" "$@"
