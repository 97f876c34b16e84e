#include "guard/scan/thinking.h"

enum { MAX_HEADER = 256 };

static const char *const harmony_closers[] = {"<|end|>", "<|call|>", "<|return|>"};

// Openers with one closer are of one style.
static ThinkingStyle style_of(size_t index) {
    while (index && strcmp(markups[index - 1].closer, markups[index].closer) == 0)
        index--;
    return THINKING_TAGS + index;
}

static Str recipient_of(Str header) {
    const size_t to = str_find(header, STR("to="));
    Str name = to == NOT_FOUND ? STR("") : str_from(header, to + strlen("to="));
    if (str_starts(name, STR("functions.")))
        name = str_from(name, strlen("functions."));
    name = str_slice(name, 0, str_find(name, STR(" ")));
    return str_slice(name, 0, str_find(name, STR("<")));
}

// Such as <|start|>assistant<|channel|>commentary to=functions.f <|constrain|>json<|message|>
static Tag take_header(Lookahead *scan) {
    Lookahead ahead = lookahead_within(scan, MAX_HEADER);
    Str header = STR("");
    const bool begins = lookahead_sees(&ahead, "<|start|>assistant") ||
                        lookahead_sees(&ahead, "<|channel|>analysis") ||
                        lookahead_sees(&ahead, "<|channel|>commentary") ||
                        lookahead_sees(&ahead, "<|channel|>final");
    if (!lookahead_join(scan, &ahead, begins && lookahead_past(&ahead, "<|message|>", &header)))
        return (Tag){0};
    Tag tag = {TAG_FINAL, THINKING_HARMONY, recipient_of(header)};
    if (tag.recipient.length && !str_contains(header, STR("<|channel|>analysis")))
        tag.kind = TAG_CALL;
    else if (!str_contains(header, STR("<|channel|>final")) &&
             str_contains(header, STR("<|channel|>")))
        tag.kind = TAG_OPEN;
    return tag;
}

Tag thinking_take_tag(Lookahead *scan) {
    if (!lookahead_sees_any(scan, MARKUP_BYTES))
        return (Tag){0};
    for (size_t i = 0; markups[i].kind <= MARKUP_ANSWER; i++) {
        const bool opens = lookahead_take(scan, markups[i].opener);
        if (!opens && !lookahead_take(scan, markups[i].closer))
            continue;
        if (markups[i].kind == MARKUP_ANSWER)
            return (Tag){.kind = TAG_WRAPPER};
        return (Tag){.kind = opens ? TAG_OPEN : TAG_CLOSE, .style = style_of(i)};
    }
    for (size_t i = 0; i < COUNT(harmony_closers); i++)
        if (lookahead_take(scan, harmony_closers[i]))
            return (Tag){.kind = TAG_CLOSE, .style = THINKING_HARMONY};
    return take_header(scan);
}

bool thinking_has_tag(Str text) {
    for (size_t at = 0; at < text.length; at++)
        if (thinking_take_tag(&(Lookahead){.text = text, .at = at}).kind != TAG_NONE)
            return true;
    return false;
}
