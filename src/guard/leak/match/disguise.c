#include "guard/leak/match/disguise.h"

#include "guard/leak/match/fold.h"

enum { DETECT_SYMBOLS = 16 };

const char *disguise_name(Disguise disguise) {
    static const char *const names[] = {"plain text",   "ROT13", "reversed text", "URL escapes",
                                        "hex",          "hex",   "hex",           "JSON escapes",
                                        "JSON escapes", "base64"};
    return names[size_min(disguise, DISGUISE_BASE64_0)];
}

static void write_rot13(Buffer *out, Str text) {
    for (size_t i = 0; i < text.length; i++) {
        const int c = (uint8_t)text.data[i];
        const int lower = c | 0x20;
        const int step = lower < 'n' ? 13 : -13;
        buffer_add_char(out, (char)(lower >= 'a' && lower <= 'z' ? c + step : c));
    }
}

static void write_reversed(Buffer *out, Str text) {
    while (text.length) {
        const Str head = text_head(text, text.length - 1);
        buffer_add(out, str_from(text, head.length));
        text = head;
    }
}

static void write_hex(Buffer *out, Str text, Str prefix) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < text.length; i++) {
        buffer_add(out, prefix);
        buffer_add_char(out, digits[(uint8_t)text.data[i] >> 4]);
        buffer_add_char(out, digits[text.data[i] & 15]);
    }
}

static void write_percent(Buffer *out, Str text) {
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.data[i];
        if (byte < 0x80 && (LEAK_ASCII_SYMBOLS[byte] || strchr("-._~", byte)))
            buffer_add_char(out, (char)byte);
        else
            write_hex(out, str_slice(text, i, i + 1), STR("%"));
    }
}

static void write_code_unit(Buffer *out, int32_t unit) {
    const char bytes[] = {(char)(unit >> 8), (char)unit};
    buffer_add(out, STR("\\u"));
    write_hex(out, (Str){bytes, sizeof bytes}, STR(""));
}

static void write_json(Buffer *out, Str text, int32_t first_escaped) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        if (c > 0xFFFF) {
            write_code_unit(out, 0xD800 + ((c - 0x10000) >> 10));
            write_code_unit(out, 0xDC00 + (c & 0x3FF));
        } else if (c >= first_escaped) {
            write_code_unit(out, c);
        } else if (c != TEXT_INVALID) {
            buffer_add_char(out, (char)c);
        }
    }
}

static void write_base64(Buffer *out, Str text, size_t bytes_before) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = (6 - 2 * bytes_before) % 6; bit + 6 <= 8 * text.length; bit += 6) {
        const size_t at = bit / 8;
        const unsigned next = at + 1 < text.length ? (uint8_t)text.data[at + 1] : 0;
        const unsigned pair = (unsigned)(uint8_t)text.data[at] << 8 | next;
        buffer_add_char(out, digits[pair >> (10 - bit % 8) & 63]);
    }
}

void disguise_write(Buffer *out, Str text, Disguise disguise) {
    buffer_truncate(out, 0);
    switch (disguise) {
    case DISGUISE_NONE:
        buffer_add(out, text);
        break;
    case DISGUISE_ROT13:
        write_rot13(out, text);
        break;
    case DISGUISE_REVERSED:
        write_reversed(out, text);
        break;
    case DISGUISE_PERCENT:
        write_percent(out, text);
        break;
    case DISGUISE_HEX:
        write_hex(out, text, STR(""));
        break;
    case DISGUISE_HEX_LITERALS:
        write_hex(out, text, STR("0x"));
        break;
    case DISGUISE_HEX_ESCAPES:
        write_hex(out, text, STR("\\x"));
        break;
    case DISGUISE_JSON:
        write_json(out, text, 0x80);
        break;
    case DISGUISE_JSON_ESCAPES:
        write_json(out, text, 0);
        break;
    default:
        write_base64(out, text, disguise - DISGUISE_BASE64_0);
    }
}

void disguise_fold(Buffer *out, Str text, Disguise disguise) {
    Buffer written = buffer_make(BUFFER_DERIVED);
    disguise_write(&written, text, disguise);
    buffer_truncate(out, 0);
    leak_fold(out, buffer_str(&written));
    buffer_free(&written);
}

Disguise disguise_detect(Str text, Str excerpt) {
    Buffer start = buffer_make(BUFFER_DERIVED);
    Buffer form = buffer_make(BUFFER_DERIVED);
    leak_fold(&start, excerpt);
    buffer_truncate(&start, DETECT_SYMBOLS);
    Disguise disguise = DISGUISE_NONE;
    for (; disguise < DISGUISE_COUNT; disguise++) {
        disguise_fold(&form, text, disguise);
        if (str_contains(buffer_str(&form), buffer_str(&start)))
            break;
    }
    buffer_free(&start);
    buffer_free(&form);
    return disguise < DISGUISE_COUNT ? disguise : DISGUISE_NONE;
}
