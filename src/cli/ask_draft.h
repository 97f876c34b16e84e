// ask --diff and ask --apply: a turn on a draft, with nobody to review it.
#pragma once

#include "chat/draft.h"
#include "cli/ask_output.h"

typedef struct {
    Chat *chat;
    AskOutput *output;
    bool applies;
} AskDraft;

bool ask_draft_is_wanted(const Arguments *arguments);
// Refuses the options that do not go with them.
bool ask_draft_check(const Arguments *arguments, Error *error);
// Returns a new chat that works on a draft in a trusted workspace. `draft` must outlive it.
Chat *ask_draft_open(AskDraft *draft, Engine *engine, const Arguments *arguments,
                     AskOutput *output);
