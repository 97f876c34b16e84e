#include "tools/draft/unasked.h"

#include <ctype.h>
#include <fnmatch.h>

#include "base/asset.h"
#include "base/bytes.h"

// Whether the pattern's parts match the path's from its start.
static bool matches_here(Str pattern, Str path, bool is_link) {
    const bool is_folder = str_ends(pattern, STR("/"));
    bool same = true;
    for (Str glob, name; same && str_split(&pattern, '/', &glob);) {
        if (!str_split(&path, '/', &name))
            return is_link;
        if (glob.data[0] != '*' && glob.data[0] != name.data[0])
            return false;
        char *glob_text = str_copy(glob);
        char *name_text = str_copy(name);
        same = fnmatch(glob_text, name_text, 0) == 0;
        free(glob_text);
        free(name_text);
    }
    return same && (is_folder || path.length == 0);
}

static bool matches(Str pattern, Str path, bool is_link) {
    for (Str skipped; path.length; str_split(&path, '/', &skipped))
        if (matches_here(pattern, path, is_link))
            return true;
    return false;
}

Str unasked_warning(const char *path, bool is_link) {
    char *lower = xstrdup(path);
    for (char *c = lower; *c; c++)
        *c = (char)(byte_is_upper(*c) ? tolower(*c) : *c);
    Str warning = STR("");
    bool found = false;
    Str rest = asset_text("data/run-unasked.txt");
    for (Str line; !found && str_split(&rest, '\n', &line);) {
        if (str_starts(line, STR("= ")))
            warning = str_from(line, 2);
        else if (line.length && line.data[0] != '#')
            found = matches(line, str(lower), is_link);
    }
    free(lower);
    return found ? warning : STR("");
}
