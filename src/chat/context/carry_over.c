#include "chat/context/carry_over.h"

#include "base/tokens.h"
#include "chat/context/sentence.h"
#include "chat/context/statements.h"

#define EARLIER_HEADING "Said earlier:"
#define STATEMENTS_HEADING "In the user's own words, oldest first:"

enum { LONGEST_SENTENCE = 240, EARLIER_SHARE = 8, LEAST_STATEMENTS_SHARE = 2 };

static Str before(Str text, Str heading) {
    return str_trim(str_slice(text, 0, str_find(text, heading)));
}

static Str after(Str text, Str heading) {
    const size_t at = str_find(text, heading);
    return at == NOT_FOUND ? STR("") : str_from(text, at + heading.length);
}

// Empty for an entry that is no reply, or past either end.
static Str reply_at(const History *history, size_t index) {
    const bool is_reply =
        index < history->entries.count && history->entries.items[index].role == ROLE_ASSISTANT;
    return str(is_reply ? history->entries.items[index].content : NULL);
}

static void add_statements(const History *history, size_t end, size_t tokens, Buffer *out) {
    Statements *statements = statements_new(after(str(history->summary), STR(STATEMENTS_HEADING)));
    for (size_t i = history->summarised; i < end; i++) {
        const HistoryEntry *entry = &history->entries.items[i];
        const Str typed = str(entry->own_words ? entry->own_words : entry->typed);
        statements_add(statements,
                       (Exchange){reply_at(history, i - 1), typed, reply_at(history, i + 1)});
    }
    statements_finish(statements, tokens, out);
}

// Names that only the model used, and the user's own corrections of the summary, are in no
// statement.
static void add_lost(Str old, Buffer *known, size_t tokens, Buffer *out) {
    while (old.length) {
        const Str sentence = sentence_take(&old);
        const size_t cost = tokens_estimate(sentence) + 1;
        if (sentence.length > LONGEST_SENTENCE || cost > tokens ||
            !(sentence_adds_name(sentence, buffer_str(known)) ||
              sentence_adds_figure(sentence, buffer_str(known))))
            continue;
        buffer_addf(out, "%.*s\n", STR_ARGS(sentence));
        buffer_add(known, sentence);
        tokens -= cost;
    }
}

static void add_section(Buffer *out, const char *heading, Buffer *lines) {
    if (lines->length)
        buffer_addf(out, "\n\n%s\n%.*s", heading, STR_ARGS(str_trim(buffer_str(lines))));
    buffer_free(lines);
}

char *carry_over(const History *history, size_t end, Str answer, size_t tokens) {
    // A model may copy the sections of the last summary, and change them on the way.
    const Str prose = before(before(answer, STR(STATEMENTS_HEADING)), STR(EARLIER_HEADING));
    const size_t left = tokens - size_min(tokens_estimate(prose) + tokens / EARLIER_SHARE, tokens);
    Buffer statements = buffer_make(BUFFER_DERIVED);
    add_statements(history, end, size_max(left, tokens / LEAST_STATEMENTS_SHARE), &statements);

    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer lost = buffer_make(BUFFER_DERIVED);
    buffer_addf(&text, "%.*s\n%s", STR_ARGS(prose), buffer_text(&statements));
    add_lost(before(str(history->summary), STR(STATEMENTS_HEADING)), &text, tokens / EARLIER_SHARE,
             &lost);
    buffer_truncate(&text, prose.length);
    add_section(&text, EARLIER_HEADING, &lost);
    add_section(&text, STATEMENTS_HEADING, &statements);
    return buffer_take(&text);
}
