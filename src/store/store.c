#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "os/file.h"
#include "store/migrations.h"
#include "store/search.h"

enum { BRIEF_RUN_MS = 1000, RESPONSIVE_WAIT_MS = 200, SHORT_WAL_BYTES = 512 * 1024 };

// The log's full path. Making the file ourselves keeps it private from the first moment, and SQLite
// gives its -wal and -shm the same mode.
static char *find_or_make(const char *path, Error *error) {
    struct stat file;
    if (stat(path, &file) != 0) {
        if (!file_make_parents(path, error))
            return NULL;
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        if (descriptor < 0) {
            error_set(error, "cannot make the log %s: %s; name another file with --db", path,
                      strerror(errno));
            return NULL;
        }
        close(descriptor);
    } else if (!S_ISREG(file.st_mode)) {
        error_set(error, "the log %s is not a file: name a file with --db", path);
        return NULL;
    }
    char *full = realpath(path, NULL);
    if (!full)
        error_set(error, "cannot find the log %s: %s", path, strerror(errno));
    return full;
}

// A restored backup, or a file made with `touch`, is open to others.
static void make_private(const Store *store) {
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        char *path = xformat("%s%s", store->path, endings[i]);
        struct stat file;
        if (stat(path, &file) == 0 && (file.st_mode & 077))
            chmod(path, file.st_mode & 0700);
        free(path);
    }
}

// SQLite's own handler backs off to long sleeps, in which a busy neighbour keeps winning. A screen
// stands still meanwhile, so it waits only once for a lock that lasts.
static int wait_for_lock(void *context, int tries) {
    Store *store = context;
    if (store->patience_ms == 0 || store->has_given_up)
        return false;
    if (tries == 0)
        store->waiting_since = clock_steady_ms();
    sqlite3_sleep(1);
    const bool is_over = clock_steady_ms() - store->waiting_since >= store->patience_ms;
    store->has_given_up = is_over && store->patience_ms == RESPONSIVE_WAIT_MS;
    return !is_over;
}

static int note_commit(void *context) {
    Store *store = context;
    store->has_given_up = false;
    return 0;
}

static bool connect_to_file(Store *store, Error *error) {
    int status = sqlite3_open_v2(store->path, &store->database,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    if (status == SQLITE_OK)
        status = search_register(store->database);
    if (status != SQLITE_OK)
        return sql_fail(store, status, error);
    sqlite3_busy_handler(store->database, wait_for_lock, store);
    sqlite3_commit_hook(store->database, note_commit, store);
    Migrations steps = migrations_shipped();
    const bool ok = migrations_apply(store, &steps, error) &&
                    sql_script(store,
                               "PRAGMA secure_delete = ON; PRAGMA fullfsync = ON;"
                               "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304",
                               error);
    free((void *)steps.items);
    return ok;
}

char *store_usual_path(void) {
    return file_data_path("chaperone.db");
}

Store *store_open(const char *path, Error *error) {
    char *named = path ? xstrdup(path) : store_usual_path();
    Store *store = xcalloc(1, sizeof *store);
    store->opened = clock_steady_ms();
    store->patience_ms = SQL_LOCK_WAIT_MS;
    store->path = find_or_make(named, error);
    free(named);
    if (!store->path || !connect_to_file(store, error)) {
        store_close(store);
        return NULL;
    }
    make_private(store);
    return store;
}

// Folding the write-ahead log into the file takes several syncs, which would be most of the time
// of a brief run. The next run must read that log through, so only a short one is left to it. A new
// file is always folded, so that it says what it is.
static bool may_leave_wal(const Store *store) {
    char *path = xformat("%s-wal", store->path);
    struct stat wal;
    const bool is_short = stat(path, &wal) == 0 && wal.st_size > 0 && wal.st_size < SHORT_WAL_BYTES;
    free(path);
    return is_short && !store->migrated && clock_steady_ms() - store->opened < BRIEF_RUN_MS;
}

void store_close(Store *store) {
    if (!store)
        return;
    if (store->database && may_leave_wal(store))
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(store->database);
    for (size_t i = 0; i < store->kept_out.count; i++) {
        free(store->kept_out.items[i].text);
        free(store->kept_out.items[i].instead);
    }
    free(store->kept_out.items);
    free(store->path);
    free(store);
}

static void forget_stalest(Store *store) {
    Substitution *all = store->kept_out.items;
    size_t stalest = 0;
    for (size_t i = 1; i < store->kept_out.count; i++)
        if (all[i].last_given < all[stalest].last_given)
            stalest = i;
    free(all[stalest].text);
    free(all[stalest].instead);
    LIST_REMOVE(store->kept_out, stalest);
}

void store_keep_out(Store *store, Str text, const char *instead) {
    store->given++;
    for (size_t i = 0; i < store->kept_out.count; i++) {
        if (str_is(text, store->kept_out.items[i].text)) {
            store->kept_out.items[i].last_given = store->given;
            return;
        }
    }
    if (store->kept_out.count == STORE_MOST_KEPT_OUT)
        forget_stalest(store);
    const Substitution added = {str_copy(text), xstrdup(instead), store->given};
    LIST_PUSH(store->kept_out, added);
    Substitution *all = store->kept_out.items;
    size_t at = store->kept_out.count - 1;
    for (; at > 0 && strlen(all[at - 1].text) < text.length; at--)
        all[at] = all[at - 1];
    all[at] = added;
}

char *store_substitute(const Store *store, Str text) {
    Buffer copy = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < store->kept_out.count; i++) {
        const Substitution *substitution = &store->kept_out.items[i];
        if (!str_contains(text, str(substitution->text)))
            continue;
        if (!copy.data)
            buffer_add(&copy, text);
        buffer_replace(&copy, str(substitution->text), str(substitution->instead));
        text = buffer_str(&copy);
    }
    return copy.data;
}

const char *store_path(const Store *store) {
    return store->path;
}

bool store_has_failed(const Store *store) {
    return store->failed;
}

static int set_patience(Store *store, int milliseconds) {
    const int before = store->patience_ms;
    store->patience_ms = milliseconds;
    return before;
}

void store_keep_responsive(Store *store) {
    store->patience_ms = RESPONSIVE_WAIT_MS;
}

bool store_must_wait(Store *store) {
    if (store->patience_ms != RESPONSIVE_WAIT_MS)
        return false;
    const int patience_ms = set_patience(store, 0);
    const int status = sqlite3_exec(store->database, "BEGIN IMMEDIATE; ROLLBACK", NULL, NULL, NULL);
    set_patience(store, patience_ms);
    store->has_given_up = store->has_given_up && status == SQLITE_BUSY;
    return status == SQLITE_BUSY;
}

char *store_recall(Store *store, const char *key) {
    Query query =
        query_start(store, "SELECT value FROM remembered WHERE key = ?", SQL_VALUES(sql_text(key)));
    char *value = query_next(&query) ? xstrdup(query_text(&query, 0)) : NULL;
    query_end(&query, NULL);
    return value;
}

bool store_remember(Store *store, const char *key, const char *value, Error *error) {
    return value ? sql_run(store, "REPLACE INTO remembered (key, value) VALUES (?, ?)",
                           SQL_VALUES(sql_text(key), sql_prose(value)), error)
                 : sql_run(store, "DELETE FROM remembered WHERE key = ?", SQL_VALUES(sql_text(key)),
                           error);
}

bool store_remember_now(Store *store, const char *key, const char *value) {
    const int patience_ms = set_patience(store, 0);
    const bool remembered = store_remember(store, key, value, NULL);
    set_patience(store, patience_ms);
    return remembered;
}
