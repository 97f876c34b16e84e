// Where a walk through a value is: a chain on the stack, which costs nothing until it is needed.
#pragma once

#include "json/json.h"

typedef struct JsonPath {
    const Json *value;
    const struct JsonPath *parent; // of the array or object that holds the value; NULL at the root
} JsonPath;

// Appends a slash and the key, escaped.
static inline void json_pointer_add(Buffer *pointer, Str key) {
    buffer_add_char(pointer, '/');
    for (size_t i = 0; i < key.length; i++) {
        if (key.data[i] == '~' || key.data[i] == '/')
            buffer_add(pointer, key.data[i] == '~' ? STR("~0") : STR("~1"));
        else
            buffer_add(pointer, key.data[i] ? str_slice(key, i, i + 1) : STR("\\u0000"));
    }
}

// The keys of a JSON pointer. The caller frees them.
Strings json_pointer_keys(const char *pointer);
// The JSON pointer, with very long keys cut short. The caller frees it.
char *json_path_pointer(const JsonPath *path);
// What one step of a JSON pointer names in `value`, or NULL.
const Json *json_path_step(const Json *value, Str step);
