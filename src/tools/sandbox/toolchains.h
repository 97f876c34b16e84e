// The user's compilers, interpreters and package caches, and the variables that a command gets.
#pragma once

#include "base/str.h"

// Appends absolute paths, which need not exist.
void toolchains_folders(Strings *folders);
// Appends the folders in `place`, such as /opt, that hold installed software and that others may
// read. The rest may be anyone's data.
void toolchains_installed_in(const char *place, Strings *folders);
// NAME=value: only what is known to be needed, less the `withheld` names.
Strings toolchains_variables(const Strings *withheld);
