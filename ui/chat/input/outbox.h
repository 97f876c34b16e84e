// Messages on their way to the engine: the queue, the attachments and the schema.
#pragma once

#include "ui/chat/state.h"

// Sends the message, or queues it until that can be done.
void outbox_post(ChatScreen *screen, Str message);
// Sends the first queued message, if the chat can take it.
void outbox_flush(ChatScreen *screen);
// Lets the chat get ready for the next message, once there is a sign that one will come.
void outbox_prepare(ChatScreen *screen);
// Puts the text in the editor. Enter then replaces what it came from.
void outbox_edit(ChatScreen *screen, Editing editing, const char *text);
// Sends the last message again.
bool outbox_retry(ChatScreen *screen, Error *error);
// Goes back to the calls that the last turn blocked.
bool outbox_review(ChatScreen *screen, Error *error);

void outbox_free(Outbox *outbox);

// What will go with the next message, in a few words.
void outbox_describe(const Outbox *outbox, Line *line);
// Takes its rows off the bottom of the canvas.
void outbox_draw_queue(const Outbox *outbox, Canvas *canvas);
