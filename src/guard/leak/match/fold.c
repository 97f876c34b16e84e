#include "guard/leak/match/fold.h"

#include <utf8proc.h>

const uint8_t LEAK_ASCII_SYMBOLS[128] = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                        "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                        "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                        "0123456789\0\0\0\0\0\0"
                                        "\0abcdefghijklmnopqrstuvwxyz\0\0\0\0\0"
                                        "\0abcdefghijklmnopqrstuvwxyz";

// Case-folded letters that pass for a Latin one, in lower or upper case, but do not decompose to
// it.
static const uint8_t LOOKALIKES[0x460] = {
    [u'ø'] = 'o', [u'đ'] = 'd', [u'ħ'] = 'h', [u'ı'] = 'i', [u'ł'] = 'l', [u'ɑ'] = 'a',
    [u'ɡ'] = 'g', [u'α'] = 'a', [u'β'] = 'b', [u'ε'] = 'e', [u'ζ'] = 'z', [u'η'] = 'h',
    [u'ι'] = 'i', [u'κ'] = 'k', [u'μ'] = 'm', [u'ν'] = 'n', [u'ο'] = 'o', [u'ρ'] = 'p',
    [u'τ'] = 't', [u'υ'] = 'y', [u'χ'] = 'x', [u'а'] = 'a', [u'в'] = 'b', [u'е'] = 'e',
    [u'к'] = 'k', [u'м'] = 'm', [u'н'] = 'h', [u'о'] = 'o', [u'р'] = 'p', [u'с'] = 'c',
    [u'т'] = 't', [u'у'] = 'y', [u'х'] = 'x', [u'ѕ'] = 's', [u'і'] = 'i', [u'ј'] = 'j',
};

static bool is_hangul_syllable(int32_t code_point) {
    return code_point >= 0xAC00 && code_point <= 0xD7A3;
}

static void add_symbol(Folded *folded, int32_t symbol) {
    unsigned shift = 0;
    while (shift < 64 && folded->symbols >> shift)
        shift += 8;
    if (shift < 64)
        folded->symbols |= (uint64_t)(uint8_t)symbol << shift;
}

static void add_letter(Folded *folded, int32_t letter, bool wide) {
    folded->kind = wide ? FOLDED_WIDE : FOLDED_LETTER;
    if (wide) {
        for (int shift = 14; shift >= 0; shift -= 7)
            add_symbol(folded, 0x80 | (letter >> shift));
    } else if (letter < 0x80) {
        add_symbol(folded, letter);
    } else if ((size_t)letter < sizeof LOOKALIKES && LOOKALIKES[letter]) {
        add_symbol(folded, LOOKALIKES[letter]);
    } else {
        // The letters of one alphabet stay distinct. Two alphabets may share a symbol.
        add_symbol(folded, 0x80 | (letter + 37 * (letter >> 7)));
    }
}

static void add_part(Folded *folded, int32_t part, const utf8proc_property_t *property) {
    switch (property->category) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND:
        if (!property->ignorable)
            add_letter(folded, part, property->charwidth == 2);
        break;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
        if (!folded->symbols && !property->ignorable)
            folded->kind = FOLDED_LETTER;
        break;
    default:
        break;
    }
}

Folded leak_fold_beyond_ascii(int32_t code_point) {
    Folded folded = {.kind = FOLDED_GAP};
    if (code_point == TEXT_INVALID)
        return folded;
    const utf8proc_property_t *property = utf8proc_get_property(code_point);
    const bool is_plain =
        property->decomp_seqindex == UINT16_MAX && property->casefold_seqindex == UINT16_MAX;
    if (is_plain || is_hangul_syllable(code_point)) {
        add_part(&folded, code_point, property);
        return folded;
    }
    int32_t parts[20];
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(code_point, parts, COUNT(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
    for (utf8proc_ssize_t i = 0; i < count && (size_t)i < COUNT(parts); i++)
        add_part(&folded, parts[i], utf8proc_get_property(parts[i]));
    return folded;
}

static void write_symbols(Buffer *out, uint64_t symbols) {
    for (; symbols; symbols >>= 8)
        buffer_add_char(out, (char)symbols);
}

void leak_fold(Buffer *out, Str text) {
    for (size_t at = 0; at < text.length;)
        write_symbols(out, leak_fold_next(text, &at).symbols);
}

void leak_fold_words(Buffer *out, Str text) {
    bool in_word = false;
    for (size_t at = 0; at < text.length;) {
        const Folded folded = leak_fold_next(text, &at);
        if (folded.symbols && (!in_word || folded.kind == FOLDED_WIDE))
            buffer_add_char(out, ' ');
        write_symbols(out, folded.symbols);
        in_word = folded.kind == FOLDED_LETTER && (in_word || folded.symbols);
    }
    buffer_add_char(out, ' ');
}
