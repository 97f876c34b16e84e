// A workspace's sandbox: whether there can be one, and what it takes to start a command in it.
#pragma once

#include <stdatomic.h>

#include "tools/draft/draft.h"
#include "tools/sandbox/availability.h"
#include "tools/sandbox/monitor.h"

typedef struct Sandbox Sandbox;

// Does no work yet. The settings and the workspace must outlive it.
Sandbox *sandbox_new(const Settings *settings, const Workspace *workspace);
void sandbox_free(Sandbox *sandbox);

// Only the first call tries it, which blocks. Safe on any thread.
const Availability *sandbox_availability(Sandbox *sandbox);
bool sandbox_knows_availability(const Sandbox *sandbox);
// Has a worker do now what the next command would have to wait for. The loop must outlive the
// sandbox.
void sandbox_warm_up(Sandbox *sandbox, Loop *loop);
// Cuts that short. Call it before a task is forked, which might inherit a lock that the worker
// holds.
void sandbox_end_warm_up(Sandbox *sandbox);

// Fills in `launch`, all but its command. The sandbox must be available, and the draft ready for a
// command. It blocks, so it is for a worker, one at a time; setting `*stop` makes it fail soon.
// Free the mounts in any case.
bool sandbox_prepare(Sandbox *sandbox, const Draft *draft, const atomic_bool *stop, Launch *launch,
                     Error *error);
