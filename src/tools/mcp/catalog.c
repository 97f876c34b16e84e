#include "tools/mcp/catalog.h"

#include <strings.h>
#include <unistd.h>

#include "llm/lm_studio.h"
#include "net/http.h"
#include "os/file.h"

#define MCP_CATALOG_LIMIT (4 * MIB)
#define CATALOG "mcp.json"
// Interpreters load code from the folder that they start in, so that is never the workspace
// unasked.
#define NEUTRAL_FOLDER "/"

void mcp_catalog_files(Strings *paths) {
    lm_studio_candidates(CATALOG, paths);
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
    else if (json_get_string(server, "command") || json_get_string(server, "url"))
        strings_addf(lines, "%s: off; to turn it on, add  %s: {}  under mcp: in %s", name, key.data,
                     settings->path);
    else
        strings_addf(lines, "%s: has no command and no url", name);
    buffer_free(&key);
}

void mcp_catalog_describe(const Settings *settings, Strings *lines) {
    char *path = lm_studio_path(CATALOG);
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

// A later header takes the place of an earlier one of its name.
static void set_header(McpLaunch *launch, Str name, Str value) {
    Strings *lines = &launch->headers;
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        char *line = lines->items[i];
        if (strncasecmp(line, name.data, name.length) == 0 && line[name.length] == ':')
            free(line);
        else
            lines->items[kept++] = line;
    }
    lines->count = kept;
    strings_addf(lines, "%.*s: %.*s", STR_ARGS(name), STR_ARGS(value));
    // What follows a scheme such as "Bearer" is the secret.
    const size_t space = str_find(value, STR(" "));
    if (space != NOT_FOUND)
        strings_addf(&launch->variables, "TOKEN=%.*s", STR_ARGS(str_from(value, space + 1)));
    else
        strings_addf(&launch->variables, "%.*s=%.*s", STR_ARGS(name), STR_ARGS(value));
}

static size_t count_members(const Json *object) {
    return object && object->type == JSON_OBJECT ? object->count : 0;
}

static void read_local(const Json *server, McpLaunch *launch) {
    const Json *arguments = json_get(server, "args");
    const Json *variables = json_get(server, "env");
    const char *folder = json_get_string(server, "cwd");
    strings_add(&launch->command, str(json_get_string(server, "command")));
    for (size_t i = 0; arguments && i < arguments->count; i++)
        strings_add(&launch->command, str(text_of(&arguments->items[i])));
    for (size_t i = 0; i < count_members(variables); i++)
        strings_addf(&launch->variables, "%s=%s", variables->items[i].key.data,
                     text_of(&variables->items[i]));
    launch->folder = folder ? path_join(NEUTRAL_FOLDER, folder) : NULL;
}

static void read_remote(const Json *server, McpLaunch *launch) {
    const Json *headers = json_get(server, "headers");
    launch->url = xstrdup(json_get_string(server, "url"));
    for (size_t i = 0; i < count_members(headers); i++)
        set_header(launch, headers->items[i].key, str(text_of(&headers->items[i])));
}

static bool find(const char *name, McpLaunch *launch, Error *error) {
    char *path = lm_studio_path(CATALOG);
    JsonDocument *catalog = read_catalog(path, error);
    const Json *server = json_get(servers_of(catalog), name);
    if (json_get_string(server, "command"))
        read_local(server, launch);
    else if (json_get_string(server, "url"))
        read_remote(server, launch);
    else if (catalog)
        error_set(error, "it has no `command` or `url`, in the settings or in %s", path);
    json_free(catalog);
    free(path);
    return launch->command.count > 0 || launch->url;
}

static bool complete_remote(const McpSettings *server, McpLaunch *launch, Error *error) {
    if (server->args.count || server->env.count || server->cwd)
        return FAIL(error, "it is remote, so it takes no `args`, `env` or `cwd`");
    for (size_t i = 0; i < server->headers.count; i++) {
        Str value = str(server->headers.items[i]);
        Str name;
        str_split(&value, ':', &name);
        set_header(launch, name, str_trim(value));
    }
    if (!server->api_key_env)
        return true;
    const Str token = str_trim(str(getenv(server->api_key_env)));
    if (!token.length || !http_token_is_valid(token))
        return FAIL(error, "%s must hold its token, and nothing else", server->api_key_env);
    char *value = xformat("Bearer %.*s", STR_ARGS(token));
    set_header(launch, STR("Authorization"), str(value));
    free(value);
    return true;
}

static bool complete_local(const McpSettings *server, const char *workspace, McpLaunch *launch,
                           Error *error) {
    if (server->url || server->headers.count || server->api_key_env)
        return FAIL(error, "it has a `command`, so it takes no `url`, `headers` or `api_key_env`");
    for (size_t i = 0; i < server->args.count; i++)
        strings_add(&launch->command, str(server->args.items[i]));
    for (size_t i = 0; i < server->env.count; i++)
        strings_add(&launch->variables, str(server->env.items[i]));
    if (server->cwd) {
        free(launch->folder);
        launch->folder = path_join(workspace, server->cwd);
    }
    if (launch->folder)
        return access(launch->folder, X_OK) == 0 ||
               FAIL(error, "its `cwd`, %s, is not a folder that can be entered", launch->folder);
    launch->folder = xstrdup(NEUTRAL_FOLDER);
    const char *program = launch->command.items[0];
    return program[0] == '/' || !strchr(program, '/') ||
           FAIL(error, "its `command` is a relative path; give it whole, or set `cwd: .` to start "
                       "it in the workspace");
}

bool mcp_catalog_launch(const McpSettings *server, const char *workspace, McpLaunch *launch,
                        Error *error) {
    if (server->command)
        LIST_PUSH(launch->command, path_expand_home(server->command));
    else if (server->url)
        launch->url = xstrdup(server->url);
    else if (!find(server->name, launch, error))
        return false;
    return launch->url ? complete_remote(server, launch, error)
                       : complete_local(server, workspace, launch, error);
}

void mcp_launch_free(McpLaunch *launch) {
    strings_free(&launch->command);
    strings_free(&launch->headers);
    strings_free(&launch->variables);
    free(launch->folder);
    free(launch->url);
}
