#include "retrieval/index.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/file.h"
#include "retrieval/passages.h"
#include "retrieval/terms.h"

enum { INDEX_VERSION = 2, LOCK_POLL_MS = 2, LOCK_MOST_POLLS = 15000, STEPS_BETWEEN_LOOKS = 1000 };

// A passage's id is never used again, so a vector that was made meanwhile cannot go to another.
static const char schema[] =
    "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;"
    "CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, stamp INTEGER NOT NULL,"
    " fault TEXT) WITHOUT ROWID;"
    "CREATE TABLE IF NOT EXISTS unmerged (removals INTEGER);"
    "CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL,"
    " first_line INTEGER, last_line INTEGER, heading TEXT, text TEXT);"
    "CREATE INDEX IF NOT EXISTS passages_by_path ON passages (path);"
    "CREATE TABLE IF NOT EXISTS vectors (passage INTEGER PRIMARY KEY, vector BLOB NOT NULL);"
    "CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (text, content = '',"
    " tokenize = 'porter unicode61 remove_diacritics 2');"
    "PRAGMA user_version = 2; COMMIT";

void index_remove(const char *path) {
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        char *file = xformat("%s%s", path, endings[i]);
        unlink(file);
        free(file);
    }
}

static bool check(Index *index, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return true;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        index_remove(index->path);
    if (!index->error.message)
        error_set(&index->error, "cannot use the index %s: %s%s", index->path,
                  sqlite3_errstr(status),
                  status == SQLITE_CORRUPT ? "; it is made anew for the next question" : "");
    return false;
}

static void run_script(Index *index, const char *sql) {
    if (!index->error.message)
        check(index, sqlite3_exec(index->database, sql, NULL, NULL, NULL));
}

static int wait_for_lock(void *stop, int polls) {
    sqlite3_sleep(LOCK_POLL_MS);
    return !atomic_load((atomic_bool *)stop) && polls < LOCK_MOST_POLLS;
}

static int is_stopped(void *stop) {
    return atomic_load((atomic_bool *)stop);
}

// Not within a transaction, all of which an interruption would undo.
static void allow_interruption(Index *index, bool allows) {
    sqlite3_progress_handler(index->database, STEPS_BETWEEN_LOOKS, allows ? is_stopped : NULL,
                             (void *)index->stop);
}

int index_lock(Index *index) {
    char *path = xformat("%s.lock", index->path);
    const int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    while (!index->error.message && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        if (!wait_for_lock((void *)index->stop, 0))
            check(index, SQLITE_INTERRUPT);
    free(path);
    return lock;
}

void index_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

// Making the file ourselves keeps it private from the first moment. Closing a second descriptor of
// an existing one would drop the locks of other threads.
static int64_t connect_to_file(Index *index) {
    const int descriptor = open(index->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor >= 0)
        close(descriptor);
    else if (errno != EEXIST)
        error_set(&index->error, "cannot make the index %s: %s", index->path, strerror(errno));
    if (index->error.message ||
        !check(index, sqlite3_open_v2(index->path, &index->database,
                                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
        return 0;
    sqlite3_busy_handler(index->database, wait_for_lock, (void *)index->stop);
    // It can be made again, so it is not worth waiting for the disk.
    run_script(index, "PRAGMA synchronous = OFF; PRAGMA secure_delete = ON;"
                      "PRAGMA cache_size = -32000; PRAGMA mmap_size = 1000000000");
    return index_run(index, index_query(index, "PRAGMA user_version", ""));
}

static void open_or_make(Index *index) {
    int64_t version = connect_to_file(index);
    if ((version && version != INDEX_VERSION) ||
        (index->error.message && access(index->path, F_OK) != 0)) {
        index_remove(index->path);
        index_close(index);
        *index = (Index){.path = index->path, .stop = index->stop};
        version = connect_to_file(index);
    }
    if (version == 0)
        run_script(index, schema);
    if (!index->error.message)
        allow_interruption(index, true);
}

Index index_open(const char *path, const atomic_bool *stop) {
    Index index = {.path = path, .stop = stop};
    if (!file_make_parents(path, &index.error))
        return index;
    const int lock = index_lock(&index);
    if (!index.error.message)
        open_or_make(&index);
    index_unlock(lock);
    return index;
}

void index_close(Index *index) {
    for (size_t i = 0; i < INDEX_MOST_STATEMENTS; i++)
        sqlite3_finalize(index->prepared[i].statement);
    sqlite3_close(index->database);
    error_clear(&index->error);
}

static sqlite3_stmt *prepare(Index *index, const char *sql) {
    size_t i = 0;
    while (index->prepared[i].sql && index->prepared[i].sql != sql)
        if (++i == INDEX_MOST_STATEMENTS)
            abort();
    if (!index->prepared[i].sql)
        check(index,
              sqlite3_prepare_v2(index->database, sql, -1, &index->prepared[i].statement, NULL));
    index->prepared[i].sql = sql;
    return index->prepared[i].statement;
}

sqlite3_stmt *index_query(Index *index, const char *sql, const char *types, ...) {
    sqlite3_stmt *query = index->error.message ? NULL : prepare(index, sql);
    va_list values;
    va_start(values, types);
    for (int i = 0; query && types[i]; i++) {
        if (types[i] == 'i') {
            sqlite3_bind_int64(query, i + 1, va_arg(values, int64_t));
            continue;
        }
        const Str bytes = va_arg(values, Str);
        if (types[i] == 't')
            sqlite3_bind_text(query, i + 1, bytes.data, (int)bytes.length, SQLITE_STATIC);
        else
            sqlite3_bind_blob(query, i + 1, bytes.data, (int)bytes.length, SQLITE_STATIC);
    }
    va_end(values);
    return query;
}

bool index_next(Index *index, sqlite3_stmt *query) {
    const int status = query && !index->error.message ? sqlite3_step(query) : SQLITE_DONE;
    if (status == SQLITE_ROW)
        return true;
    sqlite3_reset(query);
    check(index, status);
    return false;
}

int64_t index_run(Index *index, sqlite3_stmt *query) {
    int64_t value = 0;
    while (index_next(index, query))
        value = sqlite3_column_int64(query, 0);
    return value;
}

Str index_column(sqlite3_stmt *query, int column) {
    const char *bytes = sqlite3_column_blob(query, column);
    return bytes ? (Str){bytes, (size_t)sqlite3_column_bytes(query, column)} : STR("");
}

void index_begin(Index *index) {
    if (index->error.message || !sqlite3_get_autocommit(index->database))
        return;
    allow_interruption(index, false);
    run_script(index, "BEGIN IMMEDIATE");
}

void index_commit(Index *index) {
    if (index->error.message || sqlite3_get_autocommit(index->database))
        return;
    run_script(index, "COMMIT");
    allow_interruption(index, true);
}

// A passage is found by its file's name and its heading too. FTS5 keeps no text of its own, so it
// must be given the same words to forget.
static void change_words(Index *index, const char *sql, int64_t id, const Str parts[3]) {
    Buffer words = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < 3; i++) {
        terms_add_spaced(&words, parts[i]);
        buffer_add_char(&words, '\n');
    }
    index_run(index, index_query(index, sql, "it", id, buffer_str(&words)));
    buffer_free(&words);
}

void index_remove_file(Index *index, Str path) {
    index_begin(index);
    sqlite3_stmt *old =
        index_query(index, "SELECT id, heading, text FROM passages WHERE path = ?", "t", path);
    bool had_passages = false;
    for (; index_next(index, old); had_passages = true) {
        const int64_t id = sqlite3_column_int64(old, 0);
        change_words(index, "INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)", id,
                     (Str[]){path, index_column(old, 1), index_column(old, 2)});
        index_run(index, index_query(index, "DELETE FROM vectors WHERE passage = ?", "i", id));
    }
    if (had_passages)
        index_run(index, index_query(index, "DELETE FROM passages WHERE path = ?", "t", path));
    index_run(index, index_query(index, "DELETE FROM files WHERE path = ?", "t", path));
}

size_t index_put_file(Index *index, Str path, int64_t stamp, Str text, Str fault) {
    index_remove_file(index, path);
    index_run(index, index_query(index, "INSERT INTO files VALUES (?, ?, nullif(?, ''))", "tit",
                                 path, stamp, fault));
    const PassageSpans spans = passages_split(text);
    for (size_t i = 0; i < spans.count && !index->error.message; i++) {
        const PassageSpan *span = &spans.items[i];
        index_run(index, index_query(index, "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?)",
                                     "tiitt", path, (int64_t)span->first_line,
                                     (int64_t)span->last_line, span->heading, span->text));
        change_words(index, "INSERT INTO words (rowid, text) VALUES (?, ?)",
                     sqlite3_last_insert_rowid(index->database),
                     (Str[]){path, span->heading, span->text});
    }
    free(spans.items);
    return spans.count;
}
