// The answers at the foot of a dialog or a review. Only a deliberate one counts: a letter on its
// own and then Enter, once they have been on the screen long enough to be seen.
#pragma once

#include "ui/term/terminal.h"

typedef struct {
    char letter;
    const char *label; // not copied
    Style style;
    int value;
} Choice;

// The first choice is the safe one, to which any stray key goes back.
typedef struct {
    Terminal *terminal;
    LIST(Choice) all;
    size_t chosen;
    bool called_for; // the user opened it with a key, so it takes answers as soon as it is drawn
    bool armed;      // until then, keys were meant for something else
    Timer arming;
    int64_t word_lasts_until; // 0 unless the last key was a letter
} Choices;

void choices_add(Choices *choices, Choice choice);
void choices_free(Choices *choices);
// Call it whenever they are drawn.
void choices_arm(Choices *choices);
Lines choices_layout(const Choices *choices, size_t width);
int choices_value(const Choices *choices);
// Whether a letter was typed just now, so that the next key is part of a sentence.
bool choices_is_in_word(const Choices *choices);
// Takes Left, Right, and any key that has no other meaning.
void choices_key(Choices *choices, const Key *key);
