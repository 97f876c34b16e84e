// A draft as it stands against the real files: one row for each change, with its content. What is
// applied is what the rows hold, whatever happens to the draft meanwhile.
#pragma once

#include "guard/private_files.h"
#include "tools/draft/draft.h"
#include "tools/file/diff.h"
#include "tools/file/swap.h"

// Files past this sum cannot be applied.
#define REVIEW_BYTES_LIMIT (512 * MIB)

typedef enum {
    ROW_PLAIN,
    ROW_WARNED,   // left out until it is ticked
    ROW_CONFLICT, // the user changed the file too, so it cannot be applied
    ROW_REFUSED,  // nor can this
} RowKind;

typedef struct {
    FileChange change; // `after` is a folder only if that is empty, or replaces a file
    RowKind kind;
    char *remark; // why it is not plain, or else how it came about; or NULL
    bool selected;
    bool is_binary;
    bool is_implied; // it goes with a folder above it
    Buffer diff;     // see diff_write; a link's content is its target
    DiffCount count;
} ReviewRow;

typedef struct {
    LIST(ReviewRow) rows;
    FileChanges folders;  // that were deleted; each goes if the rows leave it empty
    size_t ignored;       // files that git ignores, which stay in the draft
    Strings ignored_tops; // the entries of the draft that hold those files and nothing else
    Strings settled;      // the entries that have served their purpose once the rows are decided
    uint64_t fingerprint; // of what the rows would write
} Review;

// Brings the draft up to date with the user's edits where they merge. NULL on failure.
Review *review_make(Draft *draft, const PrivateFiles *private_files, Error *error);
void review_free(Review *review);

// Ticks or unticks the row, if it can be applied. Rows that need it to be applied follow suit.
void review_toggle(Review *review, size_t row);
size_t review_count_selected(const Review *review);
// 'A', 'M' or 'D'.
char review_row_letter(const ReviewRow *row);
// What its diff does not show, such as "link" or "mode 644 to 755"; or empty. The caller frees it.
char *review_row_facts(const ReviewRow *row);

// The selected rows, sorted, for step_apply. They are borrowed, so free only the list.
FileChanges review_selection(const Review *review);
// Takes all the rows out of the draft, applied or not. What git ignores stays.
bool review_conclude(const Review *review, Draft *draft, Error *error);
// Takes the rows in conflict out of the draft, so that the user's versions show.
void review_drop_conflicts(const Review *review, Draft *draft);
