// The process that starts bubblewrap, holds the command to its limits, and ends only once every
// process in the sandbox has, so that the draft is at rest afterwards.
#pragma once

#include "settings/settings.h"
#include "tools/sandbox/mounts.h"

typedef struct {
    const char *command; // for sh -c
    const char *workspace;
    const char *upper, *work; // see MountOptions
    Mounts mounts;            // arranged
    const Strings *variables;
    Str filter;
    const SandboxSettings *limits;
} Launch;

// A task for ChildSetup. Both of the command's streams go to standard output, and its exit status
// is returned. If it was stopped or could not start, standard error says so, in words that follow
// "The command".
int monitor_run(const Launch *launch);
