// The ways of writing a text that the exact layer knows. The protected text is put in each
// disguise once, so that a reply need not be decoded in every way.
#pragma once

#include "base/buffer.h"

typedef enum {
    DISGUISE_NONE,
    DISGUISE_ROT13,
    DISGUISE_REVERSED,
    DISGUISE_PERCENT, // as in a URL
    DISGUISE_HEX,
    DISGUISE_HEX_LITERALS, // 0x4e 0xc3
    DISGUISE_HEX_ESCAPES,  // \x4e\xc3
    DISGUISE_JSON,         // \u00e9 for all but ASCII
    DISGUISE_JSON_ESCAPES, // for ASCII too
    // Base64 looks different after 0, 1 or 2 other bytes.
    DISGUISE_BASE64_0,
    DISGUISE_BASE64_1,
    DISGUISE_BASE64_2,
    DISGUISE_COUNT,
} Disguise;

// Whether the result still has the words of the text, and their boundaries.
static inline bool disguise_keeps_words(Disguise disguise) {
    return disguise < DISGUISE_PERCENT;
}

const char *disguise_name(Disguise disguise);
// Replaces `out`. Base64 leaves out the characters at its ends that depend on neighbouring bytes.
void disguise_write(Buffer *out, Str text, Disguise disguise);
// The same, folded.
void disguise_fold(Buffer *out, Str text, Disguise disguise);
// The disguise in which `excerpt` starts with a part of `text`. DISGUISE_NONE if there is none.
Disguise disguise_detect(Str text, Str excerpt);
