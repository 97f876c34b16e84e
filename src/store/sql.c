#include "store/sql.h"

#include <errno.h>

#include "store/search.h"

static const char *system_cause(const Store *store, int status) {
    const int number = sqlite3_system_errno(store->database);
    return number ? strerror(number) : sqlite3_errstr(status);
}

bool sql_fail(Store *store, int status, Error *error) {
    store->failed = true;
    const char *path = store->path;
    switch (status) {
    case SQLITE_FULL:
        return FAIL(error, "cannot write the log %s: the disk is full; free some space", path);
    case SQLITE_IOERR:
        return FAIL(error, "cannot use the log %s: %s; check that its disk works and is not full",
                    path, system_cause(store, status));
    case SQLITE_READONLY:
        return FAIL(error,
                    "the log %s is read-only: make it, its folder and its -wal and -shm files "
                    "writable, or name another file with --db",
                    path);
    case SQLITE_CANTOPEN:
        return FAIL(error,
                    "cannot open the log %s: %s; make it and its folder writable, or name another "
                    "file with --db",
                    path, system_cause(store, status));
    case SQLITE_BUSY:
        return FAIL(error,
                    "the log %s is locked by another program: close that program or let it "
                    "finish, then try again",
                    path);
    case SQLITE_NOTADB:
        return FAIL(error,
                    "%s is damaged, or is not a database: move it aside, or name another file "
                    "with --db",
                    path);
    case SQLITE_CORRUPT:
        return FAIL(error,
                    "the log %s is damaged: move it and its -wal file aside to start a new one; "
                    "sqlite3's .recover command can save what is left",
                    path);
    default:
        return FAIL(error, "cannot use the log %s: %s", path, sqlite3_errmsg(store->database));
    }
}

static int bind_prose(const Store *store, sqlite3_stmt *statement, int place, Str text) {
    char *copy = store_substitute(store, text);
    return sqlite3_bind_text64(statement, place, copy ? copy : text.data,
                               copy ? strlen(copy) : text.length, copy ? free : SQLITE_STATIC,
                               SQLITE_UTF8);
}

static int bind_value(const Store *store, sqlite3_stmt *statement, int place,
                      const SqlValue *value) {
    switch (value->type) {
    case SQL_PROSE:
        return bind_prose(store, statement, place, value->bytes);
    case SQL_INTEGER:
        return sqlite3_bind_int64(statement, place, value->integer);
    case SQL_TEXT:
        return sqlite3_bind_text64(statement, place, value->bytes.data, value->bytes.length,
                                   SQLITE_STATIC, SQLITE_UTF8);
    case SQL_BLOB:
        return sqlite3_bind_blob64(statement, place, value->bytes.data, value->bytes.length,
                                   SQLITE_STATIC);
    case SQL_SEARCH:
        return sqlite3_bind_pointer(statement, place, value->search, SEARCH_POINTER_TYPE, NULL);
    case SQL_NULL:
        break;
    }
    return SQLITE_OK;
}

Query query_start(Store *store, const char *sql, SqlValues values) {
    Query query = {.store = store};
    query.status = sqlite3_prepare_v2(store->database, sql, -1, &query.statement, NULL);
    for (size_t i = 0; i < values.count && query.status == SQLITE_OK; i++)
        query.status = bind_value(store, query.statement, (int)i + 1, &values.items[i]);
    return query;
}

static bool is_under_way(const Query *query) {
    return query->status == SQLITE_OK || query->status == SQLITE_ROW;
}

bool query_next(Query *query) {
    if (is_under_way(query))
        query->status = sqlite3_step(query->statement);
    return query->status == SQLITE_ROW;
}

bool query_failed(const Query *query) {
    return !is_under_way(query) && query->status != SQLITE_DONE;
}

bool query_end(Query *query, Error *error) {
    const bool ok = !query_failed(query) || sql_fail(query->store, query->status, error);
    sqlite3_finalize(query->statement);
    return ok;
}

int64_t query_integer(const Query *query, int column) {
    return sqlite3_column_int64(query->statement, column);
}

size_t query_size(const Query *query, int column) {
    return (size_t)query_integer(query, column);
}

const char *query_text(const Query *query, int column) {
    return (const char *)sqlite3_column_text(query->statement, column);
}

Str query_blob(const Query *query, int column) {
    const char *bytes = sqlite3_column_blob(query->statement, column);
    return bytes ? (Str){bytes, (size_t)sqlite3_column_bytes(query->statement, column)} : STR("");
}

unsigned query_name(Query *query, int column, const char *const *names, size_t count) {
    const char *text = query_text(query, column);
    for (unsigned i = 0; text && i < count; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    query->status = SQLITE_CORRUPT;
    return 0;
}

bool sql_integer_of(Store *store, const char *sql, SqlValues values, int64_t *value, Error *error) {
    Query query = query_start(store, sql, values);
    *value = query_next(&query) ? query_integer(&query, 0) : 0;
    return query_end(&query, error);
}

bool sql_run(Store *store, const char *sql, SqlValues values, Error *error) {
    Query query = query_start(store, sql, values);
    query_next(&query);
    return query_end(&query, error);
}

bool sql_insert(Store *store, const char *sql, SqlValues values, RowId *id, Error *error) {
    if (!sql_run(store, sql, values, error))
        return false;
    *id = sqlite3_last_insert_rowid(store->database);
    return true;
}

bool sql_script(Store *store, const char *sql, Error *error) {
    const int status = sqlite3_exec(store->database, sql, NULL, NULL, NULL);
    return status == SQLITE_OK || sql_fail(store, status, error);
}

bool sql_changed(const Store *store) {
    return sqlite3_changes(store->database) > 0;
}

bool sql_begin(Store *store, Durability durability, Error *error) {
    return sql_script(store,
                      durability == SURVIVES_POWER_CUT
                          ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                          : "BEGIN IMMEDIATE",
                      error);
}

bool sql_end(Store *store, bool ok, Error *error) {
    ok = ok && sql_script(store, "COMMIT", error);
    if (!sqlite3_get_autocommit(store->database))
        sql_script(store, "ROLLBACK", NULL);
    sql_script(store, "PRAGMA synchronous = NORMAL", NULL);
    return ok;
}

// secure_delete misses the copies that rows leave behind when they move between pages, and the
// write-ahead log holds old pages.
bool sql_drop_old_copies(Store *store, const char *what, Error *error) {
    int status = sqlite3_exec(store->database, "VACUUM", NULL, NULL, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_wal_checkpoint_v2(store->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                           NULL);
    if (status == SQLITE_OK)
        return true;
    Error cause = {0};
    sql_fail(store, status, &cause);
    error_set(error,
              "%s is deleted, but traces of it may stay in the file until the next deletion: %s",
              what, cause.message);
    error_clear(&cause);
    return false;
}
