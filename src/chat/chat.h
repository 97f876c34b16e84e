// One conversation, a turn at a time. Every frontend drives the engine through this.
#pragma once

#include "document/attachment.h"
#include "engine/engine.h"
#include "engine/event.h"

typedef struct Chat Chat;

// The schema, the fallback and `allowed` must outlive the turn. The rest is copied.
typedef struct {
    Str message;
    Str own_words; // the message as the gate reads it, pasted text quoted; empty for the same
    bool untyped;  // it came from a pipe or a program, so it asks for no action
    const Attachment *attachments;
    size_t attachment_count;
    const char *encoding; // of the files in a folder that name none; NULL for UTF-8
    bool in_parts;        // documents too long for the context are read a part at a time
    Sampling sampling;
    const char *model; // for this turn only, and one that the server lists; NULL for the engine's

    const Schema *schema; // makes it a schema turn, in which nothing runs
    const Json *fallback; // must fit the schema
    int retries;
    bool no_native_format; // leave the server's response_format out

    // With nobody to answer, a call that needs a dialog is declined, unless `allowed` names its
    // tool and the message asks for it.
    bool unattended;
    const Strings *allowed;

    // Asked between rounds of calls, with the listener's context: hands over a message of at most
    // `tokens` that was typed meanwhile, to join the turn. Both texts are then freed. May be NULL.
    bool (*take_message)(void *context, size_t tokens, char **message, char **own_words);
} TurnRequest;

// The conversation is stored with its first message.
Chat *chat_new(Engine *engine, Listener *listener, void *context);
Chat *chat_resume(Engine *engine, RowId conversation, Listener *listener, void *context,
                  Error *error);
// A turn under way is stored as cancelled, with no further event.
void chat_free(Chat *chat);
RowId chat_conversation(const Chat *chat); // 0 until it is stored
bool chat_is_busy(const Chat *chat);

// The link must be ready and the chat not busy. EVENT_END always follows.
void chat_send(Chat *chat, const TurnRequest *request);
// `reason` goes to the model with a denial, and may be NULL.
void chat_answer(Chat *chat, Answer answer, const char *reason);
// EVENT_END follows, if the chat is busy.
void chat_cancel(Chat *chat);

// The chat must not be busy for these four. The first three start a turn if they succeed.
// Sends the last message again, with its documents, in place of its turn. A message in `request`
// replaces the typed text.
bool chat_retry(Chat *chat, const TurnRequest *request, Error *error);
// Asks about each call of the last turn that was blocked as unasked, and goes on with that turn if
// one is allowed. The message of `request` is not used.
bool chat_review(Chat *chat, const TurnRequest *request, Error *error);
// Has the judge look again at the last reply that could not be checked. If it is cleared, it is
// restored, and comes as the turn's reply.
bool chat_recheck(Chat *chat, Error *error);
// Restores the last withheld reply, on record. Returns its text, for the caller to free.
char *chat_release(Chat *chat, Error *error);

// What the user last typed, or NULL. Valid until the next turn.
const char *chat_last_typed(const Chat *chat);
// Allows reading and listing in the whole workspace, hidden files aside.
void chat_grant_reading(Chat *chat);
// A tool that is switched off is not offered, and a call to it is blocked.
void chat_switch_tool(Chat *chat, const char *name, bool on);
bool chat_tool_is_on(const Chat *chat, const char *name);

// Estimates, in tokens.
typedef struct {
    size_t used; // by the next request, before its message
    size_t size; // 0 if the server does not say
} ContextUse;

ContextUse chat_context_use(const Chat *chat);
size_t chat_tool_cost(const Chat *chat, const Tool *tool);
