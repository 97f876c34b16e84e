#include "guard/scan/text_call.h"

#include "base/markup.h"
#include "guard/scan/call_body.h"

enum { MAX_HEAD = 512 };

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
static bool take_spaced(Lookahead *scan, const char *first, const char *second) {
    Lookahead ahead = *scan;
    lookahead_skip(&ahead, LOOKAHEAD_SPACE);
    const bool begins = lookahead_take(&ahead, first);
    if (begins)
        lookahead_skip(&ahead, LOOKAHEAD_SPACE);
    return lookahead_join(scan, &ahead, begins && lookahead_take(&ahead, second));
}

// {"name": "a_tool", "parameters":
static bool take_bare_head(const Settings *settings, Lookahead *scan) {
    Lookahead head = lookahead_within(scan, MAX_HEAD);
    Str name;
    bool found = lookahead_take(&head, "{");
    if (found && take_spaced(&head, "\"type\"", ":"))
        found = take_spaced(&head, "\"function\"", ",");
    found = found && take_spaced(&head, "\"name\"", ":") && take_spaced(&head, "\"", "") &&
            lookahead_past(&head, "\"", &name) && names_tool(settings, name, true) &&
            (take_spaced(&head, ",", "\"parameters\"") || take_spaced(&head, ",", "\"arguments\""));
    return lookahead_join(scan, &head, found);
}

// Prose may mention an opener, so it counts only if something like a call follows.
static bool sees_body(Lookahead *scan) {
    Lookahead head = lookahead_within(scan, MAX_HEAD);
    const bool found = call_body_begins(&head);
    lookahead_join(scan, &head, false);
    return found;
}

static bool take_wrapped(const Settings *settings, Lookahead *scan, Calls *calls) {
    for (size_t i = 0; i < COUNT(markups); i++) {
        if (markups[i].kind < MARKUP_CALL || !lookahead_take(scan, markups[i].opener))
            continue;
        if (!sees_body(scan))
            return false;
        size_t read_to = 0;
        do {
            read_to = scan->at;
            call_body_read(settings, scan, calls);
        } while (markups[i].kind == MARKUP_CALLS && scan->at > read_to && sees_body(scan));
        Lookahead tail = lookahead_within(scan, MAX_HEAD);
        lookahead_skip(&tail, LOOKAHEAD_SPACE "}];");
        lookahead_join(scan, &tail,
                       lookahead_take(&tail, markups[i].closer) ||
                           lookahead_take(&tail, "<|eot_id|>"));
        return true;
    }
    return false;
}

// [{"arguments": {…}, "name": "a_tool"}] at the start of a line. Granite's opener is a special
// token, which llama-server leaves out of the text.
static bool take_bare_list(const Settings *settings, Lookahead *scan, Calls *calls) {
    const int previous = lookahead_back(scan, " \t");
    if (previous != '\n' && previous != LOOKAHEAD_END)
        return false;
    Lookahead head = lookahead_within(scan, MAX_HEAD);
    bool found = lookahead_take(&head, "[");
    if (found) {
        lookahead_skip(&head, LOOKAHEAD_SPACE);
        found = take_spaced(&head, "{", "\"arguments\"") || take_bare_head(settings, &head);
    }
    lookahead_join(scan, &head, false);
    if (!found)
        return false;
    Lookahead list = *scan;
    call_body_read(settings, &list, calls);
    return lookahead_join(scan, &list,
                          calls->count && names_tool(settings, str(calls->items[0].name), true));
}

static bool take_call(const Settings *settings, Lookahead *scan, size_t floor, bool bare,
                      size_t *start, Calls *calls) {
    if (bare && take_bare_list(settings, scan, calls))
        return true;
    Lookahead head = *scan;
    if ((bare && take_bare_head(settings, &head)) ||
        (lookahead_sees(&head, "<function=") && sees_body(&head))) {
        lookahead_join(scan, &head, false);
        call_body_read(settings, scan, calls);
        // Qwen often leaves out the opener, and not the closer.
        Lookahead tail = lookahead_within(scan, MAX_HEAD);
        lookahead_join(scan, &tail, take_spaced(&tail, "</tool_call>", ""));
        return true;
    }
    lookahead_join(scan, &head, false);
    if (!lookahead_sees(scan, "[ARGS]{"))
        return take_wrapped(settings, scan, calls);
    const Str name = last_word(lookahead_since(scan, floor));
    if (name.length == 0)
        return false;
    // Only a tool's name was held back; any other has been shown.
    if (names_tool(settings, name, true))
        *start -= name.length;
    lookahead_take(scan, "[ARGS]");
    call_body_read_arguments(name, scan, calls);
    return true;
}

bool text_call_take(const Settings *settings, Lookahead *scan, size_t floor, bool bare,
                    size_t *start, Calls *calls) {
    Lookahead call = lookahead_within(scan, TEXT_CALL_MAX_LENGTH);
    *start = scan->at;
    return lookahead_join(scan, &call, take_call(settings, &call, floor, bare, start, calls));
}

bool text_call_take_token(const Settings *settings, Lookahead *scan) {
    for (size_t i = 0; i < COUNT(markups); i++)
        if (markups[i].kind >= MARKUP_CALL &&
            (lookahead_take(scan, markups[i].opener) || lookahead_take(scan, markups[i].closer)))
            return true;
    // Alone, [ARGS] is common in usage lines.
    return lookahead_take(scan, "<function=") || lookahead_take(scan, "<" MARKUP_DSML) ||
           lookahead_take(scan, "</" MARKUP_DSML) ||
           (lookahead_sees(scan, "[ARGS]{") && lookahead_take(scan, "[ARGS]")) ||
           take_bare_head(settings, scan);
}
