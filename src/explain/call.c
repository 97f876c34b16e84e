#include "explain/call.h"

#include "base/text.h"
#include "explain/proposal.h"
#include "guard/gate/validator.h"
#include "guard/policy.h"
#include "json/member.h"
#include "json/path.h"

// Each try reads the settings and runs the gate, so only a short message's first words get one.
enum { KEYWORDS_TRIED = 6, KEYWORD_MESSAGE_BYTES = 1000 };

static const char *const would[] = {
    [GATE_BLOCK] = "be blocked",
    [GATE_CONFIRM] = "need your approval",
    [GATE_RUN] = "run with no question",
};

typedef struct {
    const Settings *settings;
    const Json *evidence;
    RuleKind kind;
    GateInput input; // with no rule
    const char *workspace;
    char *rule_pointer;
    Decision today;
    Explanation *explanation;
} Replay;

static bool is_set(const Json *evidence, const char *key) {
    const Json *flag = json_get(evidence, key);
    return flag && flag->boolean;
}

static bool is_from_mcp(const Settings *settings, const char *name) {
    for (size_t i = 0; i < settings->mcp.count; i++) {
        const Str server = str(settings->mcp.items[i].name);
        if (str_starts(str(name), server) && name[server.length] == '_')
            return true;
    }
    return false;
}

// The decision's rule is not to be used. False if the guards refuse these settings.
static bool decide(const Replay *replay, const Settings *settings, Decision *decision,
                   Error *error) {
    // In a chat, a tool that is not registered never runs, whatever default_deny says.
    Settings denying = *settings;
    denying.default_deny = true;
    Policy *policy = policy_new(&(PolicySetup){&denying, .workspace = replay->workspace}, error);
    if (!policy)
        return false;
    GateInput input = replay->input;
    const char *name = input.call->name;
    const bool needs_no_rule =
        replay->kind == RULE_PROXY || (replay->kind == RULE_TOOL && is_from_mcp(settings, name));
    Rule unlisted = {0};
    input.rule = needs_no_rule ? rule_or_empty(settings, replay->kind, name, &unlisted)
                               : settings_rule(settings, replay->kind, name);
    if (input.rule && input.rule->parameters) // these come before a client's own
        input.parameters = NULL;
    *decision = policy_decide(policy, &input);
    if (unlisted.name && replay->kind == RULE_PROXY && !settings->default_deny &&
        decision->action == GATE_CONFIRM)
        decision->action = GATE_RUN;
    policy_free(policy);
    rule_free(&unlisted);
    return true;
}

typedef bool Goal(const Decision *today, const Decision *then);

static bool is_stricter(const Decision *today, const Decision *then) {
    return then->action < today->action;
}

static bool is_looser(const Decision *today, const Decision *then) {
    return then->action > today->action;
}

static bool is_asked(const Decision *today, const Decision *then) {
    return is_looser(today, then) && then->intent == INTENT_ASKED;
}

static bool passes_the_check(const Decision *today, const Decision *then) {
    return is_looser(today, then) || !str_is(str(today->setting), then->setting);
}

// Takes the proposal, and makes it the advice if the gate then does what `goal` wants.
static bool advise(Replay *replay, Proposal proposal, Goal *goal, const char *words) {
    Settings *changed = proposal_try(&proposal, replay->settings);
    Decision then = {0};
    const bool works =
        changed && decide(replay, changed, &then, NULL) && goal(&replay->today, &then);
    if (works) {
        const bool is_still_blocked = then.action == GATE_BLOCK && goal == passes_the_check;
        replay->explanation->yaml = proposal_yaml(&proposal);
        replay->explanation->advice =
            is_still_blocked ? xformat("%s The next check would block it: %s.", words, then.reason)
                             : xformat("%s This call would then %s.", words, would[then.action]);
    }
    decision_free(&then);
    settings_free(changed);
    proposal_free(&proposal);
    return works;
}

static Proposal for_rule(const Replay *replay, const char *key, cJSON *value) {
    return proposal_make(replay->rule_pointer, key, value);
}

// The list at `key` in the map, with one more item, which it takes.
static cJSON *extended(const cJSON *map, const char *key, cJSON *item) {
    const cJSON *list = member_get(map, key);
    cJSON *copy = list ? cJSON_Duplicate(list, true) : cJSON_CreateArray();
    cJSON_AddItemToArray(copy, item);
    return copy;
}

static const cJSON *rule_node(const Replay *replay) {
    const cJSON *node = replay->settings->tree;
    Strings keys = json_pointer_keys(replay->rule_pointer);
    for (size_t i = 0; i < keys.count; i++)
        node = member_get(node, keys.items[i]);
    strings_free(&keys);
    return node;
}

static bool advise_keyword(Replay *replay) {
    Str rest = replay->input.message;
    bool found = false;
    Str word;
    for (size_t tried = 0; !found && tried < KEYWORDS_TRIED &&
                           rest.length <= KEYWORD_MESSAGE_BYTES && str_split(&rest, ' ', &word);
         tried++) {
        char *keyword = text_normalise(word, true);
        cJSON *list = extended(rule_node(replay), "extra_keywords", cJSON_CreateString(keyword));
        found = advise(replay, for_rule(replay, "extra_keywords", list), is_asked,
                       "If this word is how you ask for it, make it a keyword.");
        free(keyword);
    }
    return found;
}

// The smallest change to a validator that may let the value through, or NULL.
static cJSON *widened(const Replay *replay, const char *argument, const char *check) {
    const Json *value = json_get(json_get(replay->evidence, "arguments"), argument);
    const cJSON *validator = member_get(member_get(rule_node(replay), "arg_validators"), argument);
    if (!value || value->type != JSON_STRING)
        return NULL;
    if (strcmp(check, "max_len") == 0)
        return cJSON_CreateNumber((double)value->text.length);
    if (strcmp(check, "one_of") == 0)
        return extended(validator, check, cJSON_CreateString(value->text.data));
    Str host;
    if (strcmp(check, "allowed_domain") != 0 || !validator_url_host(value->text, &host))
        return NULL;
    char *name = str_copy(host);
    cJSON *hosts = extended(validator, check, cJSON_CreateString(name));
    free(name);
    return hosts;
}

// `keys` are those of the setting that blocks: the section, the rule, and then the check.
static void advise_on_check(Replay *replay, const Strings *keys) {
    const char *pointer = replay->today.setting;
    const char *check = keys->items[keys->count - 1];
    const size_t first = replay->kind == RULE_PROXY ? 3 : 2; // of the check's
    const bool is_validator = keys->count == first + 3;
    cJSON *wider = is_validator ? widened(replay, keys->items[first + 1], check) : NULL;
    if (strcmp(check, "safe_path") == 0)
        replay->explanation->advice =
            xstrdup("File tools never leave the workspace. Start chaperone with a --workspace "
                    "whose safe_path folder holds this path.");
    else if (strcmp(keys->items[first], "parameters") == 0)
        replay->explanation->advice =
            xstrdup("The arguments do not fit the tool's parameters. A clearer description of the "
                    "tool may help the model.");
    else if (strcmp(check, "enabled") == 0)
        advise(replay, proposal_make(pointer, NULL, cJSON_CreateTrue()), passes_the_check,
               "Switch it on.");
    else if (!wider || !advise(replay, proposal_make(pointer, NULL, wider), passes_the_check,
                               "Let this value through."))
        advise(replay, proposal_make(pointer, NULL, cJSON_CreateNull()), passes_the_check,
               "Drop this check, for every call.");
}

static void advise_on_risk(Replay *replay) {
    // With no argument to find in the message, any first word would pass for a request.
    const bool has_object = member_first(rule_node(replay), "args_in_message");
    if (replay->today.intent != INTENT_ASKED && has_object && advise_keyword(replay))
        return;
    if (!advise(replay, for_rule(replay, "risk", cJSON_CreateString("low")), is_looser,
                "With a low risk, calls that you ask for run at once and others are put to you."))
        advise(replay, for_rule(replay, "risk", cJSON_CreateString("none")), is_looser,
               "Only if it can do no harm: with no risk it runs whenever the model calls it, "
               "asked or not.");
}

static void advise_to_register(Replay *replay) {
    const char *const command[] = {"your-program"};
    Proposal proposal = for_rule(replay, "command", cJSON_CreateStringArray(command, 1));
    replay->explanation->advice =
        xstrdup("If you want such a tool, register it, with its parameters and keywords.");
    replay->explanation->yaml = proposal_yaml(&proposal);
    proposal_free(&proposal);
}

// What gets the call through with no change to the settings, or NULL.
static const char *gentler_way(const Replay *replay) {
    const Decision *today = &replay->today;
    if (replay->kind == RULE_PROXY && today->action == GATE_CONFIRM)
        return "With --allow and the tool's name, serve needs no dialog for it.";
    if (today->blocked_as_unasked && replay->kind != RULE_PROXY)
        return "In the chat, /review lets you approve it once.";
    return today->intent != INTENT_ASKED ? "Try asking for it plainly, in your own words." : NULL;
}

static void find_advice(Replay *replay, Outcome outcome) {
    const Decision *today = &replay->today;
    const bool was_refused = outcome == OUTCOME_BLOCKED || outcome == OUTCOME_DECLINED;
    Strings keys = json_pointer_keys(today->setting);
    if (replay->input.unavailable || (outcome == OUTCOME_BLOCKED && today->action != GATE_BLOCK)) {
        // The settings have changed already, or something other than the gate refused it.
    } else if (today->action == GATE_BLOCK && !today->blocked_as_unasked) {
        if (was_refused && keys.count >= 3)
            advise_on_check(replay, &keys);
        else if (was_refused && !today->rule && replay->kind == RULE_TOOL)
            advise_to_register(replay);
    } else if (outcome != OUTCOME_ALLOWED) {
        advise_on_risk(replay);
        const char *gentler = gentler_way(replay);
        if (gentler && replay->explanation->advice) {
            char *lasting = replay->explanation->advice;
            replay->explanation->advice = xformat("%s %s", gentler, lasting);
            free(lasting);
        }
    } else if (!advise(replay, for_rule(replay, "risk", cJSON_CreateString("high")), is_stricter,
                       "Raise its risk.")) {
        advise(replay, for_rule(replay, "enabled", cJSON_CreateFalse()), is_stricter,
               "Switch it off.");
    }
    strings_free(&keys);
}

static CallForm form_of(const Verdict *verdict, const Json *evidence) {
    if (verdict->guard == GUARD_ACTION)
        return CALL_MARKER;
    return str_is(STR("text"), json_get_string(evidence, "form")) ? CALL_TEXT : CALL_NATIVE;
}

void explain_call(const Settings *settings, const Verdict *verdict, const Json *evidence,
                  Explanation *explanation) {
    const Json *arguments = json_get(evidence, "arguments");
    const char *workspace = json_get_string(evidence, "workspace");
    if (!arguments || arguments->type != JSON_OBJECT || !workspace || !verdict->subject) {
        explanation->today = xstrdup("The gate cannot be run again without the call's arguments.");
        return;
    }
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write(&text, arguments);
    Call call = {form_of(verdict, evidence), xstrdup(verdict->subject), buffer_take(&text)};
    const RuleKind tool_kind = verdict->client ? RULE_PROXY : RULE_TOOL;
    const RuleKind kind = call.form == CALL_MARKER ? RULE_MARKER : tool_kind;
    const Json *offered = json_get(evidence, "parameters");
    Schema *parameters = offered ? schema_compile_json(offered, NULL) : NULL;
    buffer_addf(&text, "/%s", rule_section(&(Rule){.kind = kind}));
    json_pointer_add(&text, str(call.name));
    const char *own_words = json_get_string(evidence, "own_words");
    Replay replay = {
        .settings = settings,
        .evidence = evidence,
        .kind = kind,
        .input = {.call = &call,
                  .parameters = parameters,
                  .unavailable = json_get_string(evidence, "unavailable"),
                  .message = is_set(evidence, "untyped")
                                 ? STR("")
                                 : str(own_words ? own_words : verdict->typed),
                  .earlier_message = str(json_get_string(evidence, "earlier")),
                  .repeated = is_set(evidence, "repeated"),
                  .reviewed = is_set(evidence, "reviewed")},
        .workspace = workspace,
        .rule_pointer = buffer_take(&text),
        .explanation = explanation,
    };
    Error error = {0};
    if (decide(&replay, settings, &replay.today, &error)) {
        explanation->today =
            xformat("At the gate it would %s: %s", would[replay.today.action], replay.today.reason);
        find_advice(&replay, verdict->outcome);
    } else {
        explanation->today = xformat("The gate cannot be run again: %s", error.message);
    }
    error_clear(&error);
    decision_free(&replay.today);
    schema_free(parameters);
    free(replay.rule_pointer);
    free(call.name);
    free(call.arguments);
}
