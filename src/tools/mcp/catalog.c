#include "tools/mcp/catalog.h"

#include <unistd.h>

#include "os/file.h"

#define MCP_CATALOG_LIMIT (4 * MIB)
#define HOME_POINTER "~/.lmstudio-home-pointer"
#define OLD_HOME "~/.cache/lm-studio"
#define USUAL_HOME "~/.lmstudio"

static char *catalog_path(void) {
    char *pointer = path_expand_home(HOME_POINTER);
    char *old_home = path_expand_home(OLD_HOME);
    Buffer named = buffer_make(4 * KIB);
    Str home = access(old_home, F_OK) == 0 ? STR(OLD_HOME) : STR(USUAL_HOME);
    if (access(pointer, F_OK) == 0 && file_read_text(pointer, &named, NULL) &&
        str_starts(str_trim(buffer_str(&named)), STR("/")))
        home = str_trim(buffer_str(&named));
    char *path = xformat("%.*s/mcp.json", STR_ARGS(home));
    char *full = path_expand_home(path);
    buffer_free(&named);
    free(path);
    free(old_home);
    free(pointer);
    return full;
}

void mcp_catalog_files(Strings *paths) {
    LIST_PUSH(*paths, path_expand_home(HOME_POINTER));
    LIST_PUSH(*paths, path_expand_home(OLD_HOME "/mcp.json"));
    LIST_PUSH(*paths, path_expand_home(USUAL_HOME "/mcp.json"));
    LIST_PUSH(*paths, catalog_path());
}

// The parser's own message may quote the file, and so a secret.
static JsonDocument *read_catalog(const char *path, Error *error) {
    Buffer text = buffer_make(MCP_CATALOG_LIMIT);
    JsonDocument *catalog = NULL;
    if (file_read_text(path, &text, error)) {
        catalog =
            json_parse(str_trim(buffer_str(&text)).length ? buffer_str(&text) : STR("{}"), NULL);
        if (!catalog)
            error_set(error, "%s is not valid JSON; fix it in LM Studio's editor", path);
    }
    buffer_free(&text);
    return catalog;
}

static const Json *servers_of(const JsonDocument *catalog) {
    const Json *servers = catalog ? json_get(json_root(catalog), "mcpServers") : NULL;
    return servers && servers->type == JSON_OBJECT ? servers : NULL;
}

static bool is_named(const Settings *settings, Str name) {
    for (size_t i = 0; i < settings->mcp.count; i++)
        if (str_is(name, settings->mcp.items[i].name))
            return true;
    return false;
}

static void describe(const Settings *settings, const Json *server, Strings *lines) {
    Buffer key = buffer_make(BUFFER_DERIVED);
    json_write_string(&key, server->key); // which is YAML too
    const char *name = server->key.data;
    if (is_named(settings, server->key))
        strings_addf(lines, "%s: on", name);
    else if (json_get_string(server, "command"))
        strings_addf(lines, "%s: off; to turn it on, add  %s: {}  under mcp: in %s", name, key.data,
                     settings->path);
    else
        strings_addf(lines, "%s: remote, which is not supported", name);
    buffer_free(&key);
}

void mcp_catalog_describe(const Settings *settings, Strings *lines) {
    char *path = catalog_path();
    Error error = {0};
    JsonDocument *catalog = access(path, F_OK) == 0 ? read_catalog(path, &error) : NULL;
    const Json *servers = servers_of(catalog);
    for (size_t i = 0; servers && i < servers->count; i++)
        describe(settings, &servers->items[i], lines);
    if (error.message)
        strings_add(lines, str(error.message));
    error_clear(&error);
    json_free(catalog);
    free(path);
}

// People write a port as a number.
static const char *text_of(const Json *value) {
    if (value->type == JSON_BOOLEAN)
        return value->boolean ? "true" : "false";
    return value->type == JSON_STRING || value->type == JSON_NUMBER ? value->text.data : "";
}

static void read_server(const Json *server, McpLaunch *launch) {
    const Json *arguments = json_get(server, "args");
    const Json *variables = json_get(server, "env");
    strings_add(&launch->command, str(json_get_string(server, "command")));
    for (size_t i = 0; arguments && i < arguments->count; i++)
        strings_add(&launch->command, str(text_of(&arguments->items[i])));
    for (size_t i = 0; variables && variables->type == JSON_OBJECT && i < variables->count; i++)
        strings_addf(&launch->variables, "%s=%s", variables->items[i].key.data,
                     text_of(&variables->items[i]));
}

static bool find(const char *name, McpLaunch *launch, Error *error) {
    char *path = catalog_path();
    JsonDocument *catalog = read_catalog(path, error);
    const Json *server = json_get(servers_of(catalog), name);
    if (json_get_string(server, "command"))
        read_server(server, launch);
    else if (server)
        error_set(error, "it is remote, which is not supported");
    else if (catalog)
        error_set(error, "it has no `command` in the settings, and is not in %s", path);
    json_free(catalog);
    free(path);
    return launch->command.count > 0;
}

bool mcp_catalog_launch(const McpSettings *server, McpLaunch *launch, Error *error) {
    if (server->command)
        LIST_PUSH(launch->command, path_expand_home(server->command));
    else if (!find(server->name, launch, error))
        return false;
    for (size_t i = 0; i < server->args.count; i++)
        strings_add(&launch->command, str(server->args.items[i]));
    for (size_t i = 0; i < server->env.count; i++)
        strings_add(&launch->variables, str(server->env.items[i]));
    return true;
}
