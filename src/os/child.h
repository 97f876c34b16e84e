// Other programs, on the event loop. A child gets no shell, no terminal, no API keys and none of
// our descriptors. Its whole process group ends with it, and with us, however we end.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "os/loop.h"

typedef struct Child Child;

typedef enum { CHILD_EXITED, CHILD_KILLED, CHILD_TIMED_OUT, CHILD_FLOODED } ChildFate;

// Valid until the child is freed.
typedef struct {
    ChildFate fate;
    int code;          // the exit status, or the signal that killed it
    const char *words; // such as "ended with status 2"
    Str output;        // standard output, unless `heard` took it
    Str errors;        // the end of standard error
} ChildEnd;

typedef struct {
    const Strings *command;   // the program, looked up in PATH, and its arguments
    const char *folder;       // NULL for ours
    const Strings *withheld;  // variables it must not get, beside those that look like keys
    const Strings *variables; // NAME=value, which it gets whatever they look like
    // Runs in a copy of this process instead of the program, which then only names it, and returns
    // the exit status. For work that may crash or take long; it may allocate and write its output.
    int (*task)(void *context);
    bool bare;           // it gets none of our variables but PATH
    bool takes_input;    // else its standard input is empty
    Str input;           // for child_run alone: all of that input
    bool merge_errors;   // standard error goes with standard output
    bool detached;       // a desktop program: it is not listened to, and is never ended
    int time_limit_ms;   // 0 for none
    size_t output_limit; // on what is collected for ChildEnd
    // Takes standard output as it comes; may be NULL. Either callback may free the child.
    void (*heard)(void *context, Str bytes);
    void (*ended)(void *context, const ChildEnd *end);
    void *context;
} ChildSetup;

// NULL, with errno set, if the program cannot be run. The lists need not outlive the call.
Child *child_start(Loop *loop, const ChildSetup *setup, Error *error);
// Queues bytes for its standard input. False if too much is waiting already.
bool child_send(Child *child, Str bytes);
// Closes its standard input once the queue is empty.
void child_end_input(Child *child);
// Begins to end it without waiting, so that several can end side by side. No callback follows.
void child_dismiss(Child *child);
// Once it has ended or been dismissed, waits until its processes are gone. Safe on a worker.
void child_wait(Child *child);
// Ends it if need be, which takes under a second even if it resists.
void child_free(Child *child);
// The same with no wait, as a worker sees to its end. It is gone once the loop is freed.
void child_abandon(Child *child);

// Runs a program to its end and appends its output, whose limit is the child's. It blocks, so it is
// for workers and for commands that have no screen. The setup's callbacks are not used. Returns the
// exit status, or -1 if it could not run (errno is then set), was killed or passed a limit.
int child_run(const ChildSetup *setup, Buffer *output, Error *error);
