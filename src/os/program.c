#include "os/program.h"

#include <unistd.h>

#include "base/str.h"

char *program_find(const char *name) {
    Str folder;
    for (Str rest = str(getenv("PATH")); str_split(&rest, ':', &folder);) {
        char *path = xformat("%.*s/%s", STR_ARGS(folder), name);
        if (str_starts(folder, STR("/")) && access(path, X_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}
