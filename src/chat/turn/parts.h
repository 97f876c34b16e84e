// Reading documents that do not fit the context: the model takes notes on a part at a time, and on
// its notes if those are too long as well. The notes then stand in for the documents.
#pragma once

#include "chat/turn/turn.h"

// Whether a message of so many tokens leaves room for parts beside it.
bool parts_have_room(const Turn *turn, Str message);
// `documents` have passed the document guard.
// `names` are one a line. `message` has passed the guard, and must outlive the parts.
Parts *parts_new(const Turn *turn, Str documents, const char *names, Str message);
void parts_free(Parts *parts);

// STATE_READING_PARTS.
void parts_read_next(Turn *turn);
