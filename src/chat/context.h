// What a frontend can do about what the model sees of a conversation. The chat must not be busy.
#pragma once

#include "chat/chat.h"

// Reads the memories and AGENTS.md again, as every turn does.
void chat_refresh(Chat *chat);
// Uses the time until the next message: summarises old turns if the context is nearly full, or else
// warms the server's cache. `next` has that message's attachments and sampling; its words are never
// read. After a summary comes EVENT_NOTICE, and it is worth calling again.
void chat_prepare(Chat *chat, const TurnRequest *next);
// Gives up a summary that this has started.
void chat_stop_summarising(Chat *chat);

// Starts a turn that only summarises. `focus` says what matters most, and may be empty.
bool chat_compact(Chat *chat, const char *focus, Error *error);
// What stands for the old turns, or NULL. Valid until the loop next runs.
const char *chat_summary(const Chat *chat);
bool chat_set_summary(Chat *chat, const char *text, Error *error);

// The reply that ends the conversation, or NULL if something else does.
const char *chat_last_reply(const Chat *chat);
// Whether there is such a reply, and it was not withheld.
bool chat_has_reply_to_continue(const Chat *chat);
// Replaces that reply, and keeps the old one as a branch.
bool chat_edit_reply(Chat *chat, const char *text, Error *error);
// Starts a turn in which the model goes on with that reply. Its events give the whole reply again.
bool chat_continue(Chat *chat, Sampling sampling, Error *error);

// Goes to the branch that ends in this message.
bool chat_switch_branch(Chat *chat, RowId last, Error *error);
// This message and all after it become another branch.
bool chat_rewind(Chat *chat, RowId message, Error *error);

// A card's greeting, until the conversation is stored; else NULL.
const char *chat_greeting(const Chat *chat);
// Takes the card's next greeting instead. False if it has no other.
bool chat_next_greeting(Chat *chat);

// Stores the prompt and the sampling with the conversation now, and not only with its next message.
bool chat_keep_setup(Chat *chat, Sampling sampling, Error *error);
