#include "store/migrations.h"

#include "base/asset.h"
#include "base/clock.h"

enum { APPLICATION_ID = 0x43484150 }; // "CHAP"

Migrations migrations_shipped(void) {
    Migrations steps = {0};
    for (const Asset *file = NULL; (file = asset_next("config/migrations/", file)) != NULL;)
        LIST_PUSH(steps, file->text.data);
    return steps;
}

// Call it in a transaction, as another copy may be making the tables at this moment.
static bool read_version(Store *store, size_t latest, size_t *version, Error *error) {
    int64_t owner = 0;
    int64_t steps = 0;
    int64_t tables = 0;
    if (!sql_integer_of(store, "PRAGMA application_id", SQL_NO_VALUES, &owner, error) ||
        !sql_integer_of(store, "PRAGMA user_version", SQL_NO_VALUES, &steps, error) ||
        (!owner && !sql_integer_of(store, "SELECT count(*) FROM sqlite_master", SQL_NO_VALUES,
                                   &tables, error)))
        return false;
    *version = (size_t)steps;
    if (tables || (owner && owner != APPLICATION_ID))
        return FAIL(error, "%s is another program's database: name another file with --db",
                    store->path);
    if (*version > latest)
        return FAIL(error,
                    "the log %s was written by a newer chaperone (its version is %zu, and this "
                    "one knows %zu): upgrade, or name another file with --db",
                    store->path, *version, latest);
    return true;
}

// When two copies switch at once, SQLite refuses one of them without waiting. A read-only file can
// still be read in the mode it has.
static bool switch_to_wal(Store *store, Error *error) {
    const int64_t deadline = clock_steady_ms() + SQL_LOCK_WAIT_MS;
    for (;;) {
        const int status =
            sqlite3_exec(store->database, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (status != SQLITE_BUSY || clock_steady_ms() >= deadline)
            return status == SQLITE_OK || status == SQLITE_READONLY ||
                   sql_fail(store, status, error);
        sqlite3_sleep(1);
    }
}

static bool upgrade(Store *store, const Migrations *steps, Error *error) {
    size_t version = 0;
    bool ok = sql_begin(store, SURVIVES_KILL, error) &&
              read_version(store, steps->count, &version, error);
    for (; ok && version < steps->count; version++)
        ok = sql_script(store, steps->items[version], error);
    char *stamp = xformat("PRAGMA application_id = %d; PRAGMA user_version = %zu", APPLICATION_ID,
                          steps->count);
    ok = sql_end(store, ok && sql_script(store, stamp, error), error);
    free(stamp);
    store->migrated = ok;
    return ok;
}

bool migrations_apply(Store *store, const Migrations *steps, Error *error) {
    size_t version = 0;
    const bool usable =
        sql_script(store, "BEGIN", error) && read_version(store, steps->count, &version, error);
    return sql_end(store, usable, error) && switch_to_wal(store, error) &&
           (version == steps->count || upgrade(store, steps, error));
}
