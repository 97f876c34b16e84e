// The folders that are attached to a message: before the turn opens, each is searched for it, and
// the passages that fit join its documents.
#pragma once

#include "chat/turn/turn.h"

// NULL if the request has no folder.
Folders *folders_new(const TurnRequest *request);
void folders_free(Folders *folders);

// Call before entering a state. If true, a folder is being searched, and the state is entered
// later.
bool folders_delay(Turn *turn);
// Once the message is stored, so that deleting the conversation finds their indexes.
bool folders_record(Turn *turn);
// The files and lines of the passages that were sent, one a line; or NULL. The caller frees it.
char *folders_sources(const Turn *turn);
// What the searches found, each named as in notes/a.md:3-9.
const Attachments *folders_passages(const Folders *folders);
// Takes the passages out of what went with a message that is replaced, and so searched for again.
void folders_drop_passages(Buffer *preamble, Strings *sources);
