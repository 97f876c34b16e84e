// The user's compilers, interpreters and package caches, and the variables that a command gets.
#pragma once

#include "base/str.h"

// Appends absolute paths, which need not exist.
void toolchains_folders(Strings *folders);
// NAME=value: only what is known to be needed, less the `withheld` names.
Strings toolchains_variables(const Strings *withheld);
