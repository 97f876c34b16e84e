#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <stdio.h>

#include "base/text.h"

bool file_read_descriptor(int descriptor, const char *name, Buffer *out, Error *error) {
    char block[64 * KIB];
    for (;;) {
        const ssize_t length = read(descriptor, block, sizeof block);
        if (length == 0)
            return true;
        if (length < 0 && errno != EINTR)
            return FAIL(error, "cannot read %s: %s", name, strerror(errno));
        if (length > 0 && !buffer_add(out, (Str){block, (size_t)length})) {
            char *limit = text_size(out->limit);
            error_set(error, "%s is larger than the limit of %s", name, limit);
            free(limit);
            return false;
        }
    }
}

static bool read_descriptor_text(int descriptor, const char *name, Buffer *out, Error *error) {
    Buffer bytes = buffer_make(out->limit);
    Error cause = {0};
    bool ok = file_read_descriptor(descriptor, name, &bytes, error);
    if (ok && !text_decode(buffer_str(&bytes), NULL, out, &cause))
        ok = FAIL(error, "%s: %s", name, cause.message);
    if (ok && memchr(buffer_text(out), '\0', out->length))
        ok = FAIL(error, "%s: it holds NUL bytes, so it is not text; save it as UTF-8", name);
    text_unify_newlines(out);
    error_clear(&cause);
    buffer_free(&bytes);
    return ok;
}

typedef bool Reader(int descriptor, const char *name, Buffer *out, Error *error);

static bool read_path(Reader *reader, const char *path, Buffer *out, Error *error) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    const bool ok = reader(descriptor, path, out, error);
    close(descriptor);
    return ok;
}

bool file_read(const char *path, Buffer *out, Error *error) {
    return read_path(file_read_descriptor, path, out, error);
}

bool file_read_text(const char *path, Buffer *out, Error *error) {
    return read_path(read_descriptor_text, path, out, error);
}

bool file_write_descriptor(int descriptor, Str bytes) {
    while (bytes.length) {
        const ssize_t written = write(descriptor, bytes.data, bytes.length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = str_from(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

bool file_replace(const char *path, Str bytes, Error *error) {
    char *draft = xformat("%s.XXXXXX", path);
    const int descriptor = mkstemp(draft);
    struct stat old;
    const bool ok = descriptor >= 0 &&
                    (stat(path, &old) != 0 || fchmod(descriptor, old.st_mode & 0777) == 0) &&
                    file_write_descriptor(descriptor, bytes) && fsync(descriptor) == 0 &&
                    rename(draft, path) == 0;
    if (!ok)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    if (descriptor >= 0) {
        close(descriptor);
        if (!ok)
            unlink(draft);
    }
    free(draft);
    return ok;
}

bool file_make_parents(const char *path, Error *error) {
    char *folder = xstrdup(path);
    bool ok = true;
    for (char *slash = folder; ok && *slash && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (mkdir(folder, 0700) != 0 && errno != EEXIST && access(folder, F_OK) != 0)
            ok = FAIL(error, "cannot make the folder %s: %s", folder, strerror(errno));
        *slash = '/';
    }
    free(folder);
    return ok;
}

char *file_config_path(const char *name) {
    return path_xdg("XDG_CONFIG_HOME", ".config", name);
}

char *file_data_path(const char *name) {
    return path_xdg("XDG_DATA_HOME", ".local/share", name);
}

char *file_cache_path(const char *name) {
    return path_xdg("XDG_CACHE_HOME", ".cache", name);
}
