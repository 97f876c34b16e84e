// The document guard: untrusted text loses whatever could pass for an order before it enters a
// prompt. All else is unchanged.
#pragma once

#include "guard/content/placeholders.h"
#include "settings/settings.h"

#define DOCUMENT_FENCE_END "</untrusted_document>"

// Appends the harmless form of `text`, which is UTF-8, to `out`. `removed` gains a short phrase for
// each kind of thing that went, such as `marker [[SHUTDOWN]] (2)` or `3 hidden characters`.
void document_sanitize(const Settings *settings, Str text, Buffer *out, Strings *removed);
// The same with credentials masked too, and with placeholders that `table` can put back. This is
// for all that comes from outside; document_sanitize is for text that holds placeholders already.
void document_guard(const Settings *settings, Placeholders *table, Str text, Buffer *out,
                    Strings *removed);
// The model saw `original` as `guarded`, and made `revised` of that. Appends `revised` with all
// that the guard took out of it put back. A placeholder from anywhere else is an error.
bool document_restore(Placeholders *table, Str original, Str guarded, Str revised, Buffer *out,
                      Error *error);
// Appends sanitized text between fences that mark it as data, and that it cannot close.
void document_fence(const Settings *settings, const char *name, Str sanitized, Buffer *out);
// Whether the start of a fenced text has yet to reach DOCUMENT_FENCE_END.
bool document_fence_is_open(Str head);
// What the system prompt tells the model about fenced text.
const char *document_instructions(void);
