#include "os/file.h"
#include "tools/file/step.h"
#include "tools/mcp/catalog.h"
#include "tools/mcp/tools.h"
#include "tools/offer.h"
#include "tools/runner.h"
#include "json/member.h"

// clang-format off
static const struct {
    RuleKind kind;
    const char *name;
    const Runner *runner;
    ToolTraits traits;
} built_in[] = {
    {RULE_TOOL, "read_file", &read_file_runner, {.reads_files = true, .path_argument = "path", .source_argument = "path"}},
    {RULE_TOOL, "list_dir", &list_dir_runner, {.reads_files = true, .path_argument = "path"}},
    {RULE_TOOL, "search", &search_runner, {.reads_files = true, .path_argument = "path"}},
    {RULE_TOOL, "find_files", &find_files_runner, {.reads_files = true}},
    {RULE_TOOL, "write_file", &write_file_runner, {.changes_files = true, .draft = DRAFT_ALWAYS, .path_argument = "path"}},
    {RULE_TOOL, "edit_file", &edit_file_runner, {.reads_files = true, .changes_files = true, .draft = DRAFT_ALWAYS, .path_argument = "path"}},
    {RULE_TOOL, "delete_file", &delete_file_runner, {.changes_files = true, .draft = DRAFT_IF_TRUSTED, .path_argument = "path"}},
    {RULE_TOOL, "run_command", &run_command_runner, {.reads_files = true, .changes_files = true, .runs_commands = true, .needs_review = true, .draft = DRAFT_ALWAYS, .leaves_draft = run_command_leaves_draft}},
    {RULE_TOOL, "fetch_url", &fetch_url_runner, {.source_argument = "url"}},
    {RULE_TOOL, "remember", &remember_runner, {.always_asks = "a memory outlasts the conversation"}},
    {RULE_MARKER, "open", &open_runner, {.needs_review = true, .path_argument = "path"}},
    {RULE_MARKER, "shutdown", &shutdown_runner, {0}},
};
// clang-format on

// Its runner is NULL if the rule has no way to run, or is for an MCP tool.
static ToolEntry entry_for(const Rule *rule) {
    if (rule->command.count)
        return (ToolEntry){{.rule = rule}, &command_runner};
    for (size_t i = 0; i < COUNT(built_in); i++)
        if (built_in[i].kind == rule->kind && strcmp(built_in[i].name, rule->name) == 0)
            return (ToolEntry){{.rule = rule, .traits = built_in[i].traits}, built_in[i].runner};
    return (ToolEntry){0};
}

// The tool that a model calls by this name. Of two with one plain name, the second keeps its own.
static const Tool *find_offered(const Toolbox *toolbox, const char *name) {
    for (size_t i = 0; i < toolbox->own.count; i++) {
        const Tool *tool = &toolbox->own.items[i].tool;
        const cJSON *function = member_get(tool->offer, "function");
        if (function && strcmp(member_get(function, "name")->valuestring, name) == 0)
            return tool;
    }
    return NULL;
}

static cJSON *offer_rule(const Toolbox *toolbox, const Rule *rule) {
    char *plain = offer_plain_name(xstrdup(rule->name));
    const bool taken =
        find_offered(toolbox, plain) || settings_rule(toolbox->setup.settings, RULE_TOOL, plain);
    cJSON *offer = offer_make(taken ? rule->name : plain, rule->description,
                              rule->parameters ? schema_json(rule->parameters) : NULL);
    free(plain);
    return offer;
}

static void add_rule(Toolbox *toolbox, const Rule *rule) {
    ToolEntry entry = entry_for(rule);
    if (!entry.runner || !rule->enabled)
        return;
    if (rule->kind == RULE_TOOL)
        entry.tool.offer = offer_rule(toolbox, rule);
    LIST_PUSH(toolbox->own, entry);
}

static void keep_database(Strings *paths, const char *path) {
    static const char *const endings[] = {"", "-wal", "-shm", "-journal", STEP_JOURNAL_ENDING};
    for (size_t i = 0; i < COUNT(endings); i++)
        strings_addf(paths, "%s%s", path, endings[i]);
}

// The usual files are kept even when others are in use, since the next run may use them.
static void keep_own_files(Toolbox *toolbox) {
    const ToolboxSetup *setup = &toolbox->setup;
    Strings *kept = &toolbox->workspace.kept;
    char *usual_database = store_usual_path();
    LIST_PUSH(*kept, file_config_path(""));
    LIST_PUSH(*kept, file_config_path("config.yaml"));
    LIST_PUSH(*kept, draft_storage());
    keep_database(kept, usual_database);
    keep_database(kept, store_path(setup->store));
    const char *const named[] = {setup->settings->path, setup->prompt_file};
    for (size_t i = 0; i < COUNT(named); i++) {
        char *path = named[i] ? path_resolve(".", named[i]) : NULL;
        if (path)
            LIST_PUSH(*kept, path);
    }
    mcp_catalog_files(kept);
    free(usual_database);
}

Toolbox *toolbox_new(const ToolboxSetup *setup, Error *error) {
    Toolbox *toolbox = xcalloc(1, sizeof *toolbox);
    toolbox->setup = *setup;
    if (!workspace_open(&toolbox->workspace, setup->workspace ? setup->workspace : ".", error)) {
        toolbox_free(toolbox);
        return NULL;
    }
    keep_own_files(toolbox);
    step_recover(setup->store, false);
    toolbox->private_files = private_files_new(setup->settings, toolbox->workspace.root);
    toolbox->sandbox = sandbox_new(setup->settings, &toolbox->workspace);
    settings_key_variables(setup->settings, &toolbox->key_variables);
    for (size_t i = 0; i < setup->settings->rules.count; i++)
        add_rule(toolbox, &setup->settings->rules.items[i]);
    return toolbox;
}

void toolbox_free(Toolbox *toolbox) {
    if (!toolbox)
        return;
    mcp_tools_free(toolbox->mcp);
    for (size_t i = 0; i < toolbox->own.count; i++)
        cJSON_Delete((cJSON *)toolbox->own.items[i].tool.offer);
    free(toolbox->own.items);
    sandbox_free(toolbox->sandbox);
    private_files_free(toolbox->private_files);
    strings_free(&toolbox->key_variables);
    workspace_close(&toolbox->workspace);
    free(toolbox);
}

bool toolbox_start_servers(Toolbox *toolbox) {
    if (toolbox->mcp || toolbox->setup.settings->mcp.count == 0)
        return false;
    toolbox->mcp = mcp_tools_new(toolbox);
    return true;
}

size_t toolbox_count(const Toolbox *toolbox) {
    return toolbox->own.count + mcp_tools_count(toolbox->mcp);
}

const Tool *toolbox_at(const Toolbox *toolbox, size_t index) {
    if (index < toolbox->own.count)
        return &toolbox->own.items[index].tool;
    return mcp_tools_at(toolbox->mcp, index - toolbox->own.count);
}

const Tool *toolbox_find(const Toolbox *toolbox, RuleKind kind, const char *name) {
    for (size_t i = 0; i < toolbox_count(toolbox); i++) {
        const Tool *tool = toolbox_at(toolbox, i);
        if (tool->rule->kind == kind && strcmp(tool->rule->name, name) == 0)
            return tool;
    }
    return kind == RULE_TOOL ? find_offered(toolbox, name) : NULL;
}

const char *toolbox_workspace(const Toolbox *toolbox) {
    return toolbox->workspace.root;
}

const Workspace *toolbox_files(const Toolbox *toolbox) {
    return &toolbox->workspace;
}

const PrivateFiles *toolbox_private_files(const Toolbox *toolbox) {
    return toolbox->private_files;
}
