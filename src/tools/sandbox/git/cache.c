#include "tools/sandbox/git/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/file.h>

#include "base/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/stamp.h"

enum { UNUSED_SECONDS = 7 * 24 * 60 * 60, LOCK_POLL_MS = 10, SLOW_FAILURE_MS = 2000 };

char *cache_folder(Str key) {
    char *name = xformat("git/%016" PRIx64, str_hash(key));
    char *path = file_data_path(name);
    free(name);
    return path;
}

bool cache_touch(const char *folder) {
    return utimensat(AT_FDCWD, folder, NULL, 0) == 0;
}

bool cache_read(const char *folder, const char *name, Buffer *out) {
    char *path = path_join(folder, name);
    const bool ok = file_read(path, out, NULL);
    free(path);
    return ok;
}

bool cache_write(const char *folder, const char *name, Str bytes) {
    char *path = path_join(folder, name);
    const bool ok = file_make_parents(path, NULL) && file_replace(path, bytes, NULL);
    free(path);
    return ok;
}

void cache_remove(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    folder_remove_tree(AT_FDCWD, path);
    free(path);
}

bool cache_make_once(const char *folder, CacheWork *fill, void *context) {
    if (cache_touch(folder))
        return true;
    char *staged = xformat("%s.XXXXXX", folder);
    // Another process may have been quicker.
    const bool ok = mkdtemp(staged) && fill(context, staged) &&
                    (rename(staged, folder) == 0 || cache_touch(folder));
    folder_remove_tree(AT_FDCWD, staged);
    free(staged);
    return ok;
}

// Makes the folder too. -1 on failure.
static int lock(const char *folder, const atomic_bool *stop) {
    if (!cache_touch(folder) && file_make_parents(folder, NULL))
        mkdir(folder, S_IRWXU);
    const int descriptor = folder_open(AT_FDCWD, folder);
    while (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (*stop || errno != EWOULDBLOCK) {
            folder_close(descriptor);
            return -1;
        }
        poll(NULL, 0, LOCK_POLL_MS);
    }
    return descriptor;
}

// A slow failure is remembered too, or every command would wait for it.
static bool refresh(const char *folder, uint64_t stamp, const atomic_bool *stop, CacheWork *fill,
                    void *context) {
    Buffer text = buffer_make(KIB);
    cache_read(folder, "stamp", &text);
    char *outcome = NULL;
    const bool is_current =
        strtoull(buffer_text(&text), &outcome, 16) == stamp && stamp != STAMP_UNSETTLED;
    bool ok = str_is(str(outcome), " done");
    if (!is_current) {
        cache_remove(folder, "stamp");
        const int64_t begun = clock_steady_ms();
        ok = fill(context, folder);
        buffer_truncate(&text, 0);
        buffer_addf(&text, "%" PRIx64 " %s", stamp, ok ? "done" : "failed");
        if (ok || (!*stop && clock_steady_ms() - begun > SLOW_FAILURE_MS))
            cache_write(folder, "stamp", buffer_str(&text));
        char *all = file_data_path("git");
        folder_remove_old(all, "", UNUSED_SECONDS);
        free(all);
    }
    buffer_free(&text);
    return ok;
}

bool cache_use(const char *folder, uint64_t stamp, const atomic_bool *stop, CacheWork *fill,
               CacheWork *use, void *context) {
    const int locked = lock(folder, stop);
    const bool ok =
        locked >= 0 && refresh(folder, stamp, stop, fill, context) && use(context, folder);
    folder_close(locked);
    return ok;
}
