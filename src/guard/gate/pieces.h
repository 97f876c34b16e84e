// The short arguments of many calls, joined, since a prompt can be cut into pieces of which none is
// long enough to be recognised.
#pragma once

#include "json/json.h"

typedef struct {
    char *argument; // NULL for all of them together
    Buffer text;
} PieceRun;

// Starts zeroed.
typedef LIST(PieceRun) Pieces;

// `arguments` is an object, or NULL.
void pieces_add(Pieces *pieces, const Json *arguments);
// Appends the text to search: all values in their order, and then those of each argument by itself.
void pieces_join(const Pieces *pieces, Buffer *out);
// Keeps only as much as a later piece could continue.
void pieces_trim(Pieces *pieces);
// Leaves it empty and usable.
void pieces_free(Pieces *pieces);
