// A growing string with a limit that is fixed when it is made.
#pragma once

#include "base/str.h"

// The limit for text made only from inputs that have limits of their own.
#define BUFFER_DERIVED (1024 * MIB)

typedef struct {
    char *data; // NUL-terminated; NULL until something is added
    size_t length, capacity, limit;
    bool overflowed; // an addition did not fit; it and all later ones were dropped whole
} Buffer;

static inline Buffer buffer_make(size_t limit) {
    return (Buffer){.limit = limit};
}

// Makes room for `more` bytes after `length`. False, and `overflowed`, past the limit.
bool buffer_reserve(Buffer *buffer, size_t more);

// False if the text did not fit. `text` must not point into the buffer.
static inline bool buffer_add(Buffer *buffer, Str text) {
    const bool has_room = buffer->length + text.length < buffer->capacity && !buffer->overflowed;
    if (!has_room && !buffer_reserve(buffer, text.length))
        return false;
    char *end = buffer->data + buffer->length;
    // Most additions are a token, for which two overlapping words beat a call.
    if (text.length >= 4 && text.length <= 8) {
        memcpy(end, text.data, 4);
        memcpy(end + text.length - 4, text.data + text.length - 4, 4);
    } else if (text.length) {
        memcpy(end, text.data, text.length);
    }
    buffer->length += text.length;
    buffer->data[buffer->length] = '\0';
    return true;
}

static inline bool buffer_add_char(Buffer *buffer, char c) {
    return buffer_add(buffer, (Str){&c, 1});
}

bool buffer_addf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

// Both are valid until the buffer next changes.
static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

static inline Str buffer_str(const Buffer *buffer) {
    return (Str){buffer_text(buffer), buffer->length};
}

// Moves `bytes` into the line, up to a newline, which it drops. False if none has come yet.
bool buffer_complete_line(Buffer *line, Str *bytes);
// Replaces every `part`, which is not empty.
void buffer_replace(Buffer *buffer, Str part, Str with);
// Keeps the first `length` bytes and forgets an overflow.
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_drop_front(Buffer *buffer, size_t length);
// Hands the text to the caller, to free. This and buffer_free leave the buffer empty and usable.
NEVER_NULL char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);
