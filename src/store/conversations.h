// Conversations and their messages. Strings may be NULL, and rows handed to a visitor are valid
// only during the visit.
#pragma once

#include <stddef.h>

#include "base/str.h"
#include "store/store.h"

typedef enum { FRONTEND_CHAT, FRONTEND_ASK, FRONTEND_SERVE, FRONTEND_BENCH } Frontend;
typedef enum { ROLE_USER, ROLE_ASSISTANT, ROLE_TOOL } Role;

typedef enum {
    MESSAGE_COMPLETE,
    MESSAGE_CANCELLED,
    MESSAGE_FAILED,
    MESSAGE_WITHHELD, // the text is the fallback reply; the real one is with the verdict
} MessageStatus;

typedef struct {
    RowId id;
    int64_t started, updated;
    Frontend frontend;
    const char *title, *persona, *workspace;
    const char *excerpt; // in search results: the text around the match
} Conversation;

typedef struct {
    RowId id, conversation;
    int64_t time;
    Role role;
    MessageStatus status;
    const char *text;      // as it was shown; for the user, as it was typed
    const char *own_words; // what the gate reads, if that differs: the text with its pastes quoted
    const char *sent;      // what the model gets, if that differs: the text with its documents
    const char *sources;   // the names of those documents, one a line; or the tool's name
    const char *images;    // what the model gets to see with it: data: URLs, one a line
    const char *reasoning; // as it was shown
    const char *calls;     // an assistant's tool_calls, as JSON in the protocol's form
    const char *call_id;   // the call that a tool result answers
    const char *error, *model;
    size_t prompt_tokens, completion_tokens;
    int64_t reasoning_ms, duration_ms;
} Message;

// Visitors return false to stop.
typedef bool ConversationVisitor(void *context, const Conversation *conversation);
typedef bool MessageVisitor(void *context, const Message *message);

const char *frontend_name(Frontend frontend);
const char *role_name(Role role);
const char *message_status_name(MessageStatus status);

// These fill in the id and the times.
bool conversation_add(Store *store, Conversation *conversation, Error *error);
bool message_add(Store *store, Message *message, Error *error);

// That there is no such conversation is an error.
bool conversation_get(Store *store, RowId id, ConversationVisitor *visit, void *context,
                      Error *error);
// Those of the chat screen, last changed first. With a `search`, those that have it on any branch.
bool conversations_list(Store *store, const char *search, ConversationVisitor *visit, void *context,
                        Error *error);
// The same, with the runs of `ask`, `serve` and `bench` among them.
bool conversations_list_all(Store *store, const char *search, ConversationVisitor *visit,
                            void *context, Error *error);

// How far a listing has come. Starts zeroed.
typedef struct {
    int64_t updated;
    RowId id;
    bool has_more;
} ConversationCursor;

// A slice of conversations_list: looks at the `most` conversations after the cursor, and moves it.
bool conversations_list_next(Store *store, const char *search, ConversationCursor *cursor,
                             size_t most, ConversationVisitor *visit, void *context, Error *error);

// Removes its text from the file, that of its verdicts and repairs included. The verdicts stay on
// record without it. This rewrites the whole file.
bool conversation_delete(Store *store, RowId id, Error *error);

// The folders that it has searched, and whose indexes therefore go with it.
bool conversation_add_folder(Store *store, RowId id, const char *path, Error *error);
bool conversation_folders(Store *store, RowId id, Strings *paths, Error *error);

typedef enum { OLDEST_FIRST, NEWEST_FIRST } Order;

// Those of the current branch.
bool messages_list(Store *store, RowId conversation, Order order, MessageVisitor *visit,
                   void *context, Error *error);
// Of the branch that ends in `last`, those that the current one lacks.
bool messages_list_branch(Store *store, RowId last, MessageVisitor *visit, void *context,
                          Error *error);
// This message and all after it leave the conversation, and stay in the log as another branch.
bool messages_retract(Store *store, RowId conversation, RowId first, Error *error);
// Gives a withheld message its real text, and makes it complete.
bool message_restore(Store *store, RowId id, const char *text, Error *error);
// Replaces what the model gets for the message.
bool message_set_sent(Store *store, RowId id, const char *sent, Error *error);
