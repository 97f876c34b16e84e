// Lines are compared by the pairs of neighbouring characters that they share, white space aside.
#include "tools/file/closest.h"

#include <ctype.h>

#include "base/text.h"

enum { COMPARED_LINES = 16, SHOWN_LINES = 30, SHOWN_LINE_BYTES = 300, SIGNATURE_WORDS = 8 };

static const double least_likeness = 0.4;

typedef struct {
    uint64_t pairs[SIGNATURE_WORDS];
    int count;
} Signature;

static Signature signature_of(Str line) {
    Signature signature = {0};
    unsigned previous = 0;
    for (size_t i = 0; i < line.length; i++) {
        const unsigned char c = (unsigned char)line.data[i];
        if (isspace(c))
            continue;
        const unsigned bit = ((previous << 8 | c) * 2654435761U >> 16) % (64 * SIGNATURE_WORDS);
        signature.pairs[bit / 64] |= (uint64_t)1 << bit % 64;
        previous = c;
    }
    for (size_t i = 0; i < SIGNATURE_WORDS; i++)
        signature.count += __builtin_popcountll(signature.pairs[i]);
    return signature;
}

// From 0 to 1. What is wanted may be only a part of a line, so the line's surplus weighs less.
static double likeness(const Signature *wanted, const Signature *line) {
    if (wanted->count == 0)
        return line->count == 0;
    int shared = 0;
    for (size_t i = 0; i < SIGNATURE_WORDS; i++)
        shared += __builtin_popcountll(wanted->pairs[i] & line->pairs[i]);
    return shared / (wanted->count + (line->count - shared) / 4.0);
}

// The index of the first line of the best place, or NOT_FOUND.
static size_t find_place(Str text, const Signature *wanted, size_t count) {
    double scores[COMPARED_LINES] = {0}; // of the places that overlap this line, in a ring
    double best = least_likeness * (double)count;
    size_t place = NOT_FOUND;
    Str line;
    for (size_t at = 0; str_split(&text, '\n', &line); at++) {
        const Signature signature = signature_of(line);
        scores[at % count] = 0;
        for (size_t i = 0; i < count && i <= at; i++) {
            double *score = &scores[(at - i) % count];
            *score += likeness(&wanted[i], &signature);
            if (*score > best) {
                best = *score;
                place = at - i;
            }
        }
    }
    return place;
}

bool closest_lines(Str text, Str wanted, Buffer *out) {
    Signature signatures[COMPARED_LINES];
    size_t count = 0;
    Str line;
    for (Str rest = str_trim(wanted); count < SHOWN_LINES && str_split(&rest, '\n', &line); count++)
        if (count < COMPARED_LINES)
            signatures[count] = signature_of(line);
    const size_t place =
        count ? find_place(text, signatures, size_min(count, COMPARED_LINES)) : NOT_FOUND;
    if (place == NOT_FOUND)
        return false;
    for (size_t at = 0; at <= place + count && str_split(&text, '\n', &line); at++) {
        const Str shown = text_head(line, SHOWN_LINE_BYTES);
        if (at + 1 >= place)
            buffer_addf(out, "\n%zu:%.*s%s", at + 1, STR_ARGS(shown),
                        shown.length < line.length ? "…" : "");
    }
    return true;
}
