// What the user said of themselves, decided or has yet to do, in their own words. Each summary is a
// retelling of the last, and small models lose or bend a little every time. These lines are not
// retold.
#pragma once

#include "base/buffer.h"

enum { STATEMENTS_MESSAGE_BYTES = 2000 }; // the rest of a message is not read

typedef struct Statements Statements;

// A message of the user's, and the replies around it.
typedef struct {
    Str before, message, after;
} Exchange;

// `earlier` has the lines of the last summary, which the user may have edited.
Statements *statements_new(Str earlier);
// Text in backticks is code or a paste, and only short runs of it are kept.
void statements_add(Statements *statements, Exchange exchange);
// What all of the lines take.
size_t statements_tokens(const Statements *statements);
// Appends those that matter most, oldest first and up to `tokens`.
void statements_write(const Statements *statements, size_t tokens, Buffer *out);
void statements_free(Statements *statements);
