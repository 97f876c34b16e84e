#include "tools/file/agents_file.h"

#include "base/text.h"
#include "tools/runner.h"

static bool read_located(const Toolbox *toolbox, const char *path, Buffer *out, Error *error) {
    struct stat found;
    if (safe_file_stat(&toolbox->workspace, path, &found, NULL) != ACTION_DONE)
        return true;
    if (private_files_match(toolbox->private_files, path))
        return FAIL(error, "it is a private file, or a link to one");
    if (found.st_size > (off_t)AGENTS_FILE_MAX_BYTES)
        return FAIL(error, "it is larger than %zu KiB", AGENTS_FILE_MAX_BYTES / KIB);
    Snapshot file = {0};
    const bool ok = safe_file_read(&toolbox->workspace, path, &file, error) == ACTION_DONE &&
                    text_decode(buffer_str(&file.bytes), NULL, out, error);
    text_unify_newlines(out);
    snapshot_free(&file);
    return ok;
}

bool agents_file_read(const Toolbox *toolbox, Buffer *out, Error *error) {
    char *path = NULL;
    const bool ok =
        workspace_locate(&toolbox->workspace, AGENTS_FILE, &path, error) == ACTION_DONE &&
        read_located(toolbox, path, out, error);
    free(path);
    return ok;
}
