// The upper folder of an overlay, read and written while it is not mounted.
#pragma once

#include "tools/file/safe_file.h"

typedef struct {
    const Workspace *real;
    Workspace upper;
} Overlay;

typedef enum {
    UPPER_NOTHING, // the real file shows through
    UPPER_DELETED, // it, or a folder above it, is deleted or replaced
    UPPER_PRESENT, // a file, a link or a folder
} UpperState;

// A path at which the overlay may differ from the real files.
typedef struct {
    char *path;
    struct stat real, drafted; // the mode is 0 for nothing
    bool implied;              // it went with a folder above it, and has no whiteout of its own
} UpperEntry;

typedef LIST(UpperEntry) UpperEntries;

bool upper_is_whiteout(mode_t mode);
UpperState upper_state(const Overlay *overlay, const char *path);
// Lists each folder before what it holds, by name. The cost is that of the upper folder and of the
// real folders that it deletes.
void upper_entries(const Overlay *overlay, UpperEntries *entries);
void upper_entries_free(UpperEntries *entries);
// Puts what a command left into the form that the other functions expect: opaque folders become
// whiteouts, and every folder can be entered and written.
void upper_normalize(const Overlay *overlay);

// A `mode` of 0 is the usual one for a new file. These three make the folders above `path`, and
// set errno when they fail.
bool upper_write(const Overlay *overlay, const char *path, Str bytes, mode_t mode);
bool upper_delete(const Overlay *overlay, const char *path);
// Lets the real file show through again. A folder goes only if it is empty.
bool upper_revert(const Overlay *overlay, const char *path);
