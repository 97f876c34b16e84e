#include "tools/file/text_format.h"

#include <iconv.h>

#include "base/text.h"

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

bool text_format_replace(Str text, Str old, Str replacement, Buffer *out, Error *error) {
    Buffer whole = with_newlines(text);
    Buffer part = with_newlines(old);
    const size_t found = str_find(buffer_str(&whole), buffer_str(&part));
    bool ok = true;
    if (old.length == 0 && text.length > 0) {
        ok = FAIL(error, "`old` is empty; to add text, give the line beside it in `old` and `new`");
    } else if (found == NOT_FOUND) {
        ok = FAIL(error, "`old` is not in the file; read the file and copy the text exactly, "
                         "with its spaces and tabs");
    } else if (old.length &&
               str_contains(str_from(buffer_str(&whole), found + 1), buffer_str(&part))) {
        ok = FAIL(error, "`old` is in the file more than once; give more of the text around it");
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
