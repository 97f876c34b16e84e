// For tests in which the model runs commands.
#pragma once

#include "tests/support/process.h"

// Whether this machine can run the sandbox. A test that needs it skips if not.
bool has_sandbox(void);
// Runs a shell command of the test's own in the workspace, which must succeed. Returns its output.
const char *rig_shell(Rig *rig, const char *command);
// Adds a reply that makes one call to a script's `replies`. `arguments` are names and values in
// turn, ending in NULL.
void replies_add_call(cJSON *replies, const char *tool, const char *const *arguments);
// Has the model run the commands, one a round, and then say "Done."
void rig_script_commands(Rig *rig, const char *const *commands);
// Runs them with `ask --diff`, which must succeed.
Process *rig_run_commands(Rig *rig, const char *const *commands);
// Fails unless the model was sent `present` and never `absent`, which may be NULL.
void assert_sent(const Rig *rig, const char *present, const char *absent);
