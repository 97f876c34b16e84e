#include "os/settings_file.h"

#include <errno.h>
#include <unistd.h>

#include "os/file.h"

Settings *settings_load(const char *path, Error *error) {
    char *file = path ? xstrdup(path) : file_config_path("config.yaml");
    const bool is_absent = !path && access(file, F_OK) != 0 && errno == ENOENT;
    Buffer text = buffer_make(SETTINGS_MAX_BYTES);
    Settings *settings = NULL;
    if (is_absent || file_read_text(file, &text, error))
        settings = settings_parse(buffer_str(&text), file, error);
    buffer_free(&text);
    free(file);
    return settings;
}
