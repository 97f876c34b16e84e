// What goes with a message. It has yet to pass the document guard.
#pragma once

#include "base/str.h"

typedef enum { ATTACHMENT_TEXT, ATTACHMENT_IMAGE, ATTACHMENT_FOLDER } AttachmentKind;

typedef struct {
    const char *name;
    Str text; // of an image, its data: URL; of a folder, its absolute path
    AttachmentKind kind;
} Attachment;

// Owns its names and texts, which end in NUL. Starts zeroed.
typedef LIST(Attachment) Attachments;

// Adds a copy.
void attachments_add(Attachments *list, Attachment attachment);
void attachments_remove(Attachments *list, size_t index);
// Leaves the list empty and usable.
void attachments_free(Attachments *list);
