#include "retrieval/passages.h"

#include "base/text.h"

enum { LEAST_BYTES = 400, MOST_BYTES = 1000, HEADING_MOST_BYTES = 200 };

static bool starts_heading(Str text) {
    size_t marks = 0;
    while (marks < text.length && text.data[marks] == '#')
        marks++;
    return marks > 0 && str_starts(str_from(text, marks), STR(" "));
}

// How good a place `at` is to end a passage: the higher the better.
static int rank_break(Str text, size_t at) {
    const char before = text.data[at - 1];
    if (before == '\n' && starts_heading(str_from(text, at)))
        return 5;
    if (before == '\n')
        return text.data[at - 2] == '\n' ? 4 : 3;
    if (before == ' ')
        return strchr(".?!", text.data[at - 2]) ? 2 : 1;
    return before == '\x82' && str_starts(str_from(text, at - 3), STR("。")) ? 2 : 0;
}

static size_t passage_length(Str text) {
    if (text.length <= MOST_BYTES)
        return text.length;
    size_t best = text_head(text, MOST_BYTES).length;
    int best_rank = 0;
    for (size_t at = MOST_BYTES; at >= LEAST_BYTES; at--) {
        const int rank = rank_break(text, at);
        if (rank > best_rank) {
            best = at;
            best_rank = rank;
        }
    }
    return size_max(best, 1);
}

// Goes over a passage, counting its line breaks and noting its headings.
static void advance(Str text, bool at_line_start, size_t *line, Str *heading) {
    for (Str part; str_split(&text, '\n', &part); at_line_start = true) {
        if (at_line_start && starts_heading(part))
            *heading = text_head(part, HEADING_MOST_BYTES);
        *line += text.length > 0;
    }
}

PassageSpans passages_split(Str text) {
    PassageSpans spans = {0};
    Str heading = STR("");
    size_t line = 1;
    for (size_t at = 0; at < text.length;) {
        if (text.data[at] == '\n') {
            line++;
            at++;
            continue;
        }
        const Str rest = str_from(text, at);
        Str piece = str_slice(rest, 0, passage_length(rest));
        while (piece.data[piece.length - 1] == '\n')
            piece.length--;
        PassageSpan span = {piece, starts_heading(piece) ? STR("") : heading, line, 0};
        advance(piece, at == 0 || text.data[at - 1] == '\n', &line, &heading);
        span.last_line = line;
        if (str_trim(piece).length)
            LIST_PUSH(spans, span);
        at += piece.length;
    }
    return spans;
}
