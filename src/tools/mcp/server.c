// Revisions up to 2025-11-25 open with `initialize`; from 2026-07-28 there is no handshake, and
// each request names its revision. We open with `initialize`: servers of the old kind may ignore
// `server/discover` or die of it, while those of the new kind answer at once, if only to refuse.
#include "tools/mcp/server.h"

#include "net/url.h"
#include "os/environment.h"
#include "tools/mcp/headers.h"
#include "tools/mcp/result.h"

#define CURRENT_REVISION "2026-07-28"
#define LAST_HANDSHAKE_REVISION "2025-11-25"
#define MCP_LIST_LIMIT (32 * MIB)

enum {
    MCP_PAGE_LIMIT = 1000,
    MCP_TOOL_LIMIT = 1000,
    DISCOVER_AFTER_MS = 3000, // of silence about `initialize`
    RELIST_AFTER_MS = 500,
    RESUBSCRIBE_AFTER_MS = 60000,
    SHORTEST_KEY = 8,          // USE_TOKEN=true must not take every "true" out of a result
    SHORTEST_UNNAMED_KEY = 16, // under a name that does not give it away
};

typedef enum { OPENING, LISTING, READY, FAILED } Stage;

struct McpServer {
    Loop *loop;
    const McpSettings *settings;
    McpServerSink sink;
    McpLaunch launch;
    McpLink *link;
    Stage stage;
    bool stateless;      // it speaks the current revision
    bool list_is_stale;  // it has said that its tools changed
    McpRequest *opening; // `initialize`, while it waits
    McpRequest *asking;  // `server/discover` or a page of `tools/list`
    bool discovering;    // `server/discover` has been sent
    Error refusal;       // why it did not start, or did not take `initialize`
    Timer timer, resubscribe;
    LIST(JsonDocument *) tools;
    size_t pages, listed_bytes;
};

static void stop_asking(McpServer *server) {
    mcp_link_cancel(server->opening);
    mcp_link_cancel(server->asking);
    server->opening = server->asking = NULL;
    loop_stop_timer(server->loop, &server->timer);
}

static void fail(void *context, const char *error) {
    McpServer *server = context;
    if (server->stage == FAILED)
        return;
    server->stage = FAILED;
    stop_asking(server);
    loop_stop_timer(server->loop, &server->resubscribe);
    mcp_link_dismiss(server->link);
    server->sink.failed(server->sink.context, error);
    if (server->link)
        mcp_link_fail_all(server->link, error);
}

static void add_identity(cJSON *object, const char *revision, const char *const keys[3]) {
    cJSON_AddStringToObject(object, keys[0], revision);
    cJSON_AddObjectToObject(object, keys[1]);
    cJSON *client = cJSON_AddObjectToObject(object, keys[2]);
    cJSON_AddStringToObject(client, "name", "chaperone");
    cJSON_AddStringToObject(client, "version", CHAPERONE_VERSION);
}

static cJSON *new_params(bool stateless) {
    static const char *const keys[] = {MCP_META "protocolVersion", MCP_META "clientCapabilities",
                                       MCP_META "clientInfo"};
    cJSON *params = cJSON_CreateObject();
    if (stateless)
        add_identity(cJSON_AddObjectToObject(params, "_meta"), CURRENT_REVISION, keys);
    return params;
}

static McpRequest *ask(McpServer *server, const char *method, cJSON *params, McpAnswered *take) {
    return mcp_link_request(server->link, method, params, NULL, server->settings->timeout_seconds,
                            take, server);
}

static void drop_tools(McpServer *server) {
    while (server->tools.count)
        json_free(server->tools.items[--server->tools.count]);
    server->pages = server->listed_bytes = 0;
}

static void start_listing(void *context);

static void finish_listing(McpServer *server) {
    LIST(const Json *) tools = {0};
    for (size_t i = 0; i < server->tools.count; i++)
        LIST_PUSH(tools, json_root(server->tools.items[i]));
    server->stage = READY;
    server->sink.listed(server->sink.context, tools.items, tools.count);
    free(tools.items);
    drop_tools(server);
    if (server->list_is_stale)
        loop_start_timer(server->loop, &server->timer, RELIST_AFTER_MS, start_listing, server);
}

static bool keep_tools(McpServer *server, const Json *tools) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < tools->count && server->tools.count <= MCP_TOOL_LIMIT; i++) {
        buffer_truncate(&text, 0);
        json_write(&text, &tools->items[i]);
        server->listed_bytes += text.length;
        JsonDocument *copy = json_parse(buffer_str(&text), NULL);
        if (copy)
            LIST_PUSH(server->tools, copy);
    }
    buffer_free(&text);
    return ++server->pages <= MCP_PAGE_LIMIT && server->tools.count <= MCP_TOOL_LIMIT &&
           server->listed_bytes <= MCP_LIST_LIMIT;
}

static void take_page(void *context, const Json *result, const char *error) {
    McpServer *server = context;
    server->asking = NULL;
    const Json *tools = json_get(result, "tools");
    const char *cursor = json_get_string(result, "nextCursor");
    if (!tools || tools->type != JSON_ARRAY) {
        fail(server, error ? error : "sent no list of tools");
    } else if (!keep_tools(server, tools)) {
        fail(server, "lists more than the limit of 1,000 tools, 1,000 pages or 32 MiB");
    } else if (cursor) {
        cJSON *params = new_params(server->stateless);
        cJSON_AddStringToObject(params, "cursor", cursor);
        server->asking = ask(server, "tools/list", params, take_page);
    } else {
        finish_listing(server);
    }
}

static void start_listing(void *context) {
    McpServer *server = context;
    stop_asking(server);
    server->stage = LISTING;
    server->list_is_stale = false;
    server->asking = ask(server, "tools/list", new_params(server->stateless), take_page);
}

static void take_notification(void *context, const char *method) {
    McpServer *server = context;
    if (strcmp(method, "notifications/tools/list_changed") != 0 || server->list_is_stale)
        return;
    server->list_is_stale = true;
    if (server->stage == READY)
        loop_start_timer(server->loop, &server->timer, RELIST_AFTER_MS, start_listing, server);
}

static bool announces_changes(const Json *greeting) {
    return json_get_flag(json_get(json_get(greeting, "capabilities"), "tools"), "listChanged",
                         false);
}

static void subscribe(void *context);

// It is answered only when it ends.
static void take_subscription_end(void *context, const Json *result, const char *error) {
    (void)result;
    (void)error;
    McpServer *server = context;
    if (server->stage != FAILED)
        loop_start_timer(server->loop, &server->resubscribe, RESUBSCRIBE_AFTER_MS, subscribe,
                         server);
}

static void subscribe(void *context) {
    McpServer *server = context;
    cJSON *params = new_params(true);
    cJSON_AddTrueToObject(cJSON_AddObjectToObject(params, "notifications"), "toolsListChanged");
    mcp_link_request(server->link, "subscriptions/listen", params, NULL, 0, take_subscription_end,
                     server);
}

static void take_discovery(void *context, const Json *result, const char *error) {
    (void)error; // what it said to `initialize` tells more
    McpServer *server = context;
    server->asking = NULL;
    const Json *revisions = json_get(result, "supportedVersions");
    for (size_t i = 0; revisions && i < revisions->count; i++)
        server->stateless |= str_is(revisions->items[i].text, CURRENT_REVISION);
    if (server->stateless && announces_changes(result))
        subscribe(server);
    if (server->stateless)
        start_listing(server);
    else if (!server->opening)
        fail(server, server->refusal.message);
}

static void discover(void *context) {
    McpServer *server = context;
    loop_stop_timer(server->loop, &server->timer);
    server->discovering = true;
    server->asking = ask(server, "server/discover", new_params(true), take_discovery);
}

static bool is_handshake_revision(Str revision) {
    static const char *const known[] = {"2024-11-05", "2025-03-26", "2025-06-18",
                                        LAST_HANDSHAKE_REVISION};
    for (size_t i = 0; i < COUNT(known); i++)
        if (str_is(revision, known[i]))
            return true;
    return false;
}

static void take_handshake(void *context, const Json *result, const char *error) {
    McpServer *server = context;
    server->opening = NULL;
    if (is_handshake_revision(str(json_get_string(result, "protocolVersion")))) {
        mcp_link_notify(server->link, "notifications/initialized", NULL);
        if (announces_changes(result))
            mcp_link_listen(server->link);
        start_listing(server);
        return;
    }
    error_set(&server->refusal, "%s", error ? error : "speaks no revision of MCP that we know");
    if (!server->discovering)
        discover(server);
    else if (!server->asking)
        fail(server, server->refusal.message);
}

static void report_no_start(void *context) {
    McpServer *server = context;
    error_set(&server->refusal, "did not start: %s", server->refusal.message);
    fail(server, server->refusal.message);
}

McpServer *mcp_server_new(Http *http, const McpSettings *settings, const char *workspace,
                          const Strings *withheld, McpServerSink sink) {
    static const char *const keys[] = {"protocolVersion", "capabilities", "clientInfo"};
    Loop *loop = http_loop(http);
    McpServer *server = xcalloc(1, sizeof *server);
    *server = (McpServer){.loop = loop, .settings = settings, .sink = sink};
    if (mcp_catalog_launch(settings, workspace, &server->launch, &server->refusal))
        server->link =
            mcp_link_new(http, &server->launch, withheld,
                         (McpLinkSink){take_notification, fail, server}, &server->refusal);
    if (!server->link) {
        loop_start_timer(loop, &server->timer, 0, report_no_start, server);
        return server;
    }
    cJSON *params = new_params(false);
    add_identity(params, LAST_HANDSHAKE_REVISION, keys);
    server->opening = ask(server, "initialize", params, take_handshake);
    loop_start_timer(loop, &server->timer, DISCOVER_AFTER_MS, discover, server);
    return server;
}

void mcp_server_free(McpServer *server) {
    loop_stop_timer(server->loop, &server->timer);
    loop_stop_timer(server->loop, &server->resubscribe);
    mcp_link_free(server->link);
    drop_tools(server);
    free(server->tools.items);
    mcp_launch_free(&server->launch);
    error_clear(&server->refusal);
    free(server);
}

char *mcp_server_origin(const McpServer *server) {
    return server->launch.url ? url_origin(server->launch.url) : NULL;
}

McpRequest *mcp_server_call(McpServer *server, const char *tool, const Json *schema,
                            const Json *arguments, McpAnswered *answered, void *context) {
    cJSON *params = new_params(server->stateless);
    cJSON_AddStringToObject(params, "name", tool);
    cJSON_AddItemToObject(params, "arguments", json_to_cjson(arguments));
    Strings headers = {0};
    if (server->stateless)
        mcp_headers_of_arguments(schema, arguments, &headers);
    McpRequest *request = mcp_link_request(server->link, "tools/call", params, &headers,
                                           server->settings->timeout_seconds, answered, context);
    strings_free(&headers);
    return request;
}

// Other values, such as a folder or a time zone, belong in results.
static bool may_be_key(const char *variable) {
    const char *value = variable + strcspn(variable, "=");
    return environment_is_secret(str(variable)) ||
           (strlen(value) > SHORTEST_UNNAMED_KEY && strpbrk(value, "0123456789") &&
            !strpbrk(value, "/. "));
}

bool mcp_server_read_result(const McpServer *server, const Json *result, Buffer *out) {
    const bool worked = mcp_result_read(result, out);
    const Strings *variables = &server->launch.variables;
    for (size_t i = 0; i < variables->count; i++)
        if (may_be_key(variables->items[i]))
            environment_hide(str(variables->items[i]), SHORTEST_KEY, out);
    return worked;
}
