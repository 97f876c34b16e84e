#!/bin/sh
# run-tests.sh BUILD JOBS FILE...: runs the tests made from the files, JOBS at a time. It prints a
# line for each file, all the output of those that fail, and the totals.
set -u

run_one() {
    log=$build/$1.log
    # Only the real tests may depend on a model that has been fetched.
    case $1 in tests/real/*) ;; *) export XDG_CACHE_HOME=/nonexistent ;; esac
    case $1 in
    *.yaml) "$build/tests/turns/cases" "$1" ;;
    *) "$build/${1%.c}" ;;
    esac >"$log" 2>&1 </dev/null
    status=$?
    started=$(grep -c '^\[ RUN  *\]' "$log")
    passed=$(grep -c '^\[  *OK \]' "$log")
    skipped=$(sed -n 's/^\[  SKIPPED \] \(.*: \)\{0,1\}\([0-9]*\) test(s).*/\2/p' "$log" | head -n 1)
    failed=$((started - passed - ${skipped:=0}))
    # A program can also fail outside its tests, as by a leak, or have none.
    if [ "$failed" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$started" -eq 0 ]; }; then failed=1; fi
    echo "$passed $failed $skipped" >"$log.counts"
    if [ "$failed" -gt 0 ]; then
        printf 'FAIL  %-40s %4d passed, %d failed\n' "$1" "$passed" "$failed"
    elif [ "$skipped" -gt 0 ]; then
        printf 'SKIP  %-40s %4d passed, %d SKIPPED\n' "$1" "$passed" "$skipped"
    else
        printf 'ok    %-40s %4d passed\n' "$1" "$passed"
    fi
}

if [ "$1" = --one ]; then
    build=$2
    run_one "$3"
    exit 0
fi

build=$1
jobs=$2
shift 2
[ $# -gt 0 ] || { echo "no test is chosen" >&2; exit 2; }
CHAPERONE=$(cd "$build" && pwd)/chaperone
export CHAPERONE
for file; do
    mkdir -p "$build/${file%/*}"
    echo "0 1 0" >"$build/$file.log.counts"
done
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh "$0" --one "$build"

all_passed=0 all_failed=0 all_skipped=0
for file; do
    read -r passed failed skipped <"$build/$file.log.counts"
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
    all_skipped=$((all_skipped + skipped))
    if [ $((failed + skipped)) -gt 0 ]; then
        printf '\n======== %s\n' "$file"
        grep -Eav '^\[ *(RUN|OK) *\]' "$build/$file.log"
    fi
done
echo
[ "$all_skipped" -eq 0 ] || echo "$all_skipped SKIPPED: see above for why"
echo "$all_passed passed, $all_failed failed"
# CI must not pass by skipping.
[ "$all_failed" -eq 0 ] && { [ "$all_skipped" -eq 0 ] || [ -z "${CI:-}" ]; }
