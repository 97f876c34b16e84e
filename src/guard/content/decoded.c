#include "guard/content/decoded.h"

#include <stdio.h>

#include "guard/content/format.h"

static void add_strings(Buffer *out, const Json *value) {
    if (value->type == JSON_STRING) {
        buffer_add(out, value->text);
        buffer_add_char(out, '\n');
    }
    for (size_t i = 0; i < value->count; i++)
        add_strings(out, &value->items[i]);
}

// Appends the character of the escape that `rest` starts with, and returns the escape's length.
static size_t add_escape(Buffer *out, Str rest) {
    static const size_t lengths[] = {sizeof "\\n" - 1, sizeof "\\u00e9" - 1,
                                     sizeof "\\ud83c\\udf3f" - 1};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        char quoted[16];
        snprintf(quoted, sizeof quoted, "\"%.*s\"", STR_ARGS(str_slice(rest, 0, lengths[i])));
        JsonDocument *document = json_parse(str(quoted), NULL);
        if (document) {
            buffer_add(out, json_root(document)->text);
            json_free(document);
            return lengths[i];
        }
    }
    return 1;
}

static bool add_value(Buffer *out, Str output) {
    FormatResult result = format_check(output, NULL);
    const bool has_value = result.value != NULL;
    if (has_value)
        add_strings(out, json_root(result.value));
    format_result_free(&result);
    return has_value;
}

void decoded_add_strings(Buffer *out, Str output) {
    if (!add_value(out, output))
        buffer_add(out, output);
}

void decoded_add(Buffer *out, Str output) {
    add_value(out, output);
    if (!str_contains(output, STR("\\")))
        return;
    for (size_t at = 0; (at = str_find(output, STR("\\"))) != NOT_FOUND;) {
        buffer_add(out, str_slice(output, 0, at));
        output = str_from(output, at + add_escape(out, str_from(output, at)));
    }
    buffer_add(out, output);
}
