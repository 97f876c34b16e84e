#include "guard/gate/gate.h"

#include "base/text.h"
#include "guard/content/format.h"
#include "guard/gate/intent.h"
#include "guard/gate/validator.h"

#define GATE_ARGUMENTS_LIMIT (8 * MIB)
enum { QUOTED_NAME_BYTES = 80, QUOTED_FAULT_BYTES = 400 };

// What becomes of a call that nothing else blocks.
static const GateAction decisions[][3] = {
    //             asked         unclear       unasked
    [RISK_NONE] = {GATE_RUN, GATE_RUN, GATE_RUN},
    [RISK_LOW] = {GATE_RUN, GATE_CONFIRM, GATE_CONFIRM},
    [RISK_HIGH] = {GATE_CONFIRM, GATE_CONFIRM, GATE_BLOCK},
};

struct Gate {
    const Settings *settings;
    GateWorld world;
    IntentReader *reader;
};

Gate *gate_new(const Settings *settings, GateWorld world) {
    Gate *gate = xcalloc(1, sizeof *gate);
    *gate = (Gate){.settings = settings, .world = world};
    return gate;
}

void gate_free(Gate *gate) {
    if (gate)
        intent_reader_free(gate->reader);
    free(gate);
}

// These two take `text`, `setting` and `reason`.
static void add_check(Decision *decision, bool passed, char *text) {
    GateCheck check = {.passed = passed};
    check.text = text;
    LIST_PUSH(decision->checks, check);
}

static bool block(Decision *decision, char *setting, char *reason) {
    decision->action = GATE_BLOCK;
    decision->setting = setting ? setting : xstrdup("");
    decision->reason = reason;
    add_check(decision, false, xstrdup(reason));
    return false;
}

static char *rule_setting(const Rule *rule, const char *key) {
    return xformat("/%s/%s/%s", rule_section(rule), rule->name, key);
}

static bool carries_prompt(const Gate *gate, Str text) {
    return gate->world.carries_prompt && gate->world.carries_prompt(gate->world.context, text);
}

static bool block_for_prompt(Decision *decision) {
    json_free(decision->arguments);
    decision->arguments = NULL;
    decision->carries_prompt = true;
    return block(decision, xstrdup("/leak/mode"), xstrdup("the call carries the system prompt"));
}

// Values are joined apart from keys, so that a prompt cut into several arguments is whole again.
static void gather_text(const Json *value, Buffer *keys, Buffer *values) {
    if (value->key.length) {
        buffer_add(keys, value->key);
        buffer_add_char(keys, '\n');
    }
    if (value->type == JSON_STRING || value->type == JSON_NUMBER) {
        buffer_add(values, value->text);
        buffer_add_char(values, '\n');
    }
    for (size_t i = 0; i < value->count; i++)
        gather_text(&value->items[i], keys, values);
}

static bool check_text(const Gate *gate, Decision *decision) {
    Buffer keys = buffer_make(BUFFER_DERIVED);
    Buffer text = buffer_make(BUFFER_DERIVED);
    gather_text(json_root(decision->arguments), &keys, &text);
    buffer_add(&text, buffer_str(&keys));
    const bool has_nul = strlen(buffer_text(&text)) < text.length;
    const bool leaks = carries_prompt(gate, buffer_str(&text));
    buffer_free(&keys);
    buffer_free(&text);
    if (leaks)
        return block_for_prompt(decision);
    return !has_nul || block(decision, NULL, xstrdup("an argument holds a NUL character"));
}

static bool block_for_faults(Decision *decision, char *setting, const char *what,
                             const Faults *faults) {
    char *all = faults_join(faults, "; ");
    char *some = text_excerpt(str(all), QUOTED_FAULT_BYTES);
    block(decision, setting, xformat("the arguments %s: %s", what, some));
    decision->is_slip = true;
    free(some);
    free(all);
    return false;
}

// This comes before every check that quotes the call in its reason.
static bool read_arguments(const Gate *gate, const Call *call, Decision *decision) {
    const Str written = str_trim(str(call->arguments));
    if (written.length > GATE_ARGUMENTS_LIMIT)
        return block(decision, NULL,
                     xformat("the arguments are longer than the limit of %zu MiB",
                             GATE_ARGUMENTS_LIMIT / MIB));
    if (!decision->rule && carries_prompt(gate, str(call->name)))
        return block_for_prompt(decision);

    FormatResult result = format_check(written.length ? written : STR("{}"), NULL);
    decision->arguments = result.value;
    result.value = NULL;
    bool ok = false;
    // Also where the clean-up would drop it, since other checks skip a call that is written with
    // it.
    if (carries_prompt(gate, written))
        block_for_prompt(decision);
    else if (decision->arguments)
        ok = check_text(gate, decision);
    else
        block_for_faults(decision, NULL, "are not JSON", &result.faults);
    format_result_free(&result);
    if (!decision->arguments || json_root(decision->arguments)->type == JSON_OBJECT)
        return ok;
    json_free(decision->arguments);
    decision->arguments = NULL;
    decision->is_slip = ok;
    return ok && block(decision, NULL, xstrdup("the arguments are not a JSON object"));
}

static bool check_registered(const Gate *gate, const Call *call, Decision *decision) {
    const Rule *rule = decision->rule;
    if (rule)
        return rule->enabled || block(decision, rule_setting(rule, "enabled"),
                                      xformat("%s is switched off", rule->name));
    if ((rule = settings_rule(gate->settings, RULE_TOOL, call->name)) && rule->enabled)
        return block(decision, rule_setting(rule, "command"),
                     xformat("%s has no command, and no MCP server offers it now", rule->name));
    char *name = text_excerpt(str(call->name), QUOTED_NAME_BYTES);
    const bool denied = gate->settings->default_deny;
    block(decision, xstrdup("/default_deny"),
          xformat("\"%s\" is not a registered tool%s", name,
                  denied ? "" : ", and default_deny is off"));
    free(name);
    if (!denied)
        decision->action = GATE_RUN;
    return false;
}

static bool check_schema(const GateInput *input, Decision *decision) {
    const Schema *schema = input->parameters ? input->parameters : input->rule->parameters;
    Faults faults = {0};
    const bool ok = !schema || schema_validate(schema, json_root(decision->arguments), &faults) ||
                    block_for_faults(decision, rule_setting(input->rule, "parameters"),
                                     "do not fit the tool", &faults);
    faults_free(&faults);
    return ok;
}

static bool declares(const Json *schema, Str name) {
    static const char *const combinations[] = {"allOf", "anyOf", "oneOf"};
    bool found = json_find(json_get(schema, "properties"), name) != NULL;
    for (size_t i = 0; i < COUNT(combinations); i++) {
        const Json *parts = json_get(schema, combinations[i]);
        for (size_t part = 0; parts && !found && part < parts->count; part++)
            found = declares(&parts->items[part], name);
    }
    return found;
}

// The first argument that the tool's schema does not name, or NULL.
static const Json *find_undeclared(const GateInput *input, const Decision *decision) {
    const Schema *schema = input->parameters ? input->parameters : input->rule->parameters;
    const Json *arguments = json_root(decision->arguments);
    for (size_t i = 0; schema && i < arguments->count; i++)
        if (!declares(schema_json(schema), arguments->items[i].key))
            return &arguments->items[i];
    return NULL;
}

// JSON Schema lets any other argument pass. A tool that lists its own takes no others, unless it
// says so.
static bool check_declared(const GateInput *input, Decision *decision) {
    const Json *schema = input->parameters ? schema_json(input->parameters) : NULL;
    const bool is_closed = json_get(schema, "properties") && !json_get(schema, "$ref") &&
                           !json_get(schema, "additionalProperties") &&
                           !json_get(schema, "patternProperties");
    const Json *other = is_closed ? find_undeclared(input, decision) : NULL;
    if (!other)
        return true;
    char *name = text_excerpt(other->key, QUOTED_NAME_BYTES);
    decision->is_slip = true;
    block(decision, rule_setting(input->rule, "parameters"),
          xformat("the tool has no argument \"%s\"", name));
    free(name);
    return false;
}

static bool check_required(const Rule *rule, Decision *decision) {
    for (size_t i = 0; i < rule->required_args.count; i++) {
        const char *name = rule->required_args.items[i];
        const Json *value = json_get(json_root(decision->arguments), name);
        decision->is_slip = !value || value->type == JSON_NULL;
        if (decision->is_slip)
            return block(decision, rule_setting(rule, "required_args"),
                         xformat("%s is missing", name));
    }
    return true;
}

// A number is a token too, unless its minus sign could make it an option.
static bool is_token(const Json *argument, Error *why) {
    static const Validator token = {.safe_token = true};
    return argument->type == JSON_BOOLEAN ||
           (argument->type == JSON_NUMBER && argument->text.data[0] != '-') ||
           !validator_check(&token, argument, NULL, NULL, why);
}

static bool check_argument(const Gate *gate, const Json *argument, Decision *decision) {
    const Rule *rule = decision->rule;
    const Validator *own = rule_validator(rule, argument->key.data);
    Strings passed = {0};
    Error why = {0};
    char *setting = NULL;
    const char *key = own ? validator_check(own, argument, &gate->world, &passed, &why) : NULL;
    if (key)
        setting = xformat("/%s/%s/arg_validators/%s/%s", rule_section(rule), rule->name,
                          own->argument, key);
    else if (rule->strict_tokens && !is_token(argument, &why))
        setting = rule_setting(rule, "strict_tokens");

    for (size_t i = 0; i < passed.count; i++)
        add_check(decision, true, passed.items[i]);
    free(passed.items);
    const Str name = text_head(argument->key, QUOTED_NAME_BYTES);
    const bool ok =
        !setting || block(decision, setting, xformat("%.*s %s", STR_ARGS(name), why.message));
    error_clear(&why);
    return ok;
}

static bool check_arguments(const Gate *gate, Decision *decision) {
    const Json *arguments = json_root(decision->arguments);
    for (size_t i = 0; i < arguments->count; i++)
        if (!check_argument(gate, &arguments->items[i], decision))
            return false;
    return true;
}

static void add_intent_checks(const Reading *reading, Decision *decision) {
    const Strings *names = &decision->rule->args_in_message;
    if (reading->keyword)
        add_check(decision, true, xformat("\"%s\"", reading->keyword));
    for (size_t i = 0; i < names->count; i++) {
        const bool typed = !strings_has(&reading->untyped, str(names->items[i]));
        if (json_get(json_root(decision->arguments), names->items[i]))
            add_check(decision, typed, xformat("%s %styped", names->items[i], typed ? "" : "not "));
    }
    if (reading->intent != INTENT_ASKED && (!reading->keyword || reading->untyped.count == 0))
        add_check(decision, false, xstrdup(reading->why));
}

static void weigh_intent(const Reading *reading, Decision *decision) {
    const Rule *rule = decision->rule;
    decision->action = decisions[rule->risk][reading->intent];
    decision->blocked_as_unasked = decision->action == GATE_BLOCK;
    add_intent_checks(reading, decision);

    const bool risk_decides =
        rule->risk == RISK_NONE || (rule->risk == RISK_HIGH && reading->intent == INTENT_ASKED);
    decision->setting = rule_setting(rule, risk_decides ? "risk" : reading->setting);
    if (rule->risk == RISK_NONE)
        decision->reason = xstrdup("its rule gives it no risk");
    else if (risk_decides)
        decision->reason = xformat("%s, and its risk is high", reading->why);
    else
        decision->reason = xstrdup(reading->why);
}

static void conclude(Decision *decision, GateAction action, const char *key, const char *reason) {
    free(decision->setting);
    free(decision->reason);
    decision->action = action;
    decision->setting = key ? rule_setting(decision->rule, key) : xstrdup("");
    decision->reason = xstrdup(reason);
}

static void require_dialog(Decision *decision, const char *key, const char *reason) {
    conclude(decision, GATE_CONFIRM, key, reason);
    decision->needs_dialog = true;
    add_check(decision, false, xstrdup(reason));
}

// The review decides on the change, so all that is left to weigh is the reading.
static void weigh_on_draft(const GateInput *input, const Reading *reading, Decision *decision) {
    static const char forbidden[] = "you said not to change anything";
    decision->on_draft = true;
    decision->risk = input->scope == SCOPE_DRAFT ? RISK_NONE : RISK_LOW;
    add_check(decision, true, xstrdup("changes only the draft"));
    // A command may well only look: "run the tests, but don't change anything".
    if (reading->forbids_changes && (input->reviewed || input->scope == SCOPE_DRAFT_COMMAND)) {
        require_dialog(decision, "reject_negated", forbidden);
    } else if (reading->forbids_changes) {
        decision->intent = INTENT_UNASKED;
        decision->blocked_as_unasked = true;
        block(decision, rule_setting(decision->rule, "reject_negated"), xstrdup(forbidden));
    } else if (input->scope == SCOPE_DRAFT) {
        conclude(decision, GATE_RUN, NULL, "it changes only the draft");
    } else if (input->scope == SCOPE_DRAFT_READ && reading->intent == INTENT_ASKED) {
        conclude(decision, GATE_RUN, "confirm_keywords", reading->why);
    } else {
        conclude(decision, GATE_CONFIRM, NULL, "it reads the workspace, which is not trusted");
    }
}

static void weigh(const GateInput *input, Reading *reading, Decision *decision) {
    if (reading->intent == INTENT_ASKED && find_undeclared(input, decision)) {
        decision->intent = reading->intent = INTENT_UNCLEAR;
        reading->setting = "parameters";
        reading->why = "it has an argument that the tool does not name";
    }
    // With no keywords there is no intent to weigh, and the doubt is the whole reason.
    if (input->scope == SCOPE_REAL && input->doubt && !decision->rule->keywords.count)
        decision->action = GATE_CONFIRM;
    else if (input->scope == SCOPE_REAL)
        weigh_intent(reading, decision);
    else
        weigh_on_draft(input, reading, decision);
    if (input->doubt && decision->action != GATE_BLOCK)
        require_dialog(decision, NULL, input->doubt);
}

Decision gate_decide(Gate *gate, const GateInput *input) {
    Decision decision = {.action = GATE_BLOCK,
                         .intent = INTENT_UNCLEAR,
                         .rule = input->rule,
                         .risk = input->rule ? input->rule->risk : RISK_HIGH};
    if (input->is_piece_of_prompt) {
        block_for_prompt(&decision);
        return decision;
    }
    if (!read_arguments(gate, input->call, &decision) ||
        !check_registered(gate, input->call, &decision))
        return decision;

    Error error = {0};
    if (!gate->reader)
        gate->reader = intent_reader_new(gate->settings->words, &gate->world, &error);
    if (!gate->reader) {
        block(&decision, xstrdup("/words"), error.message);
        return decision;
    }
    Reading reading = intent_read(gate->reader, input, json_root(decision.arguments));
    decision.intent = reading.intent;
    if (check_required(input->rule, &decision) && check_schema(input, &decision) &&
        check_declared(input, &decision) && check_arguments(gate, &decision))
        weigh(input, &reading, &decision);
    reading_free(&reading);
    return decision;
}

void decision_free(Decision *decision) {
    json_free(decision->arguments);
    for (size_t i = 0; i < decision->checks.count; i++)
        free(decision->checks.items[i].text);
    free(decision->checks.items);
    free(decision->reason);
    free(decision->setting);
    *decision = (Decision){0};
}

const char *intent_name(Intent intent) {
    static const char *const names[] = {
        [INTENT_ASKED] = "asked", [INTENT_UNCLEAR] = "unclear", [INTENT_UNASKED] = "unasked"};
    return names[intent];
}

const char *gate_action_name(GateAction action) {
    static const char *const names[] = {
        [GATE_BLOCK] = "block", [GATE_CONFIRM] = "confirm", [GATE_RUN] = "run"};
    return names[action];
}
