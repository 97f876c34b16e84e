// The leak guard at work: it protects one system prompt, and screens each reply as it streams,
// with the embedding and judge requests that this takes.
#pragma once

#include "llm/completion.h"
#include "llm/models.h"

typedef struct Sentry Sentry;
// One reply on its way through.
typedef struct Screening Screening;

// All but the strings must outlive the sentry.
typedef struct {
    Loop *loop;
    Http *http;
    LlmClient *chat_client;
    const Settings *settings;
    const LeakSettings *leak;
    const char *secret;      // the protected prompt; "" for the built-in one, which is public
    const char *public_text; // a persona's public part, and chaperone's own instructions
    const char *canary;      // random letters and digits, planted at the prompt's end
} SentrySetup;

Sentry *sentry_new(const SentrySetup *setup, Error *error);
// Its screenings must have been freed.
void sentry_free(Sentry *sentry);
// Call when the chat model is chosen or changed. It picks the embedding model, if one is safe to
// use, and embeds the prompt in the background.
void sentry_use_model(Sentry *sentry, const Models *models, const Model *chat_model);
// For the status bar: "off", "exact", "exact+words" or "exact+embeddings".
const char *sentry_layers(const Sentry *sentry);
// The exact layer alone, for arguments and server errors. What the user `typed` is not secret.
bool sentry_carries_prompt(Sentry *sentry, Str typed, Str text);

typedef enum {
    FINDING_NONE,
    FINDING_CLEARED, // it was suspect, and the judge let it through
    FINDING_LEAK,
    FINDING_UNCHECKED, // withheld, as the judge gave no answer or the reply did not finish
} Finding;

// Owned by the screening. No reason quotes withheld text.
typedef struct {
    Finding finding;
    const char *reason;
    const char *layer;   // "exact", "words", "embeddings" or "question"
    const char *setting; // JSON pointer of the setting that decided
    Str text;            // the whole channel, withheld parts included
    size_t match_start, match_end;
} LeakReport;

// Text is valid only during the call. A screening may be freed only from inside `done`.
typedef struct {
    void (*text)(void *context, Channel channel, Str checked);
    // So many bytes of the answer now wait for embeddings or for the judge.
    void (*held)(void *context, size_t length);
    // All that may be shown has been. Never called from inside screening_finish.
    void (*done)(void *context, const LeakReport *answer, const LeakReport *reasoning);
    void *context;
} ScreeningSink;

// `message` is the one just typed, and `typed` all that the user typed in the conversation.
Screening *screening_new(Sentry *sentry, Str message, Str typed, ScreeningSink sink);
// Cancels any request. No callback follows.
void screening_free(Screening *screening);

void screening_feed(Screening *screening, Channel channel, Str text);
// The answer so far was reasoning. What of it was not yet let through comes as reasoning, if at
// all.
void screening_was_reasoning(Screening *screening);
// Whether the answer is a leak that no judge can overrule, so that the rest need not be generated.
bool screening_has_proof(const Screening *screening);
// Only a `whole` reply goes to the judge: held text of an unfinished one is withheld.
void screening_finish(Screening *screening, bool whole);
// The user will not wait for the judge or for embeddings: what is held is withheld. `done` follows.
void screening_give_up(Screening *screening);
