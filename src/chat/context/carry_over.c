#include "chat/context/carry_over.h"

#include "base/tokens.h"
#include "chat/context/sentence.h"

#define EARLIER_HEADING "Said earlier:"
#define STATEMENTS_HEADING "In the user's own words, oldest first:"

enum { SHORTEST_REPEAT = 16, LONGEST_SENTENCE = 240, EARLIER_SHARE = 8, MODEL_SHARE = 4 };
enum { MOST_READ_BYTES = 16000, OPENING_ENTRIES = 4 };

static Str before(Str text, Str heading) {
    return str_trim(str_slice(text, 0, str_find(text, heading)));
}

static Str after(Str text, Str heading) {
    const size_t at = str_find(text, heading);
    return at == NOT_FOUND ? STR("") : str_from(text, at + heading.length);
}

// NULL for an entry that is no reply, or past either end.
static const char *reply_at(const History *history, size_t index) {
    const bool is_reply =
        index < history->entries.count && history->entries.items[index].role == ROLE_ASSISTANT;
    return is_reply ? history->entries.items[index].content : NULL;
}

// The log masks a typed credential only whole, so that comes before the text is cut up.
static char *as_stored(const Store *store, const char *text) {
    char *masked = store_substitute(store, str(text));
    return masked ? masked : str_copy(str(text));
}

static void add_exchange(Statements *statements, const Store *store, const History *history,
                         size_t index) {
    const HistoryEntry *entry = &history->entries.items[index];
    char *reply = as_stored(store, reply_at(history, index - 1));
    char *typed = as_stored(store, entry->own_words ? entry->own_words : entry->typed);
    char *next = as_stored(store, reply_at(history, index + 1));
    statements_add(statements, (Exchange){str(reply), str(typed), str(next)});
    free(next);
    free(typed);
    free(reply);
}

// Reading is on the loop, so of a very long stretch only the opening and the end are read.
Statements *carry_over_statements(const Store *store, const History *history, size_t end) {
    const HistoryEntry *entries = history->entries.items;
    size_t recent = end;
    for (size_t bytes = 0; recent > history->summarised && bytes < MOST_READ_BYTES;)
        bytes += size_min(str(entries[--recent].typed).length, STATEMENTS_MESSAGE_BYTES);
    Statements *statements = statements_new(after(str(history->summary), STR(STATEMENTS_HEADING)));
    for (size_t i = history->summarised; i < end; i++)
        if (entries[i].typed && (i < OPENING_ENTRIES || i >= recent))
            add_exchange(statements, store, history, i);
    return statements;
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
    buffer_truncate(lines, 0);
}

// A small model can fall into a loop, and repeat sentences until its tokens run out.
static void add_once_each(Buffer *out, Str prose) {
    while (prose.length) {
        const Str from = prose;
        const Str sentence = sentence_take(&prose);
        if (sentence.length < SHORTEST_REPEAT || !str_contains(buffer_str(out), sentence))
            buffer_add(out, str_slice(from, 0, from.length - prose.length));
    }
}

char *carry_over(Str old, const Statements *statements, Str answer, size_t tokens) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    // A model may copy the sections of the last summary, and change them on the way.
    add_once_each(&text,
                  before(before(answer, STR(STATEMENTS_HEADING)), STR("\n" EARLIER_HEADING "\n")));
    const size_t prose_length = str_trim(buffer_str(&text)).length;
    const size_t least = tokens - tokens / MODEL_SHARE;

    Buffer lines = buffer_make(BUFFER_DERIVED);
    statements_write(statements, least, &text);
    const size_t left = tokens - size_min(tokens_estimate(buffer_str(&text)), tokens);
    add_lost(before(old, STR(STATEMENTS_HEADING)), &text, size_min(left, tokens / EARLIER_SHARE),
             &lines);
    buffer_truncate(&text, prose_length);
    add_section(&text, EARLIER_HEADING, &lines);

    const size_t used = size_min(tokens_estimate(buffer_str(&text)), tokens - least);
    statements_write(statements, tokens - used, &lines);
    add_section(&text, STATEMENTS_HEADING, &lines);
    buffer_free(&lines);
    return buffer_take(&text);
}
