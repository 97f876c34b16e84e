#include "os/worker.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"

struct Worker {
    Loop *loop;
    LoopCallback *work, *done;
    void *context;
    pthread_t thread;
    int ended[2]; // a pipe
};

static void *run(void *context) {
    const Worker *worker = context;
    worker->work(worker->context);
    if (write(worker->ended[1], "", 1) != 1)
        abort();
    return NULL;
}

void worker_join(Worker *worker) {
    if (!worker)
        return;
    pthread_join(worker->thread, NULL);
    loop_unwatch(worker->loop, worker->ended[0]);
    close(worker->ended[0]);
    close(worker->ended[1]);
    free(worker);
}

static void on_ended(void *context, int descriptor, unsigned ready) {
    (void)descriptor;
    (void)ready;
    const Worker ended = *(Worker *)context;
    worker_join(context);
    ended.done(ended.context);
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

Worker *worker_start(Loop *loop, LoopCallback *work, LoopCallback *done, void *context) {
    Worker *worker = xcalloc(1, sizeof *worker);
    *worker = (Worker){loop, work, done, .context = context};
    // Like running out of memory, this leaves no way to go on.
    if (pipe(worker->ended) != 0 || !start_thread(worker)) {
        fputs("chaperone: out of threads or file descriptors\n", stderr);
        abort();
    }
    fcntl(worker->ended[0], F_SETFD, FD_CLOEXEC);
    fcntl(worker->ended[1], F_SETFD, FD_CLOEXEC);
    loop_watch(loop, worker->ended[0], LOOP_READ, on_ended, worker);
    return worker;
}

void worker_abandon(Worker *worker, LoopCallback *release) {
    worker->done = release;
}
