#include "guard/content/hidden.h"

#include <utf8proc.h>

#include "base/text.h"

// Enough for a variation selector and a joiner, and too few to spell anything.
enum { LONGEST_RUN = 2, BLACK_FLAG = 0x1F3F4, FIRST_TAG = 0xE0000 };

static bool is_hidden(int32_t code_point) {
    const int32_t hangul_fillers[] = {0x115F, 0x1160}; // they stand for a missing letter
    return code_point >= 0x80 && utf8proc_get_property(code_point)->ignorable &&
           code_point != hangul_fillers[0] && code_point != hangul_fillers[1];
}

static bool is_selector(int32_t code_point) {
    return (code_point >= 0xFE00 && code_point <= 0xFE0F) ||
           (code_point >= 0xE0100 && code_point <= 0xE01EF) ||
           (code_point >= 0x180B && code_point <= 0x180F);
}

// Word breaks, joiners and direction marks.
static bool shapes_script(int32_t code_point) {
    return (code_point >= 0x200B && code_point <= 0x200F) || code_point == 0x034F ||
           code_point == 0x061C;
}

static int32_t next_visible(Str text, size_t at) {
    for (size_t i = 0; i < LONGEST_RUN && at < text.length; i++) {
        const int32_t code_point = text_next(text, &at);
        if (!is_hidden(code_point))
            return code_point;
    }
    return ' ';
}

// `kept` hidden characters stand between this one and the visible one `before` it.
static bool is_needed(int32_t code_point, int32_t before, size_t kept, int32_t after) {
    const int32_t keycap = 0x20E3;
    if (is_selector(code_point))
        return kept == 0 && (before >= 0x80 || after == keycap);
    return shapes_script(code_point) && kept < LONGEST_RUN && (before >= 0x80 || after >= 0x80);
}

// Any other tags after a black flag show no flag, and can spell words.
static size_t pass_flag_tags(Str text, size_t at) {
    static const char *const regions[] = {"gbeng\x7F", "gbsct\x7F", "gbwls\x7F"};
    for (size_t i = 0; i < COUNT(regions); i++) {
        size_t end = at;
        const char *letter = regions[i];
        while (*letter && end < text.length && text_next(text, &end) == FIRST_TAG + *letter)
            letter++;
        if (*letter == '\0')
            return end;
    }
    return at;
}

size_t hidden_remove(Str text, Buffer *out) {
    size_t removed = 0;
    size_t kept = 0;
    size_t copied = 0;
    int32_t before = ' ';
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        int32_t code_point = (unsigned char)text.data[at];
        if (code_point < 0x80)
            at++;
        else
            code_point = text_next(text, &at);
        if (!is_hidden(code_point)) {
            before = code_point;
            kept = 0;
            at = code_point == BLACK_FLAG ? pass_flag_tags(text, at) : at;
        } else if (is_needed(code_point, before, kept, next_visible(text, at))) {
            kept++;
        } else {
            buffer_add(out, str_slice(text, copied, start));
            copied = at;
            removed++;
        }
    }
    buffer_add(out, str_from(text, copied));
    return removed;
}
