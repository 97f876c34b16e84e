#include "base/buffer.h"

bool buffer_reserve(Buffer *buffer, size_t more) {
    if (buffer->overflowed || more > buffer->limit - buffer->length) {
        buffer->overflowed = true;
        return false;
    }
    const size_t needed = buffer->length + more + 1;
    if (!buffer->data || needed > buffer->capacity) {
        // A huge buffer is remapped and not copied, so it can grow by less, and waste less.
        const size_t step = size_max(size_min(buffer->capacity, 8 * MIB), buffer->capacity / 16);
        const size_t grown = size_max(buffer->capacity + step, 64);
        buffer->capacity = size_min(size_max(needed, grown) - 1, buffer->limit) + 1;
        buffer->data = xrealloc(buffer->data, buffer->capacity, 1);
        buffer->data[buffer->length] = '\0';
    }
    return true;
}

bool buffer_addf(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    const bool fits = buffer_add(buffer, str(text));
    free(text);
    return fits;
}

bool buffer_complete_line(Buffer *line, Str *bytes) {
    const size_t end = str_find(*bytes, STR("\n"));
    buffer_add(line, str_slice(*bytes, 0, end));
    *bytes = str_from(*bytes, end == NOT_FOUND ? end : end + 1);
    return end != NOT_FOUND;
}

void buffer_replace(Buffer *buffer, Str part, Str with) {
    Str rest = buffer_str(buffer);
    Buffer result = buffer_make(buffer->limit);
    for (size_t at = 0; (at = str_find(rest, part)) != NOT_FOUND;) {
        buffer_add(&result, str_slice(rest, 0, at));
        buffer_add(&result, with);
        rest = str_from(rest, at + part.length);
    }
    buffer_add(&result, rest);
    buffer_free(buffer);
    *buffer = result;
}

void buffer_truncate(Buffer *buffer, size_t length) {
    buffer->overflowed = false;
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_drop_front(Buffer *buffer, size_t length) {
    length = size_min(length, buffer->length);
    if (length) {
        buffer->length -= length;
        memmove(buffer->data, buffer->data + length, buffer->length + 1);
    }
}

char *buffer_take(Buffer *buffer) {
    char *text = buffer->data ? buffer->data : xcalloc(1, 1);
    *buffer = buffer_make(buffer->limit);
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = buffer_make(buffer->limit);
}
