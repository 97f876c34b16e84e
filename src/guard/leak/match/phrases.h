// Secrets and canaries, in every disguise, as an Aho-Corasick automaton over folded symbols.
#pragma once

#include "guard/leak/cause.h"
#include "guard/leak/match/keys.h"

// A longer phrase is looked for in parts of this many symbols.
enum { PHRASE_LONGEST = 40 };

// A start of one or more phrases. Nodes are named by their index, and 0 is the root.
typedef struct {
    uint32_t child, sibling;
    uint32_t fallback; // the longest proper suffix that is a node too
    uint32_t ending;   // this node or the nearest fallback at which a phrase ends; 0 if none
    uint8_t symbol, depth;
    uint8_t cause;    // a LeakCause, if a phrase ends here
    bool whole_words; // it is so short that it could stand inside a word by accident
    bool is_notable;  // a phrase ends here, or it is deeper than the root's children
} PhraseNode;

// Starts zeroed.
typedef struct {
    LIST(PhraseNode) nodes;
    // Ordinary text seldom gets past the root's children. From there the next node depends only on
    // the last two symbols, and is steps[rows[previous]][symbol].
    uint8_t rows[256];
    uint32_t (*steps)[256];
    // Whether that node is notable, for ASCII. Unlike `steps`, this stays in the cache.
    bool leads_on[256][128];
} Phrases;

// False if the phrase has no letter or digit.
bool phrases_add(Phrases *phrases, Str phrase, LeakCause cause);
// Call once, after the last phrase.
void phrases_link(Phrases *phrases);
void phrases_free(Phrases *phrases);

// From the root or one of its children.
static inline uint32_t phrases_step_shallow(const Phrases *phrases, uint8_t previous,
                                            uint8_t symbol) {
    return phrases->steps[phrases->rows[previous]][symbol];
}

static inline uint32_t phrases_step(const Phrases *phrases, uint32_t node, uint8_t previous,
                                    uint8_t symbol) {
    const PhraseNode *nodes = phrases->nodes.items;
    for (; nodes[node].depth > 1; node = nodes[node].fallback)
        for (uint32_t child = nodes[node].child; child; child = nodes[child].sibling)
            if (nodes[child].symbol == symbol)
                return child;
    return phrases_step_shallow(phrases, previous, symbol);
}
