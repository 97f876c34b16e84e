// A reply's Markdown as rows for the screen. It decodes no entities and drops no letters or digits,
// so it cannot assemble what a guard did not see.
#pragma once

#include "ui/term/line.h"

typedef struct Markdown Markdown;

Markdown *markdown_new(size_t width);
void markdown_free(Markdown *markdown);

// `text` is the whole reply so far, and begins with the text of the last call. Only its open end
// is laid out again. The rows are valid until the next call.
const Lines *markdown_update(Markdown *markdown, Str text);

// Appends the content of each code block, as it was written.
void markdown_code_blocks(Str text, Strings *out);
