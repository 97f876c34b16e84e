#include "tools/mcp/frames.h"

static void visit_value(const Json *value, McpVisitor *visit, void *context) {
    McpMessage message = {.id = json_get(value, "id"), .method = json_get_string(value, "method")};
    const Json *error = json_get(value, "error");
    if (message.method) {
        message.kind = message.id ? MCP_REQUEST : MCP_NOTIFICATION;
    } else if (error && error->type != JSON_NULL) {
        message.kind = MCP_ERROR;
        message.body = error;
    } else {
        message.kind = MCP_RESULT;
        message.body = json_get(value, "result");
    }
    if (message.method || (message.id && message.body))
        visit(context, &message);
}

void mcp_frames_read(Str line, McpVisitor *visit, void *context) {
    line = str_trim(str_starts(line, STR("\xEF\xBB\xBF")) ? str_from(line, 3) : line);
    if (!str_starts(line, STR("{")) && !str_starts(line, STR("[")))
        return;
    JsonDocument *document = json_parse(line, NULL);
    if (!document) {
        if (line.data[0] == '{' && str_contains(line, STR("\"jsonrpc\"")))
            visit(context, &(McpMessage){.kind = MCP_UNREADABLE, .fault = "is not valid JSON"});
        return;
    }
    const Json *root = json_root(document);
    if (root->type == JSON_OBJECT)
        visit_value(root, visit, context);
    for (size_t i = 0; root->type == JSON_ARRAY && i < root->count; i++) // a batch
        visit_value(&root->items[i], visit, context);
    json_free(document);
}

void mcp_frames_feed(McpFrames *frames, Str bytes, McpVisitor *visit, void *context) {
    const char *end = bytes.data + bytes.length;
    for (Str piece; str_split(&bytes, '\n', &piece);) {
        // Said at once, since the line may never end.
        if (!frames->line.overflowed && !buffer_add(&frames->line, piece))
            visit(context, &(McpMessage){.kind = MCP_UNREADABLE,
                                         .fault = "is longer than the limit of 16 MiB"});
        if (piece.data + piece.length == end)
            return;
        if (!frames->line.overflowed)
            mcp_frames_read(buffer_str(&frames->line), visit, context);
        buffer_truncate(&frames->line, 0);
    }
}
