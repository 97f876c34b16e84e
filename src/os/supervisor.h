// Supervises a child process: leads its session and reports how it ended. Kills its process group
// when chaperone exits, even after SIGKILL.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// How long a child has to end after its input is closed, and after each signal.
enum { SUPERVISOR_INPUT_GRACE_MS = 250, SUPERVISOR_SIGNAL_GRACE_MS = 250 };

typedef struct {
    char **arguments, **variables; // each ends in NULL
    int (*task)(void *context);    // if set, it runs instead of a program
    void *context;
    const char *folder;   // or NULL
    int streams[3];       // the child's standard input, output and error
    int line;             // carries two ints: errno from starting, and the wait status
    bool ends_with_input; // closing its input asks it to end, so it gets time for that
    bool detached;        // it is left running
} SupervisorSetup;

// The supervisor's id, which is also the group's, or -1 with errno set.
pid_t supervisor_start(const SupervisorSetup *orders);
