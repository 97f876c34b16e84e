#include "tools/mcp/result.h"

#include "document/excerpt.h"

static void add_content(const Json *item, Buffer *out) {
    const Json *resource = json_get(item, "resource");
    const Json *text = json_get(resource ? resource : item, "text");
    const char *uri = json_get_string(resource ? resource : item, "uri");
    const char *type = json_get_string(item, "type");
    if (out->length)
        buffer_add_char(out, '\n');
    if (text && text->type == JSON_STRING)
        excerpt_make_valid(text->text, out);
    else if (uri)
        buffer_addf(out, "[A resource at %s]", uri);
    else
        buffer_addf(out, "[Left out: %s, which is not text.]", type ? type : "content");
}

// Whether an item of the content is the value, as text or as JSON.
static bool spells(const Json *item, const Json *value) {
    const Json *text = json_get(item, "text");
    if (!text || text->type != JSON_STRING)
        return false;
    if (json_equal(text, value))
        return true;
    JsonDocument *parsed = json_parse(text->text, NULL);
    const bool is_same = parsed && json_equal(json_root(parsed), value);
    json_free(parsed);
    return is_same;
}

// Servers are asked to repeat the value as text. The official SDK wraps what is no object in
// {"result": ...}, and gives each item of a list a text of its own.
static bool is_repeated(const Json *value, const Json *content) {
    if (!content || !content->count)
        return false;
    const Json *wrapped = value->count == 1 ? json_get(value, "result") : NULL;
    const Json *list = wrapped ? wrapped : value;
    bool is_itemised = list->type == JSON_ARRAY && list->count == content->count;
    for (size_t i = 0; i < content->count; i++) {
        const Json *item = &content->items[i];
        if (spells(item, value) || (wrapped && spells(item, wrapped)))
            return true;
        is_itemised = is_itemised && spells(item, &list->items[i]);
    }
    return is_itemised;
}

bool mcp_result_read(const Json *result, Buffer *out) {
    const char *kind = json_get_string(result, "resultType");
    if (kind && strcmp(kind, "complete") != 0) {
        buffer_add(out, STR("The server wants more input, which chaperone cannot give it."));
        return false;
    }
    const Json *content = json_get(result, "content");
    const Json *structured = json_get(result, "structuredContent");
    const bool failed = json_get_flag(result, "isError", false);
    for (size_t i = 0; content && i < content->count; i++)
        add_content(&content->items[i], out);
    if (structured && structured->type != JSON_NULL && !is_repeated(structured, content)) {
        buffer_add(out, str(out->length ? "\n" : ""));
        json_write(out, structured);
    }
    if (!out->length)
        buffer_add(out, failed ? STR("It failed, with no reason.") : STR("Done, with no output."));
    return !failed;
}
