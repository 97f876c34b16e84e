// The file or folder that a call names, judged by its name alone. Consent is decided on this,
// before anything is opened, so that no refusal depends on what the file holds or on its existing.
#pragma once

#include "tools/draft/draft.h"
#include "tools/toolbox.h"

// All zero for a call that names none.
typedef struct {
    char *path;        // from the workspace, with links followed
    bool is_hidden;    // outside --allow-read
    bool is_private;   // outside all trust
    bool is_disguised; // private, and named through a link
} Target;

// False if no file tool may have that path. The draft may be NULL.
bool target_find(const Toolbox *toolbox, const Draft *draft, const Tool *tool,
                 const Json *arguments, Target *target, Error *error);
void target_free(Target *target);
