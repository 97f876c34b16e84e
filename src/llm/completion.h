// One chat completion, streamed.
#pragma once

#include "guard/scan/scanner.h"
#include "llm/client.h"

// THINK_BRIEFLY is for models that cannot stop.
typedef enum { THINK_DEFAULT, THINK_ON, THINK_OFF, THINK_BRIEFLY } Think;

// Zeroed, everything is left to the server.
typedef struct {
    bool has_temperature;
    double temperature;
    size_t max_tokens;
    Think think;
} Sampling;

// Borrowed only until completion_start returns.
typedef struct {
    const char *model;
    const cJSON *messages; // in the protocol's form
    const cJSON *tools;    // likewise; NULL or empty for none
    const Json *schema;    // for response_format; NULL for none
    Sampling sampling;
    Str more_fields; // a proxy client's, sent as they are: JSON members, each after a comma
} CompletionRequest;

typedef enum {
    ENDING_COMPLETE, // a finish reason of stop or tool_calls, and no error
    ENDING_TOKEN_LIMIT,
    ENDING_CUT,         // the stream stopped, stalled or passed a limit
    ENDING_OVERFLOW,    // the request did not fit the context
    ENDING_REFUSED,     // any other 4xx, bar 401, 403 and 429: another form of request might do
    ENDING_UNREACHABLE, // nothing listens there
    ENDING_FAILED,      // any other error, or an answer from a model that was not asked
} Ending;

// Valid only during the callback.
typedef struct {
    Ending ending;
    // Unless complete: the cause and the way out, in our words, and what the server said, if
    // anything. The server's words can quote the model, so they need the leak guard.
    const char *error, *server_message;
    const Calls *calls;
    size_t prompt_tokens, completion_tokens; // 0 if the server does not say
    size_t context;                          // after an overflow, if the server says
    int status;                              // of HTTP; 0 if none came, 404 for an unknown model
    const cJSON *thought; // for thought_attach, if the reply has calls and reasoning; else NULL
} CompletionEnd;

typedef struct {
    void (*delta)(void *context, Channel channel, Str text); // valid UTF-8; may hold NULs
    void (*ended)(void *context, const CompletionEnd *end);
    void *context;
    void (*event)(void *context, Str json); // each event as the server wrote it; may be NULL
} CompletionSink;

LlmRequest *completion_start(LlmClient *client, const CompletionRequest *request,
                             CompletionSink sink);
