// Changes to files, each with what it replaced, so that it can be taken back.
#pragma once

#include "base/str.h"
#include "store/store.h"

// A larger file cannot be kept, so it must not be changed.
#define CHANGE_MAX_BYTES (64 * MIB)
// Past either of these the oldest changes are forgotten.
#define CHANGES_KEPT_BYTES (256 * MIB)
enum { CHANGES_KEPT = 1000 };

typedef struct {
    RowId id;
    RowId verdict; // that let it run; 0 for an undo
    RowId undoes;  // for an undo: the change that it takes back
    int64_t time;
    const char *path; // absolute
    Str old_content;  // any bytes
    uint64_t new_hash;
    unsigned old_mode;
    bool existed; // if not, there is no old content or mode
    bool removed; // the change leaves no file, so there is no hash
} Change;

// The change is valid only during the visit, in which the store must not be written.
typedef void ChangeVisitor(void *context, const Change *change);

// Call it before touching the file: the record is on the disk when this returns. Fills in the id
// and the time.
bool change_add(Store *store, Change *change, Error *error);
// For a change that could not be made after all.
bool change_forget(Store *store, RowId id, Error *error);
// The last change that is neither undone nor an undo. If there is none, there is no visit.
bool change_last(Store *store, ChangeVisitor *visit, void *context, Error *error);
bool change_mark_undone(Store *store, RowId id, Error *error);
