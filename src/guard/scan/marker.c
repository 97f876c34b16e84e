#include "guard/scan/marker.h"

#include "json/json.h"

static Marker match_rule(const Rule *rule, Lookahead *window) {
    const unsigned options = MATCH_ANCHORED | MATCH_VALID_TEXT;
    Match match = pattern_match(rule->pattern, window->text, window->at, options | MATCH_STREAMING);
    const bool partial = match.result == MATCH_PARTIAL;
    if (partial && window->open)
        window->needs_more = true;
    else if (partial)
        match = pattern_match(rule->pattern, window->text, window->at, options);

    if (match.result == MATCH_UNDECIDED)
        return (Marker){MARKER_UNDECIDED, rule, window->at};
    if (match.result == MATCH_FOUND && match.end > window->at)
        return (Marker){MARKER_FOUND, rule, match.end};
    const size_t longest_character = 4;
    if (partial && window->text.length - window->at > MARKER_MAX_LENGTH - longest_character)
        return (Marker){MARKER_TOO_LONG, rule, window->at};
    return (Marker){MARKER_NONE, NULL, window->at};
}

Marker marker_at(const Settings *settings, Lookahead *scan) {
    Lookahead window = lookahead_within(scan, MARKER_MAX_LENGTH);
    Marker marker = {MARKER_NONE, NULL, scan->at};
    for (size_t i = 0; i < settings->rules.count && !window.needs_more; i++) {
        const Rule *rule = &settings->rules.items[i];
        if (rule->kind != RULE_MARKER)
            continue;
        const Marker match = match_rule(rule, &window);
        if (match.result != MARKER_NONE)
            marker = match;
        if (match.result == MARKER_FOUND || match.result == MARKER_UNDECIDED)
            break;
    }
    lookahead_join(scan, &window, false);
    return marker;
}

void marker_add_call(const Rule *rule, const Lookahead *scan, Calls *calls) {
    const Lookahead window = lookahead_within(scan, MARKER_MAX_LENGTH);
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    buffer_add_char(&arguments, '{');
    for (size_t i = 0; i < pattern_group_count(rule->pattern); i++) {
        Str value;
        if (!pattern_group(rule->pattern, i, window.text, window.at, &value))
            continue;
        if (arguments.length > 1)
            buffer_add_char(&arguments, ',');
        json_write_string(&arguments, str(pattern_group_name(rule->pattern, i)));
        buffer_add_char(&arguments, ':');
        json_write_string(&arguments, value);
    }
    buffer_add_char(&arguments, '}');
    calls_add(calls, CALL_MARKER, str(rule->name), buffer_str(&arguments));
    buffer_free(&arguments);
}

void marker_flag_first_bytes(const Settings *settings, uint8_t flags[256], uint8_t flag) {
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = &settings->rules.items[i];
        if (rule->kind != RULE_MARKER)
            continue;
        const int first = pattern_first_byte(rule->pattern);
        if (first >= 0)
            flags[first] |= flag;
        for (int byte = 0; first < 0 && byte < 256; byte++)
            if ((byte & 0xC0) != 0x80)
                flags[byte] |= flag;
    }
}

bool marker_is_begun(const Settings *settings, Str text) {
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = &settings->rules.items[i];
        if (rule->kind != RULE_MARKER)
            continue;
        const Match match = pattern_match(rule->pattern, text, 0, MATCH_STREAMING);
        if (match.result == MATCH_PARTIAL && match.start < text.length)
            return true;
    }
    return false;
}
