// A bounded look ahead in text that may still be arriving. Code reads as if the text were whole;
// if that made it `starved`, what it found is thrown away and it reads again when there is more.
// So no result can depend on where the text was split.
#pragma once

#include "base/str.h"

enum { LOOK_END = -1 };

#define LOOK_SPACE " \t\r\n"

typedef struct {
    Str text; // with what came before `at`, for looking back
    size_t at;
    bool open;    // more may come
    bool starved; // it is open, and an answer depended on what comes
} Look;

// The same place, with at most `length` bytes in sight. A full window is not open.
Look look_within(const Look *look, size_t length);
// Takes over the starvation of a look that was made from this one, and its place if `found`.
bool look_join(Look *look, const Look *inner, bool found);

static inline int look_peek(Look *look) {
    if (look->at < look->text.length)
        return (unsigned char)look->text.data[look->at];
    look->starved |= look->open;
    return LOOK_END;
}

// Whether the next byte is one of `set`.
bool look_sees_any(Look *look, const char *set);
bool look_sees(Look *look, const char *word);
// Moves past `word` if it comes next.
bool look_take(Look *look, const char *word);
// Moves past any bytes of `set`, and returns them.
Str look_skip(Look *look, const char *set);
// Moves past the next `word`, with `*before` the text up to it. Without one, it moves to the end.
bool look_past(Look *look, const char *word, Str *before);
// What lies between `from` and the place.
Str look_since(const Look *look, size_t from);
// The last byte before the place that is not in `set`. LOOK_END at the start of the text, and
// a space if there is none nearby.
int look_back(const Look *look, const char *set);
