# Checks the includes of the files given: a folder includes only folders after it in this list,
# only ui/term includes curses, and the library's folders do no input or output.
BEGIN {
    count = split("cli ui/dashboard serve ui/demo ui/chat ui/approval ui/inspector ui/transcript ui/markdown " \
                  "ui/widget ui/term explain chat engine tools retrieval document completion " \
                  "embed local llm store net os api guard settings schema json base", order, " ")
    for (i = 1; i <= count; i++)
        rank[order[i]] = i
}

function layer(path,    parts) {
    sub(/^src\//, "", path)
    split(path, parts, "/")
    return parts[1] == "ui" ? "ui/" parts[2] : parts[1]
}

function complain(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

FNR == 1 {
    folder = layer(FILENAME)
    if (!(folder in rank))
        complain("the folder " folder " has no place in the order of layers")
}

/^#[ \t]*include/ {
    split($0, words, /["<>]/)
    header = words[2]
    if ($0 ~ /"/ && !(layer(header) in rank))
        complain(header " must be named with its layer's folder")
    else if ($0 ~ /"/ && rank[layer(header)] < rank[folder])
        complain(folder " must not include " header ", which is in a layer above it")
    if (header ~ /curses|^term\.h|^panel\.h/ && folder != "ui/term")
        complain("only ui/term may include " header)
    if (rank[folder] >= rank["api"] && header ~ /^(curl|sqlite3|microhttpd)/)
        complain("libchaperone must not include " header)
    if (folder == "guard" && header ~ /^(unistd|fcntl|dirent|spawn|sys\/(socket|stat))/)
        complain("the guards do no input or output, so they must not include " header)
}

END {
    exit failed
}
