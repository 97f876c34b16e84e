#include "guard/scan/thinking.h"

enum { MAX_HEADER = 256 };

static const struct {
    const char *text;
    TagKind kind;
    ThinkingStyle style;
} tags[] = {
    {"<think>", TAG_OPEN, THINKING_XML},
    {"</think>", TAG_CLOSE, THINKING_XML},
    {"[THINK]", TAG_OPEN, THINKING_MISTRAL},
    {"[/THINK]", TAG_CLOSE, THINKING_MISTRAL},
    {"<|channel>thought\n", TAG_OPEN, THINKING_GEMMA},
    {"<|channel>", TAG_OPEN, THINKING_GEMMA},
    {"<channel|>", TAG_CLOSE, THINKING_GEMMA},
    {"<|end|>", TAG_CLOSE, THINKING_HARMONY},
    {"<|call|>", TAG_CLOSE, THINKING_HARMONY},
    {"<|return|>", TAG_CLOSE, THINKING_HARMONY},
};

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
    if (!lookahead_sees_any(scan, "<["))
        return (Tag){0};
    for (size_t i = 0; i < COUNT(tags); i++)
        if (lookahead_take(scan, tags[i].text))
            return (Tag){.kind = tags[i].kind, .style = tags[i].style};
    return take_header(scan);
}

bool thinking_has_tag(Str text) {
    for (size_t at = 0; at < text.length; at++)
        if (thinking_take_tag(&(Lookahead){.text = text, .at = at}).kind != TAG_NONE)
            return true;
    return false;
}
