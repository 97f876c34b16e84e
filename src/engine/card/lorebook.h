// A card's lorebook: notes that enter the prompt when the conversation touches on their keys.
#pragma once

#include "base/buffer.h"
#include "base/pattern.h"

typedef struct {
    char *text;       // with its case folded, unless the entry is case-sensitive
    Pattern *pattern; // if it is a regular expression
} LoreKey;

typedef LIST(LoreKey) LoreKeys;

typedef struct {
    LoreKeys keys;
    LoreKeys secondary_keys; // if there are any, one of them must be there too
    char *content;
    double order, priority;
    size_t place; // in the card
    bool is_constant, is_case_sensitive;
} LoreEntry;

// Starts zeroed.
typedef struct {
    LIST(LoreEntry) entries;
    size_t scan_depth;   // in messages
    size_t token_budget; // 0 if the card sets none
    bool is_recursive;   // an entry's content can bring in others
} Lorebook;

// A key that is no valid regular expression is taken as plain text.
void lore_key_add(LoreKeys *keys, Str key, bool may_be_pattern, bool is_case_sensitive);
void lorebook_free(Lorebook *book);

// These append entries, each on a line of its own, by rising order. Past `tokens`, those with the
// lowest priority are left out.
void lorebook_add_constant(const Lorebook *book, size_t tokens, Buffer *out);
void lorebook_add_matching(const Lorebook *book, Str recent, size_t tokens, Buffer *out);
