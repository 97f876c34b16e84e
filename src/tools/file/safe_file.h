// One file in a workspace, reached without following any link. A path from workspace_locate has
// none, so a link met here was put there since, and is refused.
#pragma once

#include "base/buffer.h"
#include "store/changes.h"
#include "tools/file/workspace.h"

// The largest file that is read, changed or kept for undo.
#define SAFE_FILE_LIMIT CHANGE_MAX_BYTES
#define SAFE_FILE_MISSING_MESSAGE "%s does not exist; list_dir shows what does"

// A file as it was at one moment.
typedef struct {
    bool exists;
    struct stat status;
    Buffer bytes;      // the content, or the target of a link
    Buffer attributes; // see attributes_read; only safe_file_capture takes them
} Snapshot;

void snapshot_free(Snapshot *snapshot);
// The type and permissions, or 0 for nothing.
mode_t snapshot_mode(const Snapshot *snapshot);
// Whether they have the same type, permissions and bytes.
bool snapshot_equal(const Snapshot *a, const Snapshot *b);

// The status of whatever is there, without opening it. That nothing is there is a failure.
ActionStatus safe_file_stat(const Workspace *workspace, const char *path, struct stat *found,
                            Error *error);
// Says what is there instead of a regular file.
ActionStatus safe_file_refuse_kind(const char *path, const struct stat *found, Error *error);
// Only regular files are read. A missing file is no failure. Free the bytes in any case.
ActionStatus safe_file_read(const Workspace *workspace, const char *path, Snapshot *snapshot,
                            Error *error);
// The same with only the first few kilobytes, of a file of any size.
ActionStatus safe_file_read_start(const Workspace *workspace, const char *path, Snapshot *snapshot,
                                  Error *error);
// Takes a file, a link or a folder with all that it takes to bring it back. Below a file or a link
// there is nothing. Free the snapshot in any case.
ActionStatus safe_file_capture(const Workspace *workspace, const char *path, Snapshot *snapshot,
                               Error *error);
// Opens the folder that holds `path`, and points `*name` to the last part. -1, with errno set, if
// it is missing, or a file or a link is in the way.
int safe_file_open_parent(const Workspace *workspace, const char *path, const char **name);
ActionStatus safe_file_open_folder(const Workspace *workspace, const char *path, int *descriptor,
                                   Error *error);
