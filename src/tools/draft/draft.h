// The draft: a conversation's changes to a workspace, kept outside it until they are reviewed.
//
//   $XDG_DATA_HOME/chaperone/drafts/NAME/HASH-OF-THE-WORKSPACE/
//       upper/     the changed files, as the upper folder of an overlay mount
//       work/      the overlay's scratch folder
//       bases.db   what each real file was when the draft first changed it
//       command    exists while a command runs; its time is when that began
//
// In upper/, whatever is not a file, a link or a folder stands for a deletion: a whiteout, or a
// FIFO where the system lets nobody make one. Paths are from the workspace, as draft_locate gives
// them. One thread at a time may use a draft, and any call may take time by the draft's size.
#pragma once

#include "os/loop.h"
#include "tools/file/safe_file.h"

// A draft whose name starts like this is not meant to outlast its run, and is removed after a day.
#define DRAFT_PASSING_PREFIX "passing-"

typedef struct Draft Draft;

// Nothing is made on disk until something changes. The workspace must outlive the draft.
Draft *draft_new(const Workspace *workspace, const char *name);
// What is on disk stays, for the next draft of that name.
void draft_free(Draft *draft);
// Whether anything is on disk. It may still all equal the workspace, or be ignored by git.
bool draft_exists(const Draft *draft);
// Whether this process holds it, so that no other can have changed it.
bool draft_is_open(const Draft *draft);
// Passes the hold on a draft from `earlier` to a new `draft`. False if either is NULL, if `earlier`
// has no hold, or if they are different drafts.
bool draft_take_over(Draft *draft, Draft *earlier);
bool draft_discard(Draft *draft, Error *error);
// Takes these entries out of the draft at once, and leaves it to a child
// process to remove their files. For use on the loop.
void draft_throw_away(Draft *draft, const Strings *paths, Loop *loop);
// Removes the drafts of that name in every workspace.
void draft_delete_all(const char *name);
// The folder of all drafts. The caller frees it.
char *draft_storage(void);

// The workspace as the draft shows it. For these four, a NULL draft shows the real files.

// Like workspace_locate, with the links that the draft adds or removes.
ActionStatus draft_locate(const Draft *draft, const Workspace *workspace, const char *path,
                          char **inside, Error *error);
// Where to read `path` with the safe_file functions: the workspace, or the upper folder. NULL if
// the draft has deleted it.
const Workspace *draft_layer(const Draft *draft, const Workspace *workspace, const char *path);

typedef struct {
    char *name;
    struct stat status;
} FolderEntry;

typedef LIST(FolderEntry) FolderEntries;

// Appends what a folder holds, unsorted; the caller frees the names. It fails past `limit` entries.
ActionStatus draft_read_folder(const Draft *draft, const Workspace *workspace, const char *path,
                               size_t limit, FolderEntries *entries, Error *error);
// Appends the draft's regular files to `files`, and to `hidden` the real files and whole folders
// that it replaces or deletes.
void draft_list(const Draft *draft, Strings *files, Strings *hidden);

// For file tools. `seen` is the real file that the change was made from; it becomes the base if
// the draft has none for the path yet. A NULL `seen` makes whatever is really there a conflict.
bool draft_write(Draft *draft, const char *path, const Snapshot *seen, Str bytes, Error *error);
bool draft_remove(Draft *draft, const char *path, const Snapshot *seen, Error *error);

// For commands. If the first succeeds, the two folders can be mounted. The second keeps the bases
// of what the command changed; if it is not called, the next review or change does that first.
bool draft_before_command(Draft *draft, Error *error);
bool draft_after_command(Draft *draft, Error *error);
const char *draft_upper(const Draft *draft);
const char *draft_work(const Draft *draft);
