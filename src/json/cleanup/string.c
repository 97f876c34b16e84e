#include "json/cleanup/string.h"

#include <ctype.h>

#include "base/bytes.h"
#include "json/syntax.h"

typedef struct {
    const char *opener, *closer;
    unsigned fixes;
    bool is_apostrophe; // the closer also stands inside words
} Quotes;

static const Quotes quote_kinds[] = {
    {"\"", "\"", 0, false},
    {"'", "'", 1U << FIX_SINGLE_QUOTES, true},
    {"“", "”", 1U << FIX_CURLY_QUOTES, false},
    {"”", "”", 1U << FIX_CURLY_QUOTES, false},
    {"„", "“", 1U << FIX_CURLY_QUOTES, false},
    {"‘", "’", 1U << FIX_CURLY_QUOTES, true},
    {"’", "’", 1U << FIX_CURLY_QUOTES, true},
    {"「", "」", 1U << FIX_FULL_WIDTH, false},
    {"『", "』", 1U << FIX_FULL_WIDTH, false},
    {"＂", "＂", 1U << FIX_FULL_WIDTH, false},
};

static const Quotes *find_quotes(Str text) {
    if (byte_at(text, 0) == '"')
        return quote_kinds;
    for (size_t i = 1; byte_in(byte_at(text, 0), "'\xE2\xE3\xEF") && i < COUNT(quote_kinds); i++)
        if (str_starts(text, str(quote_kinds[i].opener)))
            return &quote_kinds[i];
    return NULL;
}

bool cleanup_string_starts(Str text) {
    return find_quotes(text) != NULL;
}

static void replace(Cleaner *cleaner, size_t length, Str replacement) {
    buffer_add(cleaner->out, replacement);
    cleaner->at += length;
}

// Whether a backslash before this can only be text, as in a path, a pattern or TeX. Before other
// punctuation it may be Markdown's, and \x41 may be Python's.
static bool keeps_backslash(const Cleaner *cleaner, char letter, bool before_hex) {
    if (isalpha((unsigned char)letter))
        return !(byte_in(letter, "xuU") && before_hex);
    return byte_in(letter, ".()") ||
           (cleaner->has_unknown_escape && byte_in(letter, "[]{}+*?^$|-"));
}

// In "\sqrt" the backslash is text. That makes the \f of "\frac" doubtful, so the two never mix.
static bool cleanup_escape(Cleaner *cleaner) {
    const char letter = byte_at(cleaner->text, cleaner->at + 1);
    const bool before_hex = isxdigit((unsigned char)byte_at(cleaner->text, cleaner->at + 2));
    if (byte_in(letter, "\"\\/bfnrt") || (letter == 'u' && before_hex)) {
        cleaner->has_control_escape |= !byte_in(letter, "\"u");
        replace(cleaner, 2, str_slice(cleanup_rest(cleaner), 0, 2));
    } else if (letter == '\'') {
        cleanup_note(cleaner, FIX_BACKSLASH);
        replace(cleaner, 2, STR("'"));
    } else if (keeps_backslash(cleaner, letter, before_hex)) {
        cleanup_note(cleaner, FIX_BACKSLASH);
        cleaner->has_unknown_escape = true;
        replace(cleaner, 1, STR("\\\\"));
    } else {
        return cleanup_stop(cleaner, "a backslash that starts no JSON escape");
    }
    return !(cleaner->has_control_escape && cleaner->has_unknown_escape) ||
           cleanup_stop(cleaner, "a backslash that is not doubled");
}

static bool could_end_value(Str text, size_t after) {
    return byte_in(cleanup_sign_at(text, bytes_skip(text, after, BLANKS)), ",:]}\n");
}

// Given the first quote that cannot end the string, finds the one that does, or returns 0. Those
// between must be pairs, as in "the "blue" door", or one mark for inches, with no colon, bracket
// or comment among them. So "yes" or "no" is not taken for one string.
static size_t find_real_end(Str text, size_t first) {
    const bool is_inches =
        byte_is_digit(byte_at(text, first - 1)) && byte_at(text, first + 1) == ' ';
    bool in_pair = false;
    for (size_t at = first + is_inches; at < text.length; at++) {
        if (byte_in(text.data[at], ":[]{}\\/#\n") || (is_inches && text.data[at] == ','))
            break;
        if (text.data[at] != '"')
            continue;
        if (!in_pair && could_end_value(text, at + 1))
            return at;
        const bool opens =
            byte_in(text.data[at - 1], " (=") && byte_is_alphanumeric(byte_at(text, at + 1));
        if (is_inches || opens == in_pair)
            break;
        in_pair = opens;
    }
    return 0;
}

typedef struct {
    const Quotes *quotes;
    bool may_hold_quotes;
    size_t nested;   // curly quotes that were opened inside
    size_t real_end; // straight quotes before it are text
} OpenString;

// Any byte of a longer character will do, bar those that start a quote, a space or a full-width
// sign.
static bool may_be_letter(char c) {
    return byte_is_alphanumeric(c) || ((unsigned char)c >= 0x80 && !byte_in(c, "\xC2\xE2\xEF"));
}

// As in “a“, where the opening quote stands for the closing one, which is as long.
static bool is_turned_closer(const Cleaner *cleaner, Str opener) {
    return str_starts(cleanup_rest(cleaner), opener) &&
           cleaner->text.data[cleaner->at - 1] != ' ' &&
           could_end_value(cleaner->text, cleaner->at + opener.length);
}

// At a closing quote.
static bool ends_string(Cleaner *cleaner, OpenString *string) {
    const Str text = cleaner->text;
    const size_t after = cleaner->at + strlen(string->quotes->closer);
    if (string->quotes->is_apostrophe && may_be_letter(byte_at(text, cleaner->at - 1)) &&
        may_be_letter(byte_at(text, after)))
        return false;
    if (string->nested) {
        string->nested--;
        return false;
    }
    if (string->may_hold_quotes && !string->real_end && !could_end_value(text, after))
        string->real_end = find_real_end(text, cleaner->at);
    if (cleaner->at < string->real_end)
        cleanup_note(cleaner, FIX_INNER_QUOTES);
    return cleaner->at >= string->real_end;
}

// One byte that is not plain, or its escape.
static bool cleanup_special(Cleaner *cleaner, const Quotes *quotes) {
    const Str rest = cleanup_rest(cleaner);
    switch (*rest.data) {
    case '\\':
        return cleanup_escape(cleaner);
    case '"':
        if ((quotes->fixes & ~(1U << FIX_SINGLE_QUOTES)) && could_end_value(rest, 1))
            return cleanup_stop(cleaner, "a string that opens and closes with different quotes");
        replace(cleaner, 1, STR("\\\""));
        return true;
    case '\t':
        cleanup_note(cleaner, FIX_RAW_WHITE_SPACE);
        replace(cleaner, 1, STR("\\t"));
        return true;
    case '\n':
    case '\r':
        cleanup_note(cleaner, FIX_RAW_WHITE_SPACE);
        replace(cleaner, 1, *rest.data == '\n' ? STR("\\n") : STR("\\r"));
        return true;
    default:
        replace(cleaner, 1, str_slice(rest, 0, 1));
        return true;
    }
}

bool cleanup_string(Cleaner *cleaner, bool is_member_value) {
    const Quotes *quotes = find_quotes(cleanup_rest(cleaner));
    const Str opener = str(quotes->opener);
    const Str closer = str(quotes->closer);
    const Str text = cleaner->text;
    OpenString string = {quotes, .may_hold_quotes = is_member_value && !quotes->fixes};
    cleaner->fixes |= quotes->fixes;
    cleaner->has_structure = true;
    replace(cleaner, opener.length, STR("\""));
    for (;;) {
        size_t end = cleaner->at;
        while (end < text.length && json_is_plain(text.data[end]) && text.data[end] != '\'')
            end++;
        replace(cleaner, end - cleaner->at, str_slice(text, cleaner->at, end));
        if (end == text.length)
            return cleanup_stop(cleaner, "a string with no closing quote");
        if (!str_starts(cleanup_rest(cleaner), closer) && !is_turned_closer(cleaner, opener))
            string.nested += str_starts(cleanup_rest(cleaner), opener);
        else if (ends_string(cleaner, &string))
            break;
        if (!cleanup_special(cleaner, quotes))
            return false;
    }
    replace(cleaner, closer.length, STR("\""));
    return true;
}
