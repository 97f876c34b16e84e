#include "settings/rule.h"

#include "json/member.h"

enum { DEFAULT_TIMEOUT_SECONDS = 60 };

static const char *const risk_names[] = {
    [RISK_NONE] = "none", [RISK_LOW] = "low", [RISK_HIGH] = "high"};

const char *risk_name(Risk risk) {
    return risk_names[risk];
}

const char *rule_section(const Rule *rule) {
    static const char *const sections[] = {
        [RULE_TOOL] = "tools", [RULE_MARKER] = "actions", [RULE_PROXY] = "proxy/tools"};
    return sections[rule->kind];
}

const Validator *rule_validator(const Rule *rule, const char *argument) {
    for (size_t i = 0; i < rule->validators.count; i++)
        if (strcmp(rule->validators.items[i].argument, argument) == 0)
            return &rule->validators.items[i];
    return NULL;
}

static Risk read_risk(const cJSON *node) {
    for (Risk risk = RISK_NONE; risk < RISK_HIGH; risk++)
        if (str_is(str(member_text(node, "risk")), risk_names[risk]))
            return risk;
    return RISK_HIGH;
}

// Servers need `type` and `properties`, and arguments that are not named are refused.
static bool read_parameters(Rule *rule, const cJSON *node, Error *error) {
    const cJSON *given = member_get(node, "parameters");
    if (rule->kind == RULE_MARKER || (!given && rule->command.count == 0))
        return true;
    cJSON *schema = given ? cJSON_Duplicate(given, true) : cJSON_CreateObject();
    if (!member_get(schema, "type"))
        cJSON_AddStringToObject(schema, "type", "object");
    if (!member_get(schema, "properties"))
        cJSON_AddObjectToObject(schema, "properties");
    if (!member_get(schema, "additionalProperties"))
        cJSON_AddFalseToObject(schema, "additionalProperties");
    char *text = cJSON_PrintUnformatted(schema);
    rule->parameters = schema_compile(str(text), error);
    free(text);
    cJSON_Delete(schema);
    return rule->parameters != NULL;
}

static bool read_pattern(Rule *rule, const cJSON *node, Error *error) {
    const char *source = member_text(node, "pattern");
    if (!source)
        return true;
    rule->pattern = pattern_compile(str(source), PATTERN_UNICODE, error);
    if (rule->pattern && pattern_match(rule->pattern, STR(""), 0, 0).result != MATCH_NONE)
        return FAIL(error, "the pattern matches empty text, so it would match everywhere");
    return rule->pattern != NULL;
}

// A misspelt name would switch a check off with no sign.
static bool check_argument(const Rule *rule, const char *name, Error *error) {
    if (rule->pattern) {
        for (size_t i = 0; i < pattern_group_count(rule->pattern); i++)
            if (strcmp(pattern_group_name(rule->pattern, i), name) == 0)
                return true;
        return FAIL(error, "\"%s\" is not a named group of the pattern", name);
    }
    const Json *schema = rule->parameters ? schema_json(rule->parameters) : NULL;
    const Json *others = json_get(schema, "additionalProperties");
    const bool is_closed = others && others->type == JSON_BOOLEAN && !others->boolean;
    return !is_closed || json_get(json_get(schema, "properties"), name) ||
           FAIL(error, "\"%s\" is not one of the tool's parameters", name);
}

static bool check_arguments(const Rule *rule, const Strings *names, Error *error) {
    for (size_t i = 0; i < names->count; i++)
        if (!check_argument(rule, names->items[i], error))
            return false;
    return true;
}

static bool read_validator(Rule *rule, const cJSON *node, Error *error) {
    Validator validator = {
        .argument = xstrdup(node->string),
        .safe_path = xstrdup(member_text(node, "safe_path")),
        .allow_base = member_flag(node, "allow_base", false),
        .has_allowed_domain = member_get(node, "allowed_domain") != NULL,
        .allow_subdomains = member_flag(node, "allow_subdomains", true),
        .max_len = (size_t)member_number(node, "max_len", 0),
        .pattern_source = xstrdup(member_text(node, "pattern")),
        .safe_token = member_flag(node, "safe_token", false),
    };
    member_texts(node, "allowed_domain", &validator.allowed_domain);
    member_texts(node, "schemes", &validator.schemes);
    if (!member_get(node, "schemes") && validator.has_allowed_domain)
        strings_add(&validator.schemes, STR("https"));
    const cJSON *choices = member_get(node, "one_of");
    if (choices)
        validator.one_of = json_from_cjson(choices, error);
    if (validator.pattern_source)
        validator.pattern = pattern_compile(str(validator.pattern_source), PATTERN_UNICODE, error);
    LIST_PUSH(rule->validators, validator);
    return (!choices || validator.one_of) && (!validator.pattern_source || validator.pattern) &&
           check_argument(rule, validator.argument, error);
}

static bool blame(char **key, const char *pointer) {
    *key = xstrdup(pointer);
    return false;
}

bool rule_read(Rule *rule, RuleKind kind, const char *name, const cJSON *node, char **key,
               Error *error) {
    *rule = (Rule){
        .kind = kind,
        .name = xstrdup(name),
        .description = xstrdup(member_text(node, "description")),
        .risk = read_risk(node),
        .enabled = member_flag(node, "enabled", true),
        .example = xstrdup(member_text(node, "example")),
        .timeout_seconds = (int)member_number(node, "timeout_seconds", DEFAULT_TIMEOUT_SECONDS),
        .reject_negated = member_flag(node, "reject_negated", true),
        .strict_tokens = member_flag(node, "strict_tokens", false),
    };
    member_texts(node, "command", &rule->command);
    member_texts(node, "confirm_keywords", &rule->keywords);
    member_texts(node, "extra_keywords", &rule->keywords);
    member_texts(node, "required_args", &rule->required_args);
    member_texts(node, "args_in_message", &rule->args_in_message);

    if (!read_parameters(rule, node, error))
        return blame(key, "/parameters");
    if (!read_pattern(rule, node, error))
        return blame(key, "/pattern");
    if (!check_arguments(rule, &rule->required_args, error))
        return blame(key, "/required_args");
    if (!check_arguments(rule, &rule->args_in_message, error))
        return blame(key, "/args_in_message");
    for (const cJSON *item = member_first(node, "arg_validators"); item; item = item->next) {
        if (!read_validator(rule, item, error)) {
            *key = xformat("/arg_validators/%s/pattern", item->string);
            return false;
        }
    }
    return true;
}

void rule_free(Rule *rule) {
    for (size_t i = 0; i < rule->validators.count; i++) {
        Validator *validator = &rule->validators.items[i];
        free(validator->argument);
        free(validator->safe_path);
        strings_free(&validator->allowed_domain);
        strings_free(&validator->schemes);
        json_free(validator->one_of);
        pattern_free(validator->pattern);
        free(validator->pattern_source);
    }
    free(rule->validators.items);
    free(rule->name);
    free(rule->description);
    schema_free(rule->parameters);
    pattern_free(rule->pattern);
    free(rule->example);
    strings_free(&rule->command);
    strings_free(&rule->keywords);
    strings_free(&rule->required_args);
    strings_free(&rule->args_in_message);
}
