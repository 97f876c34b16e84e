#include "tools/file/text_format.h"

#include <iconv.h>

#include "base/text.h"
#include "tools/file/closest.h"

enum { NAMED_PLACES = 8 };

static Buffer with_newlines(Str text) {
    Buffer unified = buffer_make(BUFFER_DERIVED);
    buffer_add(&unified, text);
    text_unify_newlines(&unified);
    return unified;
}

void text_format_keep_newlines(Str text, Str content, Buffer *out) {
    size_t endings = 0;
    size_t with_return = 0;
    for (size_t i = 0; i < text.length; i++) {
        endings += text.data[i] == '\n';
        with_return += text.data[i] == '\n' && i > 0 && text.data[i - 1] == '\r';
    }
    for (size_t i = 0; i < content.length; i++) {
        if (endings && str_starts(str_from(content, i), STR("\r\n")))
            continue;
        if (content.data[i] == '\n' && 2 * with_return > endings)
            buffer_add_char(out, '\r');
        buffer_add_char(out, content.data[i]);
    }
}

// Goes on from `at` by `count` bytes, taking CRLF for one.
static size_t walk(Str text, size_t at, size_t count) {
    for (; count > 0; count--)
        at += str_starts(str_from(text, at), STR("\r\n")) ? 2 : 1;
    return at;
}

static size_t count_newlines(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == '\n';
    return count;
}

static bool fail_as_missing(Str whole, Str part, Error *error) {
    Buffer lines = buffer_make(BUFFER_DERIVED);
    if (closest_lines(whole, part, &lines))
        error_set(
            error,
            "`old` is not in the file\nCopy it exactly, with its spaces and tabs, and without "
            "line numbers. The closest lines are:%s",
            buffer_text(&lines));
    else
        error_set(error, "`old` is not in the file; read the file and copy the text exactly");
    buffer_free(&lines);
    return false;
}

static bool fail_as_repeated(Str whole, Str part, Error *error) {
    Buffer numbers = buffer_make(BUFFER_DERIVED);
    size_t line = 1;
    Str rest = whole;
    for (size_t named = 0, at = 0; (at = str_find(rest, part)) != NOT_FOUND; named++) {
        if (named == NAMED_PLACES) {
            buffer_add(&numbers, STR(" and later"));
            break;
        }
        line += count_newlines(str_slice(rest, 0, at));
        buffer_addf(&numbers, "%s%zu", named ? ", " : "", line);
        line += rest.data[at] == '\n';
        rest = str_from(rest, at + 1);
    }
    error_set(error,
              "`old` is in the file more than once, at lines %s; give more of the text around it",
              buffer_text(&numbers));
    buffer_free(&numbers);
    return false;
}

bool text_format_replace(Str text, Str old, Str replacement, Buffer *out, Error *error) {
    Buffer whole = with_newlines(text);
    Buffer part = with_newlines(old);
    const size_t found = str_find(buffer_str(&whole), buffer_str(&part));
    bool ok = true;
    if (old.length == 0 && text.length > 0) {
        ok = FAIL(error, "`old` is empty; to add text, give the line beside it in `old` and `new`");
    } else if (found == NOT_FOUND) {
        ok = fail_as_missing(buffer_str(&whole), buffer_str(&part), error);
    } else if (old.length &&
               str_contains(str_from(buffer_str(&whole), found + 1), buffer_str(&part))) {
        ok = fail_as_repeated(buffer_str(&whole), buffer_str(&part), error);
    } else {
        const size_t start = walk(text, 0, found);
        buffer_add(out, str_slice(text, 0, start));
        text_format_keep_newlines(text, replacement, out);
        buffer_add(out, str_from(text, walk(text, start, part.length)));
    }
    buffer_free(&whole);
    buffer_free(&part);
    return ok;
}

size_t text_format_first_difference(Str before, Str after) {
    size_t same = 0;
    while (same < before.length && same < after.length && before.data[same] == after.data[same])
        same++;
    return count_newlines(str_slice(before, 0, same)) + 1;
}

static bool encode(Str text, const char *charset, Buffer *out) {
    iconv_t converter = iconv_open(charset, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 4 * text.length;
    char *bytes = xcalloc(room + 1, 1);
    char *in = (char *)text.data;
    char *end = bytes;
    const bool ok = iconv(converter, &in, &text.length, &end, &room) != (size_t)-1 &&
                    buffer_add(out, (Str){bytes, (size_t)(end - bytes)});
    iconv_close(converter);
    free(bytes);
    return ok;
}

bool text_format_encode(Str original, Str text, Buffer *out) {
    static const char *const charsets[] = {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"};
    const size_t start = out->length;
    for (size_t i = 0; i < COUNT(charsets); i++) {
        if (encode(STR("\xEF\xBB\xBF"), charsets[i], out) &&
            str_starts(original, str_from(buffer_str(out), start)))
            return encode(text, charsets[i], out);
        buffer_truncate(out, start);
    }
    return buffer_add(out, text);
}
