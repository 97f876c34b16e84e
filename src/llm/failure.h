// What went wrong with a request, from whatever shape the server gave its error.
#pragma once

#include "llm/completion.h"
#include "llm/request.h"

typedef struct {
    Ending ending;
    char *error;    // in our words
    char *message;  // in the server's, without the token; or NULL
    size_t context; // after an overflow, if the server says
} Failure;

// The connection failed, or the status or the body is an error.
Failure failure_of(const LlmClient *client, const HttpResponse *response);
void failure_free(Failure *failure);
// Our words and the server's in one, for requests in which it cannot quote a reply. Caller frees.
char *failure_describe(const LlmClient *client, const HttpResponse *response);

// The body of a whole, successful answer that is JSON and no error; else NULL. Caller deletes.
cJSON *failure_or_json(const HttpResponse *response);
// Whether a server's message says that it takes no tools, or none for this model.
bool failure_refuses_tools(Str message);
// The start of an error in lower case, to look for fragments in. The caller frees it.
char *failure_clues(Str error);
