// The inside of a chat, for the files of this folder.
#pragma once

#include "chat/chat.h"
#include "chat/context/background.h"
#include "chat/conversation/grants.h"
#include "chat/conversation/history.h"
#include "chat/conversation/origin.h"
#include "chat/draft/files.h"
#include "engine/engine_private.h"

typedef struct Summariser Summariser;
typedef struct Turn Turn;
typedef struct Warmup Warmup;

struct Chat {
    Engine *engine;
    Listener *listener;
    void *context;
    RowId conversation;
    Turn *turn; // NULL unless it is busy

    History history;
    size_t fitted_context; // the size that turns were last dropped for
    Buffer typed;          // all that the user typed, which the leak guard takes as no secret
    Buffer own_words;      // the same, with what was pasted quoted
    Buffer news;           // what became of markers, which the model hears of next turn
    Origins origins;

    Background background;
    Summariser *summariser;  // while a summary is being made
    bool summary_has_failed; // so none is tried until the next turn
    Warmup *warmup;          // while the server's cache is being warmed
    uint64_t cached;         // what that cache was last given; see warmup.c
    Sampling sampling;       // as the user chose it
    uint64_t kept_setup;     // a hash of what the log has of that
    size_t greeting;         // which of the card's

    bool uses_draft; // tools that change files work on the draft
    ChatFiles files;
    Grants grants;
    Strings switched_off;
    Calls reviewable; // the last call that was blocked as unasked, if any
    char *reviewable_message, *reviewable_words;
};

// Takes note of what a user's message holds that was typed or pasted.
void chat_note_typed(Chat *chat, const Message *message);
// One `parts`-th of the model's context, in tokens.
size_t chat_context_share(const Chat *chat, size_t parts);
