#include "tools/mcp/headers.h"

#include <ctype.h>

#include "base/base64.h"
#include "json/member.h"

#define ENCODED "=?base64?"

static bool is_plain_value(Str value) {
    for (size_t i = 0; i < value.length; i++)
        if (value.data[i] < ' ' || value.data[i] > '~')
            return false;
    return value.length && str_trim(value).length == value.length &&
           !(str_starts(value, STR(ENCODED)) && str_ends(value, STR("?=")));
}

static void add_line(Strings *lines, const char *prefix, const char *name, Str value) {
    Buffer line = buffer_make(BUFFER_DERIVED);
    buffer_addf(&line, "%s%s: ", prefix, name);
    if (is_plain_value(value)) {
        buffer_add(&line, value);
    } else {
        buffer_add(&line, STR(ENCODED));
        base64_encode(value, &line);
        buffer_add(&line, STR("?="));
    }
    LIST_PUSH(*lines, buffer_take(&line));
}

void mcp_headers_of_message(const cJSON *message, Strings *lines) {
    const cJSON *params = member_get(message, "params");
    const char *revision = member_text(member_get(params, "_meta"), MCP_META "protocolVersion");
    if (!revision)
        return;
    add_line(lines, "", MCP_REVISION_HEADER, str(revision));
    add_line(lines, "Mcp-", "Method", str(member_text(message, "method")));
    if (member_text(params, "name"))
        add_line(lines, "Mcp-", "Name", str(member_text(params, "name")));
}

static bool is_header_name(const char *name) {
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && !strchr("!#$%&'*+-.^_`|~", *c))
            return false;
    return *name != '\0';
}

void mcp_headers_of_arguments(const Json *schema, const Json *arguments, Strings *lines) {
    for (size_t i = 0; schema && arguments->type == JSON_OBJECT && i < arguments->count; i++) {
        const Json *value = &arguments->items[i];
        const Json *property = json_find(json_get(schema, "properties"), value->key);
        const char *name = json_get_string(property, "x-mcp-header");
        if (value->type == JSON_OBJECT)
            mcp_headers_of_arguments(property, value, lines);
        else if (!name || !is_header_name(name))
            continue;
        else if (value->type == JSON_BOOLEAN)
            add_line(lines, "Mcp-Param-", name, str(value->boolean ? "true" : "false"));
        else if (value->type == JSON_STRING || value->type == JSON_NUMBER)
            add_line(lines, "Mcp-Param-", name, value->text);
    }
}
