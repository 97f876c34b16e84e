// Work that can take longer than a frame, on a thread of its own, with its end told on the loop.
#pragma once

#include "os/loop.h"

typedef struct Worker Worker;

// Runs `work` on a new thread, and then `done` on the loop; the worker is freed just before that.
// Until then, nothing else may touch what `work` uses.
Worker *worker_start(Loop *loop, LoopCallback *work, LoopCallback *done, void *context);
// The same for work that has no owner and must be finished: loop_free waits, and calls `done`.
void worker_start_detached(Loop *loop, LoopCallback *work, LoopCallback *done, void *context);
// Moves a new worker to another core, as Linux may queue it behind its busy parent for
// milliseconds.
void worker_hurry(Worker *worker);
// Waits for `work` to return, and frees the worker with no callback. NULL is ignored.
void worker_join(Worker *worker);
// Calls `release` on the loop in place of `done`, so that the owner need not wait.
void worker_abandon(Worker *worker, LoopCallback *release);
