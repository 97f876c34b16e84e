#include "tools/mcp/tools.h"

#include "base/text.h"
#include "guard/policy.h"
#include "tools/mcp/server.h"
#include "tools/offer.h"

#define MCP_DEFINITION_LIMIT (256 * KIB)
#define MCP_DEFINITIONS_KEPT (64 * MIB) // of one server, with those it has withdrawn
enum { MCP_RESTART_LIMIT = 3, RESTART_AFTER_MS = 500, NAME_LIMIT = 64 };

typedef struct Host Host;

typedef struct {
    ToolEntry entry; // first, so that an ToolEntry leads back to its tool
    Host *host;
    char *remote_name;
    // What a model is told of it. It is kept whole, as a server could aim at a hash.
    char *definition;
    Rule own_rule; // if the settings have none
    Schema *schema;
    JsonDocument *routing; // the server's schema, if it sends arguments in headers too
    bool listed;
} McpTool;

// A server, and every tool that it has ever listed.
struct Host {
    McpTools *tools;
    const McpSettings *settings;
    McpServer *server;
    char *prefix;
    Timer wait; // runs until it has listed its tools, failed, or been waited for long enough
    bool up;
    int restarts;
    Timer restart;
    LIST(McpTool *) known;
    size_t kept_bytes;
};

struct McpTools {
    Toolbox *toolbox;
    Host *hosts;
    size_t host_count;
    LIST(const Tool *) current;
    size_t awaited;
    Timer ready;
};

PRINTF_LIKE(2, 3) static void notify(const Host *host, const char *format, ...) {
    const ToolboxSetup *setup = &host->tools->toolbox->setup;
    va_list values;
    va_start(values, format);
    char *words = xvformat(format, values);
    va_end(values);
    char *text = xformat("The MCP server %s %s", host->settings->name, words);
    if (setup->notice)
        setup->notice(setup->context, text);
    free(text);
    free(words);
}

// The caller frees it.
static char *memory_key(const McpTool *tool) {
    return xformat("mcp/%s/%s", tool->host->settings->name, tool->remote_name);
}

static ActionStatus plan_call(Plan *plan, Error *error) {
    const McpTool *tool = (const McpTool *)plan->entry;
    (void)error;
    char *origin = mcp_server_origin(tool->host->server);
    buffer_addf(&plan->effect, "calls %s on the MCP server %s%s%s; /undo cannot take that back",
                tool->remote_name, tool->host->settings->name,
                origin ? ", which sends the arguments to " : "", origin ? origin : "");
    free(origin);
    plan->grantable_tool = true;
    return ACTION_DONE;
}

static void take_result(void *context, const Json *result, const char *error) {
    Running *running = context;
    const Host *host = ((const McpTool *)running->plan->entry)->host;
    running->work = NULL;
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (error)
        buffer_addf(&text, "the MCP server %s %s", host->settings->name, error);
    const bool worked = !error && mcp_server_read_result(host->server, result, &text);
    running_finish(running, worked ? ACTION_DONE : ACTION_FAILED, buffer_str(&text));
    buffer_free(&text);
}

static void stop_call(void *work) {
    mcp_link_cancel(work);
}

static void run_call(Running *running) {
    const Plan *plan = running->plan;
    McpTool *tool = (McpTool *)plan->entry;
    char *key = memory_key(tool);
    Error error = {0};
    if (!tool->listed) {
        error_set(&error, "the MCP server %s has ended, or has changed this tool",
                  tool->host->settings->name);
    } else if (store_remember(plan->toolbox->setup.store, key, tool->definition, &error)) {
        tool->entry.tool.changed = false;
        running->stop = stop_call;
        running->work = mcp_server_call(tool->host->server, tool->remote_name,
                                        tool->routing ? json_root(tool->routing) : NULL,
                                        plan->arguments, take_result, running);
    }
    if (!running->work)
        running_fail(running, ACTION_FAILED, &error);
    free(key);
}

static const Runner call_runner = {plan_call, run_call};

// A tool must never come under a rule that was written for another.
static bool is_taken(const Host *host, const char *name) {
    const McpTools *tools = host->tools;
    const Rule *rule = settings_rule(tools->toolbox->setup.settings, RULE_TOOL, name);
    if (rule && (rule->shipped || rule->command.count))
        return true;
    for (const Host *other = tools->hosts; other < tools->hosts + tools->host_count; other++) {
        const size_t length = strlen(other->prefix);
        if (str_starts(str(name), str(other->prefix)) &&
            (length > strlen(host->prefix) || (length == strlen(host->prefix) && other < host)))
            return true;
    }
    for (size_t i = 0; i < host->known.count; i++) {
        const McpTool *tool = host->known.items[i];
        if (tool->listed && strcmp(tool->entry.tool.rule->name, name) == 0)
            return true;
    }
    return false;
}

static char *choose_name(const McpTool *tool) {
    char *name = offer_plain_name(xformat("%s%s", tool->host->prefix, tool->remote_name));
    if (strlen(name) <= NAME_LIMIT && !is_taken(tool->host, name))
        return name;
    char *key = memory_key(tool);
    char *distinct = xformat("%.*s_%08x", NAME_LIMIT - 9, name, (unsigned)str_hash(str(key)));
    free(key);
    free(name);
    return distinct;
}

static void tool_free(McpTool *tool) {
    if (tool->own_rule.name)
        rule_free(&tool->own_rule);
    cJSON_Delete((cJSON *)tool->entry.tool.offer);
    schema_free(tool->schema);
    json_free(tool->routing);
    free(tool->remote_name);
    free(tool->definition);
    free(tool);
}

static const Rule *find_rule(McpTool *tool) {
    char *name = choose_name(tool);
    const Rule *rule =
        rule_or_empty(tool->host->tools->toolbox->setup.settings, RULE_TOOL, name, &tool->own_rule);
    free(name);
    return rule;
}

static Schema *compile_schema(const Json *described, Error *error) {
    const Json *given = json_get(described, "inputSchema");
    return given && given->type == JSON_OBJECT ? schema_compile_json(given, error)
                                               : schema_compile(STR("{}"), error);
}

static JsonDocument *copy_routing(const Json *described) {
    const Json *given = json_get(described, "inputSchema");
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (given)
        json_write(&text, given);
    const bool routes = str_contains(buffer_str(&text), STR("x-mcp-header"));
    JsonDocument *copy = routes ? json_parse(buffer_str(&text), NULL) : NULL;
    buffer_free(&text);
    return copy;
}

// A rule's own description and parameters take the place of the server's.
static bool define(McpTool *tool, const Json *described, Strings *removed, Error *error) {
    const Rule *rule = find_rule(tool);
    tool->entry = (ToolEntry){.tool = {.rule = rule, .server = tool->host->settings->name},
                              .runner = &call_runner};
    if (!rule->enabled)
        return true;
    if (strlen(tool->definition) > MCP_DEFINITION_LIMIT)
        return FAIL(error, "it is described in more than %zu KiB", MCP_DEFINITION_LIMIT / KIB);
    if (!rule->parameters && !(tool->schema = compile_schema(described, error)))
        return false;
    cJSON *offer = offer_make(rule->name,
                              rule->description ? rule->description
                                                : json_get_string(described, "description"),
                              schema_json(rule->parameters ? rule->parameters : tool->schema));
    offer_sanitize(offer, tool->host->tools->toolbox->setup.settings, removed);
    tool->routing = copy_routing(described);
    tool->entry.tool.offer = offer;
    tool->entry.tool.parameters = tool->schema;
    return true;
}

static char *definition_of(const Json *described) {
    static const char *const keys[] = {"name", "description", "inputSchema"};
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < COUNT(keys); i++) {
        if (json_get(described, keys[i]))
            json_write(&text, json_get(described, keys[i]));
        buffer_add_char(&text, '\n');
    }
    return buffer_take(&text);
}

static McpTool *learn(Host *host, const Json *described, char *definition, Strings *removed) {
    McpTool *tool = xcalloc(1, sizeof *tool);
    *tool = (McpTool){.host = host,
                      .remote_name = xstrdup(json_get_string(described, "name")),
                      .definition = definition};
    Error error = {0};
    host->kept_bytes += strlen(definition) + KIB;
    if (!define(tool, described, removed, &error))
        notify(host, "has a tool that cannot be used, %s: %s", tool->entry.tool.rule->name,
               error.message);
    error_clear(&error);
    LIST_PUSH(host->known, tool);
    return tool;
}

static bool has_changed(const McpTool *tool) {
    char *key = memory_key(tool);
    char *last_used = store_recall(tool->host->tools->toolbox->setup.store, key);
    const bool changed = last_used && strcmp(last_used, tool->definition) != 0;
    free(last_used);
    free(key);
    return changed;
}

static void take_tool(Host *host, const Json *described, Strings *removed) {
    const char *name = json_get_string(described, "name");
    if (!name || !name[0])
        return;
    char *definition = definition_of(described);
    McpTool *tool = NULL;
    bool repeated = false;
    for (size_t i = 0; i < host->known.count; i++) {
        McpTool *known = host->known.items[i];
        repeated = repeated || (known->listed && strcmp(known->remote_name, name) == 0);
        tool = strcmp(known->definition, definition) == 0 ? known : tool;
    }
    const bool is_new = !tool && !repeated && host->kept_bytes < MCP_DEFINITIONS_KEPT;
    if (is_new)
        tool = learn(host, described, definition, removed);
    else
        free(definition);
    if (!tool || repeated)
        return;
    tool->listed = true;
    tool->entry.tool.changed = has_changed(tool);
    if (is_new && tool->entry.tool.changed && tool->entry.tool.offer)
        notify(host, "has changed %s since it was last used, so its next call needs your approval",
               tool->entry.tool.rule->name);
}

static void withdraw_all(const Host *host) {
    for (size_t i = 0; i < host->known.count; i++)
        host->known.items[i]->listed = false;
}

static void tell_ready(void *context) {
    const ToolboxSetup *setup = &((McpTools *)context)->toolbox->setup;
    if (setup->ready)
        setup->ready(setup->context);
}

static void stop_waiting(Host *host) {
    McpTools *tools = host->tools;
    loop_stop_timer(tools->toolbox->setup.loop, &host->wait);
    if (--tools->awaited == 0)
        loop_start_timer(tools->toolbox->setup.loop, &tools->ready, 0, tell_ready, tools);
}

static void go_on_without(void *context) {
    notify(context, "is slow to start; its tools will be offered once it is up "
                    "(`ask` waits for its wait_seconds)");
    stop_waiting(context);
}

static void settle(Host *settled) {
    McpTools *tools = settled->tools;
    tools->current.count = 0;
    for (const Host *host = tools->hosts; host < tools->hosts + tools->host_count; host++)
        for (size_t i = 0; i < host->known.count; i++)
            if (host->known.items[i]->listed && host->known.items[i]->entry.tool.offer)
                LIST_PUSH(tools->current, &host->known.items[i]->entry.tool);
    if (settled->wait.callback)
        stop_waiting(settled);
}

// A misspelt name would leave a tool without the rule that was meant for it.
static void report_idle_rules(const Host *host) {
    const Settings *settings = host->tools->toolbox->setup.settings;
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = &settings->rules.items[i];
        char *plain = offer_plain_name(xstrdup(rule->name));
        if (rule->kind == RULE_TOOL && str_starts(str(plain), str(host->prefix)) &&
            !is_taken(host, rule->name))
            notify(host, "has no tool for the rule tools.%s; /tools lists the names", rule->name);
        free(plain);
    }
}

static void take_list(void *context, const Json *const *described, size_t count) {
    Host *host = context;
    Strings removed = {0};
    withdraw_all(host);
    for (size_t i = 0; i < count; i++)
        take_tool(host, described[i], &removed);
    if (removed.count) {
        char *all = strings_join(&removed, ", ");
        char *some = text_excerpt(str(all), 200);
        notify(host, "had this removed from the descriptions of its tools: %s", some);
        free(some);
        free(all);
    }
    strings_free(&removed);
    if (!host->up && host->restarts == 0)
        report_idle_rules(host);
    host->up = true;
    settle(host);
}

static void start_server(void *context);

static void take_failure(void *context, const char *error) {
    Host *host = context;
    withdraw_all(host);
    settle(host);
    const bool again = host->up && host->restarts++ < MCP_RESTART_LIMIT;
    host->up = false;
    if (again)
        loop_start_timer(host->tools->toolbox->setup.loop, &host->restart, RESTART_AFTER_MS,
                         start_server, host);
    notify(host, "%s (%s)", error,
           again ? "it is being started again" : "its tools are not offered");
}

static void start_server(void *context) {
    Host *host = context;
    const Toolbox *toolbox = host->tools->toolbox;
    if (host->server)
        mcp_server_free(host->server);
    host->server =
        mcp_server_new(toolbox->setup.http, host->settings, toolbox->workspace.root,
                       &toolbox->key_variables, (McpServerSink){take_list, take_failure, host});
}

McpTools *mcp_tools_new(Toolbox *toolbox) {
    const Settings *settings = toolbox->setup.settings;
    McpTools *tools = xcalloc(1, sizeof *tools);
    tools->toolbox = toolbox;
    tools->host_count = tools->awaited = settings->mcp.count;
    tools->hosts = xcalloc(tools->host_count, sizeof *tools->hosts);
    for (size_t i = 0; i < tools->host_count; i++) {
        Host *host = &tools->hosts[i];
        *host = (Host){.tools = tools, .settings = &settings->mcp.items[i]};
        host->prefix = offer_plain_name(xformat("%s_", host->settings->name));
        start_server(host);
        loop_start_timer(toolbox->setup.loop, &host->wait, 1000 * host->settings->wait_seconds,
                         go_on_without, host);
    }
    return tools;
}

void mcp_tools_free(McpTools *tools) {
    if (!tools)
        return;
    loop_stop_timer(tools->toolbox->setup.loop, &tools->ready);
    for (Host *host = tools->hosts; host < tools->hosts + tools->host_count; host++) {
        loop_stop_timer(tools->toolbox->setup.loop, &host->restart);
        loop_stop_timer(tools->toolbox->setup.loop, &host->wait);
        mcp_server_free(host->server);
        for (size_t i = 0; i < host->known.count; i++)
            tool_free(host->known.items[i]);
        free(host->known.items);
        free(host->prefix);
    }
    free(tools->hosts);
    free(tools->current.items);
    free(tools);
}

size_t mcp_tools_count(const McpTools *tools) {
    return tools ? tools->current.count : 0;
}

const Tool *mcp_tools_at(const McpTools *tools, size_t index) {
    return tools->current.items[index];
}
