// The text that a reader sees on a page.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends the text of `html`, which is UTF-8, with no scripts, styles, menus or hidden elements.
// Some malformed pages take very long, so call this in a child with a time limit.
bool html_to_text(Str html, Buffer *out, Error *error);
