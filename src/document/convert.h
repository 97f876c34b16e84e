// What kind of document some bytes are, and their text. None of this waits for anything.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef enum {
    DOCUMENT_PLAIN,
    DOCUMENT_IMAGE,
    DOCUMENT_PDF,
    DOCUMENT_HTML,
    DOCUMENT_NOTEBOOK,
    DOCUMENT_OFFICE,
} DocumentKind;

typedef struct {
    Str bytes;
    const char *name;
    const char *type;     // as in HTTP's Content-Type, or NULL to go by the name and the bytes
    const char *encoding; // unless it names its own; NULL for UTF-8
} RawDocument;

DocumentKind convert_kind(const RawDocument *raw);
// Appends UTF-8 with no NUL and no CR. A PDF or an image is an error, which names the document.
// All but plain text goes through parsers that hostile files could stall or crash.
bool convert_to_text(const RawDocument *raw, Buffer *out, Error *error);
// The same for plain text, whatever it looks like.
bool convert_plain(const RawDocument *raw, Buffer *out, Error *error);
// Appends the text of a plain file, line endings unchanged. The error says what else it is.
bool source_decode(Str bytes, const char *name, const char *charset, Buffer *out, Error *error);
