#include "guard/policy.h"

#include "base/path.h"
#include "guard/content/decoded.h"
#include "guard/content/format.h"

struct Policy {
    const Settings *settings;
    char *workspace;
    char *root; // the workspace, resolved when first needed
    LeakGuard *leak_guard;
    bool is_borrowed; // the leak guard is another policy's
    Similarity similarity;
    Gate *gate;
    Str typed; // of the call being decided
};

static char *resolve(void *context, const char *path) {
    Policy *policy = context;
    if (!policy->root)
        policy->root = path_resolve(policy->workspace, ".");
    return policy->root ? path_resolve_below(policy->root, path) : NULL;
}

static bool exists(void *context, const char *path) {
    const Policy *policy = context;
    return path_exists(policy->workspace, path);
}

static bool carries_prompt(void *context, Str text) {
    const Policy *policy = context;
    return policy_contains_secret(policy, policy->typed, text);
}

static Str or_empty(Str text) {
    return text.length ? text : STR("");
}

static Policy *assemble(const Settings *settings, const char *workspace, LeakGuard *leak_guard) {
    Policy *policy = xcalloc(1, sizeof *policy);
    *policy = (Policy){
        .settings = settings,
        .workspace = xstrdup(workspace ? workspace : "."),
        .leak_guard = leak_guard,
        .similarity = {.protected_sentences = &leak_guard->sentences,
                       .is_secret = leak_guard->is_secret},
        .gate = gate_new(settings, (GateWorld){resolve, carries_prompt, exists, policy}),
    };
    return policy;
}

Policy *policy_new(const PolicySetup *setup, Error *error) {
    const LeakSetup leak = {setup->leak ? setup->leak : &setup->settings->leak,
                            or_empty(setup->secret), or_empty(setup->public_text),
                            or_empty(setup->canary)};
    LeakGuard *leak_guard = leak_guard_new(&leak, error);
    return leak_guard ? assemble(setup->settings, setup->workspace, leak_guard) : NULL;
}

Policy *policy_borrow(const Policy *policy) {
    Policy *borrower = assemble(policy->settings, policy->workspace, policy->leak_guard);
    borrower->is_borrowed = true;
    return borrower;
}

Policy *policy_with_prompt(const Policy *policy, Str secret, Error *error) {
    const PolicySetup setup = {.settings = policy->settings,
                               .leak = policy->leak_guard->settings,
                               .secret = secret,
                               .workspace = policy->workspace};
    return policy_new(&setup, error);
}

void policy_free(Policy *policy) {
    if (!policy)
        return;
    gate_free(policy->gate);
    similarity_clear(&policy->similarity);
    if (!policy->is_borrowed)
        leak_guard_free(policy->leak_guard);
    free(policy->root);
    free(policy->workspace);
    free(policy);
}

const Settings *policy_settings(const Policy *policy) {
    return policy->settings;
}

const LeakGuard *policy_leak_guard(const Policy *policy) {
    return policy->leak_guard;
}

Similarity *policy_similarity(Policy *policy) {
    return &policy->similarity;
}

bool policy_contains_secret(const Policy *policy, Str typed, Str text) {
    // An error may quote JSON inside JSON, where the n of each \n would break up a run.
    Buffer decoded = buffer_make(BUFFER_DERIVED);
    if (str_contains(text, STR("\\")))
        decoded_add(&decoded, text);
    const bool found =
        leak_guard_finds(policy->leak_guard, typed, text) ||
        (decoded.length && leak_guard_finds(policy->leak_guard, typed, buffer_str(&decoded)));
    buffer_free(&decoded);
    return found;
}

// A call that holds the secret by itself is blocked by itself, and must not take others with it.
static void add_pieces(const Policy *policy, Str typed, Pieces *pieces, Str arguments) {
    if (policy_contains_secret(policy, typed, arguments))
        return;
    FormatResult read = format_check(arguments, NULL);
    if (read.value && json_root(read.value)->type == JSON_OBJECT)
        pieces_add(pieces, json_root(read.value));
    format_result_free(&read);
}

bool policy_calls_spell_secret(const Policy *policy, Str typed, CallTrail *trail,
                               const Calls *calls) {
    if (!calls->count || !policy->leak_guard->exact)
        return false;
    for (size_t i = 0; i < calls->count; i++)
        add_pieces(policy, typed, &trail->pieces, str(calls->items[i].arguments));
    trail->count += calls->count;
    Buffer joined = buffer_make(BUFFER_DERIVED);
    pieces_join(&trail->pieces, &joined);
    const bool found =
        trail->count > 1 && policy_contains_secret(policy, typed, buffer_str(&joined));
    // What was blocked stays, so that each further piece is blocked too.
    pieces_trim(&trail->pieces);
    buffer_free(&joined);
    return found;
}

const Rule *policy_rule(const Policy *policy, const Call *call) {
    return settings_rule(policy->settings, call->form == CALL_MARKER ? RULE_MARKER : RULE_TOOL,
                         call->name);
}

const Rule *rule_or_empty(const Settings *settings, RuleKind kind, const char *name, Rule *empty) {
    const Rule *rule = settings_rule(settings, kind, name);
    if (rule)
        return rule;
    char *key = NULL;
    rule_read(empty, kind, name, NULL, &key, NULL);
    free(key);
    return empty;
}

Decision policy_decide(Policy *policy, const GateInput *input) {
    policy->typed = or_empty(input->all_typed.length ? input->all_typed : input->message);
    Decision decision = gate_decide(policy->gate, input);
    const bool could_run = decision.action != GATE_BLOCK || decision.blocked_as_unasked;
    if (input->unavailable && could_run) {
        decision.action = GATE_BLOCK;
        decision.blocked_as_unasked = false;
        free(decision.reason);
        decision.reason = xstrdup(input->unavailable);
    }
    return decision;
}
