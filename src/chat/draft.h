// A conversation's changes to files: its draft, and taking back what was applied.
#pragma once

#include "chat/chat.h"
#include "tools/draft/review.h"

// From now on the file tools and commands work on a draft, and a turn that changes it ends in
// EVENT_REVIEW. Only the chat screen's drafts outlast the chat.
void chat_use_draft(Chat *chat);
// The same for a chat that replaces `earlier`, which may be NULL. If both have one conversation, it
// is not being left, so freeing `earlier` drops nothing from the draft.
void chat_inherit_draft(Chat *chat, Chat *earlier);
// In a trusted workspace, starts to work out what a command may see, so that the first need not
// wait for that. Each turn does so too.
void chat_warm_up_sandbox(Chat *chat);

typedef enum { REVIEW_LATER, REVIEW_APPLY, REVIEW_DISCARD } ReviewAnswer;

// Applying takes the rows that are selected, and discards the others.
void chat_answer_review(Chat *chat, ReviewAnswer answer);
// Appends the review that waits as a patch. It blocks.
bool chat_write_patch(const Chat *chat, const Review *review, Buffer *out, Error *error);

// How many changes wait in the draft; NOT_FOUND if there are some, but they are yet to be counted.
size_t chat_draft_size(const Chat *chat);
// The files that were changed on disk from that message on, in words, for the caller to free. NULL
// if there are none.
char *chat_changed_since(const Chat *chat, RowId message);

// These start a turn with no message, so the chat must not be busy.
bool chat_open_review(Chat *chat, Error *error);
// Takes back the last turn that changed the workspace.
void chat_undo(Chat *chat);
// Takes back all that this conversation changed from that message on, and discards the draft.
void chat_undo_since(Chat *chat, RowId message);

// For a conversation that is about to be deleted. It blocks.
void chat_delete_drafts(Store *store, RowId conversation);
