#include "base/printable.h"

#include <utf8proc.h>

#include "base/text.h"

bool printable_is_control(int32_t code_point) {
    if (code_point < 0x20)
        return code_point != '\n' && code_point != '\t';
    return (code_point >= 0x7F && code_point <= 0x9F) ||
           (code_point >= 0x202A && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

static bool is_invisible(int32_t code_point) {
    if (code_point < 0x7F)
        return printable_is_control(code_point);
    const utf8proc_property_t *property = utf8proc_get_property(code_point);
    const int32_t blank_braille = 0x2800;
    return property->ignorable || code_point == blank_braille ||
           (property->category >= UTF8PROC_CATEGORY_ZS &&
            property->category <= UTF8PROC_CATEGORY_CO);
}

static void spell_out(Buffer *out, Str text, bool (*is_unsafe)(int32_t)) {
    size_t plain_from = 0;
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        if (text.data[at] >= ' ' && text.data[at] <= '~') {
            at++;
            continue;
        }
        const int32_t code_point = text_next(text, &at);
        if (!is_unsafe(code_point))
            continue;
        buffer_add(out, str_slice(text, plain_from, start));
        plain_from = at;
        if (code_point == TEXT_INVALID)
            buffer_addf(out, "<0x%02X>", (unsigned char)text.data[start]);
        else if (is_unsafe == is_invisible || !str_starts(str_from(text, start), STR("\r\n")))
            buffer_addf(out, "<U+%04X>", (unsigned)code_point);
    }
    buffer_add(out, str_from(text, plain_from));
}

void printable_add(Buffer *out, Str text) {
    spell_out(out, text, printable_is_control);
}

void printable_add_revealed(Buffer *out, Str text) {
    spell_out(out, text, is_invisible);
}

void printable_printf(FILE *file, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    Buffer shown = buffer_make(BUFFER_DERIVED);
    printable_add(&shown, str(text));
    fputs(buffer_text(&shown), file);
    buffer_free(&shown);
    free(text);
}

void printable_feed(PrintableStream *stream, Buffer *out, Str piece) {
    if (piece.length == 0)
        return;
    if (piece.data[0] != '\n')
        printable_finish(stream, out);
    stream->after_return = piece.data[piece.length - 1] == '\r';
    printable_add(out, str_slice(piece, 0, piece.length - stream->after_return));
}

void printable_finish(PrintableStream *stream, Buffer *out) {
    if (stream->after_return)
        printable_add(out, STR("\r"));
    stream->after_return = false;
}
