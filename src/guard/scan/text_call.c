#include "guard/scan/text_call.h"

#include "guard/scan/call_body.h"

enum { MAX_HEAD = 512 };

static const struct {
    const char *opener, *closer;
} forms[] = {
    {"[TOOL_REQUEST]", "[END_TOOL_REQUEST]"},     // LM Studio's fallback
    {"<tool_call>", "</tool_call>"},              // Qwen, Hermes and GLM
    {"[TOOL_CALLS]", "[/TOOL_CALLS]"},            // Mistral
    {"<|python_tag|>", "<|eom_id|>"},             // Llama 3
    {"<|tool_call>", "<tool_call|>"},             // Gemma 4
    {"<|tool_call_start|>", "<|tool_call_end|>"}, // LFM2
};

// Whether `name` is a tool's, or with `whole` unset, the start of one. An MCP server's tools are
// known only by their prefix.
static bool names_tool(const Settings *settings, Str name, bool whole) {
    if (name.length == 0 || name.length > TEXT_CALL_MAX_NAME)
        return false;
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = &settings->rules.items[i];
        if (rule->name[0] == name.data[0] && rule->kind == RULE_TOOL &&
            (whole ? str_is(name, rule->name) : str_starts(str(rule->name), name)))
            return true;
    }
    for (size_t i = 0; i < settings->mcp.count; i++) {
        const Str server = str(settings->mcp.items[i].name);
        if (str_starts(name, server) && str_starts(str_from(name, server.length), STR("_")))
            return true;
        if (!whole && str_starts(server, name))
            return true;
    }
    return false;
}

// One byte more than a name may have, if the word is longer.
static Str last_word(Str text) {
    size_t start = text.length;
    while (start > 0 && text.length - start <= TEXT_CALL_MAX_NAME &&
           call_body_is_name_byte(text.data[start - 1]))
        start--;
    return str_from(text, start);
}

size_t text_call_pending_name(const Settings *settings, Str text) {
    const Str word = last_word(text);
    return names_tool(settings, word, false) ? word.length : 0;
}

// Takes each word, with the white space before it.
static bool take_spaced(Look *look, const char *first, const char *second) {
    Look ahead = *look;
    look_skip(&ahead, LOOK_SPACE);
    const bool begins = look_take(&ahead, first);
    if (begins)
        look_skip(&ahead, LOOK_SPACE);
    return look_join(look, &ahead, begins && look_take(&ahead, second));
}

// {"name": "a_tool", "parameters":
static bool take_bare_head(const Settings *settings, Look *look) {
    Look head = look_within(look, MAX_HEAD);
    Str name;
    bool found = look_take(&head, "{");
    if (found && take_spaced(&head, "\"type\"", ":"))
        found = take_spaced(&head, "\"function\"", ",");
    found = found && take_spaced(&head, "\"name\"", ":") && take_spaced(&head, "\"", "") &&
            look_past(&head, "\"", &name) && names_tool(settings, name, true) &&
            (take_spaced(&head, ",", "\"parameters\"") || take_spaced(&head, ",", "\"arguments\""));
    return look_join(look, &head, found);
}

// Prose may mention an opener, so it counts only if something like a call follows.
static bool sees_body(Look *look) {
    Look head = look_within(look, MAX_HEAD);
    const bool found = call_body_begins(&head);
    look_join(look, &head, false);
    return found;
}

static bool take_wrapped(const Settings *settings, Look *look, Calls *calls) {
    for (size_t i = 0; i < COUNT(forms); i++) {
        if (!look_take(look, forms[i].opener))
            continue;
        if (!sees_body(look))
            return false;
        call_body_read(settings, look, calls);
        Look tail = look_within(look, MAX_HEAD);
        look_skip(&tail, LOOK_SPACE "}];");
        look_join(look, &tail, look_take(&tail, forms[i].closer) || look_take(&tail, "<|eot_id|>"));
        return true;
    }
    return false;
}

static bool take_call(const Settings *settings, Look *look, size_t floor, bool bare, size_t *start,
                      Calls *calls) {
    Look head = *look;
    if ((bare && take_bare_head(settings, &head)) ||
        (look_sees(&head, "<function=") && sees_body(&head))) {
        look_join(look, &head, false);
        call_body_read(settings, look, calls);
        // Qwen often leaves out the opener, and not the closer.
        Look tail = look_within(look, MAX_HEAD);
        look_join(look, &tail, take_spaced(&tail, "</tool_call>", ""));
        return true;
    }
    look_join(look, &head, false);
    if (!look_sees(look, "[ARGS]{"))
        return take_wrapped(settings, look, calls);
    const Str name = last_word(look_since(look, floor));
    if (name.length == 0)
        return false;
    // Only a tool's name was held back; any other has been shown.
    if (names_tool(settings, name, true))
        *start -= name.length;
    look_take(look, "[ARGS]");
    call_body_read_arguments(name, look, calls);
    return true;
}

bool text_call_take(const Settings *settings, Look *look, size_t floor, bool bare, size_t *start,
                    Calls *calls) {
    Look call = look_within(look, TEXT_CALL_MAX_LENGTH);
    *start = look->at;
    return look_join(look, &call, take_call(settings, &call, floor, bare, start, calls));
}

bool text_call_take_token(const Settings *settings, Look *look) {
    for (size_t i = 0; i < COUNT(forms); i++)
        if (look_take(look, forms[i].opener) || look_take(look, forms[i].closer))
            return true;
    // Alone, [ARGS] is common in usage lines.
    return look_take(look, "<function=") ||
           (look_sees(look, "[ARGS]{") && look_take(look, "[ARGS]")) ||
           take_bare_head(settings, look);
}
