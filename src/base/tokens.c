#include "base/tokens.h"

#include "base/text.h"

enum { UNITS_PER_TOKEN = 20 };

// English takes four or five bytes a token, a digit or a CJK character about a token, and other
// alphabets two letters a token.
static size_t units_of(char c) {
    const unsigned char byte = (unsigned char)c;
    if (byte >= 0x80)
        return 6;
    if (byte == ' ' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'))
        return 5;
    return byte >= '0' && byte <= '9' ? 18 : 11;
}

size_t tokens_estimate(Str text) {
    size_t units = 0;
    for (size_t i = 0; i < text.length; i++)
        units += units_of(text.data[i]);
    return (units + UNITS_PER_TOKEN - 1) / UNITS_PER_TOKEN;
}

Str tokens_head(Str text, size_t tokens) {
    size_t length = 0;
    for (size_t units = 0; length < text.length; length++) {
        units += units_of(text.data[length]);
        if (units > tokens * UNITS_PER_TOKEN)
            break;
    }
    for (const char *gap = "\n "; length < text.length && *gap; gap++)
        for (size_t end = length; end > length - length / 8; end--)
            if (text.data[end - 1] == *gap)
                return str_slice(text, 0, end);
    return text_head(text, length);
}
