#include "os/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

enum { SIGNAL_COUNT = 32 };

typedef struct {
    LoopReady *ready;
    void *context;
} Watch;

typedef struct {
    LoopCallback *callback;
    void *context;
} Call;

struct Loop {
    LIST(struct pollfd) polled; // a free slot has the descriptor -1
    LIST(Watch) watches;        // beside `polled`
    Timer *timers;              // soonest first
    uint64_t round;
    Call signals[SIGNAL_COUNT];
    int signal_reader;
    LIST(Call) on_free;
};

// A signal handler has no context, so the pipe that carries signals to the loop is a global.
static volatile sig_atomic_t signal_writer = -1;

Loop *loop_new(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Loop *loop = xcalloc(1, sizeof *loop);
    loop->signal_reader = -1;
    return loop;
}

void loop_free(Loop *loop) {
    if (!loop)
        return;
    while (loop->on_free.count) {
        const Call call = loop->on_free.items[--loop->on_free.count];
        call.callback(call.context);
    }
    free(loop->on_free.items);
    for (int number = 1; number < SIGNAL_COUNT; number++)
        if (loop->signals[number].callback)
            signal(number, SIG_DFL);
    if (loop->signal_reader >= 0) {
        close(loop->signal_reader);
        close(signal_writer);
    }
    free(loop->polled.items);
    free(loop->watches.items);
    free(loop);
}

void loop_on_free(Loop *loop, LoopCallback *callback, void *context) {
    for (size_t i = loop->on_free.count; i-- > 0;)
        if (loop->on_free.items[i].context == context)
            LIST_REMOVE(loop->on_free, i);
    if (callback)
        LIST_PUSH(loop->on_free, (Call){callback, context});
}

static size_t find_slot(const Loop *loop, int descriptor) {
    size_t slot = 0;
    while (slot < loop->polled.count && loop->polled.items[slot].fd != descriptor)
        slot++;
    return slot;
}

void loop_watch(Loop *loop, int descriptor, unsigned interest, LoopReady *ready, void *context) {
    size_t slot = find_slot(loop, descriptor);
    if (slot == loop->polled.count)
        slot = find_slot(loop, -1);
    if (slot == loop->polled.count) {
        LIST_PUSH(loop->polled, (struct pollfd){0});
        LIST_PUSH(loop->watches, (Watch){0});
    }
    const int events = (interest & LOOP_READ ? POLLIN : 0) | (interest & LOOP_WRITE ? POLLOUT : 0);
    loop->polled.items[slot] = (struct pollfd){.fd = descriptor, .events = (short)events};
    loop->watches.items[slot] = (Watch){ready, context};
}

void loop_unwatch(Loop *loop, int descriptor) {
    const size_t slot = find_slot(loop, descriptor);
    if (slot < loop->polled.count)
        loop->polled.items[slot] = (struct pollfd){.fd = -1};
}

void loop_start_timer(Loop *loop, Timer *timer, int64_t delay_ms, LoopCallback *callback,
                      void *context) {
    loop_stop_timer(loop, timer);
    const int64_t due = clock_steady_ms() + delay_ms;
    Timer **link = &loop->timers;
    while (*link && (*link)->due <= due)
        link = &(*link)->next;
    *timer = (Timer){callback, context, due, loop->round, *link};
    *link = timer;
}

void loop_stop_timer(Loop *loop, Timer *timer) {
    if (!timer->callback)
        return;
    Timer **link = &loop->timers;
    while (*link != timer)
        link = &(*link)->next;
    *link = timer->next;
    timer->callback = NULL;
}

static void forward_signal(int number) {
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    // A full pipe already holds enough to wake the loop.
    const ssize_t ignored = write(signal_writer, &byte, 1);
    (void)ignored;
    errno = saved;
}

static void deliver_signal(void *context, int descriptor, unsigned ready) {
    (void)ready;
    const Loop *loop = context;
    unsigned char number = 0;
    if (read(descriptor, &number, 1) == 1 && loop->signals[number].callback)
        loop->signals[number].callback(loop->signals[number].context);
}

void loop_on_signal(Loop *loop, int number, LoopCallback *callback, void *context) {
    int ends[2];
    if (loop->signal_reader < 0 && pipe(ends) == 0) {
        for (size_t i = 0; i < COUNT(ends); i++) {
            fcntl(ends[i], F_SETFD, FD_CLOEXEC);
            fcntl(ends[i], F_SETFL, O_NONBLOCK);
        }
        loop->signal_reader = ends[0];
        signal_writer = ends[1];
        loop_watch(loop, ends[0], LOOP_READ, deliver_signal, loop);
    }
    loop->signals[number] = (Call){callback, context};
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = callback ? forward_signal : SIG_DFL;
    sigaction(number, &action, NULL);
}

static int wait_ms(const Loop *loop) {
    if (!loop->timers)
        return -1;
    const int64_t left = loop->timers->due - clock_steady_ms();
    return left <= 0 ? 0 : (int)size_min((size_t)left, INT_MAX);
}

static void deliver_ready(Loop *loop) {
    for (size_t slot = 0; slot < loop->polled.count; slot++) {
        const struct pollfd polled = loop->polled.items[slot];
        if (!polled.revents)
            continue;
        loop->polled.items[slot].revents = 0;
        const int events = polled.revents & ~(POLLIN | POLLOUT) ? polled.events : polled.revents;
        const Watch watch = loop->watches.items[slot];
        watch.ready(watch.context, polled.fd,
                    (events & POLLIN ? LOOP_READ : 0U) | (events & POLLOUT ? LOOP_WRITE : 0U));
    }
}

// A timer started by another waits for the next round, so that timers cannot starve descriptors.
static void fire_timers(Loop *loop) {
    const uint64_t round = ++loop->round;
    const int64_t now = loop->timers ? clock_steady_ms() : 0;
    while (loop->timers && loop->timers->due <= now && loop->timers->started_in < round) {
        const Timer fired = *loop->timers;
        loop_stop_timer(loop, loop->timers);
        fired.callback(fired.context);
    }
}

void loop_step(Loop *loop) {
    if (poll(loop->polled.items, (nfds_t)loop->polled.count, wait_ms(loop)) > 0)
        deliver_ready(loop);
    fire_timers(loop);
}

void loop_run_until(Loop *loop, const bool *done) {
    while (!*done)
        loop_step(loop);
}
