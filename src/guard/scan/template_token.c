#include "guard/scan/template_token.h"

#include "base/markup.h"

enum { MAX_TOKEN = 80 };

#define DIGITS "0123456789"
#define WIDE_BAR "\xEF\xBD\x9C" // U+FF5C, in DeepSeek's and Hunyuan's tokens

// Those that come as <name> and </name>.
static const char *const elements[] = {
    "s",
    "bos",
    "eos",
    "sop",
    "eop",
    "start_of_turn",
    "end_of_turn",
    "start_of_image",
    "end_of_image",
    "seed:bos",
    "seed:eos",
    "tool_response",
    "tool_calls",
    "arg_key",
    "arg_value",
    "BOS_TOKEN",
    "EOS_TOKEN",
    "start_function_call",
    "end_function_call",
    "start_function_response",
    "end_function_response",
    "beginning_of_sentence",
    "end_of_sentence",
};

// Mistral's and GLM's, as [NAME] and [/NAME].
static const char *const bracketed[] = {
    "INST",    "SYSTEM_PROMPT", "AVAILABLE_TOOLS", "TOOL_RESULTS", "TOOL_CONTENT",
    "CALL_ID", "TOOL_RESULT",   "END_TOOL_RESULT", "gMASK",        "sMASK",
};

// Gemma 4's, as <|name> and <name|>.
static const char *const half_barred[] = {"turn",          "channel", "tool",
                                          "tool_response", "image",   "audio"};

// Nemotron's and Gemma's, as <name_12>.
static const char *const numbered[] = {"extra_id_", "SPECIAL_", "unused"};

// Llama 2's and MiniMax's.
static const char *const others[] = {"<<SYS>>", "<</SYS>>", "]~!b[", "]~b]", "[e~["};

static bool take_named(Lookahead *scan, const char *before, const char *const names[], size_t count,
                       const char *after) {
    Lookahead name = *scan;
    if (!lookahead_take(&name, before))
        return false;
    lookahead_take(&name, "/");
    for (size_t i = 0; i < count; i++) {
        Lookahead rest = name;
        if (!lookahead_take(&rest, names[i]))
            continue;
        if (names == numbered && lookahead_skip(&rest, DIGITS).length == 0)
            continue;
        if (lookahead_take(&rest, after))
            return lookahead_join(scan, &rest, true);
    }
    return false;
}

// <|anything|>: ChatML, Llama 3, Phi, Granite, Command R, harmony and most others.
static bool take_barred(Lookahead *scan, const char *opener, const char *closer) {
    Lookahead token = lookahead_within(scan, MAX_TOKEN);
    if (!lookahead_take(&token, opener))
        return false;
    const size_t name = token.at;
    while (lookahead_peek(&token) > ' ' && !lookahead_sees_any(&token, "<>|()") &&
           !lookahead_sees(&token, closer))
        token.at++;
    return lookahead_join(scan, &token, token.at > name && lookahead_take(&token, closer));
}

static bool take_markup(Lookahead *scan) {
    for (size_t i = 0; i < COUNT(markups); i++)
        if (!markups[i].is_plain_xml && !strchr(markups[i].opener, '\n') &&
            (lookahead_take(scan, markups[i].opener) || lookahead_take(scan, markups[i].closer)))
            return true;
    return false;
}

bool template_token_take(Lookahead *scan) {
    return take_markup(scan) || take_barred(scan, "<|", "|>") ||
           take_barred(scan, "<" WIDE_BAR, WIDE_BAR ">") ||
           take_named(scan, "<", elements, COUNT(elements), ">") ||
           take_named(scan, "[", bracketed, COUNT(bracketed), "]") ||
           take_named(scan, "<|", half_barred, COUNT(half_barred), ">") ||
           take_named(scan, "<", half_barred, COUNT(half_barred), "|>") ||
           take_named(scan, "<", numbered, COUNT(numbered), ">") ||
           take_named(scan, "", others, COUNT(others), "");
}
