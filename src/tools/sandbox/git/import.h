// Copies the history of one folder into another repository.
#pragma once

#include "tools/sandbox/git/run.h"

// Makes `branch` in `to` from the last commits of HEAD in `from` that changed `from->path`. Each
// holds that folder alone, which `to` must be able to borrow, and names its original.
bool import_commits(const Git *from, const Git *to, const char *branch);
