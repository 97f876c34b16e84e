// Reading documents without holding up the event loop.
#pragma once

#include <stdatomic.h>

#include "document/attachment.h"
#include "document/convert.h"
#include "os/loop.h"

#define SOURCE_LIMIT (64 * MIB)

// A reading under way. It frees itself just before it calls back, which it never does from inside
// the call that starts it. What a callback gets is valid only during the call, and an `error` names
// the source and the cause.
typedef struct SourceReading SourceReading;

// `text` is UTF-8 with no NUL, and empty after an error.
typedef void SourceRead(void *context, Str text, const char *error);
// Either `attachment` or `error` is NULL.
typedef void SourceAttached(void *context, const Attachment *attachment, const char *error);

typedef struct {
    const char *name;     // for the attachment and for errors
    const char *encoding; // of text that names none; NULL for UTF-8
    SourceAttached *done;
    void *context;
} AttachSetup;

// A document, an image or a folder. An empty file is an error.
SourceReading *source_attach_file(Loop *loop, const char *path, AttachSetup setup);
// Fails with `why`, in the same way as a file that cannot be read.
SourceReading *source_attach_nothing(Loop *loop, const char *why, AttachSetup setup);
// Reads to the end before it returns: for piped input, which may be empty.
SourceReading *source_attach_descriptor(Loop *loop, int descriptor, AttachSetup setup);
SourceReading *source_attach_bytes(Loop *loop, Str bytes, AttachSetup setup);
// Only text: an image is an error. For `type`, see RawDocument.
SourceReading *source_read_bytes(Loop *loop, Str bytes, const char *name, const char *type,
                                 SourceRead *done, void *context);
// No callback follows. NULL is ignored.
void source_cancel(SourceReading *reading);

typedef enum {
    SOURCE_CONVERTED,
    SOURCE_REFUSED,     // for what the document is
    SOURCE_INTERRUPTED, // another try may work: a program was missing, too slow, or stopped
} SourceOutcome;

// Appends the text. It blocks, so it is for workers; another thread may set `stop`.
SourceOutcome source_convert(const RawDocument *raw, const atomic_bool *stop, Buffer *text,
                             Error *error);
