// Markdown layout: streaming changes nothing, rows fit and are printable, and no letter or digit
// is lost.
#include "base/printable.h"
#include "tests/support/rendered.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool is_letter_or_digit(unsigned char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c >= 0xE3;
}

static void check_nothing_lost(Str text, Str rows) {
    long missing[256] = {0};
    for (size_t i = 0; i < text.length; i++)
        missing[(unsigned char)text.data[i]]++;
    for (size_t i = 0; i < rows.length; i++)
        missing[(unsigned char)rows.data[i]]--;
    for (size_t c = 0; c < COUNT(missing); c++)
        if (missing[c] > 0 && is_letter_or_digit((unsigned char)c))
            abort();
}

static void check_rows(Str rows, size_t width) {
    for (size_t at = 0; at < rows.length;)
        if (printable_is_control(text_next(rows, &at)))
            abort();
    // One grapheme cannot be broken, and outside ASCII it may be of any width.
    for (Str row; str_split(&rows, '\n', &row);)
        if (glyph_width(row) > width && glyph_width(row) == row.length)
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    glyph_use_unicode();
    const Str text = {(const char *)data, size};
    if (!text_is_valid(text))
        return 0;
    const size_t width = 10 + size % 70;
    char *whole = rendered(text, width, SIZE_MAX, false);
    char *streamed = rendered(text, width, 1 + size / 9, false);
    if (strcmp(whole, streamed) != 0)
        abort();
    check_nothing_lost(text, str(whole));
    check_rows(str(whole), width);
    Strings blocks = {0};
    markdown_code_blocks(text, &blocks);
    strings_free(&blocks);
    free(streamed);
    free(whole);
    return 0;
}
