#include "chat/calls/offer.h"

#include "base/tokens.h"

// What a chat template says about how to call tools.
enum { TOOL_PREAMBLE_TOKENS = 100 };

static bool could_run(const Chat *chat, const TurnRequest *request, const Tool *tool) {
    const Rule *rule = tool->rule;
    if (request->schema || !engine_allows_tools(chat->engine) || !chat_tool_is_on(chat, rule->name))
        return false;
    // A command outside the sandbox always needs a dialog.
    if (request->unattended && tool->traits.runs_commands)
        return chat->uses_draft && !tool->traits.leaves_draft(chat->engine->toolbox, NULL);
    if (request->unattended && tool->traits.always_asks)
        return false;
    return !request->unattended || rule->risk != RISK_HIGH ||
           (chat->uses_draft && tool->traits.draft != DRAFT_NEVER) ||
           (request->allowed && strings_has(request->allowed, str(rule->name)));
}

char *offer_system(const Chat *chat, const TurnRequest *request) {
    const Toolbox *toolbox = chat->engine->toolbox;
    Buffer lessons = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < toolbox_count(toolbox); i++) {
        const Rule *rule = toolbox_at(toolbox, i)->rule;
        if (rule->kind == RULE_MARKER && could_run(chat, request, toolbox_at(toolbox, i)))
            prompt_teach_marker(&lessons, rule);
    }
    char *system =
        prompt_render(&chat->engine->prompt, str(chat->background.text), buffer_str(&lessons));
    buffer_free(&lessons);
    return system;
}

cJSON *offer_tools(const Chat *chat, const TurnRequest *request) {
    const Toolbox *toolbox = chat->engine->toolbox;
    cJSON *tools = cJSON_CreateArray();
    for (size_t i = 0; engine_offers_tools(chat->engine) && i < toolbox_count(toolbox); i++) {
        const Tool *tool = toolbox_at(toolbox, i);
        if (tool->offer && could_run(chat, request, tool))
            cJSON_AddItemToArray(tools, cJSON_CreateObjectReference(tool->offer->child));
    }
    return tools;
}

size_t offer_json_tokens(const cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    const size_t tokens = tokens_estimate(str(text));
    free(text);
    return tokens;
}

size_t offer_tokens(const Chat *chat, const TurnRequest *request) {
    char *system = offer_system(chat, request);
    cJSON *tools = offer_tools(chat, request);
    const size_t tokens = tokens_estimate(str(system)) +
                          tokens_estimate(str(chat->history.fenced_summary)) +
                          (tools->child ? TOOL_PREAMBLE_TOKENS + offer_json_tokens(tools) : 0);
    cJSON_Delete(tools);
    free(system);
    return tokens;
}
