// Threads for guard work that would hold up the other clients. A checker is for one thread at a
// time, so each thread has its own.
#pragma once

#include "api/check.h"
#include "os/loop.h"

// Up to this much input takes the guards well under a frame.
#define POOL_LIGHT_BYTES (16 * KIB)

// Whether the JSON may hold a schema that takes long on a short value, by a pattern or a reference.
bool pool_has_slow_schema(Str json);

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
// Whether a check compares meaning with the guard's model, which takes longer than a frame.
bool pool_embeds(const Pool *pool, bool brings_prompt);
// The heavy jobs that run or wait.
size_t pool_load(const Pool *pool);
