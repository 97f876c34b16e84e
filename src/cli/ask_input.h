// What `ask` is given: the prompt, documents, a schema and the rest, read before any request.
#pragma once

#include "chat/chat.h"
#include "cli/batch/rows.h"
#include "cli/command.h"

typedef enum { ASK_ONCE, ASK_EACH_LINE, ASK_EACH_ROW } AskMode;

typedef struct {
    TurnRequest request; // points into the rest
    char *prompt;        // NULL if there is none
    Attachments attachments;
    const char *encoding;
    AskMode mode;
    size_t parallel;
    Buffer lines;
    AskRows rows;
    bool may_read; // --allow-read
    Schema *schema;
    JsonDocument *fallback;
    Strings allowed;
} AskInput;

// The caller frees the input whether or not this works.
bool ask_input_read(AskInput *input, Loop *loop, const Arguments *arguments, Error *error);
void ask_input_free(AskInput *input);
