// What goes with a message. It has yet to pass the document guard.
#pragma once

#include "base/str.h"

typedef enum { ATTACHMENT_TEXT, ATTACHMENT_IMAGE, ATTACHMENT_FOLDER } AttachmentKind;

typedef struct {
    const char *name;
    Str text; // of an image, its data: URL; of a folder, its absolute path
    AttachmentKind kind;
    uint64_t file_hash; // of the bytes of a small file that it came from, or else 0
    bool is_extract;    // the text is not all that the file holds, as with a page or a notebook
} Attachment;

// Owns its names and texts, which end in NUL. Starts zeroed.
typedef LIST(Attachment) Attachments;

// Adds a copy.
void attachments_add(Attachments *list, Attachment attachment);
void attachments_remove(Attachments *list, size_t index);
// Leaves the list empty and usable.
void attachments_free(Attachments *list);
