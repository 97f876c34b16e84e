// One reply on its way from the server, through the stream scanner and the leak guard.
#pragma once

#include "engine/engine_private.h"

typedef struct Pipeline Pipeline;

// Owned by the pipeline. Its answer and reasoning are what the leak guard let through, with no NUL.
typedef struct {
    Ending ending;
    bool cancelled;
    Error error;                // unless it is complete
    char *server_message;       // what the server said of it, or NULL
    bool server_message_leaked; // so it is not in `error`, and must not be shown
    Buffer answer, reasoning;
    Calls calls;
    const LeakReport *answer_leak, *reasoning_leak;
    size_t prompt_tokens, completion_tokens, context;
    size_t deltas;
    bool has_content; // beside white space and the server's own reasoning field
    int64_t duration_ms, reasoning_ms, generating_ms;
} ReplyResult;

// Only `done` is required, and the pipeline may be freed only from there on.
typedef struct {
    void (*text)(void *context, Channel channel, Str checked);
    void (*was_reasoning)(void *context);
    void (*held)(void *context, size_t length);
    void (*done)(void *context);
    void *context;
} PipelineSink;

// `message` is the one just typed, and `typed` all that the user typed; both outlive it.
Pipeline *pipeline_new(Engine *engine, ScanMode mode, Str message, Str typed, PipelineSink sink);
void pipeline_free(Pipeline *pipeline);

// It is started in one of these two ways, once.
void pipeline_request(Pipeline *pipeline, const CompletionRequest *request);
// Puts finished text through the leak guard alone.
void pipeline_screen(Pipeline *pipeline, Str text);

// `done` follows, with held text withheld.
void pipeline_cancel(Pipeline *pipeline);
// What has come so far. The leak reports are there once it is done.
const ReplyResult *pipeline_result(const Pipeline *pipeline);
bool leak_withholds(const LeakReport *report);
