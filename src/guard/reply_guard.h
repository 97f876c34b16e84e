// One reply through all of its guards, with no I/O: reasoning is split off, markers and calls are
// cut out, and the leak guard passes or holds the text. The caller feeds it, and meets its needs.
#pragma once

#include "guard/leak/judge_prompt.h"
#include "guard/policy.h"

typedef struct ReplyGuard ReplyGuard;

enum { EARLIER_BYTES = 1024 };

typedef struct {
    ScanMode mode;
    Str message;         // what the user just typed
    Str typed;           // all that they typed in the conversation, which is not secret
    Str earlier;         // the earlier replies as shown; their last EARLIER_BYTES count
    Embedding embedding; // with which the caller meets NEED_EMBEDDINGS
    bool unprotected;    // the request held nothing of the prompt, so no leak is looked for
    bool is_asked;       // leak_guard_is_asked was found true, so no `message` is needed
    bool is_scanned;     // the text is an answer that was scanned before
} ReplySetup;

// Each may be NULL. Text is valid only during the call. In SCAN_JSON mode none is called, as
// nothing of a value may be shown until its decoded strings have passed too.
typedef struct {
    void (*text)(void *context, Channel channel, Str checked);
    void (*was_reasoning)(void *context); // the answer so far was reasoning
    void (*held)(void *context, size_t length);
    void *context;
} ReplySink;

typedef enum {
    FINDING_NONE,
    FINDING_CLEARED, // it was suspect, and the judge let it through
    FINDING_LEAK,
    FINDING_UNCHECKED, // withheld, as the judge gave no answer or the reply did not finish
} Finding;

// No reason quotes withheld text.
typedef struct {
    Finding finding;
    const char *reason;
    const char *layer;   // "exact", "words", "embeddings" or "question"
    const char *setting; // JSON pointer of the setting that decided
    Str text;            // the whole channel, withheld parts included
    size_t match_start, match_end;
    size_t judge_requests;
} LeakReport;

static inline bool leak_withholds(const LeakReport *report) {
    return report->finding == FINDING_LEAK || report->finding == FINDING_UNCHECKED;
}

// Owned by the guard. The texts are what has passed so far, with no NUL.
typedef struct {
    Buffer answer, reasoning;
    bool is_thinking; // reasoning has come, and no answer since
    Calls calls;      // once it is finished
    // The rest is set at NEED_NOTHING. In SCAN_JSON mode `answer_leak` covers `output`, and
    // otherwise the calls too, bar those with an exact match, which the gate blocks.
    LeakReport answer_leak, reasoning_leak;
    Str output;               // where a value is to be found
    bool output_is_reasoning; // a server with a response_format put it in its reasoning field
    char *fault;              // why the guard's own model could not be used, or NULL
} CheckedReply;

typedef enum {
    NEED_TEXT,       // feed or finish it
    NEED_EMBEDDINGS, // while it streams, it may be fed meanwhile
    NEED_JUDGE,
    NEED_NOTHING, // it has decided
} Need;

// The policy must outlive the guard.
ReplyGuard *reply_guard_new(Policy *policy, const ReplySetup *setup, ReplySink sink);
void reply_guard_free(ReplyGuard *guard);

// `text` is whole UTF-8 characters. CHANNEL_REASONING is for a server's own reasoning field.
void reply_guard_feed(ReplyGuard *guard, Channel channel, Str text);
// For the protocol's own tool calls.
void reply_guard_add_call(ReplyGuard *guard, const Call *call);
// Whether the answer is a leak that no judge can overrule, so that the rest need not be generated.
bool reply_guard_has_proof(const ReplyGuard *guard);
// Only a `complete` reply goes to the judge: held text of an unfinished one is withheld.
void reply_guard_finish(ReplyGuard *guard, bool complete);
// Decides now, withholding what waits for the judge or for embeddings.
void reply_guard_give_up(ReplyGuard *guard);

Need reply_guard_need(const ReplyGuard *guard);
// At NEED_EMBEDDINGS. The texts are valid until their vectors are supplied, or NULL for a failure.
const Strings *reply_guard_texts(const ReplyGuard *guard);
// `fault` is NULL, or the cause of a failure that the user must mend, which no judge makes up for.
void reply_guard_supply_vectors(ReplyGuard *guard, const Vectors *vectors, const char *fault);
// At NEED_JUDGE: the judge's `messages`, for the caller to delete. `why` explains JUDGE_FAILED.
cJSON *reply_guard_judge_messages(const ReplyGuard *guard);
void reply_guard_supply_judge(ReplyGuard *guard, JudgeResult result, const char *why);

// For callers that can wait. Either function may be NULL.
typedef struct {
    // The values are freed. For `fault`, see reply_guard_supply_vectors.
    bool (*embed)(void *context, const Strings *texts, Vectors *vectors, Error *fault);
    void *embed_context;
    Embedding embedding; // for the ReplySetup
    JudgeResult (*judge)(void *context, const cJSON *messages);
    void *judge_context;
} BlockingBackends;

// Meets every need but NEED_TEXT. With no judge, suspect text is withheld.
void reply_guard_resolve(ReplyGuard *guard, const BlockingBackends *backends);

const CheckedReply *reply_guard_result(const ReplyGuard *guard);
