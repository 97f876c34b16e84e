#include "base/base64.h"

#include <ctype.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(Str bytes, Buffer *out) {
    for (size_t at = 0; at < bytes.length; at += 3) {
        const size_t count = size_min(bytes.length - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        char group[] = {'=', '=', '=', '='};
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        buffer_add(out, (Str){group, sizeof group});
    }
}

bool base64_decode(Str text, Buffer *out) {
    uint32_t bits = 0;
    for (size_t at = 0, count = 0; at < text.length; at++) {
        const char *digit = memchr(digits, text.data[at], sizeof digits - 1);
        if (!digit && text.data[at] != '=' && !isspace((unsigned char)text.data[at]))
            return false;
        if (!digit)
            continue;
        bits = (bits & 0xff) << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add_char(out, (char)(bits >> count & 0xff));
        }
    }
    return !out->overflowed;
}
