// The messages never depend on where the reads fall, and whatever schema a server sends becomes an
// offer that is JSON, of the form that LM Studio needs. No header made from one can be split.
#include "tools/mcp/frames.h"
#include "tools/mcp/headers.h"
#include "tools/mcp/result.h"
#include "tools/offer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { LINE_LIMIT = 600 };

static void require(bool holds) {
    if (!holds)
        abort();
}

static void check_offer(const Json *schema) {
    cJSON *offer = offer_make("name", NULL, schema);
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&text, offer);
    JsonDocument *sent = json_parse(buffer_str(&text), NULL);
    require(sent != NULL);
    const Json *parameters = json_get(json_get(json_root(sent), "function"), "parameters");
    require(str_is(str(json_get_string(parameters, "type")), "object"));
    require(json_get(parameters, "properties")->type == JSON_OBJECT);
    json_free(sent);
    buffer_free(&text);
    cJSON_Delete(offer);
}

static void check_headers(const Json *body) {
    const Json *arguments = json_get(body, "arguments");
    Strings lines = {0};
    if (arguments)
        mcp_headers_of_arguments(body, arguments, &lines);
    for (size_t i = 0; i < lines.count; i++)
        require(!strpbrk(lines.items[i], "\r\n"));
    strings_free(&lines);
}

static void note(void *context, const McpMessage *message) {
    Buffer *seen = context;
    const bool is_reply = message->kind == MCP_RESULT || message->kind == MCP_ERROR;
    require(is_reply == (message->body != NULL));
    require((is_reply || message->kind == MCP_REQUEST) == (message->id != NULL));
    require((message->kind == MCP_UNREADABLE) == (message->fault != NULL));
    buffer_addf(seen, "\n%d %s ", (int)message->kind, message->method ? message->method : "");
    if (message->id)
        json_write(seen, message->id);
    if (message->body) {
        json_write(seen, message->body);
        mcp_result_read(message->body, seen);
        check_offer(message->body);
        check_headers(message->body);
    }
}

static Buffer feed(Str bytes, size_t step) {
    McpFrames frames = {buffer_make(LINE_LIMIT)};
    Buffer seen = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0; at < bytes.length; at += step)
        mcp_frames_feed(&frames, str_slice(bytes, at, at + step), note, &seen);
    buffer_free(&frames.line);
    return seen;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str bytes = {(const char *)data, size};
    Buffer whole = feed(bytes, size);
    Buffer pieces = feed(bytes, 1 + size % 7);
    require(str_equal(buffer_str(&whole), buffer_str(&pieces)));
    buffer_free(&whole);
    buffer_free(&pieces);
    return 0;
}
