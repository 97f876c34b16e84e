#include "llm/wire/scan.h"

#include <ctype.h>

#include "base/bytes.h"
#include "base/text.h"

enum { REPLACEMENT = 0xFFFD, INCOMPLETE = -2, ESCAPE_LENGTH = 6 };

static void fail(JsonScan *scanner) {
    scanner->failed = true;
    scanner->at = scanner->end;
}

char scan_peek(JsonScan *scanner) {
    for (; scanner->at < scanner->end; scanner->at++)
        if ((unsigned char)*scanner->at > ' ')
            return *scanner->at;
    return '\0';
}

static Str take_string(JsonScan *scanner) {
    const char *start = scanner->at + 1;
    for (const char *at = start; at < scanner->end; at++) {
        if (*at == '"') {
            scanner->at = at + 1;
            return (Str){start, (size_t)(at - start)};
        }
        if (*at == '\\' && at + 1 < scanner->end)
            at++;
    }
    fail(scanner);
    return STR("");
}

static void skip_container(JsonScan *scanner) {
    size_t depth = 0;
    do {
        const char c = scan_peek(scanner);
        if (c == '\0') {
            fail(scanner);
        } else if (c == '"') {
            take_string(scanner);
        } else {
            depth += c == '{' || c == '[';
            depth -= c == '}' || c == ']';
            scanner->at++;
        }
    } while (depth > 0 && !scanner->failed);
}

static bool is_in_word(char c) {
    return byte_is_alphanumeric(c) || c == '.' || c == '-' || c == '+';
}

Str scan_value(JsonScan *scanner) {
    const char first = scan_peek(scanner);
    const char *start = scanner->at;
    if (first == '"')
        take_string(scanner);
    else if (first == '{' || first == '[')
        skip_container(scanner);
    else if (!is_in_word(first))
        fail(scanner);
    else
        while (scanner->at < scanner->end && is_in_word(*scanner->at))
            scanner->at++;
    return (Str){start, scanner->failed || first == 'n' ? 0 : (size_t)(scanner->at - start)};
}

Str scan_string(JsonScan *scanner) {
    if (scan_peek(scanner) == '"')
        return take_string(scanner);
    scan_value(scanner);
    return STR("");
}

size_t scan_count(JsonScan *scanner, size_t otherwise) {
    const Str digits = scan_value(scanner);
    size_t count = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (i == 9 || !isdigit((unsigned char)digits.data[i]))
            return otherwise;
        count = 10 * count + (size_t)(digits.data[i] - '0');
    }
    return digits.length ? count : otherwise;
}

bool scan_enter(JsonScan *scanner, char opener) {
    const bool enters = scan_peek(scanner) == opener;
    if (enters)
        scanner->at++;
    else
        scan_value(scanner);
    return enters;
}

static bool has_more(JsonScan *scanner, char closer) {
    const char c = scan_peek(scanner);
    if (c == '\0')
        fail(scanner);
    else if (c == ',' || c == closer)
        scanner->at++;
    return c != '\0' && c != closer;
}

bool scan_item(JsonScan *scanner) {
    return has_more(scanner, ']');
}

bool scan_key(JsonScan *scanner, Str *key) {
    if (!has_more(scanner, '}'))
        return false;
    if (scan_peek(scanner) == '"') {
        *key = take_string(scanner);
        if (scan_peek(scanner) == ':') {
            scanner->at++;
            return true;
        }
    }
    fail(scanner);
    return false;
}

// The number in the \uXXXX that `text` starts with.
static int32_t read_unit(Str text) {
    char digits[5] = {0};
    for (size_t i = 0; i < ESCAPE_LENGTH; i++) {
        if (i == text.length)
            return INCOMPLETE;
        if (i < 2 ? text.data[i] != "\\u"[i] : !isxdigit((unsigned char)text.data[i]))
            return TEXT_INVALID;
    }
    memcpy(digits, text.data + 2, 4);
    return (int32_t)strtol(digits, NULL, 16);
}

static int32_t read_escape(Str text, size_t *at) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter =
        *at + 1 < text.length ? memchr(letters, text.data[*at + 1], sizeof letters - 1) : NULL;
    if (letter) {
        *at += 2;
        return meanings[letter - letters];
    }
    const int32_t unit = read_unit(str_from(text, *at));
    *at += unit < 0 ? 1 : ESCAPE_LENGTH;
    if (unit < 0xD800 || unit > 0xDFFF)
        return unit < 0 ? '\\' : unit;
    const int32_t low = unit < 0xDC00 ? read_unit(str_from(text, *at)) : TEXT_INVALID;
    if (low < 0xDC00 || low > 0xDFFF)
        return low == INCOMPLETE ? INCOMPLETE : TEXT_INVALID;
    *at += ESCAPE_LENGTH;
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

static int32_t read_character(Str text, size_t *at) {
    const Str rest = str_from(text, *at);
    const int32_t code_point = text_next(text, at);
    if (code_point != TEXT_INVALID)
        return code_point;
    const unsigned char first = (unsigned char)rest.data[0];
    const size_t needed = 1U + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    return rest.length < needed && text_head(rest, rest.length - 1).length == 0 ? INCOMPLETE
                                                                                : TEXT_INVALID;
}

size_t scan_decode(Str escaped, bool is_last, Buffer *out) {
    size_t at = 0;
    while (at < escaped.length) {
        size_t start = at;
        while (at < escaped.length && escaped.data[at] != '\\' && !(escaped.data[at] & 0x80))
            at++;
        buffer_add(out, str_slice(escaped, start, at));
        if (at == escaped.length)
            break;
        start = at;
        const int32_t code_point =
            escaped.data[at] == '\\' ? read_escape(escaped, &at) : read_character(escaped, &at);
        if (code_point == INCOMPLETE && !is_last)
            return start;
        text_add(out, code_point < 0 ? REPLACEMENT : code_point);
    }
    return at;
}
