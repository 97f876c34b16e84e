#include "store/bases.h"

#include "store/sql.h"

// The files of a draft are not synced either: it outlives the program, and need not the machine.
static const char setup[] =
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = OFF;"
    "BEGIN EXCLUSIVE;"
    "CREATE TABLE IF NOT EXISTS bases (path BLOB PRIMARY KEY, mode INTEGER NOT NULL,"
    " stamp INTEGER NOT NULL, by_tool INTEGER NOT NULL, content BLOB);"
    "COMMIT";

Store *bases_open(const char *path, Error *error) {
    Store *store = xcalloc(1, sizeof *store);
    store->path = xstrdup(path);
    int status = sqlite3_open(path, &store->database);
    if (status == SQLITE_OK)
        status = sqlite3_exec(store->database, setup, NULL, NULL, NULL);
    if (status == SQLITE_OK)
        return store;
    if (status == SQLITE_BUSY)
        error_set(error, "another chaperone has this conversation's draft open; close that first");
    else
        error_set(error, "cannot use the draft's %s: %s", path, sqlite3_errstr(status));
    store_close(store);
    return NULL;
}

bool bases_begin(Store *store, Error *error) {
    return sql_script(store, "BEGIN", error);
}

// It commits even after a failure, since the rows so far describe files that are in the draft.
bool bases_end(Store *store, bool ok, Error *error) {
    return sql_script(store, "COMMIT", ok ? error : NULL) && ok;
}

bool base_put(Store *store, const Base *base, Str content, Error *error) {
    return sql_run(store, "REPLACE INTO bases VALUES (?, ?, ?, ?, ?)",
                   SQL_VALUES(sql_blob(str(base->path)), sql_integer(base->mode),
                              sql_integer((int64_t)base->stamp), sql_integer(base->by_tool),
                              base->has_content ? sql_blob(content) : sql_text(NULL)),
                   error);
}

bool base_mark_by_tool(Store *store, const char *path, Error *error) {
    return sql_run(store,
                   "INSERT INTO bases VALUES (?, 0, 0, 1, NULL)"
                   " ON CONFLICT (path) DO UPDATE SET by_tool = 1",
                   SQL_VALUES(sql_blob(str(path))), error);
}

bool base_forget(Store *store, const char *path, Error *error) {
    return sql_run(store, "DELETE FROM bases WHERE path = ?", SQL_VALUES(sql_blob(str(path))),
                   error);
}

bool base_read_content(Store *store, const char *path, Buffer *out, Error *error) {
    Query query = query_start(store, "SELECT content FROM bases WHERE path = ?",
                              SQL_VALUES(sql_blob(str(path))));
    if (query_next(&query))
        buffer_add(out, query_blob(&query, 0));
    return query_end(&query, error);
}

bool bases_list(Store *store, Bases *bases, Error *error) {
    Query query = query_start(
        store, "SELECT path, mode, stamp, by_tool, typeof(content) = 'blob' FROM bases ORDER BY 1",
        SQL_NO_VALUES);
    while (query_next(&query))
        LIST_PUSH(*bases, (Base){.path = str_copy(query_blob(&query, 0)),
                                 .mode = (unsigned)query_integer(&query, 1),
                                 .stamp = (uint64_t)query_integer(&query, 2),
                                 .by_tool = query_integer(&query, 3),
                                 .has_content = query_integer(&query, 4)});
    return query_end(&query, error);
}

void bases_free(Bases *bases) {
    for (size_t i = 0; i < bases->count; i++)
        free(bases->items[i].path);
    free(bases->items);
    *bases = (Bases){0};
}
