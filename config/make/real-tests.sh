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
if [ -x "$cache/ollama/bin/ollama" ] || from_conda ollama 'ollama=0.24.0=cpu*'; then
    export CHAPERONE_TEST_OLLAMA="$cache/ollama/bin/ollama"
else
    say "" "!!!! SKIPPING THE TESTS OF OLLAMA: could not install it !!!!" ""
fi
if get_python mcp mcp==2.4.1 mcp-server-git==2026.10.19 mcp-server-time==2026.10.19; then
    export CHAPERONE_TEST_MCP_PYTHON="$cache/mcp/bin/python"
    PATH=$PATH:$cache/mcp/bin
else
    say "" "!!!! SKIPPING THE TESTS OF REAL MCP SERVERS: could not install them !!!!" ""
fi
if need node && get_python pytest pytest==9.2.0; then
    export CHAPERONE_TEST_VENV="$cache/pytest"
else
    say "" "!!!! SKIPPING THE TESTS OF REAL PROJECTS: could not install npm or pytest !!!!" ""
fi
if get_python clients openai==3.77.0 llm==0.36 &&
    { [ -x "$cache/aichat/bin/aichat" ] || from_conda aichat aichat=0.30.0; }; then
    export CHAPERONE_TEST_CLIENTS="$cache"
else
    say "" "!!!! SKIPPING THE TESTS OF REAL CLIENTS: could not install them !!!!" ""
fi
"$build/chaperone" models get guard >/dev/null ||
    say "" "!!!! SKIPPING THE TESTS OF THE GUARD'S MODEL: could not get it !!!!" ""
# One at a time, as a model takes every core.
exec sh config/make/run-tests.sh "$build" 1 "$@"
