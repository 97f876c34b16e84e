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
    say "" "A model can run on this machine instead, with llama.cpp. Its first run is a download of" \
        "one or more gigabytes, chosen by the memory here, into $cache."
    printf 'Run it? [y/N] ' >&2
    read -r answer
    case $answer in [yY]*) return 0 ;; *) return 1 ;; esac
}

# Prints a value for --model, or nothing for the program's own choice.
choose_model() {
    if [ "${MODEL:-}" = "$tiny_model" ]; then
        get_tiny_model
    elif [ -n "${MODEL:-}" ]; then
        echo "$MODEL"
    elif ! "$program" models --local --json 2>/dev/null | grep -q '"chosen":true' &&
        ! "$program" models get --local >&2; then
        say "This chat uses $tiny_model instead." \
            "It is far weaker, and calls no tools. MODEL= names a better one."
        get_tiny_model
    fi
}

# The chat works without it, and offers it again.
if [ "${GUARD:-}" != 0 ] && [ -t 0 ]; then
    "$program" models get guard >/dev/null || say "The leak guard compares words only."
fi

wants_local "$@" || exec "$program" "$@"

get_llama || exit 1
model=$(choose_model) || { say "Could not get the model. MODEL= names another, or a GGUF file."; exit 1; }
exec "$program" "$@" --local ${model:+--model "$model"} ${CONTEXT:+--context "$CONTEXT"}
