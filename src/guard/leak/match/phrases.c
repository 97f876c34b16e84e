#include "guard/leak/match/phrases.h"

#include "guard/leak/match/disguise.h"
#include "guard/leak/match/fold.h"

// How distinctive a form must be, in symbols: to count in disguise at all, to be proof in
// disguise, and to count inside a word. "cat" in ROT13 is "png", and is in "locate".
enum { DISGUISED_SUSPECT = 5, DISGUISED_PROOF = 7, INSIDE_WORDS = 12 };

// A code of letters and digits is no part of an ordinary word, so it counts double.
static size_t distinctiveness(Str symbols) {
    size_t digits = 0;
    for (size_t i = 0; i < symbols.length; i++)
        digits += symbols.data[i] >= '0' && symbols.data[i] <= '9';
    const bool is_code = digits && digits < symbols.length && symbols.length >= INSIDE_WORDS / 2;
    return is_code ? 2 * symbols.length : symbols.length;
}

static void add_root(Phrases *phrases) {
    if (!phrases->nodes.count)
        LIST_PUSH(phrases->nodes, (PhraseNode){0});
}

static uint32_t find_or_add_child(Phrases *phrases, uint32_t parent, uint8_t symbol) {
    const PhraseNode above = phrases->nodes.items[parent];
    for (uint32_t child = above.child; child; child = phrases->nodes.items[child].sibling)
        if (phrases->nodes.items[child].symbol == symbol)
            return child;
    const uint32_t child = (uint32_t)phrases->nodes.count;
    LIST_PUSH(phrases->nodes, (PhraseNode){.sibling = above.child,
                                           .symbol = symbol,
                                           .depth = (uint8_t)(above.depth + 1)});
    phrases->nodes.items[parent].child = child;
    return child;
}

static void add_symbols(Phrases *phrases, Str symbols, LeakCause cause, bool whole_words) {
    uint32_t at = 0;
    for (size_t i = 0; i < symbols.length; i++)
        at = find_or_add_child(phrases, at, (uint8_t)symbols.data[i]);
    PhraseNode *node = &phrases->nodes.items[at];
    if (cause > node->cause) {
        node->cause = (uint8_t)cause;
        node->whole_words = whole_words;
    }
}

static void add_form(Phrases *phrases, Str symbols, Disguise disguise, LeakCause cause) {
    const size_t weight = distinctiveness(symbols);
    if (disguise != DISGUISE_NONE && weight < DISGUISED_SUSPECT)
        return;
    if (disguise != DISGUISE_NONE && weight < DISGUISED_PROOF && cause_is_proof(cause))
        cause = CAUSE_LIKE_SECRET;
    const bool whole_words = weight < INSIDE_WORDS && disguise_keeps_words(disguise);
    const size_t part = size_min(symbols.length, PHRASE_LONGEST);
    for (size_t at = 0; at < symbols.length; at += part) {
        const size_t from = size_min(at, symbols.length - part);
        add_symbols(phrases, str_slice(symbols, from, from + part), cause, whole_words);
    }
}

bool phrases_add(Phrases *phrases, Str phrase, LeakCause cause) {
    add_root(phrases);
    Buffer plain = buffer_make(BUFFER_DERIVED);
    Buffer form = buffer_make(BUFFER_DERIVED);
    leak_fold(&plain, phrase);
    const bool has_symbols = plain.length > 0;
    for (Disguise disguise = 0; has_symbols && disguise < DISGUISE_COUNT; disguise++) {
        disguise_fold(&form, str_trim(phrase), disguise);
        if (disguise == DISGUISE_NONE || !str_equal(buffer_str(&form), buffer_str(&plain)))
            add_form(phrases, buffer_str(&form), disguise, cause);
    }
    buffer_free(&plain);
    buffer_free(&form);
    return has_symbols;
}

static void add_children(uint32_t *row, const PhraseNode *nodes, uint32_t parent) {
    for (uint32_t child = nodes[parent].child; child; child = nodes[child].sibling)
        row[nodes[child].symbol] = child;
}

static void tabulate_steps(Phrases *phrases) {
    const PhraseNode *nodes = phrases->nodes.items;
    uint8_t last_row = 0;
    for (uint32_t child = nodes[0].child; child; child = nodes[child].sibling)
        phrases->rows[nodes[child].symbol] = ++last_row;
    phrases->steps = xcalloc(last_row + 1U, sizeof *phrases->steps);
    add_children(phrases->steps[0], nodes, 0);
    for (uint32_t child = nodes[0].child; child; child = nodes[child].sibling) {
        add_children(phrases->steps[phrases->rows[nodes[child].symbol]], nodes, 0);
        add_children(phrases->steps[phrases->rows[nodes[child].symbol]], nodes, child);
    }
}

void phrases_link(Phrases *phrases) {
    add_root(phrases);
    tabulate_steps(phrases);
    PhraseNode *nodes = phrases->nodes.items;
    uint32_t *queue = xcalloc(phrases->nodes.count, sizeof *queue);
    for (size_t next = 0, queued = 1; next < queued; next++) {
        const uint32_t parent = queue[next];
        for (uint32_t child = nodes[parent].child; child; child = nodes[child].sibling) {
            PhraseNode *node = &nodes[child];
            const uint32_t from = nodes[parent].fallback;
            if (parent)
                node->fallback = phrases_step(phrases, from, nodes[from].symbol, node->symbol);
            node->ending = node->cause ? child : nodes[node->fallback].ending;
            node->is_notable = node->ending || node->depth > 1;
            queue[queued++] = child;
        }
    }
    free(queue);
    for (size_t previous = 0; previous < COUNT(phrases->leads_on); previous++)
        for (size_t symbol = 0; symbol < COUNT(*phrases->leads_on); symbol++)
            phrases->leads_on[previous][symbol] =
                nodes[phrases_step_shallow(phrases, (uint8_t)previous, (uint8_t)symbol)].is_notable;
}

void phrases_free(Phrases *phrases) {
    free(phrases->nodes.items);
    free(phrases->steps);
}
