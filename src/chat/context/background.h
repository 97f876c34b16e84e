// What the system message holds besides the prompt: a card's character, the date, the memories and
// AGENTS.md. It is read between turns only, so that the requests of a turn share their start.
#pragma once

#include "chat/chat.h"

typedef struct Turn Turn;

// Starts zeroed.
typedef struct {
    char *text;
    Strings warnings;       // about what was left out
    Strings agents_removed; // by the document guard
    uint64_t reported;      // a hash of what was last told of those two
} Background;

void background_refresh(Chat *chat, const TurnRequest *request);
// Tells of what was left out, and logs what the document guard removed, unless that was done
// already. Call it once the turn's message is stored.
void background_report(Turn *turn);
void background_free(Background *background);
