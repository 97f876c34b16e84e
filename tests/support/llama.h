// llama-server with the weights in $CHAPERONE_TEST_MODEL, as the model "tiny", for a group of
// tests.
#pragma once

#include "tests/support/process.h"

// Waits until a llama-server that was given port 0 is ready. The caller frees its URL.
char *llama_await_url(Process *llama);

// The group's set-up and teardown.
int llama_start(void **state);
int llama_stop(void **state);

// These skip the test if there is no model.
const char *llama_url(void **state);
// A rig whose programs talk to it.
Rig *llama_rig(void **state, const char *setup);
