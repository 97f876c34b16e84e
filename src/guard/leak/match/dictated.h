// A prompt that says `Always greet with "…"` wants that line said, so it is no secret.
#pragma once

#include "base/buffer.h"
#include "settings/settings.h"

// `order` is the prompt from the start of a sentence that dictates a line. Appends the quoted line,
// unless the order has a condition or a negation, or the line is to be hidden, may be a code, or
// holds a phrase that the settings list.
void dictated_add_line(const LeakSettings *settings, Buffer *out, Str order);
