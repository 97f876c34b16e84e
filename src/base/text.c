#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>
#include <wchar.h>

int32_t text_next(Str text, size_t *at) {
    const uint8_t *bytes = (const uint8_t *)text.data + *at;
    int32_t code_point = bytes[0];
    utf8proc_ssize_t length = 1;
    if (code_point >= 0x80)
        length = utf8proc_iterate(bytes, (utf8proc_ssize_t)(text.length - *at), &code_point);
    *at += length > 0 ? (size_t)length : 1;
    return length > 0 ? code_point : TEXT_INVALID;
}

void text_add(Buffer *out, int32_t code_point) {
    uint8_t bytes[4];
    buffer_add(out, (Str){(const char *)bytes, (size_t)utf8proc_encode_char(code_point, bytes)});
}

bool text_is_valid(Str text) {
    for (size_t at = 0; at < text.length;)
        if (text_next(text, &at) == TEXT_INVALID)
            return false;
    return true;
}

void text_add_valid(Buffer *out, Str text) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        text_add(out, c == TEXT_INVALID ? 0xFFFD : c);
    }
}

void text_add_unquoted(Buffer *out, Str text) {
    for (size_t at = 0, start = 0; at < text.length; start = at) {
        const int32_t c = text_next(text, &at);
        buffer_add(out,
                   c && wcschr(L"`\"“”«»", (wchar_t)c) ? STR(" ") : str_slice(text, start, at));
    }
}

bool text_is_unspaced(int32_t c) {
    return (c >= 0x0E00 && c <= 0x0EFF) || (c >= 0x3040 && c <= 0x9FFF) ||
           (c >= 0xAC00 && c <= 0xD7AF) || // Korean has spaces, but joins particles to its words
           (c >= 0xF900 && c <= 0xFAFF) || (c >= 0x20000 && c <= 0x3FFFF);
}

Str text_head(Str text, size_t length) {
    while (length > 0 && length < text.length && (text.data[length] & 0xC0) == 0x80)
        length--;
    return str_slice(text, 0, length);
}

Str text_tail(Str text, size_t length) {
    size_t start = text.length - size_min(text.length, length);
    while (start && start < text.length && (text.data[start] & 0xC0) == 0x80)
        start++;
    return str_from(text, start);
}

char *text_excerpt(Str text, size_t length) {
    text = str_trim(text);
    const Str head = text_head(text, length);
    char *line = xformat("%.*s%s", STR_ARGS(head), head.length < text.length ? "…" : "");
    for (char *c = line; (c = strpbrk(c, "\r\n\t")) != NULL;)
        *c = ' ';
    return line;
}

char *text_normalise(Str text, bool fold_case) {
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)text.data, (utf8proc_ssize_t)text.length, &result,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | (fold_case ? UTF8PROC_CASEFOLD : 0));
    return (char *)result;
}

static const char *take_byte_order_mark(Str *bytes) {
    static const struct {
        Str mark;
        const char *charset;
    } marks[] = {
        {{"\xEF\xBB\xBF", 3}, "UTF-8"},    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
        {{"\0\0\xFE\xFF", 4}, "UTF-32BE"}, {{"\xFF\xFE", 2}, "UTF-16LE"},
        {{"\xFE\xFF", 2}, "UTF-16BE"},
    };
    for (size_t i = 0; i < COUNT(marks); i++) {
        if (str_starts(*bytes, marks[i].mark)) {
            *bytes = str_from(*bytes, marks[i].mark.length);
            return marks[i].charset;
        }
    }
    return NULL;
}

bool text_decode(Str bytes, const char *charset, Buffer *out, Error *error) {
    const char *marked = take_byte_order_mark(&bytes);
    if (marked || !charset)
        charset = marked ? marked : "UTF-8";
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1)
        return FAIL(error, "the encoding \"%s\" is unknown", charset);

    char *in = (char *)bytes.data;
    size_t in_left = bytes.length;
    size_t room = size_min(4 * bytes.length, out->limit - out->length);
    buffer_reserve(out, room);
    char *end = out->data + out->length;
    const int failure = iconv(converter, &in, &in_left, &end, &room) == (size_t)-1 ? errno : 0;
    iconv_close(converter);
    *end = '\0';
    out->length = (size_t)(end - out->data);

    if (failure == E2BIG)
        return FAIL(error, "the text is longer than the limit of %zu bytes", out->limit);
    if (failure)
        return FAIL(error, "it is not valid %s text at byte %zu; save it as UTF-8", charset,
                    bytes.length - in_left + 1);
    return true;
}

void text_unify_newlines(Buffer *text) {
    size_t kept = str_find(buffer_str(text), STR("\r"));
    if (kept == NOT_FOUND)
        return;
    for (size_t i = kept; i < text->length; i++)
        if (text->data[i] != '\r')
            text->data[kept++] = text->data[i];
        else if (text->data[i + 1] != '\n')
            text->data[kept++] = '\n';
    buffer_truncate(text, kept);
}

char *text_size(size_t bytes) {
    if (bytes < 1000)
        return xformat("%zu byte%s", bytes, bytes == 1 ? "" : "s");
    if (bytes < 999500)
        return xformat("%zu kB", (bytes + 500) / 1000);
    if (bytes < 999950000)
        return xformat("%.1f MB", (double)bytes / 1e6);
    return xformat("%.1f GB", (double)bytes / 1e9);
}
