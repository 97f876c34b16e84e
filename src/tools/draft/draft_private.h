// The inside of a draft, for the files of this folder.
#pragma once

#include "store/bases.h"
#include "tools/draft/draft.h"
#include "tools/draft/upper.h"

struct Draft {
    Overlay overlay;
    char *folder, *work, *marker;
    Store *bases; // NULL until the draft is opened; while it is open, no other process can do so
};

// Makes the folders if need be, and settles it after a command that was cut short.
bool draft_open(Draft *draft, Error *error);

// What is in a draft, and what it was made from.
typedef struct {
    UpperEntries entries;
    Bases bases;
} Survey;

// The draft must be open. Free the survey in any case.
bool survey_take(Draft *draft, Survey *survey, Error *error);
void survey_free(Survey *survey);
// NULL if the path has none.
const Base *survey_base(const Survey *survey, const char *path);

// Makes `real` the base of `path`.
bool draft_keep_base(Draft *draft, const char *path, const Snapshot *real, bool by_tool,
                     Error *error);
// A number that changes when the file does.
uint64_t file_stamp(const struct stat *status);
