#include "base/printable.h"
#include "base/text.h"
#include "json/json.h"
#include "json/syntax.h"

static void write_character(Buffer *out, int32_t code_point) {
    static const char *const escapes[] = {
        ['\t'] = "\\t", ['\n'] = "\\n", ['\r'] = "\\r", ['"'] = "\\\"", ['\\'] = "\\\\"};
    if (code_point == TEXT_INVALID)
        text_add(out, 0xFFFD);
    else if ((size_t)code_point < COUNT(escapes) && escapes[code_point])
        buffer_add(out, str(escapes[code_point]));
    else if (!printable_is_control(code_point))
        text_add(out, code_point);
    else if (code_point < 0x10000)
        buffer_addf(out, "\\u%04x", (unsigned)code_point);
    else
        buffer_addf(out, "\\u%04x\\u%04x", 0xD7C0 + ((unsigned)code_point >> 10),
                    0xDC00 + ((unsigned)code_point & 0x3FF));
}

void json_write_string(Buffer *out, Str text) {
    buffer_add_char(out, '"');
    for (size_t at = 0; at < text.length && !out->overflowed;) {
        const size_t start = at;
        while (at < text.length && json_is_plain(text.data[at]))
            at++;
        buffer_add(out, str_slice(text, start, at));
        if (at < text.length)
            write_character(out, text_next(text, &at));
    }
    buffer_add_char(out, '"');
}

// At most `room` more bytes are wanted, so the rest of a longer value may be left out.
static void write_value(Buffer *out, const Json *value, size_t room) {
    switch (value->type) {
    case JSON_NULL:
        buffer_add(out, STR("null"));
        return;
    case JSON_BOOLEAN:
        buffer_add(out, value->boolean ? STR("true") : STR("false"));
        return;
    case JSON_NUMBER:
        buffer_add(out, str_slice(value->text, 0, room));
        return;
    case JSON_STRING:
        json_write_string(out, str_slice(value->text, 0, room));
        return;
    case JSON_ARRAY:
    case JSON_OBJECT:
        break;
    }
    const size_t start = out->length;
    buffer_add_char(out, value->type == JSON_OBJECT ? '{' : '[');
    for (size_t i = 0; i < value->count && out->length - start < room; i++) {
        if (i)
            buffer_add_char(out, ',');
        if (value->type == JSON_OBJECT) {
            json_write_string(out, str_slice(value->items[i].key, 0, room));
            buffer_add_char(out, ':');
        }
        write_value(out, &value->items[i], room);
    }
    buffer_add_char(out, value->type == JSON_OBJECT ? '}' : ']');
}

void json_write(Buffer *out, const Json *value) {
    write_value(out, value, SIZE_MAX);
}

char *json_excerpt(const Json *value, size_t length) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    write_value(&out, value, length + 4);
    if (out.length > length) {
        buffer_truncate(&out, text_head(buffer_str(&out), length).length);
        buffer_add(&out, STR("…"));
    }
    return buffer_take(&out);
}

void json_write_cjson(Buffer *out, const cJSON *value) {
    // cJSON escapes all below the space. Whatever else is unsafe can only stand inside a string.
    char *printed = cJSON_PrintUnformatted(value);
    const Str text = printed ? str(printed) : STR("null");
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        while (at < text.length && (unsigned char)text.data[at] < 0x7F)
            at++;
        buffer_add(out, str_slice(text, start, at));
        if (at < text.length)
            write_character(out, text_next(text, &at));
    }
    cJSON_free(printed);
}

cJSON *json_to_cjson(const Json *value) {
    if (!value)
        return cJSON_CreateNull();
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write(&text, value);
    cJSON *raw = cJSON_CreateRaw(buffer_text(&text));
    buffer_free(&text);
    return raw;
}

void json_add_text(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}
