// Changing real files: all of them or none, on record, so that one undo takes them back.
//
// The log first keeps what will be replaced. A child process, which outlives a kill of ours, then
// stages the new files and swaps them in. A journal says how far it got, so that after a power cut
// the next run can finish the step or take it back. All of this blocks, so call it from a worker,
// with a store of the worker's own.
#pragma once

#include "tools/file/swap.h"

// The journal's path is the log's with this ending.
#define STEP_JOURNAL_ENDING "-step"

// `step` names the conversation and the turn. Missing folders are made. ACTION_UNSAFE means that a
// file is no longer as its change expects, or that no copy could be kept.
ActionStatus step_apply(const Workspace *workspace, Store *store, ChangeStep step,
                        const FileChanges *changes, Error *error);
// Settles a step that a crash interrupted. With none, it costs one look-up. Unless it is to `wait`,
// it leaves a step that is still under way alone.
void step_recover(Store *store, bool wait);

// Makes `after` the file `before` with other bytes; with no `before`, a new file.
void file_change_set_bytes(FileChange *change, Str bytes);
