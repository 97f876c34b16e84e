// Runs the built program, whose path is in $CHAPERONE, in a rig's workspace and with no terminal.
// The rig's server answers whenever the test waits. The rig owns its processes.
#pragma once

#include "tests/support/rig.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Runs it to its end, with no input.
#define RUN(rig, ...) process_run(rig, WORDS(__VA_ARGS__), NULL)

// With a NULL `input` its standard input is /dev/null, and otherwise a pipe.
Process *process_run(Rig *rig, const char *const *arguments, const char *input);
Process *process_start(Rig *rig, const char *const *arguments, const char *input);
// The same for another program, which is looked up in PATH.
Process *process_start_other(Rig *rig, const char *const *command, const char *input);
const char *process_program(void);

// Waits for its end. A death by a signal is 128 plus the signal's number.
int process_status(Process *process);
bool process_has_ended(Process *process);
// Waits until standard output or standard error holds the text.
void process_wait_for(Process *process, const char *text);

// What it has written so far. Valid until the test next waits.
const char *process_out(const Process *process);
const char *process_err(const Process *process);
int process_pid(const Process *process);
// Stops reading its standard output, as `head` would.
void process_close_out(Process *process);

// Prints what it wrote, to explain a failure.
void process_show(const Process *process);
// Fails, showing what it wrote, unless it ends with this status.
void assert_exit(Process *process, int status);
// Whether `log --json` has a verdict such as "tool blocked".
bool process_logged(Rig *rig, const char *guard_and_outcome);

// For the rig alone.
void process_free(Process *process);
