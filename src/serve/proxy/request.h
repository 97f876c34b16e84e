// A client's chat completion request: what goes to the model server, and what the guards must know.
// No I/O.
#pragma once

#include "chat/conversation/origin.h"
#include "guard/content/placeholders.h"
#include "guard/leak/leak.h"

// A tool result that the document guard changed.
typedef struct {
    char *name;
    Strings removed;
} SanitizedResult;

typedef struct {
    JsonDocument *document;
    const char *model; // or NULL
    bool streams, wants_usage;
    bool starts_turn; // the last message is the user's
    Schema *schema;   // of its response_format, or NULL

    Buffer messages;      // a JSON array, with the tool results sanitized
    Buffer fields;        // the other members to pass on, each after a comma
    size_t format_length; // of the first of these, if it is a response_format that asks for JSON

    Buffer system;  // the system and developer messages
    Buffer message; // the last user message
    Buffer earlier; // the one before, if the model answered that with a question
    Buffer typed;   // all user messages
    Buffer known;   // the same, condensed for the leak guard
    bool asks_for_prompt;
    Buffer replies; // all that the model has said
    Origins origins;
    Placeholders placeholders;
    LIST(SanitizedResult) sanitized; // those that the model has not read before
    Calls made;                      // since the last user message
} ProxyRequest;

// `keys` are masked wherever a tool result holds them. Free it even if this fails.
bool proxy_request_read(ProxyRequest *request, const Settings *settings, const Strings *keys,
                        Str body, Error *error);
// Sets `known` and `asks_for_prompt`, so that no later check need read all the user's messages.
void proxy_request_condense(ProxyRequest *request, const LeakGuard *guard);
void proxy_request_free(ProxyRequest *request);

// The "function" of the tool that the request offers under this name, or NULL.
const Json *proxy_request_tool(const ProxyRequest *request, const char *name);
