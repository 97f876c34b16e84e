// Rewrites one damaged value as strict JSON, where the damage leaves it only one reading.
#pragma once

#include "base/buffer.h"

typedef enum {
    FIX_BYTE_ORDER_MARK,
    FIX_REASONING,
    FIX_TEMPLATE_TOKEN,
    FIX_FENCE,
    FIX_PROSE,
    FIX_REPEAT,
    FIX_COMMENT,
    FIX_TRAILING_COMMA,
    FIX_MISSING_COMMA,
    FIX_SINGLE_QUOTES,
    FIX_CURLY_QUOTES,
    FIX_INNER_QUOTES,
    FIX_BARE_KEY,
    FIX_LITERAL,
    FIX_RAW_WHITE_SPACE,
    FIX_BACKSLASH,
    FIX_ODD_SPACE,
    FIX_FULL_WIDTH,
    FIX_COUNT,
} Fix;

typedef struct {
    Str text;
    size_t at; // moves past the value, or to the problem
    Buffer *out;

    unsigned fixes;      // has the bit 1 << Fix for each
    const char *problem; // why it stopped
    size_t depth;        // of the brackets open where it stopped
    bool has_structure;  // it read a key, an item or a quote, so this is no bracket in prose
    bool has_data;       // it read a scalar that is no placeholder
    bool has_control_escape, has_unknown_escape;
} Cleaner;

// Strings and digits are copied as they are, and it is left to json_parse to refuse bad ones.
bool cleanup_value(Cleaner *cleaner);
// The byte at `at`, or the ASCII sign for the full-width one that starts there.
char cleanup_sign_at(Str text, size_t at);
// Moves past comments and the white space around them.
void cleanup_skip_comments(Cleaner *cleaner);

// Whether the text starts with what stands for a value in a template: ..., <name> or `string`.
bool cleanup_is_placeholder(Str text);

static inline void cleanup_note(Cleaner *cleaner, Fix fix) {
    cleaner->fixes |= 1U << fix;
}

static inline bool cleanup_stop(Cleaner *cleaner, const char *problem) {
    cleaner->problem = problem;
    return false;
}

static inline Str cleanup_rest(const Cleaner *cleaner) {
    return str_from(cleaner->text, cleaner->at);
}
