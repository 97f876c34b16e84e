#include "json/path.h"

#include "base/text.h"

enum { LONGEST_KEY = 256 };

static Buffer unescape(Str step) {
    Buffer key = buffer_make(step.length);
    for (size_t i = 0; i < step.length; i++) {
        const bool is_slash = str_starts(str_from(step, i), STR("~1"));
        buffer_add(&key, is_slash ? STR("/") : str_slice(step, i, i + 1));
        i += is_slash || str_starts(str_from(step, i), STR("~0"));
    }
    return key;
}

Strings json_pointer_keys(const char *pointer) {
    Strings keys = {0};
    for (Str rest = str_from(str(pointer), 1), step; str_split(&rest, '/', &step);) {
        Buffer key = unescape(step);
        LIST_PUSH(keys, buffer_take(&key));
    }
    return keys;
}

static void add_pointer(Buffer *out, const JsonPath *path) {
    if (!path->parent)
        return;
    add_pointer(out, path->parent);
    const Json *holder = path->parent->value;
    if (holder->type == JSON_ARRAY)
        buffer_addf(out, "/%td", path->value - holder->items);
    else
        json_pointer_add(out, text_head(path->value->key, LONGEST_KEY));
}

char *json_path_pointer(const JsonPath *path) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    add_pointer(&out, path);
    return buffer_take(&out);
}

const Json *json_path_step(const Json *value, Str step) {
    Buffer name = unescape(step);
    const Json *found = json_find(value, buffer_str(&name));
    if (value->type == JSON_ARRAY && name.length &&
        strspn(name.data, "0123456789") == name.length) {
        const size_t index = strtoul(name.data, NULL, 10);
        found = index < value->count ? &value->items[index] : NULL;
    }
    buffer_free(&name);
    return found;
}
