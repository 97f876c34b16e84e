#!/bin/sh
# Prints the C source of the table behind base/asset.h, for the files named after the build
# folder. Those in that folder are known by their path within it.
set -eu
build=$1
shift
echo '#include "base/asset.h"'
n=0
for file; do
    echo "static const unsigned char file$n[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    n=$((n + 1))
done
echo 'const Asset assets[] = {'
n=0
for file; do
    echo "{\"${file#"$build"/}\", {(const char *)file$n, sizeof file$n - 1}},"
    n=$((n + 1))
done
echo '{0}};'
