// One request to the model, with its reply passed through a ReplyGuard and the embedding and judge
// requests that this takes. It knows no conversation and no log.
#pragma once

#include "completion/backends.h"
#include "llm/completion.h"

typedef struct GuardedCompletion GuardedCompletion;

// Owned by the completion.
typedef struct {
    const CheckedReply *reply; // what has passed so far
    bool is_done;              // the guard has decided
    Ending ending;
    bool cancelled;
    Error error;                // unless it is complete
    char *server_message;       // what the server said of it, or NULL
    bool server_message_leaked; // so it is not in `error`, and must not be shown
    size_t prompt_tokens, completion_tokens, context;
    int status;     // of HTTP; 0 if none came
    cJSON *thought; // see CompletionEnd
    size_t deltas;
    int64_t duration_ms, reasoning_ms, generating_ms;
} GuardedResult;

// `done` gets the sink's context. The completion may be freed from there, but not from the sink.
typedef struct {
    ReplySink reply;
    void (*done)(void *context);
    void (*event)(void *context, Str json); // the server's own events, unchecked; may be NULL
} GuardedSink;

// The backends, the policy and `setup->typed` must outlive it. It sets `embedding` itself.
GuardedCompletion *guarded_completion_new(Backends *backends, Policy *policy,
                                          const ReplySetup *setup, GuardedSink sink);
// No callback follows.
void guarded_completion_free(GuardedCompletion *completion);

// It is started once, in one of these ways. `done` never comes from inside them.
void guarded_completion_request(GuardedCompletion *completion, const CompletionRequest *request);
// The reply goes on from `start`, which is checked and reported again with it, so that nothing can
// hide in the join. Unless the model goes on `seamlessly`, it is taken to begin with a new word.
// The sink hears of `start` from inside this call, and `start` must outlive the completion.
void guarded_completion_continue(GuardedCompletion *completion, const CompletionRequest *request,
                                 Str start, bool seamlessly);
// Checks an answer that is at hand.
void guarded_completion_check(GuardedCompletion *completion, Str text);

// `done` follows, with held text withheld.
void guarded_completion_cancel(GuardedCompletion *completion);
const GuardedResult *guarded_completion_result(const GuardedCompletion *completion);
