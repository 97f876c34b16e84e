#include "serve/proxy/calls.h"

#include "guard/content/document.h"
#include "json/rewrite.h"

#define ENDED_FIRST "the request ended first"
// Past this much text in the request and the arguments, over all calls, the gate runs on a thread.
#define LIGHT_BYTES (32 * KIB)

typedef struct {
    Call call;        // with a name that is safe to show, and its placeholders put back
    const Json *tool; // as the request offers it, or NULL
    Rule unlisted;    // for a tool that has no rule
    bool repeated;
    Error unavailable; // why it is blocked whatever the gate says
    Decision decision;
    TracedArguments traced;
    Outcome outcome;
    char *reason;
} ProxyCall;

struct ProxyCalls {
    CallsSetup setup;
    ProxyCall *items;
    size_t count, next;
    const Calls *written; // by the model
    bool is_heavy, is_abandoned;
    Question question; // its name is NULL unless it waits for an answer
    char *effect;
};

static const Json *arguments_of(const ProxyCall *call) {
    return call->decision.arguments ? json_root(call->decision.arguments) : NULL;
}

// Together, or with those made earlier in the turn.
static bool spell_secret(const Policy *policy, const ProxyRequest *request, const Calls *calls) {
    if (!calls->count)
        return false;
    CallTrail trail = {0};
    const Str known = buffer_str(&request->known);
    policy_calls_spell_secret(policy, known, &trail, &request->made);
    const bool found = policy_calls_spell_secret(policy, known, &trail, calls);
    pieces_free(&trail.pieces);
    return found;
}

ProxyCalls *proxy_calls_new(const CallsSetup *setup, const Calls *calls) {
    ProxyCalls *gated = xcalloc(1, sizeof *gated);
    *gated =
        (ProxyCalls){*setup, xcalloc(calls->count + 1, sizeof(ProxyCall)), .count = calls->count};
    gated->written = calls;
    for (size_t i = 0; i < calls->count; i++) {
        const Call *call = &calls->items[i];
        const Json *tool =
            call->form == CALL_MARKER ? NULL : proxy_request_tool(setup->request, call->name);
        char *name =
            tool ? xstrdup(call->name)
                 : tame_tool_name(setup->policy, buffer_str(&setup->request->known), call->name);
        gated->items[i] = (ProxyCall){{call->form, name, xstrdup(call->arguments)}, .tool = tool};
    }
    return gated;
}

void proxy_calls_free(ProxyCalls *calls) {
    if (!calls)
        return;
    for (ProxyCall *call = calls->items; call < calls->items + calls->count; call++) {
        traced_arguments_free(&call->traced);
        decision_free(&call->decision);
        rule_free(&call->unlisted);
        error_clear(&call->unavailable);
        free(call->call.name);
        free(call->call.arguments);
        free(call->reason);
    }
    free(calls->items);
    free(calls->effect);
    free(calls);
}

static const Rule *find_rule(const ProxyCalls *calls, ProxyCall *call) {
    const RuleKind kind = call->call.form == CALL_MARKER ? RULE_MARKER : RULE_PROXY;
    return rule_or_empty(policy_settings(calls->setup.policy), kind, call->call.name,
                         &call->unlisted);
}

// NULL with no error if the rule has a schema of its own, or the tool has none.
static Schema *compile_parameters(const ProxyCall *call, const Rule *rule, Error *error) {
    const Json *parameters = serve_optional(call->tool, "parameters");
    if (!parameters || rule->parameters)
        return NULL;
    Schema *schema = schema_compile_json(parameters, error);
    if (!schema)
        error_set(error,
                  "its parameters cannot be checked (%s); write them in a rule under proxy.tools",
                  error->message);
    return schema;
}

typedef struct {
    const Placeholders *table;
    Error *error;
} Restoring;

static bool restore_string(void *context, Str text, Buffer *out) {
    const Restoring *restoring = context;
    return placeholders_restore(restoring->table, text, NULL, out, NULL) ||
           FAIL(restoring->error, "an argument holds a placeholder for a credential, or for text "
                                  "that the model never saw");
}

// Whether the arguments changed.
static bool restore_placeholders(const ProxyCalls *calls, ProxyCall *call, Error *error) {
    Buffer written = buffer_make(BUFFER_DERIVED);
    json_write(&written, arguments_of(call));
    bool is_restored = placeholders_first(buffer_str(&written)).length > 0;
    buffer_truncate(&written, 0);
    is_restored = is_restored &&
                  json_write_rewritten(&written, arguments_of(call), restore_string,
                                       &(Restoring){&calls->setup.request->placeholders, error});
    if (is_restored) {
        free(call->call.arguments);
        call->call.arguments = buffer_take(&written);
    }
    buffer_free(&written);
    return is_restored;
}

static bool is_same_call(const Call *earlier, const ProxyCall *call) {
    if (strcmp(earlier->name, call->call.name) != 0)
        return false;
    JsonDocument *arguments = json_parse(str(earlier->arguments), NULL);
    const bool is_same = arguments ? json_equal(json_root(arguments), arguments_of(call))
                                   : strcmp(earlier->arguments, call->call.arguments) == 0;
    json_free(arguments);
    return is_same;
}

static bool is_repeat(const ProxyCalls *calls, const ProxyCall *call) {
    const Calls *made = &calls->setup.request->made;
    for (size_t i = 0; i < made->count; i++)
        if (is_same_call(&made->items[i], call))
            return true;
    for (const ProxyCall *other = calls->items; other < call; other++)
        if (strcmp(other->call.name, call->call.name) == 0 && arguments_of(other) &&
            json_equal(arguments_of(other), arguments_of(call)))
            return true;
    return false;
}

// The gate was given an empty rule, and would speak of that.
static void say_unlisted(Decision *decision) {
    for (size_t i = 0; i < decision->checks.count; i++) {
        GateCheck *check = &decision->checks.items[i];
        if (strcmp(check->text, decision->reason) == 0) {
            free(check->text);
            check->text = xstrdup("no rule under proxy.tools");
        }
    }
}

static void gate(const ProxyCalls *calls, Policy *policy, bool is_piece, ProxyCall *call) {
    const ProxyRequest *request = calls->setup.request;
    Error *unavailable = &call->unavailable;
    GateInput input = {.call = &call->call,
                       .rule = find_rule(calls, call),
                       .message = buffer_str(&request->message),
                       .earlier_message = buffer_str(&request->earlier),
                       .all_typed = buffer_str(&request->typed),
                       .is_piece_of_prompt = is_piece};
    Schema *parameters = compile_parameters(call, input.rule, unavailable);
    if (!call->tool)
        error_set(unavailable, call->call.form == CALL_MARKER ? "the proxy runs no markers"
                                                              : "the request offers no such tool");
    input.parameters = parameters;
    input.unavailable = unavailable->message;
    call->decision = policy_decide(policy, &input);
    // The gate reads the arguments, and what they show may change its decision.
    if (arguments_of(call) && !unavailable->message) {
        call->repeated = input.repeated = is_repeat(calls, call);
        if (restore_placeholders(calls, call, unavailable) || unavailable->message ||
            call->repeated) {
            input.unavailable = unavailable->message;
            decision_free(&call->decision);
            call->decision = policy_decide(policy, &input);
        }
    }
    OwnWords own = {0};
    own_words_set(&own, input.message, input.all_typed);
    if (call->unlisted.name && call->decision.action == GATE_CONFIRM)
        say_unlisted(&call->decision);
    call->traced = origins_trace(&request->origins, &own, arguments_of(call));
    own_words_free(&own);
    schema_free(parameters);
}

static cJSON *gather_evidence(const ProxyCalls *calls, const ProxyCall *call) {
    cJSON *evidence = evidence_of_call(call->call.form, &call->decision, &call->traced);
    const Buffer *earlier = &calls->setup.request->earlier;
    cJSON_AddStringToObject(evidence, "workspace",
                            toolbox_workspace(calls->setup.proxy->engine->toolbox));
    cJSON_AddStringToObject(evidence, "earlier", earlier->length <= KIB ? earlier->data : NULL);
    cJSON_AddBoolToObject(evidence, "repeated", call->repeated);
    cJSON_AddStringToObject(evidence, "unavailable", call->unavailable.message);
    if (call->decision.is_slip && call->tool)
        cJSON_AddItemToObject(evidence, "parameters",
                              json_to_cjson(json_get(call->tool, "parameters")));
    return evidence;
}

// Ends the call that is next.
static void conclude(ProxyCalls *calls, ConsentResult result, const char *setting) {
    ProxyCall *call = &calls->items[calls->next++];
    call->outcome = result.outcome;
    call->reason = xstrdup(result.reason);
    Verdict verdict = verdict_of_call(&call->call, &call->decision, call->reason);
    verdict.outcome = result.outcome;
    verdict.was_asked = result.was_asked;
    if (setting)
        verdict.setting = setting;
    records_add(calls->setup.records, (NewVerdict){verdict, gather_evidence(calls, call), NULL});
}

static void conclude_rest(void *context);

static void on_answered(void *context, ConsentResult result) {
    ProxyCalls *calls = context;
    calls->question.name = NULL;
    conclude(calls, result, NULL);
    conclude_rest(calls);
}

static void ask(ProxyCalls *calls, const ProxyCall *call) {
    if (!calls->effect)
        calls->effect = xformat("%s gets the call and runs it", calls->setup.records->client);
    calls->question = (Question){
        .name = call->call.name,
        .decision = &call->decision,
        .arguments = call->traced.items,
        .argument_count = call->traced.count,
        .typed = buffer_text(&calls->setup.request->message),
        .effect = calls->effect,
        .warning = call->unlisted.name ? NULL : decision_warning(&call->decision),
        .offer = OFFER_UNTIL_STOPPED,
    };
    consents_ask(&calls->setup.proxy->consents,
                 (ConsentRequest){&calls->question, on_answered, calls});
}

// False if the call needs a dialog.
static bool conclude_unasked(ProxyCalls *calls, const ProxyCall *call) {
    const Decision *decision = &call->decision;
    if (decision->action != GATE_CONFIRM) {
        const Outcome outcome = decision->action == GATE_RUN ? OUTCOME_ALLOWED : OUTCOME_BLOCKED;
        conclude(calls, (ConsentResult){outcome, decision->reason, false}, NULL);
    } else if (call->unlisted.name && !policy_settings(calls->setup.policy)->default_deny) {
        conclude(calls,
                 (ConsentResult){OUTCOME_ALLOWED, "it has no rule, and default_deny is off", false},
                 "/default_deny");
    } else if (strings_has(calls->setup.proxy->options.allowed, str(call->call.name))) {
        conclude(calls, (ConsentResult){OUTCOME_APPROVED, "you gave --allow", false}, NULL);
    } else {
        return false;
    }
    return true;
}

// Their arguments may be the rest of what was withheld.
static void refuse_rest(ProxyCalls *calls, Outcome outcome, const char *why) {
    for (; calls->next < calls->count; calls->next++) {
        ProxyCall *call = &calls->items[calls->next];
        call->outcome = outcome;
        call->reason = xstrdup(why);
        Verdict verdict = verdict_of_call(&call->call, &call->decision, why);
        verdict.outcome = outcome;
        verdict.withheld = call->call.arguments;
        records_add(calls->setup.records, (NewVerdict){.verdict = verdict});
    }
    calls->setup.decided(calls->setup.context);
}

static void conclude_rest(void *context) {
    ProxyCalls *calls = context;
    if (calls->is_abandoned) {
        refuse_rest(calls, OUTCOME_DECLINED, ENDED_FIRST);
        return;
    }
    while (calls->next < calls->count) {
        const ProxyCall *call = &calls->items[calls->next];
        if (!conclude_unasked(calls, call)) {
            ask(calls, call);
            return;
        }
    }
    calls->setup.decided(calls->setup.context);
}

// Each call's values are looked for in the whole history, and checked against the client's schema.
static bool is_heavy(const ProxyCalls *calls) {
    const ProxyRequest *request = calls->setup.request;
    size_t bytes = 0;
    for (size_t i = 0; i < calls->count; i++)
        bytes += request->messages.length + request->fields.length +
                 strlen(calls->items[i].call.arguments);
    return bytes > LIGHT_BYTES ||
           (calls->count && pool_has_slow_schema(buffer_str(&request->fields)));
}

// Other requests share the policy, so a thread needs its own.
static void gate_all(void *context, Checker *checker) {
    (void)checker;
    ProxyCalls *calls = context;
    Policy *own = calls->is_heavy ? policy_borrow(calls->setup.policy) : NULL;
    Policy *policy = own ? own : calls->setup.policy;
    const bool is_piece = spell_secret(policy, calls->setup.request, calls->written);
    for (size_t i = 0; i < calls->count; i++)
        gate(calls, policy, is_piece, &calls->items[i]);
    policy_free(own);
}

void proxy_calls_decide(ProxyCalls *calls) {
    calls->is_heavy = is_heavy(calls);
    pool_run(calls->setup.proxy->pool, (PoolJob){calls->is_heavy, gate_all, conclude_rest, calls});
}

void proxy_calls_refuse(ProxyCalls *calls, const char *why) {
    refuse_rest(calls, OUTCOME_BLOCKED, why);
}

void proxy_calls_abandon(ProxyCalls *calls) {
    calls->is_abandoned = true;
    if (!calls->question.name)
        return;
    const bool was_shown = consents_withdraw(&calls->setup.proxy->consents, &calls->question);
    calls->question.name = NULL;
    conclude(calls, (ConsentResult){OUTCOME_DECLINED, ENDED_FIRST, was_shown}, NULL);
    refuse_rest(calls, OUTCOME_DECLINED, ENDED_FIRST);
}

// The line comes back as history, and a reason may quote an argument, so it must give no order.
static void add_refusal(const ProxyCalls *calls, const ProxyCall *call, Outcome outcome,
                        const char *reason, Buffer *refusals) {
    char *line = xformat("%s[chaperone %s %s: %s]", refusals->length ? "\n" : "",
                         outcome_name(outcome), call->call.name, reason);
    Strings removed = {0};
    document_sanitize(policy_settings(calls->setup.policy), str(line), refusals, &removed);
    strings_free(&removed);
    free(line);
}

size_t proxy_calls_release(const ProxyCalls *calls, bool is_logged, Writer *writer,
                           Buffer *refusals) {
    size_t released = 0;
    for (size_t i = 0; i < calls->count; i++) {
        const ProxyCall *call = &calls->items[i];
        if (call->outcome != OUTCOME_ALLOWED && call->outcome != OUTCOME_APPROVED) {
            add_refusal(calls, call, call->outcome, call->reason, refusals);
        } else if (!is_logged) {
            add_refusal(calls, call, OUTCOME_BLOCKED, "its verdict could not be logged", refusals);
        } else {
            writer_add_call(writer, call->call.name, arguments_of(call), i);
            released++;
        }
    }
    return released;
}
