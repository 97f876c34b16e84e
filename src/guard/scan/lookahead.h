// A bounded look ahead in text that may still be arriving. Code reads as if the text were whole;
// if that set `needs_more`, what it found is thrown away and it reads again when there is more.
// So no result can depend on where the text was split.
#pragma once

#include "base/str.h"

enum { LOOKAHEAD_END = -1 };

#define LOOKAHEAD_SPACE " \t\r\n"

typedef struct {
    Str text; // with what came before `at`, for looking back
    size_t at;
    bool open;       // more may come
    bool needs_more; // it is open, and an answer depended on what comes
} Lookahead;

// The same place, with at most `length` bytes in sight. A full window is not open.
Lookahead lookahead_within(const Lookahead *scan, size_t length);
// Copies `needs_more` from the inner lookahead, and its position if `found`.
bool lookahead_join(Lookahead *scan, const Lookahead *inner, bool found);

static inline int lookahead_peek(Lookahead *scan) {
    if (scan->at < scan->text.length)
        return (unsigned char)scan->text.data[scan->at];
    scan->needs_more |= scan->open;
    return LOOKAHEAD_END;
}

// Whether the next byte is one of `set`.
bool lookahead_sees_any(Lookahead *scan, const char *set);
bool lookahead_sees(Lookahead *scan, const char *word);
// Moves past `word` if it comes next.
bool lookahead_take(Lookahead *scan, const char *word);
// Moves past any bytes of `set`, and returns them.
Str lookahead_skip(Lookahead *scan, const char *set);
// Moves past the next `word`, with `*before` the text up to it. Without one, it moves to the end.
bool lookahead_past(Lookahead *scan, const char *word, Str *before);
// What lies between `from` and the place.
Str lookahead_since(const Lookahead *scan, size_t from);
// The last byte before the place that is not in `set`. LOOKAHEAD_END at the start of the text, and
// a space if there is none nearby.
int lookahead_back(const Lookahead *scan, const char *set);
