// Statements and transactions, for the files of this folder.
#pragma once

#include <sqlite3.h>

#include "base/str.h"
#include "store/store.h"

enum { SQL_LOCK_WAIT_MS = 5000 };

typedef struct {
    char *text, *instead;
    size_t last_given; // by the count of all that were given
} Substitution;

struct Store {
    sqlite3 *database;
    char *path;
    int64_t opened, waiting_since; // on the steady clock
    bool migrated, failed;
    int patience_ms;             // with a lock
    bool has_given_up;           // on the lock that was there at the last write
    LIST(Substitution) kept_out; // the longest first
    size_t given;
};

typedef struct Search Search;

// A statement's parameter. What it points to must outlive the query.
typedef struct {
    enum { SQL_NULL, SQL_INTEGER, SQL_TEXT, SQL_PROSE, SQL_BLOB, SQL_SEARCH } type;
    int64_t integer;
    Str bytes;
    Search *search;
} SqlValue;

typedef struct {
    const SqlValue *items;
    size_t count;
} SqlValues;

#define SQL_VALUES(...) ((SqlValues){(SqlValue[]){__VA_ARGS__}, COUNT(((SqlValue[]){__VA_ARGS__}))})
#define SQL_NO_VALUES ((SqlValues){0})

static inline SqlValue sql_integer(int64_t integer) {
    return (SqlValue){SQL_INTEGER, .integer = integer};
}

static inline SqlValue sql_size(size_t size) {
    return sql_integer((int64_t)size);
}

// 0 is NULL.
static inline SqlValue sql_id(RowId id) {
    return (SqlValue){id ? SQL_INTEGER : SQL_NULL, .integer = id};
}

static inline SqlValue sql_text(const char *text) {
    return (SqlValue){text ? SQL_TEXT : SQL_NULL, .bytes = str(text)};
}

// Text by the user or the model, which is stored without what store_keep_out was given.
static inline SqlValue sql_prose(const char *text) {
    return (SqlValue){text ? SQL_PROSE : SQL_NULL, .bytes = str(text)};
}

static inline SqlValue sql_blob(Str bytes) {
    return (SqlValue){SQL_BLOB, .bytes = bytes.length ? bytes : STR("")};
}

// For the first argument of the SQL function has_words.
static inline SqlValue sql_search(Search *search) {
    return (SqlValue){search ? SQL_SEARCH : SQL_NULL, .search = search};
}

// A failure at any step ends the rows, and is reported by query_end.
typedef struct {
    Store *store;
    sqlite3_stmt *statement;
    int status;
} Query;

Query query_start(Store *store, const char *sql, SqlValues values);
bool query_next(Query *query);
bool query_failed(const Query *query);
bool query_end(Query *query, Error *error);

// Columns of the current row, valid until the next. NULL reads as 0, NULL or empty.
int64_t query_integer(const Query *query, int column);
size_t query_size(const Query *query, int column);
const char *query_text(const Query *query, int column);
Str query_blob(const Query *query, int column);
// The index of the column's text in `names`. Any other text fails the query, and gives 0.
unsigned query_name(Query *query, int column, const char *const *names, size_t count);

// The first column of the first row, or 0.
bool sql_integer_of(Store *store, const char *sql, SqlValues values, int64_t *value, Error *error);

// These are for statements that give no rows.
bool sql_run(Store *store, const char *sql, SqlValues values, Error *error);
bool sql_insert(Store *store, const char *sql, SqlValues values, RowId *id, Error *error);
bool sql_script(Store *store, const char *sql, Error *error);
// Whether the last statement changed a row.
bool sql_changed(const Store *store);

typedef enum {
    SURVIVES_KILL,      // the system has the data
    SURVIVES_POWER_CUT, // the disk has it, which takes milliseconds
} Durability;

// Takes the write lock. Whatever comes of it, sql_end must follow.
bool sql_begin(Store *store, Durability durability, Error *error);
// Commits if `ok`, and otherwise rolls back. Returns whether it committed.
bool sql_end(Store *store, bool ok, Error *error);

// After a deletion, rewrites the file so that no trace stays. `what` is as in "the memory".
bool sql_drop_old_copies(Store *store, const char *what, Error *error);

// Words an SQLite status for the user, and returns false.
bool sql_fail(Store *store, int status, Error *error);
