#include "engine/card/card_file.h"

#include <dirent.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "os/file.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

// A chunk is its length, its type, its data and a checksum.
enum { CHUNK_HEAD_BYTES = 8, CHUNK_FRAME_BYTES = 12 };

bool card_unpack(Str bytes, Buffer *json, Error *error) {
    Buffer packed = buffer_make(CARD_JSON_MAX_BYTES);
    bool ok = true;
    buffer_add(&packed, bytes);
    if (packed.overflowed)
        ok = FAIL(error, "its text is larger than %zu MiB", CARD_JSON_MAX_BYTES / MIB);
    ok = ok && text_decode(buffer_str(&packed), NULL, json, error);
    buffer_free(&packed);
    return ok;
}

bool card_file_read(const char *path, Buffer *json, Error *error) {
    Buffer bytes = buffer_make(CARD_FILE_MAX_BYTES);
    Error cause = {0};
    const bool ok = file_read(path, &bytes, error) &&
                    (card_unpack(buffer_str(&bytes), json, &cause) ||
                     FAIL(error, "%s is not a character card: %s", path, cause.message));
    error_clear(&cause);
    buffer_free(&bytes);
    return ok;
}

static bool has_card_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (strcasecmp(dot, ".png") == 0 || strcasecmp(dot, ".json") == 0 ||
                   strcasecmp(dot, ".charx") == 0);
}

static int is_card_entry(const struct dirent *entry) {
    return entry->d_name[0] != '.' && has_card_extension(entry->d_name);
}

Strings card_files_list(void) {
    static const char *const folders[] = {"", "cards/"};
    Strings paths = {0};
    for (size_t i = 0; i < COUNT(folders); i++) {
        char *folder = file_config_path(folders[i]);
        struct dirent **entries = NULL;
        const int count = scandir(folder, &entries, is_card_entry, alphasort);
        for (int entry = 0; entry < count; entry++) {
            strings_addf(&paths, "%s%s", folder, entries[entry]->d_name);
            free(entries[entry]);
        }
        free((void *)entries);
        free(folder);
    }
    return paths;
}

Str card_file_stem(const char *path) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot ? (Str){name, (size_t)(dot - name)} : str(name);
}

char *card_file_find(const char *name) {
    const bool is_path = strchr(name, '/') || has_card_extension(name);
    if (is_path && access(name, F_OK) == 0)
        return xstrdup(name);
    Strings paths = card_files_list();
    char *found = NULL;
    for (size_t i = 0; i < paths.count && !found; i++) {
        const Str stem = card_file_stem(paths.items[i]);
        if (strcasecmp(stem.data, name) == 0 ||
            (strlen(name) == stem.length && strncasecmp(stem.data, name, stem.length) == 0))
            found = xstrdup(paths.items[i]);
    }
    strings_free(&paths);
    return found || !is_path ? found : xstrdup(name);
}
