#include "engine/card/lorebook.h"

#include <ctype.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/tokens.h"

#define SCANNED_BYTES (16 * KIB)

enum {
    MOST_PASSES = 3,
    PATTERN_TIME_MS = 15, // for all of a card's patterns, as it is untrusted
};

typedef LIST(const LoreEntry *) Chosen;

// Cards write a pattern as /source/flags, or bare.
static Pattern *compile_key(Str key, bool may_be_bare, bool is_case_sensitive) {
    char *text = str_copy(key);
    char *end = text[0] == '/' ? strrchr(text + 1, '/') : NULL;
    const bool has_slashes = end && !end[1 + strspn(end + 1, "gimsuy")];
    if (has_slashes) {
        is_case_sensitive = !strchr(end, 'i');
        *end = '\0';
    }
    char *source = xformat("%s%s", is_case_sensitive ? "" : "(?i)", text + has_slashes);
    Pattern *pattern = has_slashes || (may_be_bare && strpbrk(text, "\\^$.|?*+([{"))
                           ? pattern_compile(str(source), PATTERN_UNICODE, NULL)
                           : NULL;
    free(source);
    free(text);
    return pattern;
}

void lore_key_add(LoreKeys *keys, Str key, bool may_be_pattern, bool is_case_sensitive) {
    key = str_trim(key);
    char *text = text_normalise(key, !is_case_sensitive);
    if (text && *text)
        LIST_PUSH(*keys, (LoreKey){text, compile_key(key, may_be_pattern, is_case_sensitive)});
    else
        free(text);
}

static void free_keys(LoreKeys *keys) {
    for (size_t i = 0; i < keys->count; i++) {
        free(keys->items[i].text);
        if (keys->items[i].pattern)
            pattern_free(keys->items[i].pattern);
    }
    free(keys->items);
}

void lorebook_free(Lorebook *book) {
    for (size_t i = 0; i < book->entries.count; i++) {
        free_keys(&book->entries.items[i].keys);
        free_keys(&book->entries.items[i].secondary_keys);
        free(book->entries.items[i].content);
    }
    free(book->entries.items);
}

typedef struct {
    char *exact, *folded;
    int64_t deadline;
} Scanned;

// "dragon" is in "dragons", and "art" is not in "start".
static bool starts_a_word(const char *text, const char *key) {
    for (const char *at = text; (at = strstr(at, key)) != NULL; at++)
        if (at == text || !isalnum((unsigned char)at[-1]) || !isalnum((unsigned char)key[0]))
            return true;
    return false;
}

static bool has_key(const Scanned *text, const LoreEntry *entry, const LoreKeys *keys) {
    for (size_t i = 0; i < keys->count; i++) {
        const LoreKey *key = &keys->items[i];
        if (starts_a_word(entry->is_case_sensitive ? text->exact : text->folded, key->text))
            return true;
        if (key->pattern && clock_steady_ms() < text->deadline &&
            pattern_match(key->pattern, str(text->exact), 0, MATCH_VALID_TEXT).result ==
                MATCH_FOUND)
            return true;
    }
    return false;
}

static bool matches(const Scanned *text, const LoreEntry *entry) {
    return !entry->is_constant && has_key(text, entry, &entry->keys) &&
           (entry->secondary_keys.count == 0 || has_key(text, entry, &entry->secondary_keys));
}

static int by_order(const void *left, const void *right) {
    const LoreEntry *a = *(const LoreEntry *const *)left;
    const LoreEntry *b = *(const LoreEntry *const *)right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static int by_priority(const void *left, const void *right) {
    const LoreEntry *a = *(const LoreEntry *const *)left;
    const LoreEntry *b = *(const LoreEntry *const *)right;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    return by_order(left, right);
}

// Frees the list.
static void add_chosen(const Lorebook *book, Chosen chosen, size_t tokens, Buffer *out) {
    if (chosen.count == 0)
        return;
    tokens = book->token_budget ? size_min(tokens, book->token_budget) : tokens;
    qsort((void *)chosen.items, chosen.count, sizeof(const LoreEntry *), by_priority);
    size_t kept = 0;
    for (size_t i = 0; i < chosen.count; i++) {
        const size_t cost = tokens_estimate(str(chosen.items[i]->content)) + 1;
        if (cost <= tokens) {
            tokens -= cost;
            chosen.items[kept++] = chosen.items[i];
        }
    }
    qsort((void *)chosen.items, kept, sizeof(const LoreEntry *), by_order);
    for (size_t i = 0; i < kept; i++)
        buffer_addf(out, "%s\n", chosen.items[i]->content);
    free((void *)chosen.items);
}

void lorebook_add_constant(const Lorebook *book, size_t tokens, Buffer *out) {
    Chosen chosen = {0};
    for (size_t i = 0; i < book->entries.count; i++)
        if (book->entries.items[i].is_constant)
            LIST_PUSH(chosen, &book->entries.items[i]);
    add_chosen(book, chosen, tokens, out);
}

void lorebook_add_matching(const Lorebook *book, Str recent, size_t tokens, Buffer *out) {
    const int64_t deadline = clock_steady_ms() + PATTERN_TIME_MS;
    bool *is_chosen = xcalloc(book->entries.count + 1, sizeof *is_chosen);
    Chosen chosen = {0};
    Buffer next = buffer_make(2 * SCANNED_BYTES);
    text_add_valid(&next, text_tail(recent, SCANNED_BYTES));
    for (size_t pass = 0; next.length && pass < (book->is_recursive ? MOST_PASSES : 1); pass++) {
        const Scanned text = {text_normalise(buffer_str(&next), false),
                              text_normalise(buffer_str(&next), true), deadline};
        buffer_truncate(&next, 0);
        for (size_t i = 0; text.exact && text.folded && i < book->entries.count; i++) {
            const LoreEntry *entry = &book->entries.items[i];
            if (is_chosen[i] || !matches(&text, entry))
                continue;
            is_chosen[i] = true;
            LIST_PUSH(chosen, entry);
            buffer_addf(&next, "%s\n", entry->content);
        }
        free(text.exact);
        free(text.folded);
    }
    add_chosen(book, chosen, tokens, out);
    buffer_free(&next);
    free(is_chosen);
}
