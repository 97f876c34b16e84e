// Decides what a command in the sandbox sees: the draft over the workspace, the system and the
// user's toolchains read-only, and no private file. docs/sandbox.md has the whole list.
#pragma once

#include <stdatomic.h>

#include "tools/draft/draft.h"
#include "tools/sandbox/availability.h"
#include "tools/sandbox/monitor.h"

typedef struct Sandbox Sandbox;

// Does no work yet. The settings and the workspace must outlive it.
Sandbox *sandbox_new(const Settings *settings, const Workspace *workspace);
void sandbox_free(Sandbox *sandbox);

// Only the first call tries it.
const Availability *sandbox_availability(Sandbox *sandbox);

// Fills in `launch`, all but its command. The sandbox must be available, and the draft ready for a
// command. It blocks, so it is for a worker, one at a time; setting `*stop` makes it fail soon.
// Free the mounts in any case.
bool sandbox_prepare(Sandbox *sandbox, const Draft *draft, const atomic_bool *stop, Launch *launch,
                     Error *error);
