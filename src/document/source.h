// Attachments as text: plain text, HTML and PDF. The text has yet to pass the document guard.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "os/loop.h"

#define SOURCE_LIMIT (64 * MIB)

// A reading under way. It frees itself just before it calls back.
typedef struct SourceReading SourceReading;

// Either `error` is NULL, or it names the source and the cause. `text` is UTF-8 with no NUL, and is
// valid only during the call, which never comes from inside the call that starts the reading.
typedef void SourceRead(void *context, Str text, const char *error);

SourceReading *source_read_file(Loop *loop, const char *path, SourceRead *done, void *context);
// Reads to the end before it returns: for piped input.
SourceReading *source_read_descriptor(Loop *loop, int descriptor, const char *name,
                                      SourceRead *done, void *context);
// For bytes that are at hand. `type` is as in HTTP's Content-Type, or NULL to go by the name and
// the bytes. A PDF is known by its bytes, whatever the type.
SourceReading *source_read_bytes(Loop *loop, Str bytes, const char *name, const char *type,
                                 SourceRead *done, void *context);
void source_cancel(SourceReading *reading);

// Appends the text of a plain file, line endings unchanged. The error says what else it is.
bool source_decode(Str bytes, const char *name, const char *charset, Buffer *out, Error *error);
