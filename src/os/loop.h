// The event loop: descriptors, timers and signals on one thread. With nothing to do it sleeps.
// Any callback may add or remove any watch or timer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Loop Loop;

typedef enum { LOOP_READ = 1, LOOP_WRITE = 2 } LoopInterest;

// A hang-up or an error reports all that was watched for, so that the read or write finds it.
typedef void LoopReady(void *context, int descriptor, unsigned ready);
typedef void LoopCallback(void *context);

// Lives in its owner, zeroed at first, and must be stopped before the owner is freed.
typedef struct Timer {
    LoopCallback *callback; // NULL unless it is running
    void *context;
    int64_t due;
    uint64_t started_in; // the loop's round
    struct Timer *next;
} Timer;

// Also ignores SIGPIPE and SIGXFSZ, so that a closed pipe or a size limit is an error from write.
Loop *loop_new(void);
void loop_free(Loop *loop);
// Has loop_free call back first. It replaces any earlier call for `context`, and NULL withdraws it.
void loop_on_free(Loop *loop, LoopCallback *callback, void *context);

// Replaces any earlier watch on the descriptor. `interest` is a set of LoopInterest.
void loop_watch(Loop *loop, int descriptor, unsigned interest, LoopReady *ready, void *context);
void loop_unwatch(Loop *loop, int descriptor);

// Calls back once, never from inside this call. Starting a running timer moves it.
void loop_start_timer(Loop *loop, Timer *timer, int64_t delay_ms, LoopCallback *callback,
                      void *context);
void loop_stop_timer(Loop *loop, Timer *timer);

// Calls back from the loop, not from the signal handler. NULL restores the default action.
// Only one loop of a process may take signals.
void loop_on_signal(Loop *loop, int number, LoopCallback *callback, void *context);

// Waits for something to happen, and handles it.
void loop_step(Loop *loop);
void loop_run_until(Loop *loop, const bool *done);
