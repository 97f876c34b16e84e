// Trust in a workspace: the model of one server may read, list and search there, and run sandboxed
// commands, with no dialog. Private files are outside it.
#pragma once

#include "chat/chat.h"

typedef enum { TRUST_NONE, TRUST_CONVERSATION, TRUST_FOR_GOOD } Trust;

// Reads the log.
Trust chat_trust(const Chat *chat);
// TRUST_NONE ends all trust in the workspace, and every other grant of the conversation.
bool chat_set_trust(Chat *chat, Trust trust, Error *error);
// Not in the home folder or above it.
bool chat_may_trust_for_good(const Chat *chat);
// What trust would allow, as a sentence for the caller to free.
char *chat_describe_trust(const Chat *chat);
