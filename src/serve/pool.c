#include "serve/pool.h"

#include "os/worker.h"

enum { LANE_COUNT = 4 };

typedef struct {
    Pool *pool;
    Checker *checker; // made when the lane is first used
    PoolJob job;      // zeroed while the lane is free
} Lane;

struct Pool {
    Loop *loop;
    PolicySetup setup;
    Checker *checker; // the loop's own
    Lane lanes[LANE_COUNT];
    LIST(PoolJob) waiting;
    size_t unfinished;
};

bool pool_has_slow_schema(Str json) {
    return str_contains(json, STR("pattern")) || str_contains(json, STR("$ref"));
}

Pool *pool_new(Loop *loop, const PolicySetup *setup, Error *error) {
    Checker *checker = checker_new(setup, (BlockingBackends){0}, error);
    if (!checker)
        return NULL;
    Pool *pool = xcalloc(1, sizeof *pool);
    *pool = (Pool){loop, *setup, .checker = checker};
    return pool;
}

void pool_free(Pool *pool) {
    if (!pool)
        return;
    while (pool->unfinished)
        loop_step(pool->loop);
    for (size_t i = 0; i < LANE_COUNT; i++)
        checker_free(pool->lanes[i].checker);
    checker_free(pool->checker);
    free(pool->waiting.items);
    free(pool);
}

static void run_here(const Pool *pool, PoolJob job) {
    job.work(job.context, pool->checker);
    job.done(job.context);
}

static void work(void *context) {
    const Lane *lane = context;
    lane->job.work(lane->job.context, lane->checker);
}

static void on_done(void *context);

// False only if the workspace has gone since the start.
static bool equip(const Pool *pool, Lane *lane) {
    if (!lane->checker)
        lane->checker = checker_new(&pool->setup, (BlockingBackends){0}, NULL);
    return lane->checker != NULL;
}

static void start_waiting(Pool *pool) {
    for (Lane *lane = pool->lanes; lane < pool->lanes + LANE_COUNT; lane++) {
        while (!lane->job.work && pool->waiting.count) {
            const PoolJob job = pool->waiting.items[0];
            LIST_REMOVE(pool->waiting, 0);
            if (equip(pool, lane)) {
                lane->pool = pool;
                lane->job = job;
                worker_start(pool->loop, work, on_done, lane);
            } else {
                pool->unfinished--;
                run_here(pool, job);
            }
        }
    }
}

static void on_done(void *context) {
    Lane *lane = context;
    const PoolJob job = lane->job;
    lane->job = (PoolJob){0};
    lane->pool->unfinished--;
    job.done(job.context);
    start_waiting(lane->pool);
}

void pool_run(Pool *pool, PoolJob job) {
    if (!job.is_heavy) {
        run_here(pool, job);
        return;
    }
    pool->unfinished++;
    LIST_PUSH(pool->waiting, job);
    start_waiting(pool);
}

bool pool_embeds(const Pool *pool, bool brings_prompt) {
    return checker_backends(pool->checker)->embed &&
           (brings_prompt || policy_leak_guard(checker_policy(pool->checker))->words);
}

size_t pool_load(const Pool *pool) {
    return pool->unfinished;
}
