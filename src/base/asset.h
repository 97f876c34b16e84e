// The files of config/ and data/, compiled in. The settings and word lists are also there as JSON,
// under "json/" and their path.
#pragma once

#include "base/str.h"

typedef struct {
    const char *path; // from the project's root, such as "data/words/en.yaml"
    Str text;         // NUL-terminated
} Asset;

// Sorted by path within a folder; the last has a NULL path.
extern const Asset assets[];

// The file must exist.
Str asset_text(const char *path);
// The next file under `folder` (such as "data/words/") after `previous`, or the first after NULL.
const Asset *asset_next(const char *folder, const Asset *previous);
