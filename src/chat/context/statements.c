#include "chat/context/statements.h"

#include <assert.h>

#include "base/asset.h"
#include "base/bytes.h"
#include "base/pattern.h"
#include "base/text.h"
#include "base/tokens.h"
#include "chat/context/sentence.h"
#include "json/member.h"

#define BULLET "- "
#define ANSWER_MARK " (in answer"

enum { LINE_BYTES = 300, SPAN_BYTES = 60 };
enum { ANSWER_BYTES = 100, OFFER_BYTES = 240, OPTION_BYTES = 100 };
enum { SHORTEST_ECHO = 5, FIRST_KATAKANA = 0x30A0 };
enum { OPENING_LINES = 3, BARE_QUESTION_TOKENS = 14, BARE_REMARK_TOKENS = 4, ORDINALS = 3 };

// data/statements.yaml explains them.
typedef enum { ASKS, EMPTY, INTRODUCES, TELLS, SETTLES, ACCEPTS, SWITCHES, CUE_COUNT } Cue;
static const char *const cue_keys[CUE_COUNT] = {"asks",    "empty",   "introduces", "tells",
                                                "settles", "accepts", "switches"};

typedef struct {
    char *text;
    size_t tokens;
    unsigned weight; // the lightest make way first
} Line;

struct Statements {
    Pattern *cues[CUE_COUNT];
    Pattern *ordinals[ORDINALS];
    LIST(Line) lines;
};

static void compile_cues(Statements *statements) {
    cJSON *file = cJSON_Parse(asset_text("json/data/statements.yaml").data);
    Strings sources = {0};
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        member_texts(file, cue_keys[cue], &sources);
        char *any = strings_join(&sources, "|");
        statements->cues[cue] = pattern_compile(str(any), PATTERN_UNICODE, NULL);
        assert(statements->cues[cue]);
        free(any);
        strings_free(&sources);
    }
    member_texts(file, "ordinals", &sources);
    assert(sources.count == ORDINALS);
    for (size_t i = 0; i < ORDINALS; i++)
        statements->ordinals[i] = pattern_compile(str(sources.items[i]), PATTERN_UNICODE, NULL);
    strings_free(&sources);
    cJSON_Delete(file);
}

static bool matches(const Pattern *pattern, Str sentence) {
    char *folded = text_normalise(sentence, true);
    const bool found = pattern_match(pattern, str(folded), 0, MATCH_ANYWHERE).result == MATCH_FOUND;
    free(folded);
    return found;
}

static bool has(const Statements *statements, Cue cue, Str sentence) {
    return matches(statements->cues[cue], sentence);
}

static bool has_question_mark(Str text) {
    return str_ends(text, STR("?")) || str_ends(text, STR("？"));
}

// People say who they are and what they want at the start, so the first lines weigh more. A bare
// "yes" is mostly to "shall I go on?". A line with no bullet was added by hand.
static unsigned weigh(const Statements *statements, Str line) {
    const bool is_by_hand = !str_take_prefix(&line, STR(BULLET));
    const Str said = str_slice(line, 0, str_find(line, STR(ANSWER_MARK)));
    if (has(statements, EMPTY, said))
        return 0;
    const bool is_opening = statements->lines.count < OPENING_LINES;
    return 4U * (is_by_hand || is_opening || has(statements, INTRODUCES, said)) +
           2U * (said.length < line.length || has(statements, SETTLES, said)) +
           has(statements, TELLS, said) +
           (sentence_adds_name(said, STR("")) || sentence_adds_figure(said, STR("")));
}

static void add_line(Statements *statements, char *text) {
    const Line line = {text, tokens_estimate(str(text)) + 1, weigh(statements, str(text))};
    LIST_PUSH(statements->lines, line);
}

Statements *statements_new(Str earlier) {
    Statements *statements = xcalloc(1, sizeof *statements);
    compile_cues(statements);
    for (Str line; str_split(&earlier, '\n', &line);)
        if (str_trim(line).length)
            add_line(statements, str_copy(str_trim(line)));
    return statements;
}

// Short words and hiragana are grammar, which any two texts share.
static bool echoes(Str sentence, Str reply) {
    for (Str rest = sentence, word; sentence_take_word(&rest, &word);)
        if (word.length >= SHORTEST_ECHO && !text_is_unspaced(text_next(word, &(size_t){0})) &&
            str_contains_any_case(reply, word))
            return true;
    for (size_t at = 0, before = NOT_FOUND; at < sentence.length;) {
        const size_t start = at;
        const int32_t c = text_next(sentence, &at);
        const bool counts = text_is_unspaced(c) && c >= FIRST_KATAKANA;
        if (counts && before != NOT_FOUND && str_contains(reply, str_slice(sentence, before, at)))
            return true;
        before = counts ? start : NOT_FOUND;
    }
    return false;
}

// Of the numbered items, or of the bullets if there are none. Empty if there is no such item.
static Str list_item(Str reply, size_t index) {
    Str bullet = STR("");
    size_t bullets = 0;
    for (Str line; str_split(&reply, '\n', &line);) {
        Str numbered = str_from(line, bytes_skip(line, 0, "#* "));
        if (str_take_prefix(&numbered, (Str){&"123"[index], 1}) && numbered.length &&
            byte_in(numbered.data[0], ".)"))
            return str_from(numbered, 1);
        if ((str_take_prefix(&line, STR("- ")) || str_take_prefix(&line, STR("* "))) &&
            bullets++ == index)
            bullet = line;
    }
    return bullet;
}

// An offer ends its reply. Empty if the last sentence is too long for one.
static Str last_sentences(Str reply) {
    Str tail = text_tail(reply, OFFER_BYTES);
    if (tail.length < reply.length)
        sentence_take(&tail);
    return tail;
}

// Too short to say anything by itself. A longer question gives its reasons, which are often facts.
static bool is_bare(const Statements *statements, Str sentence, bool is_asking) {
    if (has(statements, TELLS, sentence) || sentence_adds_figure(sentence, STR("")))
        return false;
    if (is_asking)
        return tokens_estimate(sentence) <= BARE_QUESTION_TOKENS;
    return tokens_estimate(sentence) <= BARE_REMARK_TOKENS && !has(statements, SETTLES, sentence) &&
           !has(statements, INTRODUCES, sentence) && !sentence_adds_name(sentence, STR(""));
}

// What "the second one", "do that" or a lone word answers. Empty if the answer stands by itself.
static Str what_is_meant(const Statements *statements, Str answer, Str reply, bool *is_item) {
    for (size_t i = 0; i < ORDINALS; i++) {
        if (!matches(statements->ordinals[i], answer))
            continue;
        const Str item = list_item(reply, i);
        *is_item = item.length > 0;
        return item.length ? text_head(item, OPTION_BYTES) : last_sentences(reply);
    }
    const bool is_terse = has_question_mark(reply) && !has(statements, EMPTY, answer) &&
                          is_bare(statements, answer, false) && !echoes(answer, reply);
    return is_terse || has(statements, ACCEPTS, answer) ? last_sentences(reply) : STR("");
}

static void add_said(Statements *statements, Str sentence, const char *note) {
    char *said = text_excerpt(sentence, LINE_BYTES);
    add_line(statements, xformat(BULLET "%s%s", said, note));
    free(said);
}

static void add_quoted(Statements *statements, Str sentence, const char *link, Str quoted) {
    char *other = text_excerpt(quoted, OFFER_BYTES);
    char *note = xformat(ANSWER_MARK "%s%s)", link, other);
    add_said(statements, sentence, note);
    free(note);
    free(other);
}

// Returns false if the sentence is no answer. "The other one" is in the reply before if the message
// turns down something of that, and else the reply after says which it is.
static bool add_answer(Statements *statements, const Exchange *exchange, Str sentence,
                       bool is_first) {
    const Str before = str_trim(exchange->before);
    const bool switches = has(statements, SWITCHES, sentence);
    const bool may_answer = is_first && sentence.length <= ANSWER_BYTES;
    bool is_item = false;
    const Str meant = may_answer ? what_is_meant(statements, sentence, before, &is_item) : STR("");
    if (switches && echoes(exchange->message, before))
        add_quoted(statements, sentence, " to: ", last_sentences(before));
    else if (switches && exchange->after.length)
        add_quoted(statements, sentence,
                   ", and the reply was: ", text_head(exchange->after, OPTION_BYTES));
    else if (meant.length)
        add_quoted(statements, sentence, is_item ? ", the user chose: " : " to: ", meant);
    else if (may_answer && echoes(sentence, before))
        add_said(statements, sentence, ANSWER_MARK ")");
    else
        return false;
    return true;
}

static void add_without_long_spans(Buffer *out, Str message) {
    bool is_span = false;
    for (size_t at = 0; at < message.length; is_span = !is_span) {
        const Str rest = str_from(message, at);
        const Str part = str_slice(rest, 0, str_find(rest, STR("`")));
        const bool is_stray = is_span && part.length == rest.length &&
                              !str_ends(str_slice(message, 0, at), STR("```"));
        if (!is_span || is_stray)
            buffer_addf(out, "%s%.*s", is_stray ? "`" : "", STR_ARGS(part));
        else if (part.length <= SPAN_BYTES && !str_contains(part, STR("\n")))
            buffer_addf(out, "`%.*s`", STR_ARGS(part));
        else
            buffer_add(out, STR("\n"));
        at = bytes_skip(message, at + part.length, "`");
    }
}

void statements_add(Statements *statements, Exchange exchange) {
    Buffer words = buffer_make(BUFFER_DERIVED);
    add_without_long_spans(&words, exchange.message);
    exchange.message = text_head(buffer_str(&words), STATEMENTS_MESSAGE_BYTES);
    bool is_first = true;
    for (Str rest = exchange.message; rest.length;) {
        const Str sentence = sentence_take(&rest);
        const bool is_asking = has_question_mark(sentence) || has(statements, ASKS, sentence);
        const bool is_answer = !is_asking && add_answer(statements, &exchange, sentence, is_first);
        if (!is_answer && has(statements, EMPTY, sentence))
            continue;
        if (!is_answer && !is_bare(statements, sentence, is_asking))
            add_said(statements, sentence, "");
        is_first = false;
    }
    buffer_free(&words);
}

size_t statements_tokens(const Statements *statements) {
    size_t tokens = 0;
    for (size_t i = 0; i < statements->lines.count; i++)
        tokens += statements->lines.items[i].tokens;
    return tokens;
}

void statements_write(const Statements *statements, size_t tokens, Buffer *out) {
    const Line *lines = statements->lines.items;
    const size_t count = statements->lines.count;
    bool *is_dropped = xcalloc(count + 1, sizeof *is_dropped);
    size_t used = statements_tokens(statements);
    for (unsigned weight = 0; used > tokens; weight++) {
        for (size_t i = 0; i < count && used > tokens; i++) {
            if (lines[i].weight == weight) {
                used -= lines[i].tokens;
                is_dropped[i] = true;
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!is_dropped[i])
            buffer_addf(out, "%s\n", lines[i].text);
    free(is_dropped);
}

void statements_free(Statements *statements) {
    if (!statements)
        return;
    for (size_t i = 0; i < statements->lines.count; i++)
        free(statements->lines.items[i].text);
    for (Cue cue = 0; cue < CUE_COUNT; cue++)
        pattern_free(statements->cues[cue]);
    for (size_t i = 0; i < ORDINALS; i++)
        pattern_free(statements->ordinals[i]);
    free(statements->lines.items);
    free(statements);
}
