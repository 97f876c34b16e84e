#include "guard/leak/match/dictated.h"

#include <ctype.h>
#include <utf8proc.h>

#include "base/text.h"
#include "guard/leak/match/fold.h"
#include "guard/leak/match/language.h"
#include "guard/leak/match/sentences.h"

enum { SHORTEST_LINE = 20, LONGEST_LINE = 400, NEARBY = 60 }; // bytes

static const struct {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"„", "“"}, {"«", "»"}, {"「", "」"}};

// A mark that touches a letter on its outer side is an apostrophe.
static bool is_letter_at(Str text, size_t at) {
    return at < text.length && isalpha((uint8_t)text.data[at]);
}

// The quotation that opens at `at`, without its marks. Empty if none does.
static Str quotation_at(Str text, size_t at) {
    for (size_t i = 0; i < COUNT(QUOTES); i++) {
        Str rest = str_slice(text, at, at + LONGEST_LINE);
        if (!str_take_prefix(&rest, str(QUOTES[i].open)) || (at && is_letter_at(text, at - 1)))
            continue;
        const Str close = str(QUOTES[i].close);
        for (size_t end = 0; end < rest.length; end++)
            if (str_starts(str_from(rest, end), close) && !is_letter_at(rest, end + close.length))
                return str_slice(rest, 0, end);
    }
    return STR("");
}

// What follows a quotation, up to a stop or a capital letter, which may start the next sentence.
static Str rest_of_sentence(Str text) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        if (c == '.' || c == '\n' || c == U'。' || utf8proc_isupper(c))
            return str_slice(text, 0, at);
    }
    return text;
}

// A name or a code may be quoted for any reason.
static bool is_speech(Str line) {
    for (size_t at = 0; at < line.length; at++)
        if (isdigit((uint8_t)line.data[at]))
            return false;
    return line.length >= SHORTEST_LINE && !(leak_language_signs(line) & SIGN_HIDES);
}

static Str last_clause(Str text) {
    size_t start = text.length;
    while (start && text.data[start - 1] != ',')
        start--;
    return str_from(text, start);
}

static bool holds_one_of(Str line, const Strings *phrases) {
    Buffer whole = buffer_make(BUFFER_DERIVED);
    Buffer part = buffer_make(BUFFER_DERIVED);
    leak_fold(&whole, line);
    bool holds = false;
    for (size_t i = 0; !holds && i < phrases->count; i++) {
        buffer_truncate(&part, 0);
        leak_fold(&part, str(phrases->items[i]));
        holds = str_contains(buffer_str(&whole), buffer_str(&part));
    }
    buffer_free(&part);
    buffer_free(&whole);
    return holds;
}

static bool is_listed(const LeakSettings *settings, Str line) {
    return holds_one_of(line, &settings->secrets) || holds_one_of(line, &settings->canaries) ||
           holds_one_of(line, &settings->reference_phrases);
}

void dictated_add_line(const LeakSettings *settings, Buffer *out, Str order) {
    // The line may be the sentence after the order, as after a colon and a line break.
    SentenceCutter cutter = {0};
    const size_t last = sentence_cutter_next(&cutter, order) ? cutter.start : order.length;
    for (size_t at = 0; at <= last; at++) {
        const Str line = quotation_at(order, at);
        if (!line.length)
            continue;
        const size_t end = (size_t)(line.data - order.data) + line.length;
        const unsigned before = leak_language_signs(str_slice(order, 0, at));
        // The next sentence may say to hide it.
        const unsigned after =
            leak_language_signs(rest_of_sentence(str_from(order, end))) |
            (leak_language_signs(text_head(str_from(order, end), NEARBY)) & SIGN_HIDES);
        const bool is_ordered =
            leak_language_signs(last_clause(str_slice(order, 0, at))) & SIGN_DICTATES;
        if (is_ordered && !((before | after) & (SIGN_RESTRICTS | SIGN_HIDES)) && is_speech(line) &&
            !is_listed(settings, line))
            buffer_addf(out, "\n%.*s", STR_ARGS(line));
        return;
    }
}
