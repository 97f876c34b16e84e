#include "json/path.h"

#include "base/text.h"

enum { LONGEST_KEY = 256 };

static void add_pointer(Buffer *out, const JsonPath *path) {
    if (!path->parent)
        return;
    add_pointer(out, path->parent);
    buffer_add_char(out, '/');
    const Json *holder = path->parent->value;
    if (holder->type == JSON_ARRAY) {
        buffer_addf(out, "%td", path->value - holder->items);
        return;
    }
    const Str key = text_head(path->value->key, LONGEST_KEY);
    for (size_t i = 0; i < key.length; i++) {
        if (key.data[i] == '~' || key.data[i] == '/')
            buffer_add(out, key.data[i] == '~' ? STR("~0") : STR("~1"));
        else
            buffer_add(out, key.data[i] ? str_slice(key, i, i + 1) : STR("\\u0000"));
    }
}

char *json_path_pointer(const JsonPath *path) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    add_pointer(&out, path);
    return buffer_take(&out);
}

const Json *json_path_step(const Json *value, Str step) {
    Buffer name = buffer_make(step.length);
    for (size_t i = 0; i < step.length; i++) {
        const bool is_slash = str_starts(str_from(step, i), STR("~1"));
        buffer_add(&name, is_slash ? STR("/") : str_slice(step, i, i + 1));
        i += is_slash || str_starts(str_from(step, i), STR("~0"));
    }
    const Json *found = json_find(value, buffer_str(&name));
    if (value->type == JSON_ARRAY && name.length &&
        strspn(name.data, "0123456789") == name.length) {
        const size_t index = strtoul(name.data, NULL, 10);
        found = index < value->count ? &value->items[index] : NULL;
    }
    buffer_free(&name);
    return found;
}
