// The text inside a Markdown block: emphasis, code spans and links.
#pragma once

#include "ui/term/line.h"

// Appends `text` in the style `base`. Line breaks stay, and only punctuation is ever left out.
void markdown_span_add(Line *line, Style base, Str text);
