#include "os/stoppable.h"

enum { STOP_POLL_MS = 10 };

static void wake(void *context) {
    (void)context;
}

void stoppable_run_until(Loop *loop, const bool *done, const atomic_bool *stop) {
    Timer poll = {0};
    while (!*done && !(stop && *stop)) {
        loop_start_timer(loop, &poll, STOP_POLL_MS, wake, &poll);
        loop_step(loop);
    }
    loop_stop_timer(loop, &poll);
}
