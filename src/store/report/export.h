// A conversation as a document, for `export` and /export. It is safe to print, and holds no
// withheld text.
#pragma once

#include <cJSON.h>

#include "base/buffer.h"
#include "store/conversations.h"

typedef enum { EXPORT_MARKDOWN, EXPORT_JSON } ExportForm;

// Appends the messages, with the verdicts among them, to `out`.
bool export_conversation(Store *store, RowId id, ExportForm form, Buffer *out, Error *error);
// The JSON form without its messages and verdicts. The caller deletes it.
cJSON *export_heading(const Conversation *conversation);
