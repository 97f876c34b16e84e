// Waiting on a worker's own loop, in a way that another thread can cut short.
#pragma once

#include <stdatomic.h>

#include "os/loop.h"

// Like loop_run_until, but also returns soon after `*stop` is set. `stop` may be NULL.
void stoppable_run_until(Loop *loop, const bool *done, const atomic_bool *stop);
