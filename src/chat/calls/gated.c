#include "chat/calls/gated.h"

#include "base/text.h"
#include "chat/evidence.h"
#include "chat/trust.h"

enum { SOURCE_MAX_BYTES = 120 };

// An object, or NULL if they cannot be read or shown.
static const Json *gated_arguments(const GatedCall *call) {
    return call->decision.arguments ? json_root(call->decision.arguments) : NULL;
}

bool gated_is_same(const GatedCall *call, const GatedCall *other) {
    if (strcmp(call->name, other->name) != 0)
        return false;
    if (!gated_arguments(call) || !gated_arguments(other))
        return strcmp(call->arguments, other->arguments) == 0;
    return json_equal(gated_arguments(call), gated_arguments(other));
}

static bool is_repeat(const GatedCall *call, const GatedCalls *earlier) {
    for (size_t i = 0; i < earlier->count; i++)
        if (gated_is_same(call, earlier->items[i]))
            return true;
    return false;
}

// Whatever the settings say of unknown tools, what has no way to run is blocked.
static const char *why_unavailable(const Chat *chat, const GatedCall *call) {
    if (!call->tool)
        return "there is no such tool";
    if (!chat_tool_is_on(chat, call->name))
        return "it is switched off";
    if (engine_has_card(chat->engine))
        return "a character card can run nothing";
    if (call->form != CALL_MARKER && !engine_allows_tools(chat->engine))
        return "tools are switched off";
    // File tools put the original back, if it is from their file.
    const bool edits_file = call->tool->traits.changes_files && !call->tool->traits.runs_commands;
    if (!edits_file &&
        placeholders_mentioned(&chat->files.session.placeholders, str(call->arguments)))
        return "it holds a placeholder, which can only be written back to the file that it came "
               "from";
    return NULL;
}

static Scope scope_of(const Turn *turn, const GatedCall *call) {
    if (!turn->chat->uses_draft || !call->tool || !gated_arguments(call))
        return SCOPE_REAL;
    const ToolTraits *traits = &call->tool->traits;
    if (traits->draft == DRAFT_NEVER ||
        (traits->leaves_draft &&
         traits->leaves_draft(turn->engine->toolbox, gated_arguments(call))))
        return SCOPE_REAL;
    if (traits->draft == DRAFT_IF_TRUSTED &&
        (call->target.is_private || chat_trust(turn->chat) == TRUST_NONE))
        return SCOPE_REAL;
    if (traits->runs_commands)
        return SCOPE_DRAFT_COMMAND;
    return traits->reads_files ? SCOPE_DRAFT_READ : SCOPE_DRAFT;
}

static const char *doubt_about(const Turn *turn, const GatedCall *call) {
    if (call->tool && call->tool->traits.runs_commands && scope_of(turn, call) == SCOPE_REAL)
        return "it runs outside the sandbox";
    if (call->tool && call->tool->traits.always_asks)
        return call->tool->traits.always_asks;
    if (call->tool && call->tool->changed)
        return "it has changed since it was last used";
    return call->target.is_disguised ? "the path is a link to a private file" : NULL;
}

// `unavailable` is why it cannot run, or NULL.
static void decide(Turn *turn, GatedCall *call, const char *unavailable) {
    const Tool *tool = call->tool;
    const GateInput input = {
        .call = &(Call){call->form, call->name, call->arguments},
        .rule = tool ? tool->rule : NULL,
        .parameters = tool ? tool->parameters : NULL,
        .message = turn_typed(turn),
        .earlier_message = str(turn->earlier),
        .all_typed = buffer_str(&turn->chat->typed),
        .unavailable = unavailable ? unavailable : why_unavailable(turn->chat, call),
        .doubt = doubt_about(turn, call),
        .scope = scope_of(turn, call),
        .repeated = call->repeated,
        .is_piece_of_prompt = call->is_piece_of_prompt,
        .reviewed = call->reviewed,
    };
    const Decision decision = policy_decide(turn->engine->policy, &input);
    decision_free(&call->decision);
    call->decision = decision;
}

static void trace_arguments(Turn *turn, GatedCall *call) {
    Chat *chat = turn->chat;
    const Str typed = turn->request.untyped ? STR("") : buffer_str(&chat->own_words);
    traced_arguments_free(&call->traced);
    own_words_set(&turn->own_words, turn_typed(turn), typed);
    call->traced = origins_trace(&chat->origins, &turn->own_words, gated_arguments(call));
}

static void find_target(const Turn *turn, GatedCall *call, Error *refusal) {
    target_free(&call->target);
    if (call->tool && gated_arguments(call))
        target_find(turn->engine->toolbox, turn->chat->files.session.draft, call->tool,
                    gated_arguments(call), &call->target, refusal);
}

GatedCall *gated_new(Turn *turn, const Call *call, const GatedCalls *earlier, bool reviewed) {
    const RuleKind kind = call->form == CALL_MARKER ? RULE_MARKER : RULE_TOOL;
    const Tool *tool = toolbox_find(turn->engine->toolbox, kind, call->name);
    GatedCall *gated = xcalloc(1, sizeof *gated);
    *gated = (GatedCall){.form = call->form,
                         .name = tool ? xstrdup(tool->rule->name)
                                      : tame_tool_name(turn->engine->policy,
                                                       buffer_str(&turn->chat->typed), call->name),
                         .arguments = xstrdup(call->arguments),
                         .tool = tool,
                         .reviewed = reviewed};
    // The gate reads the arguments, and what they show may change its decision.
    decide(turn, gated, NULL);
    Error refusal = {0};
    find_target(turn, gated, &refusal);
    gated->repeated = is_repeat(gated, earlier);
    if (refusal.message || gated->repeated || gated->target.is_disguised ||
        scope_of(turn, gated) != SCOPE_REAL)
        decide(turn, gated, refusal.message);
    error_clear(&refusal);
    trace_arguments(turn, gated);
    return gated;
}

void gated_refresh(Turn *turn, GatedCall *call) {
    const Decision *decision = &call->decision;
    const bool could_run = decision->action != GATE_BLOCK || decision->blocked_as_unasked;
    if (!could_run)
        return;
    // An earlier call of the same reply may have made a link.
    Error refusal = {0};
    find_target(turn, call, &refusal);
    if (refusal.message || call->target.is_disguised ||
        decision->on_draft != (scope_of(turn, call) != SCOPE_REAL)) {
        decide(turn, call, refusal.message);
        trace_arguments(turn, call);
    }
    error_clear(&refusal);
}

void gated_block_as_piece(Turn *turn, GatedCall *call) {
    call->is_piece_of_prompt = true;
    decide(turn, call, NULL);
    trace_arguments(turn, call);
}

void gated_free(GatedCall *call) {
    traced_arguments_free(&call->traced);
    decision_free(&call->decision);
    target_free(&call->target);
    free(call->name);
    free(call->arguments);
    free(call->id);
    free(call);
}

// Servers refuse a history whose arguments are not an object, so unreadable ones are left out.
cJSON *gated_replay(const GatedCall *call) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    if (gated_arguments(call))
        json_write(&arguments, gated_arguments(call));
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "id", call->id);
    cJSON_AddStringToObject(entry, "type", "function");
    cJSON *function = cJSON_AddObjectToObject(entry, "function");
    cJSON_AddStringToObject(function, "name", call->name);
    cJSON_AddStringToObject(function, "arguments", arguments.length ? arguments.data : "{}");
    buffer_free(&arguments);
    return entry;
}

cJSON *gated_evidence(const Turn *turn, const GatedCall *call) {
    const Decision *decision = &call->decision;
    cJSON *evidence = evidence_of_call(call->form, decision, &call->traced);
    cJSON_AddStringToObject(evidence, "workspace", toolbox_workspace(turn->engine->toolbox));
    cJSON_AddStringToObject(evidence, "own_words", turn_quoted_words(turn));
    cJSON_AddStringToObject(evidence, "earlier", turn->earlier);
    cJSON_AddBoolToObject(evidence, "repeated", call->repeated);
    cJSON_AddBoolToObject(evidence, "on_draft", decision->on_draft);
    cJSON_AddBoolToObject(evidence, "untyped", turn->request.untyped);
    cJSON_AddBoolToObject(evidence, "reviewed", call->reviewed);
    cJSON_AddBoolToObject(evidence, "reviewable", decision->blocked_as_unasked);
    return evidence;
}

Verdict gated_verdict(const GatedCall *call, const char *reason) {
    Verdict verdict =
        verdict_of_call(&(Call){call->form, call->name, call->arguments}, &call->decision, reason);
    verdict.was_asked = call->was_asked;
    return verdict;
}

char *gated_source(const GatedCall *call) {
    const char *argument = call->tool->traits.source_argument;
    const char *read = argument ? json_get_string(gated_arguments(call), argument) : NULL;
    return read ? text_excerpt(str(read), SOURCE_MAX_BYTES)
                : xformat("the result of %s", call->name);
}

const char *gated_warning(const GatedCall *call) {
    if (call->tool->changed)
        return "This tool's description or schema has changed since it was last used.";
    if (call->tool->traits.runs_commands && !call->decision.on_draft)
        return "It can reach all your files and the network, and /undo cannot take it back.";
    if (call->target.is_private)
        return "This is a private file, which may hold passwords or keys.";
    return decision_warning(&call->decision);
}
