// Changes to files, each with what it replaced, so that they can be taken back. A step is the
// changes that were made together, all or none.
#pragma once

#include "base/str.h"
#include "store/verdicts.h"

// A larger file cannot be kept, so it must not be changed.
#define CHANGE_MAX_BYTES (64 * MIB)
// Past either of these the oldest steps are forgotten, but never a workspace's last turn for size.
#define STEPS_KEPT_BYTES (256 * MIB)
enum { STEPS_KEPT = 1000 };

typedef struct {
    RowId id;
    const char *workspace;
    RowId conversation, turn; // the turn is its user's message; both are 0 for an undo
} ChangeStep;

typedef struct {
    const char *path;            // absolute
    unsigned old_mode, new_mode; // with the type; 0 for nothing
    int64_t old_user, old_group; // -1 if not known
    uint64_t new_hash;
    Str old_attributes, old_content; // any bytes
} Change;

// What is visited is valid only during the visit, in which the store must not be written.
typedef void StepVisitor(void *context, const ChangeStep *step);
typedef void ChangeVisitor(void *context, const Change *change);

// Call it before touching the files: the record is on the disk when this returns. Fills in the id.
// The step is pending until one of the next two settles it.
bool step_add(Store *store, ChangeStep *step, const Change *changes, size_t count, Error *error);
bool step_mark_done(Store *store, RowId id, Error *error);
bool step_forget(Store *store, RowId id, Error *error);
bool steps_mark_undone(Store *store, const RowIds *ids, Error *error);
bool steps_mark_told(Store *store, const RowIds *ids, Error *error);

bool steps_pending(Store *store, StepVisitor *visit, void *context, Error *error);
// These two append steps that are done, and neither undone nor an undo, oldest first.
// Those of the last turn that changed the workspace.
bool steps_of_last_turn(Store *store, const char *workspace, RowIds *ids, Error *error);
// Those of the conversation in this workspace, from that turn on.
bool steps_since(Store *store, const char *workspace, RowId conversation, RowId turn, RowIds *ids,
                 Error *error);
// What the conversation's model does not know yet: the steps that were undone, or with `undone`
// false, those that stand although their turn was taken back or is `replaced` (else 0) or later.
bool steps_untold(Store *store, const char *workspace, RowId conversation, bool undone,
                  RowId replaced, RowIds *ids, Error *error);
// In the order of their paths. Without `contents`, the old content and attributes are empty.
bool changes_of_step(Store *store, RowId step, bool contents, ChangeVisitor *visit, void *context,
                     Error *error);
