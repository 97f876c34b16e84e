// The requests to /validate. Each waits for its turn, and is then a conversation of its own.
#pragma once

#include "engine/engine.h"
#include "serve/answer.h"

typedef struct ServeQueue ServeQueue;
typedef struct ServeJob ServeJob;

// The job is gone by then. Never called from inside serve_queue_add.
typedef void ServeAnswered(void *context, ServeAnswer answer);

typedef struct {
    const EngineOptions *options; // must outlive the queue
    Sampling sampling;
    size_t parallel; // how many requests are with the model at a time
    void (*notice)(void *context, const char *text);
    void *context;
} QueueSetup;

ServeQueue *serve_queue_open(Loop *loop, const QueueSetup *setup, OpenFailure *failure,
                             Error *error);
// Its jobs must have been answered or cancelled.
void serve_queue_close(ServeQueue *queue);
Engine *serve_queue_engine(const ServeQueue *queue);
// The answer to /health.
ServeAnswer serve_queue_health(const ServeQueue *queue);

// `request` must outlive the job. NULL, and a `refusal`, if it is bad or too many are waiting.
ServeJob *serve_queue_add(ServeQueue *queue, const Json *request, ServeAnswered *answered,
                          void *context, ServeAnswer *refusal);
// No callback follows.
void serve_job_cancel(ServeJob *job);
