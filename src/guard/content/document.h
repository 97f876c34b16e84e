// The document guard: untrusted text loses whatever could pass for an order before it enters a
// prompt. All else is unchanged.
#pragma once

#include "base/buffer.h"
#include "settings/settings.h"

#define DOCUMENT_FENCE_END "</untrusted_document>"

// Appends the harmless form of `text`, which is UTF-8, to `out`. `removed` gains a short phrase for
// each kind of thing that went, such as `marker [[SHUTDOWN]] (2)` or `3 hidden characters`.
void document_sanitize(const Settings *settings, Str text, Buffer *out, Strings *removed);
// Appends sanitized text between fences that mark it as data, and that it cannot close.
void document_fence(const Settings *settings, const char *name, Str sanitized, Buffer *out);
// Whether the start of a fenced text has yet to reach DOCUMENT_FENCE_END.
bool document_fence_is_open(Str head);
// How many of the guard's placeholders the text holds.
size_t document_count_placeholders(Str text);
// What the system prompt tells the model about fenced text.
const char *document_instructions(void);
