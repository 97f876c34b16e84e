// The file system that a command sees, as a list of mounts, and as bubblewrap's arguments.
#pragma once

#include "base/str.h"

// Of two mounts at one path, the later kind lies on top.
typedef enum {
    MOUNT_SCRATCH,      // an empty, writable folder in memory
    MOUNT_DRAFT,        // the workspace under the draft
    MOUNT_HIDE_FILE,    // a stand-in that cannot be opened
    MOUNT_HIDE_FOLDER,  // a stand-in that cannot be listed
    MOUNT_READ,         // the real file or folder, or else `text`, read-only, if it is not in sight
    MOUNT_PROTECT,      // the same, if it is
    MOUNT_LAYER,        // the real folder under the layer `text`, read-only
    MOUNT_HIDE_OBJECTS, // like MOUNT_HIDE_FOLDER, for git's objects until they have been checked
    MOUNT_TEXT,         // a read-only file that holds `text`
    MOUNT_LINK,         // a symbolic link to `text`
} MountKind;

typedef struct {
    MountKind kind;
    char *path; // absolute, with no links in it
    char *text;
} Mount;

typedef LIST(Mount) Mounts;

// Copies the strings. `text` is NULL for most kinds.
void mounts_add(Mounts *mounts, MountKind kind, const char *path, const char *text);
// Drops those of that kind at these paths, which it sorts.
void mounts_drop(Mounts *mounts, MountKind kind, Strings *paths);
// Puts each folder before what is in it, and drops what would have no effect.
void mounts_arrange(Mounts *mounts);
void mounts_free(Mounts *mounts);

typedef struct {
    const char *upper, *work; // the draft's folders; with none, changes are thrown away
    size_t scratch_bytes;
    int (*open_text)(Str text); // a descriptor that bubblewrap can read the text from
} MountOptions;

// The mounts must be arranged.
void mounts_arguments(const Mounts *mounts, const MountOptions *options, Strings *arguments);
// Appends the words of `line`, which spaces separate.
void arguments_add(Strings *arguments, const char *line);
