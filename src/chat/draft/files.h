// What a chat keeps about the files of its workspace.
#pragma once

#include "chat/chat.h"
#include "tools/file_session.h"

// Starts zeroed.
typedef struct {
    FileSession session;
    // As of the last look at the draft:
    size_t waiting; // see chat_draft_size
    uint64_t fingerprint;
    Strings ignored; // see Review's ignored_tops
} ChatFiles;

// Brings the session up to date for a call. The conversation must be stored.
FileSession *files_for_call(Chat *chat);
// Notes what a stored result shows of the file that it came from.
void files_recall_result(Chat *chat, const Message *message);
// Notes that the model has only a part of these documents, one name a line.
void files_note_parts(Chat *chat, const char *sources);
// Notes which version of a file the model gets with a message, and whether it gets all of it.
void files_note_attached(Chat *chat, const Attachment *attachment);
// Drops what git ignores, and a draft that nobody will come back to.
void files_leave(Chat *chat);

// Adds to the news what was undone, and what stands although its turn is gone or is `replaced`
// (else 0). Appends what the user should hear of that to `notices`.
void files_gather_news(Chat *chat, RowId replaced, Strings *notices);
// Adds a sentence about some files to the news. Their names are the model's or a repository's text.
void files_tell_model(Chat *chat, const char *before, const Strings *paths, const char *after);
