#include "tools/target.h"

#include "tools/runner.h"

static bool is_hidden(const char *path) {
    return (path[0] == '.' && path[1]) || strstr(path, "/.");
}

// It may be a file or a folder.
static bool is_private(const PrivateFiles *files, const char *path) {
    char *folder = xformat("%s/", path);
    const bool found = private_files_match(files, path) ||
                       (strcmp(path, ".") != 0 && private_files_match(files, folder));
    free(folder);
    return found;
}

// Whether the path, as it was given, ends in all of the real one.
static bool spells_out(Str given, Str real) {
    given.length -= str_ends(given, STR("/"));
    return str_equal(given, real) ||
           (str_ends(given, real) && given.data[given.length - real.length - 1] == '/');
}

bool target_find(const Toolbox *toolbox, const Draft *draft, const Tool *tool,
                 const Json *arguments, Target *target, Error *error) {
    *target = (Target){0};
    const char *argument = tool->traits.path_argument;
    const char *given = argument ? json_get_string(arguments, argument) : NULL;
    if (!given)
        return true;
    if (draft_locate(draft, &toolbox->workspace, given, &target->path, error) != ACTION_DONE)
        return false;
    target->is_hidden = is_hidden(target->path);
    target->is_private = is_private(toolbox->private_files, target->path);
    target->is_disguised = target->is_private && !spells_out(str(given), str(target->path));
    return true;
}

void target_free(Target *target) {
    free(target->path);
    *target = (Target){0};
}
