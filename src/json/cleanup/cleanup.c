#include "json/cleanup/cleanup.h"

#include <utf8proc.h>

#include "base/bytes.h"
#include "base/text.h"
#include "json/cleanup/prose.h"
#include "json/cleanup/string.h"
#include "json/decimal.h"
#include "json/json.h"

enum { COMMENT_LOOK_AHEAD = 200 };

static const char left_out[] = "something is left out here; write every item in full";

static bool starts_with_ellipsis(Str text) {
    return str_starts(text, STR("...")) || str_starts(text, STR("…"));
}

// Of the name or bare word that starts the text.
static size_t word_length(Str text) {
    size_t length = 0;
    for (size_t next = 0; next < text.length; length = next) {
        const int32_t c = text_next(text, &next);
        const utf8proc_category_t category = utf8proc_category(c);
        const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
        if (!is_letter && c != '_' && c != '$' && !(length && (c == '-' || c == '.')))
            break;
    }
    return length;
}

bool cleanup_is_placeholder(Str text) {
    static const char *const types[] = {"string", "str",   "integer", "int",
                                        "number", "float", "boolean", "bool"};
    const Str word = str_slice(text, 0, word_length(str_slice(text, 0, 16)));
    for (size_t i = 0; i < COUNT(types); i++)
        if (str_equal_any_case(word, str(types[i])))
            return true;
    return starts_with_ellipsis(text) ||
           (byte_at(text, 0) == '<' && byte_is_alphanumeric(byte_at(text, 1)));
}

// Of the comment that starts here, or 0. 7//2 is none, nor is #fff where a value may stand. One
// that touches a quote and holds another may be inside the string.
static size_t comment_length(const Cleaner *cleaner, bool among_fields) {
    const Str rest = cleanup_rest(cleaner);
    if (str_starts(rest, STR("/*"))) {
        const size_t end = str_find(str_from(rest, 2), STR("*/"));
        return end == NOT_FOUND ? rest.length : end + 4;
    }
    const Str near = str_slice(rest, 0, COMMENT_LOOK_AHEAD);
    const Str line = str_slice(near, 0, str_find(near, STR("\n")));
    const char before = byte_at(cleaner->text, cleaner->at - 1);
    const char after = byte_at(rest, 1);
    if (byte_in(before, "\"'") && memchr(line.data, before, line.length))
        return 0;
    const bool is_plain = !str_contains(line, STR(":")) && !str_contains(line, STR("\""));
    const bool is_comment =
        *rest.data == '#'
            ? byte_in(after, "#" WHITE_SPACE) || (among_fields && is_plain)
            : after == '/' && !(byte_is_digit(before) && byte_is_digit(byte_at(rest, 2)));
    return is_comment ? size_min(str_find(rest, STR("\n")), rest.length) : 0;
}

// With `plainly`, only words such as "and others" and "12 more" count.
static bool speaks_of_more(Str comment, bool plainly) {
    static const char *const signs[] = {"...",      "…",          "more",  "etc",     "so on",
                                        "rest of",  "remaining",  "other", "omitted", "truncated",
                                        "continue", "additional", "snip"};
    for (size_t at = 0; at < comment.length; at++) {
        const Str before = str_slice(comment, 0, at);
        const bool is_counted =
            byte_at(comment, at - 1) == ' ' && byte_is_digit(byte_at(comment, at - 2));
        const bool is_in_word = byte_is_alphanumeric(comment.data[at]) &&
                                byte_is_alphanumeric(byte_at(comment, at - 1));
        if (is_in_word || str_ends(before, STR(" no ")) ||
            (plainly && !is_counted && !str_ends(before, STR(" and "))))
            continue;
        for (size_t i = 0; i < COUNT(signs); i++)
            if (str_starts_any_case(str_from(comment, at), str(signs[i])))
                return true;
    }
    return false;
}

// What stands between two tokens.
typedef struct {
    bool has_newline;
    bool has_ellipsis; // a comment that starts with one
    bool has_own_line; // a comment that starts its line
    Str comments;      // from the first to the last
} Gap;

static Gap skip_gap(Cleaner *cleaner, bool among_fields) {
    Gap gap = {0};
    for (;;) {
        const char c = byte_at(cleaner->text, cleaner->at);
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
            gap.has_newline |= c == '\n';
            cleaner->at++;
            continue;
        }
        const Str rest = cleanup_rest(cleaner);
        if ((c == '\xC2' && str_starts(rest, STR("\u00A0"))) ||
            (c == '\xE3' && str_starts(rest, STR("\u3000")))) {
            cleanup_note(cleaner, FIX_ODD_SPACE);
            text_next(cleaner->text, &cleaner->at);
            continue;
        }
        const size_t length = c == '/' || c == '#' ? comment_length(cleaner, among_fields) : 0;
        if (!length)
            return gap;
        cleanup_note(cleaner, FIX_COMMENT);
        const Str comment = str_slice(rest, 0, length);
        gap.has_ellipsis |= starts_with_ellipsis(str_from(comment, bytes_skip(comment, 0, "/*# ")));
        gap.has_own_line |= gap.has_newline;
        const char *first = gap.comments.length ? gap.comments.data : rest.data;
        gap.comments = (Str){first, (size_t)(rest.data - first) + length};
        cleaner->at += length;
    }
}

void cleanup_skip_comments(Cleaner *cleaner) {
    skip_gap(cleaner, false);
}

// Dropping a comment such as "// and so on" would pass off some of the items as all of them.
static bool hides_items(const Gap *gap, bool is_last, bool awaits_item) {
    return gap->has_ellipsis ||
           (is_last && gap->comments.length &&
            (speaks_of_more(gap->comments, !awaits_item && !gap->has_own_line) ||
             prose_says_shortened(gap->comments)));
}

char cleanup_sign_at(Str text, size_t at) {
    static const char *const signs[][2] = {{"，", ","}, {"、", ","}, {"：", ":"}, {"｛", "{"},
                                           {"｝", "}"}, {"［", "["}, {"］", "]"}};
    const char c = byte_at(text, at);
    for (size_t i = 0; (c == '\xEF' || c == '\xE3') && i < COUNT(signs); i++)
        if (str_starts(str_from(text, at), str(signs[i][0])))
            return *signs[i][1];
    return c;
}

static bool take(Cleaner *cleaner, char wanted) {
    if (cleanup_sign_at(cleaner->text, cleaner->at) != wanted)
        return false;
    const bool is_wide = cleaner->text.data[cleaner->at] != wanted;
    if (is_wide)
        cleanup_note(cleaner, FIX_FULL_WIDTH);
    cleaner->at += is_wide ? strlen("，") : 1;
    return true;
}

static void copy_sign(Cleaner *cleaner, char sign) {
    take(cleaner, sign);
    buffer_add_char(cleaner->out, sign);
}

static bool cleanup_key(Cleaner *cleaner) {
    const Str rest = cleanup_rest(cleaner);
    const size_t start = cleaner->at;
    if (cleanup_string_starts(rest)) {
        if (!cleanup_string(cleaner, false))
            return false;
    } else {
        // In {"price": 1,250: ...} the digits are more likely thousands than a key.
        const bool is_thousands =
            byte_is_digit(byte_at(rest, 0)) && byte_is_digit(byte_at(cleaner->text, start - 2));
        const Str name = str_slice(rest, 0, is_thousands ? 0 : word_length(rest));
        const char after = cleanup_sign_at(rest, bytes_skip(rest, name.length, BLANKS));
        cleaner->has_structure |= name.length && after == '=';
        if (!name.length || after != ':')
            return cleanup_stop(
                cleaner, starts_with_ellipsis(rest) ? left_out : "expected a key in double quotes");
        cleanup_note(cleaner, FIX_BARE_KEY);
        json_write_string(cleaner->out, name);
        cleaner->at += name.length;
    }
    skip_gap(cleaner, false);
    if (!take(cleaner, ':'))
        return cleanup_stop(cleaner, "expected a colon");
    cleaner->has_structure = true;
    buffer_add_char(cleaner->out, ':');
    skip_gap(cleaner, false);
    return true;
}

static bool cleanup_any(Cleaner *cleaner, bool is_member_value);

// On a line of its own after a list's last item, a comment can only be about what follows.
static bool ends_list_in_comment(const Gap *gap, const Cleaner *cleaner, bool is_empty) {
    return gap->has_own_line && !is_empty && cleanup_sign_at(cleaner->text, cleaner->at) == ']';
}

// A line break can stand for a missing comma.
static bool write_comma(Cleaner *cleaner, bool has_comma, const Gap *gap, bool is_object) {
    if (!has_comma && !gap->has_newline)
        return cleanup_stop(cleaner, is_object ? "expected a comma or }" : "expected a comma or ]");
    if (!has_comma)
        cleanup_note(cleaner, FIX_MISSING_COMMA);
    buffer_add_char(cleaner->out, ',');
    return true;
}

static bool cleanup_items(Cleaner *cleaner, bool is_object) {
    const char closer = is_object ? '}' : ']';
    if (cleaner->depth == JSON_MAX_DEPTH)
        return cleanup_stop(cleaner, "nesting that is too deep");
    copy_sign(cleaner, is_object ? '{' : '[');
    cleaner->depth++;
    for (bool is_first = true;; is_first = false) {
        const Gap before = skip_gap(cleaner, is_object);
        const bool has_comma = !is_first && take(cleaner, ',');
        const Gap after = has_comma ? skip_gap(cleaner, is_object) : before;
        const bool closes = cleanup_sign_at(cleaner->text, cleaner->at) == closer;
        if (before.has_ellipsis || hides_items(&after, closes, has_comma || is_first) ||
            ends_list_in_comment(&after, cleaner, is_first))
            return cleanup_stop(cleaner, left_out);
        if (closes && has_comma)
            cleanup_note(cleaner, FIX_TRAILING_COMMA);
        if (closes)
            break;
        if (!is_first && !write_comma(cleaner, has_comma, &before, is_object))
            return false;
        if ((is_object && !cleanup_key(cleaner)) || !cleanup_any(cleaner, is_object))
            return false;
        cleaner->has_structure = true;
    }
    copy_sign(cleaner, closer);
    cleaner->depth--;
    return true;
}

static bool cleanup_word(Cleaner *cleaner) {
    static const char *const literals[][2] = {
        {"true", "true"}, {"false", "false"}, {"null", "null"}, {"None", "null"}};
    const Str rest = cleanup_rest(cleaner);
    const Str word = str_slice(rest, 0, word_length(str_slice(rest, 0, 16)));
    for (size_t i = 0; i < COUNT(literals); i++) {
        // In small letters, `none` may well be a string that lost its quotes.
        if (str_equal_any_case(word, str(literals[i][0])) && !str_is(word, "none")) {
            if (!str_is(word, literals[i][1]))
                cleanup_note(cleaner, FIX_LITERAL);
            buffer_add(cleaner->out, str(literals[i][1]));
            cleaner->at += word.length;
            return true;
        }
    }
    return cleanup_stop(cleaner, starts_with_ellipsis(rest) ? left_out : "expected a JSON value");
}

static bool cleanup_any(Cleaner *cleaner, bool is_member_value) {
    const Str rest = cleanup_rest(cleaner);
    const char first = cleanup_sign_at(rest, 0);
    if (first == '{' || first == '[')
        return cleanup_items(cleaner, first == '{');
    if (cleanup_string_starts(rest)) {
        cleaner->has_data = cleaner->has_data || !cleanup_is_placeholder(str_from(rest, 1));
        return cleanup_string(cleaner, is_member_value);
    }
    const size_t digits = decimal_length(rest);
    buffer_add(cleaner->out, str_slice(rest, 0, digits));
    cleaner->at += digits;
    if (!digits && !cleanup_word(cleaner))
        return false;
    cleaner->has_data = true;
    return true;
}

bool cleanup_value(Cleaner *cleaner) {
    return cleanup_any(cleaner, false);
}
