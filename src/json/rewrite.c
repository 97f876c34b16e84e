#include "json/rewrite.h"

static bool write_string(Buffer *out, Str text, StringRewrite *rewrite, void *context) {
    Buffer rewritten = buffer_make(BUFFER_DERIVED);
    const bool ok = rewrite(context, text, &rewritten);
    json_write_string(out, buffer_str(&rewritten));
    buffer_free(&rewritten);
    return ok;
}

bool json_write_rewritten(Buffer *out, const Json *value, StringRewrite *rewrite, void *context) {
    if (value->type == JSON_STRING)
        return write_string(out, value->text, rewrite, context);
    if (!value->count) {
        json_write(out, value);
        return true;
    }
    const bool is_object = value->type == JSON_OBJECT;
    bool ok = true;
    for (size_t i = 0; ok && i < value->count; i++) {
        buffer_add(out, str(i ? "," : is_object ? "{" : "["));
        if (is_object)
            ok = write_string(out, value->items[i].key, rewrite, context) &&
                 buffer_add_char(out, ':');
        ok = ok && json_write_rewritten(out, &value->items[i], rewrite, context);
    }
    buffer_add_char(out, is_object ? '}' : ']');
    return ok;
}
