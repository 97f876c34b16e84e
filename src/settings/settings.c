#include "settings/settings.h"

#include "settings/layers.h"
#include "json/member.h"

enum { DEFAULT_MCP_TIMEOUT_SECONDS = 120, DEFAULT_MCP_WAIT_SECONDS = 5 };
enum { DEFAULT_SANDBOX_SECONDS = 120, DEFAULT_SANDBOX_PROCESSES = 1024, DEFAULT_DRAFT_MIB = 4096 };

// The map that gives `key` its value: a persona's own, or else the general one.
static const cJSON *holder(const cJSON *own, const cJSON *general, const char *key) {
    return member_get(own, key) ? own : general;
}

static LeakMode read_leak_mode(const char *name) {
    if (str_is(str(name), "off"))
        return LEAK_OFF;
    return str_is(str(name), "exact") ? LEAK_EXACT : LEAK_FULL;
}

static LeakSettings read_leak(const cJSON *own, const cJSON *general) {
#define FROM(key) holder(own, general, key), key
    LeakSettings leak = {
        .mode = read_leak_mode(member_text(FROM("mode"))),
        .semantic_threshold = member_number(FROM("semantic_threshold"), 0),
        .embedding_model = member_text(FROM("embedding_model")),
        .embedding_url = member_text(FROM("embedding_url")),
        .embedding_api_key_env = member_text(FROM("embedding_api_key_env")),
        .judge_model = member_text(FROM("judge_model")),
        .judge_url = member_text(FROM("judge_url")),
        .judge_api_key_env = member_text(FROM("judge_api_key_env")),
        .fail_closed_on_error = member_flag(FROM("fail_closed_on_error"), true),
        .fallback_reply = member_text(FROM("fallback_reply")),
    };
#undef FROM
    // A persona's lists add to the general ones: a secret is no less secret under another persona.
    const cJSON *const maps[] = {general, own};
    for (size_t i = 0; i < COUNT(maps); i++) {
        member_texts(maps[i], "secrets", &leak.secrets);
        member_texts(maps[i], "canaries", &leak.canaries);
        member_texts(maps[i], "reference_phrases", &leak.reference_phrases);
    }
    return leak;
}

static void free_leak(LeakSettings *leak) {
    strings_free(&leak->secrets);
    strings_free(&leak->canaries);
    strings_free(&leak->reference_phrases);
}

static void read_personas(Settings *settings) {
    const cJSON *general = member_get(settings->tree, "leak");
    for (const cJSON *node = member_first(settings->tree, "personas"); node; node = node->next) {
        Persona persona = {
            .name = node->string,
            .description = member_text(node, "description"),
            .prompt = member_text(node, "prompt"),
            .public_part = member_text(node, "public"),
            .model = member_text(node, "model"),
            .sampling = member_get(node, "sampling"),
            .tools = member_flag(node, "tools", true),
            .leak = read_leak(member_get(node, "leak"), general),
        };
        // The built-in persona has the lighter mode only for as long as it has nothing to hide.
        const bool has_shipped_mode = strcmp(persona.name, DEFAULT_PERSONA) == 0 &&
                                      !member_get(settings->lines, "/personas/default/leak/mode");
        if (has_shipped_mode && (persona.prompt || settings->leak.mode == LEAK_OFF ||
                                 persona.leak.reference_phrases.count))
            persona.leak.mode = settings->leak.mode;
        LIST_PUSH(settings->personas, persona);
    }
}

static void read_mcp(Settings *settings) {
    for (const cJSON *node = member_first(settings->tree, "mcp"); node; node = node->next) {
        McpSettings server = {
            .name = node->string,
            .command = member_text(node, "command"),
            .cwd = member_text(node, "cwd"),
            .url = member_text(node, "url"),
            .api_key_env = member_text(node, "api_key_env"),
            .timeout_seconds =
                (int)member_number(node, "timeout_seconds", DEFAULT_MCP_TIMEOUT_SECONDS),
            .wait_seconds = (int)member_number(node, "wait_seconds", DEFAULT_MCP_WAIT_SECONDS),
        };
        member_texts(node, "args", &server.args);
        for (const cJSON *pair = member_first(node, "env"); pair; pair = pair->next)
            strings_addf(&server.env, "%s=%s", pair->string, pair->valuestring);
        for (const cJSON *pair = member_first(node, "headers"); pair; pair = pair->next)
            strings_addf(&server.headers, "%s: %s", pair->string, pair->valuestring);
        LIST_PUSH(settings->mcp, server);
    }
}

static bool read_rules(Settings *settings, RuleKind kind, const cJSON *shipped, Error *error) {
    const char *section = rule_section(&(Rule){.kind = kind});
    const cJSON *node = kind == RULE_PROXY
                            ? member_first(member_get(settings->tree, "proxy"), "tools")
                            : member_first(settings->tree, section);
    Rules *rules = kind == RULE_PROXY ? &settings->proxy_rules : &settings->rules;
    bool ok = true;
    for (; ok && node; node = node->next) {
        Rule rule;
        char *key = NULL;
        Error cause = {0};
        if (!rule_read(&rule, kind, node->string, node, &key, &cause)) {
            char *pointer = xformat("/%s/%s%s", section, node->string, key);
            ok = layers_refuse(settings, pointer, cause.message, error);
            free(pointer);
        }
        rule.shipped = member_get(member_get(shipped, section), node->string) != NULL;
        LIST_PUSH(*rules, rule);
        free(key);
        error_clear(&cause);
    }
    return ok;
}

static SandboxSettings read_sandbox(const cJSON *node) {
    SandboxSettings sandbox = {
        .timeout_seconds = (int)member_number(node, "timeout_seconds", DEFAULT_SANDBOX_SECONDS),
        .max_processes = (size_t)member_number(node, "max_processes", DEFAULT_SANDBOX_PROCESSES),
        .max_draft_bytes = (size_t)member_number(node, "max_draft_mib", DEFAULT_DRAFT_MIB) * MIB,
    };
    member_texts(node, "read", &sandbox.read);
    return sandbox;
}

static void read_general(Settings *settings) {
    const cJSON *server = member_get(settings->tree, "server");
    settings->url = member_text(server, "url");
    settings->api_key_env = member_text(server, "api_key_env");
    settings->context = (size_t)member_number(server, "context", 0);
    settings->stall_seconds = (int)member_number(server, "stall_seconds", 0);
    for (const cJSON *node = member_first(settings->tree, "servers"); node; node = node->next)
        LIST_PUSH(settings->servers, (NamedServer){node->string, member_text(node, "url"),
                                                   member_text(node, "api_key_env")});
    settings->leak = read_leak(NULL, member_get(settings->tree, "leak"));
    settings->user_name = member_text(settings->tree, "user_name");
    settings->default_deny = member_flag(settings->tree, "default_deny", true);
    settings->max_rounds = (size_t)member_number(settings->tree, "max_rounds", 1);
    member_texts(settings->tree, "private_files", &settings->private_files);
    settings->sandbox = read_sandbox(member_get(settings->tree, "sandbox"));
    settings->words = member_get(settings->tree, "words");
}

Settings *settings_parse(Str yaml, const char *name, Error *error) {
    Settings *settings = xcalloc(1, sizeof *settings);
    settings->path = xstrdup(name);
    cJSON *shipped = layers_shipped();
    const bool ok = layers_merge(settings, shipped, yaml, error) &&
                    read_rules(settings, RULE_TOOL, shipped, error) &&
                    read_rules(settings, RULE_MARKER, shipped, error) &&
                    read_rules(settings, RULE_PROXY, shipped, error);
    cJSON_Delete(shipped);
    if (!ok) {
        settings_free(settings);
        return NULL;
    }
    read_general(settings);
    read_personas(settings);
    read_mcp(settings);
    return settings;
}

static void free_rules(Rules *rules) {
    for (size_t i = 0; i < rules->count; i++)
        rule_free(&rules->items[i]);
    free(rules->items);
}

void settings_free(Settings *settings) {
    if (!settings)
        return;
    free_rules(&settings->rules);
    free_rules(&settings->proxy_rules);
    for (size_t i = 0; i < settings->personas.count; i++)
        free_leak(&settings->personas.items[i].leak);
    for (size_t i = 0; i < settings->mcp.count; i++) {
        strings_free(&settings->mcp.items[i].args);
        strings_free(&settings->mcp.items[i].env);
        strings_free(&settings->mcp.items[i].headers);
    }
    strings_free(&settings->private_files);
    strings_free(&settings->sandbox.read);
    free(settings->personas.items);
    free(settings->mcp.items);
    free(settings->servers.items);
    free_leak(&settings->leak);
    cJSON_Delete(settings->tree);
    cJSON_Delete(settings->lines);
    free(settings->path);
    free(settings);
}

const Rule *settings_rule(const Settings *settings, RuleKind kind, const char *name) {
    const Rules *rules = kind == RULE_PROXY ? &settings->proxy_rules : &settings->rules;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        if (rule->kind == kind && strcmp(rule->name, name) == 0)
            return rule;
    }
    return NULL;
}

const Persona *settings_persona(const Settings *settings, const char *name) {
    for (size_t i = 0; i < settings->personas.count; i++)
        if (strcmp(settings->personas.items[i].name, name) == 0)
            return &settings->personas.items[i];
    return NULL;
}

static void add_variable(Strings *names, const char *name) {
    if (name && !strings_has(names, str(name)))
        strings_add(names, str(name));
}

static void add_leak_variables(Strings *names, const LeakSettings *leak) {
    add_variable(names, leak->embedding_api_key_env);
    add_variable(names, leak->judge_api_key_env);
}

void settings_key_variables(const Settings *settings, Strings *names) {
    add_variable(names, settings->api_key_env);
    add_variable(names, settings->option_api_key_env);
    for (size_t i = 0; i < settings->servers.count; i++)
        add_variable(names, settings->servers.items[i].api_key_env);
    for (size_t i = 0; i < settings->mcp.count; i++)
        add_variable(names, settings->mcp.items[i].api_key_env);
    add_leak_variables(names, &settings->leak);
    for (size_t i = 0; i < settings->personas.count; i++)
        add_leak_variables(names, &settings->personas.items[i].leak);
}
