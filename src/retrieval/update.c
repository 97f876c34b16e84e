#include "retrieval/update.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "document/source.h"
#include "guard/content/masking.h"
#include "os/file.h"
#include "os/ripgrep.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

#define FOLDER_TEXT_LIMIT (8 * MIB) // of one file
enum {
    FOLDER_FILE_LIMIT = 200000,
    SAMPLE_BYTES = 1024,
    COMMIT_EVERY_MS = 1000, // so that an interrupted run is not lost
    NO_STAMP = 0,           // of a file that is to be read again
};

typedef struct {
    Index *index;
    Update *update;
    Strings paths; // from the folder
    Buffer full;   // the last result of full_path
} Walk;

static bool must_stop(const Index *index) {
    return index->error.message || atomic_load(index->stop);
}

static const char *full_path(Walk *walk, const char *path) {
    buffer_truncate(&walk->full, strlen(walk->update->folder) + 1);
    buffer_add(&walk->full, str(path));
    return buffer_text(&walk->full);
}

static bool take_path(void *context, const char *path, Str match) {
    (void)match;
    Walk *walk = context;
    const char *full = full_path(walk, path);
    const Strings *own = walk->update->own_paths;
    bool wanted =
        text_is_valid(str(path)) && !private_files_match(walk->update->private_files, full);
    for (size_t i = 0; wanted && i < own->count; i++)
        wanted = !str_starts(str(full), str(own->items[i]));
    if (wanted)
        strings_add(&walk->paths, str(path));
    return walk->paths.count <= FOLDER_FILE_LIMIT;
}

static void list_files(Walk *walk) {
    const RipgrepQuery query = {.folder = walk->update->folder,
                                .stop = walk->index->stop,
                                .take = take_path,
                                .context = walk};
    if (ripgrep_run(&query, &walk->index->error) && walk->paths.count > FOLDER_FILE_LIMIT)
        error_set(&walk->index->error,
                  "%s has more than the limit of %d files; attach a part of it",
                  walk->update->folder, FOLDER_FILE_LIMIT);
    strings_sort(&walk->paths);
}

// The time of the last change cannot be set back, as that of the last write can.
static int64_t stamp_of(Walk *walk, const char *path) {
    struct stat file = {0};
    lstat(full_path(walk, path), &file);
    const int64_t facts[] = {file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec,
                             (int64_t)file.st_ino, (int64_t)str_hash(str(walk->update->encoding))};
    return (int64_t)str_hash((Str){(const char *)facts, sizeof facts});
}

// Both lists are in the same order. Paths of files that are as they were become NULL.
static size_t compare_with_index(Walk *walk, Strings *gone) {
    sqlite3_stmt *known =
        index_query(walk->index, "SELECT path, stamp FROM files ORDER BY path", "");
    char **paths = walk->paths.items;
    size_t changed = walk->paths.count;
    for (size_t i = 0; index_next(walk->index, known);) {
        const char *path = (const char *)sqlite3_column_text(known, 0);
        while (i < walk->paths.count && strcmp(paths[i], path) < 0)
            i++;
        if (i == walk->paths.count || strcmp(paths[i], path) != 0) {
            strings_add(gone, str(path));
        } else if (stamp_of(walk, path) == sqlite3_column_int64(known, 1)) {
            free(paths[i]);
            paths[i++] = NULL;
            changed--;
        }
    }
    return changed;
}

// Pictures, programs and archives are passed over with no word, and without being read.
static bool may_hold_text(int descriptor, const char *path) {
    char start[SAMPLE_BYTES];
    const ssize_t length = pread(descriptor, start, sizeof start, 0);
    const Str sample = {start, length > 0 ? (size_t)length : 0};
    const DocumentKind kind = convert_kind(&(RawDocument){.bytes = sample, .name = path});
    if (kind == DOCUMENT_OFFICE)
        return !str_ends(str(path), STR(".zip")) && !str_ends(str(path), STR(".jar"));
    return kind == DOCUMENT_PDF || str_starts(sample, STR("\xFF\xFE")) ||
           str_starts(sample, STR("\xFE\xFF")) ||
           (kind != DOCUMENT_IMAGE && !str_contains(sample, STR("\0")));
}

// False if it failed in a way that may pass.
static bool read_text(Walk *walk, const char *path, Buffer *text, Error *error) {
    const int descriptor =
        open(full_path(walk, path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    Buffer bytes = buffer_make(SOURCE_LIMIT);
    const bool was_read =
        may_hold_text(descriptor, path) && file_read_descriptor(descriptor, path, &bytes, error);
    close(descriptor);
    bool is_final = !error->message || bytes.overflowed;
    const RawDocument raw = {buffer_str(&bytes), path, NULL, walk->update->encoding};
    if (was_read && convert_kind(&raw) == DOCUMENT_PLAIN) {
        convert_to_text(&raw, text, error);
    } else if (was_read) {
        index_commit(walk->index); // no transaction spans a wait
        is_final = source_convert(&raw, walk->index->stop, text, error) != SOURCE_INTERRUPTED;
    }
    if (text->overflowed)
        error_set(error, "%s has more text than the limit of %zu MiB", path, text->limit / MIB);
    buffer_free(&bytes);
    return is_final;
}

static void index_file(Walk *walk, const char *path) {
    const int64_t stamp = stamp_of(walk, path);
    Buffer text = buffer_make(FOLDER_TEXT_LIMIT);
    Buffer masked = buffer_make(BUFFER_DERIVED);
    Error error = {0};
    const bool is_final = read_text(walk, path, &text, &error);
    if (!error.message)
        masking_hide(buffer_str(&text), &masked);
    if (!must_stop(walk->index))
        walk->update->added += index_put_file(walk->index, str(path), is_final ? stamp : NO_STAMP,
                                              buffer_str(&masked), str(error.message));
    error_clear(&error);
    buffer_free(&masked);
    buffer_free(&text);
}

// Until its segments are merged, FTS5 still holds the words that it was told to forget. A merge
// that is interrupted stays due.
static void merge_if_due(Index *index) {
    if (!index_run(index, index_query(index, "SELECT count(*) FROM unmerged", "")))
        return;
    index_run(index, index_query(index, "INSERT INTO words (words) VALUES ('optimize')", ""));
    index_run(index, index_query(index, "DELETE FROM unmerged", ""));
}

static void count_faults(Index *index, Update *update) {
    sqlite3_stmt *faults =
        index_query(index, "SELECT fault FROM files WHERE fault NOTNULL ORDER BY path", "");
    while (index_next(index, faults))
        if (update->unreadable++ == 0)
            error_set(&update->first_fault, "%.*s", STR_ARGS(index_column(faults, 0)));
}

static void apply_changes(Walk *walk) {
    Index *index = walk->index;
    Strings gone = {0};
    walk->update->files->total = compare_with_index(walk, &gone);
    if (gone.count)
        index_run(index,
                  index_query(index, "INSERT INTO unmerged VALUES (?)", "i", (int64_t)gone.count));
    for (size_t i = 0; i < gone.count && !must_stop(index); i++)
        index_remove_file(index, str(gone.items[i]));
    int64_t committed = clock_steady_ms();
    for (size_t i = 0; i < walk->paths.count && !must_stop(index); i++) {
        if (!walk->paths.items[i])
            continue;
        index_file(walk, walk->paths.items[i]);
        walk->update->files->done++;
        if (clock_steady_ms() - committed >= COMMIT_EVERY_MS) {
            index_commit(index);
            committed = clock_steady_ms();
        }
    }
    index_commit(index);
    if (!must_stop(index))
        merge_if_due(index);
    strings_free(&gone);
}

void index_update(Index *index, Update *update) {
    Walk walk = {.index = index, .update = update, .full = buffer_make(BUFFER_DERIVED)};
    buffer_addf(&walk.full, "%s/", update->folder);
    const int lock = index_lock(index); // whoever waits for it then finds nothing to do
    if (!must_stop(index))
        list_files(&walk);
    if (!must_stop(index))
        apply_changes(&walk);
    count_faults(index, update);
    index_unlock(lock);
    strings_free(&walk.paths);
    buffer_free(&walk.full);
}
