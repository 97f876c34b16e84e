#!/bin/sh
# real-tests.sh BUILD FILE...: gets what the tests of real programs need, and runs them. A test that
# lacks something skips, and is counted as skipped.
set -u
. config/make/local.sh
build=$1
shift

if get_llama && CHAPERONE_TEST_MODEL=$(get_tiny_model); then
    export CHAPERONE_TEST_MODEL
else
    say "" "!!!! SKIPPING THE TESTS OF A REAL MODEL: could not get llama-server or the model !!!!" ""
fi
if need git && get_python mcp mcp-server-git mcp-server-time; then
    PATH=$PATH:$cache/mcp/bin
else
    say "" "!!!! SKIPPING THE TESTS OF REAL MCP SERVERS: could not install them !!!!" ""
fi
if need node && get_python pytest pytest; then
    export CHAPERONE_TEST_VENV="$cache/pytest"
else
    say "" "!!!! SKIPPING THE TESTS OF REAL PROJECTS: could not install npm or pytest !!!!" ""
fi
if get_python clients openai llm && { [ -x "$cache/aichat/bin/aichat" ] || from_conda aichat aichat; }; then
    export CHAPERONE_TEST_CLIENTS="$cache"
else
    say "" "!!!! SKIPPING THE TESTS OF REAL CLIENTS: could not install them !!!!" ""
fi
# One at a time, as a model takes every core.
exec sh config/make/run-tests.sh "$build" 1 "$@"
