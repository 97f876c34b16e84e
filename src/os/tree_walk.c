#include "os/tree_walk.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

// A thread costs as much as some dozens of small visits.
enum { VISITS_ALONE = 100, MORE_THREADS_LIMIT = 3 };

typedef struct {
    TreeVisit *visit;
    const void *context;
    const atomic_bool *stop;
    pthread_mutex_t lock; // for what follows
    pthread_cond_t changed;
    TreeNodes waiting;
    size_t busy; // threads that may yet add to `waiting`
} Walk;

// Returns whether nodes are left after so many visits.
static bool work(Walk *walk, size_t visits) {
    TreeNodes children = {0};
    pthread_mutex_lock(&walk->lock);
    for (; visits > 0 && !*walk->stop; visits--) {
        while (!walk->waiting.count && walk->busy)
            pthread_cond_wait(&walk->changed, &walk->lock);
        if (!walk->waiting.count)
            break;
        void *node = walk->waiting.items[--walk->waiting.count];
        walk->busy++;
        pthread_mutex_unlock(&walk->lock);
        walk->visit(walk->context, node, &children);
        pthread_mutex_lock(&walk->lock);
        walk->busy--;
        while (children.count)
            LIST_PUSH(walk->waiting, children.items[--children.count]);
        pthread_cond_broadcast(&walk->changed);
    }
    const bool is_unfinished = walk->waiting.count > 0;
    pthread_mutex_unlock(&walk->lock);
    free((void *)children.items);
    return is_unfinished;
}

static void *work_to_end(void *walk) {
    work(walk, SIZE_MAX);
    return NULL;
}

void tree_walk(TreeVisit *visit, const void *context, void *root, const atomic_bool *stop) {
    Walk walk = {visit, context, stop, PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER};
    LIST_PUSH(walk.waiting, root);
    if (work(&walk, VISITS_ALONE)) {
        const long cores = sysconf(_SC_NPROCESSORS_ONLN);
        pthread_t threads[MORE_THREADS_LIMIT];
        size_t count = 0;
        while (count < COUNT(threads) && (long)count + 1 < cores &&
               pthread_create(&threads[count], NULL, work_to_end, &walk) == 0)
            count++;
        work_to_end(&walk);
        while (count)
            pthread_join(threads[--count], NULL);
    }
    pthread_cond_destroy(&walk.changed);
    pthread_mutex_destroy(&walk.lock);
    free((void *)walk.waiting.items);
}
