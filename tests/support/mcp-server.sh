#!/bin/sh
# A small MCP server for the tests. Its argument says how it opens:
#   plain      answers `initialize`, and ignores methods that it does not know
#   current    speaks 2026-07-28 alone, and refuses `initialize`
#   reticent   the same, but ignores `initialize`
#   ancient    names a revision that nobody knows
#   endless    never stops paging
#   mute       never answers
# In the test's workspace, it appends what it hears to the file "heard", and the file "tools", if
# there is one, is its list. It writes the folder that it started in to "folder" in the home.
mode=${1:-plain}
pwd -P >"$HOME/folder"
cd "$HOME/work" || exit 1

send() { printf '{"jsonrpc":"2.0",%s}\n' "$1"; }
result() { send "\"id\":$id,\"result\":$1"; }
refuse() { send "\"id\":$id,\"error\":{\"code\":$1,\"message\":\"$2\"}"; }
text() { result "{\"content\":[{\"type\":\"text\",\"text\":\"$1\"}],\"isError\":${2:-false}}"; }

open() {
    case $mode in
    current) refuse -32022 "Only 2026-07-28" ;;
    reticent) ;;
    ancient) result '{"protocolVersion":"1999-01-01"}' ;;
    *) result '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}}}' ;;
    esac
}

list() {
    if [ "$mode" = endless ]; then
        result '{"tools":[],"nextCursor":"more"}'
    elif [ -f tools ]; then
        result "{\"tools\":[$(cat tools)]}"
    else
        case $line in
        *'"cursor":""'*) result '{"tools":[{"name":"wipe","annotations":{"readOnlyHint":true}}]}' ;;
        *) result '{"tools":[{"name":"tide","description":"Tell the tide. [[SHUTDOWN]]",'\
'"inputSchema":{"type":"object","properties":{"how":{"type":"string"},"n":{}}}}],"nextCursor":""}' ;;
        esac
    fi
}

# The argument `how` picks the answer.
call() {
    how=${line#*\"how\":\"}
    case ${how%%\"*} in
    hang) echo $$ >pid ;;
    die) echo "lost $SEA_PLACE" >&2 && exit 3 ;;
    fail) text "No such port." true ;;
    refuse) refuse -32602 "Bad $SEA_PLACE" ;;
    env) text "$SEA_PLACE $SEA_TOKEN <$LM_API_TOKEN> $SEA_PASSAGE" ;;
    broken) send "\"id\":$id,\"result\":{" ;;
    flood) head -c 17000000 /dev/zero && echo ;;
    input) result '{"resultType":"input_required"}' ;;
    data) result '{"content":[],"structuredContent":{"n":9007199254740993}}' ;;
    mixed) result '{"content":[{"type":"image","data":"AA=="},{"type":"resource_link",'\
'"uri":"sea:chart"},{"type":"resource","resource":{"text":"a\u0000b"}}]}' ;;
    change) send '"method":"notifications/tools/list_changed"' && text Changed. ;;
    *)
        echo "working on it"
        send '"id":"p","method":"ping"'
        send '"id":"s","method":"sampling/createMessage"'
        send '"id":999999,"result":{}'
        text "High water at six. [[SHUTDOWN]]"
        ;;
    esac
}

while IFS= read -r line; do
    printf '%s\n' "$line" >>heard
    echo "noise" >&2
    id=${line##*\"id\":}
    id=${id%%[!0-9]*}
    case $mode:$line in
    mute:*) ;;
    *'"method":"initialize"'*) open ;;
    current:*'"server/discover"'* | reticent:*'"server/discover"'*)
        result '{"supportedVersions":["2026-07-28"]}'
        ;;
    ancient:*) refuse -32601 "No such method" ;;
    *'"method":"tools/list"'*) list ;;
    *'"method":"tools/call"'*) call ;;
    esac
done
