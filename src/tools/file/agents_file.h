// The workspace's instructions for the model.
#pragma once

#include "tools/toolbox.h"

#define AGENTS_FILE "AGENTS.md"
#define AGENTS_FILE_MAX_BYTES (256 * KIB)

// Appends the file's text, if there is such a file. A link counts as its target, and one that a
// trusted read could not follow is an error.
bool agents_file_read(const Toolbox *toolbox, Buffer *out, Error *error);
