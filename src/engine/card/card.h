// A character card, V1 to V3. It is untrusted: each text here has had its macros replaced, and has
// then passed the document guard. Absent texts are empty.
#pragma once

#include "engine/card/lorebook.h"
#include "settings/settings.h"

enum { CARD_MAX_LORE_KEYS = 20000, CARD_MAX_NAME_BYTES = 100 };

typedef struct {
    char *json; // as it came
    char *name;
    char *definition; // the instructions, the description, the personality and the scenario
    char *post_history;
    Strings greetings, examples;
    Lorebook lorebook;
    Strings removed; // by the document guard
} Card;

// `seed` decides what {{random}} and {{roll}} give.
Card *card_new(Str json, const Settings *settings, uint64_t seed, Error *error);
void card_free(Card *card);
// The character's name alone, unguarded, or NULL if it is no card. The caller frees it.
char *card_peek_name(Str json);

// Appends the card's part of the system message, within `tokens`. Examples give way first, and then
// the lorebook's constant entries. False if the definition itself had to be cut.
bool card_add_prompt(const Card *card, size_t tokens, Buffer *out);
