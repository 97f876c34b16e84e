// Character cards as files: JSON, a PNG with a `ccv3` or `chara` chunk, or a .charx archive.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define CARD_FILE_MAX_BYTES (64 * MIB)
#define CARD_JSON_MAX_BYTES (8 * MIB)

// Appends the card's JSON, in UTF-8, to `json`.
bool card_unpack(Str bytes, Buffer *json, Error *error);
bool card_file_read(const char *path, Buffer *json, Error *error);

// The paths of what could be cards in the settings folder and its `cards` folder, sorted.
Strings card_files_list(void);
// A file's name without its folder and extension.
Str card_file_stem(const char *path);
// The file that `name` stands for: a path, or a listed file's name or stem in any case. NULL if it
// is neither. The caller frees it.
char *card_file_find(const char *name);
