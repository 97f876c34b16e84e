// The work on a draft and on the real files that is too slow for the loop. Each function is for a
// worker, and touches nothing but its job.
#pragma once

#include "chat/draft.h"

typedef struct {
    // Given.
    Draft *draft;
    const Workspace *workspace;
    const PrivateFiles *private_files;
    const char *log;
    ChangeStep step;
    Verdict about;   // what all the verdicts share
    bool unattended; // nobody looks at the review

    // Results.
    Review *review; // of the draft as it now is; NULL if that is not known
    LIST(Verdict) verdicts;
    Strings texts;    // that the verdicts point to
    Strings left_out; // paths whose changes have gone from the draft without being applied
    size_t applied;
    bool is_stale; // a file changed while the review waited, so there is a new one
    char *undone;  // in words
    Error error;
} DraftJob;

typedef void JobWork(DraftJob *job);

void job_review(DraftJob *job);
// Also takes the changes that conflict with the user's out of the draft.
void job_refresh(DraftJob *job);
// These two act on `review`.
void job_apply(DraftJob *job);
void job_discard(DraftJob *job);
// With no `step.turn` it takes back the workspace's last turn, and else as chat_undo_since says.
void job_undo(DraftJob *job);

// Frees the results but the review and `undone`.
void job_clear(DraftJob *job);
