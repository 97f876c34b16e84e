// Whether a message plainly forbids changes: "don't change anything", or "don't touch a.txt".
#pragma once

#include "guard/gate/keyword.h"
#include "guard/gate/typed.h"

// `words` are classified. `path` is the file that would change, or NULL.
bool no_changes_in(const Keywords *keywords, const Words *words, const Value *path);
