// How `ask` shows one turn: the answer on standard output, and notices on standard error.
#pragma once

#include "cli/command.h"
#include "engine/event.h"

typedef enum {
    ASK_STREAM,
    ASK_WHOLE, // the answer once it has ended
    ASK_VALUE, // a schema turn's value
    ASK_JSON,
    ASK_NOTICES, // nothing on standard output
} AskForm;

typedef struct AskOutput AskOutput;

// `place`, such as "line 3", starts each notice in a batch. Otherwise it is NULL.
AskOutput *ask_output_new(AskForm form, const char *place);
void ask_output_free(AskOutput *output);

// Sends the answer to standard error, so that standard output holds only what the next one prints.
void ask_output_use_errors(AskOutput *output);
// `bytes` must be printable already.
void ask_output_print_product(AskOutput *output, Str bytes);
// Says why, and makes the run a failure.
void ask_output_fail(AskOutput *output, const char *why);

// A Listener, whose context is the output.
void ask_output_take(void *context, const Event *event);
// Writes what has gathered. False once standard output takes no more.
bool ask_output_flush(AskOutput *output);
// After EVENT_END.
ExitStatus ask_output_status(const AskOutput *output);
