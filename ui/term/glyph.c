#include "ui/term/glyph.h"

#include <locale.h>
#include <utf8proc.h>

#include "base/text.h"

#ifdef __APPLE__
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

enum { LONGEST_GLYPH = 512 }; // bytes

void glyph_use_unicode(void) {
    setlocale(LC_CTYPE, UNICODE_LOCALE);
}

static bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

size_t glyph_end(Str text, size_t at) {
    if (is_ascii(text.data[at]) && (at + 1 == text.length || is_ascii(text.data[at + 1])))
        return at + 1;
    int32_t state = 0;
    int32_t last = text_next(text, &at);
    while (at < text.length && last != TEXT_INVALID) {
        size_t after = at;
        const int32_t next = text_next(text, &after);
        if (next == TEXT_INVALID || utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        last = next;
        at = after;
    }
    return at;
}

size_t glyph_start(Str text, size_t at) {
    // Graphemes can only be found going forward, and none goes on into an ASCII character.
    const size_t furthest = text_head(text, at - size_min(at, LONGEST_GLYPH)).length;
    size_t start = at - 1;
    while (start > furthest && !is_ascii(text.data[start]))
        start--;
    for (size_t end = 0; (end = glyph_end(text, start)) < at;)
        start = end;
    return start;
}

size_t glyph_width(Str text) {
    size_t width = 0;
    for (size_t at = 0; at < text.length;) {
        if (is_ascii(text.data[at])) {
            width++;
            at++;
            continue;
        }
        const int columns = wcwidth((wchar_t)text_next(text, &at));
        width += columns < 0 ? 1 : (size_t)columns;
    }
    return width;
}

size_t glyph_take_cell(Str text, size_t *at, wchar_t *characters, size_t most) {
    const wchar_t first = (wchar_t)text_next(text, at);
    const int columns = first < 0x80 ? 1 : wcwidth(first);
    characters[0] = first == '\n' ? L' ' : first;
    if (columns < 0)
        characters[0] = L'\uFFFD';
    for (size_t count = 1; *at < text.length && !is_ascii(text.data[*at]); count++) {
        size_t after = *at;
        const wchar_t mark = (wchar_t)text_next(text, &after);
        if (wcwidth(mark) != 0)
            break;
        if (count < most)
            characters[count] = mark;
        *at = after;
    }
    return columns < 0 ? 1 : (size_t)columns;
}
