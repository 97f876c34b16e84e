# Checks the includes of the files given: a folder includes only folders after it in this list,
# only ui/ includes curses, and src/guard includes nothing that does input or output.
BEGIN {
    count = split("cli ui chat tool llm store guard settings net json base", order, " ")
    for (i = 1; i <= count; i++)
        rank[order[i]] = i
}

function complain(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

FNR == 1 {
    depth = split(FILENAME, parts, "/")
    folder = parts[depth - 1]
    if (!(folder in rank))
        complain("the folder " folder " has no place in the order of layers")
}

/^#[ \t]*include/ {
    split($0, words, /["<>]/)
    header = words[2]
    other = header
    sub(/\/.*/, "", other)
    if ($0 ~ /"/ && !(other in rank))
        complain(header " must be named with its layer's folder")
    else if ($0 ~ /"/ && rank[other] < rank[folder])
        complain(folder " must not include " header ", which is in a layer above it")
    if (header ~ /curses|^term\.h|^panel\.h/ && folder != "ui")
        complain("only ui/ may include " header)
    if (folder == "guard" && header ~ /^(net\/|base\/(child|file|loop)\.h|unistd|fcntl|dirent|spawn|sqlite3|sys\/(socket|stat))/)
        complain("the guards do no input or output, so they must not include " header)
}

END {
    exit failed
}
