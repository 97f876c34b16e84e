// Finds what a command must not see or change under a folder. A scan remembers each folder that it
// has read, so a later one costs one lstat a folder, however many files there are.
#pragma once

#include <stdatomic.h>

#include "settings/settings.h"
#include "tools/sandbox/mounts.h"

typedef struct Scan Scan;

typedef struct {
    size_t depth;        // how many levels of folders are read; SIZE_MAX for all
    bool hides_unshared; // also hide what other users may not read, such as /etc/shadow
    bool skims_packages; // read only the top of folders such as lib, with their sample keys
    bool is_git_folder;
    bool shows_history; // git is meant to work in the repositories that it finds
} ScanRules;

// `root` is absolute, with no links in it.
Scan *scan_new(const Settings *settings, const char *root, ScanRules rules);
void scan_free(Scan *scan);
const char *scan_root(const Scan *scan);
// Appends mounts that hide private files and git's objects and protect each .git, and a MOUNT_TEXT
// with no text yet for each file of git's settings. Once `*stop` is set, it returns early with only
// some of them.
void scan_run(Scan *scan, const atomic_bool *stop, Mounts *mounts);
