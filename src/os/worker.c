#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): sched_getcpu, pthread_setaffinity_np
#include "os/worker.h"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/memory.h"

enum { RETRY_MS = 5 };

struct Worker {
    Loop *loop;
    LoopCallback *work, *done;
    void *context;
    pthread_t thread;
    bool has_thread, has_pipe;
    atomic_bool has_ended;
    int ended[2]; // the pipe
    Timer retry;  // while it lacks either
};

static void *run(void *context) {
    Worker *worker = context;
    worker->work(worker->context);
    worker->has_ended = true;
    if (worker->has_pipe && write(worker->ended[1], "", 1) != 1)
        abort();
    return NULL;
}

void worker_join(Worker *worker) {
    if (!worker)
        return;
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    else
        worker->work(worker->context);
    loop_stop_timer(worker->loop, &worker->retry);
    loop_on_free(worker->loop, NULL, worker);
    if (worker->has_pipe) {
        loop_unwatch(worker->loop, worker->ended[0]);
        close(worker->ended[0]);
        close(worker->ended[1]);
    }
    free(worker);
}

static void finish(void *self) {
    Worker *worker = self;
    LoopCallback *done = worker->done;
    void *context = worker->context;
    worker_join(worker);
    done(context);
}

static void on_ended(void *context, int descriptor, unsigned ready) {
    (void)descriptor;
    (void)ready;
    finish(context);
}

// Signals are for the loop's thread.
static bool start_thread(Worker *worker) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool ok = pthread_create(&worker->thread, NULL, run, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

static void on_retry(void *context);

// Under load, threads and descriptors can run out for a while. The work then waits for a thread,
// and its end is polled for.
static void proceed(Worker *worker) {
    worker->has_thread = worker->has_thread || start_thread(worker);
    if (!worker->has_thread || !worker->has_pipe)
        loop_start_timer(worker->loop, &worker->retry, RETRY_MS, on_retry, worker);
}

static void on_retry(void *context) {
    Worker *worker = context;
    if (worker->has_ended)
        finish(worker);
    else
        proceed(worker);
}

Worker *worker_start(Loop *loop, LoopCallback *work, LoopCallback *done, void *context) {
    Worker *worker = xcalloc(1, sizeof *worker);
    *worker = (Worker){loop, work, done, .context = context};
    worker->has_pipe = pipe(worker->ended) == 0;
    if (worker->has_pipe) {
        fcntl(worker->ended[0], F_SETFD, FD_CLOEXEC);
        fcntl(worker->ended[1], F_SETFD, FD_CLOEXEC);
        loop_watch(loop, worker->ended[0], LOOP_READ, on_ended, worker);
    }
    proceed(worker);
    return worker;
}

void worker_start_detached(Loop *loop, LoopCallback *work, LoopCallback *done, void *context) {
    loop_on_free(loop, finish, worker_start(loop, work, done, context));
}

void worker_hurry(Worker *worker) {
#ifdef __linux__
    cpu_set_t all;
    const int here = sched_getcpu();
    if (!worker->has_thread || here < 0 || sched_getaffinity(0, sizeof all, &all) != 0)
        return;
    cpu_set_t others = all;
    CPU_CLR((size_t)here, &others);
    pthread_setaffinity_np(worker->thread, sizeof others, &others);
    pthread_setaffinity_np(worker->thread, sizeof all, &all);
#else
    (void)worker;
#endif
}

void worker_abandon(Worker *worker, LoopCallback *release) {
    worker->done = release;
}
