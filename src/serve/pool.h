// Threads for guard work that would hold up the other clients. A checker is for one thread at a
// time, so each thread has its own.
#pragma once

#include "api/check.h"
#include "os/loop.h"

// Up to this much input takes the guards well under a frame.
#define POOL_LIGHT_BYTES (16 * KIB)

typedef struct Pool Pool;

typedef struct {
    bool is_heavy; // if not, both functions are called before pool_run returns
    void (*work)(void *context, Checker *checker);
    LoopCallback *done; // on the loop
    void *context;
} PoolJob;

// What the setup points to must outlive it.
Pool *pool_new(Loop *loop, const PolicySetup *setup, Error *error);
// Runs the loop until its jobs are done.
void pool_free(Pool *pool);
void pool_run(Pool *pool, PoolJob job);
// The heavy jobs that run or wait.
size_t pool_load(const Pool *pool);
