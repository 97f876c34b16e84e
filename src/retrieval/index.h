// One folder's passages, their words and their vectors, in an SQLite file of its own. All of this
// blocks, and an index is for one thread. After a failure nothing more is done, and `error` says
// why.
#pragma once

#include <sqlite3.h>
#include <stdatomic.h>

#include "base/buffer.h"
#include "base/error.h"

enum { INDEX_MOST_STATEMENTS = 24 };

typedef struct {
    sqlite3 *database;
    const char *path;
    const atomic_bool *stop; // another thread may set it, to end a wait or a long statement
    Error error;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[INDEX_MOST_STATEMENTS];
} Index;

// A file that is damaged, or of another version, is made anew. index_close must follow either way.
Index index_open(const char *path, const atomic_bool *stop);
void index_close(Index *index);
void index_remove(const char *path);
// Keeps other threads and programs from opening or updating it, until index_unlock.
int index_lock(Index *index);
void index_unlock(int lock);

// `sql` is a literal, which is prepared once. `types` has a letter for each value that follows:
// i for an int64_t, t for a Str as text, and b for a Str as a blob.
sqlite3_stmt *index_query(Index *index, const char *sql, const char *types, ...);
// Goes to the next row. After the last, the statement is ready for its next use.
bool index_next(Index *index, sqlite3_stmt *query);
// Runs it to its end, and gives the first column of the last row, or 0.
int64_t index_run(Index *index, sqlite3_stmt *query);
Str index_column(sqlite3_stmt *query, int column);

// Changes gather in one transaction until index_commit.
void index_remove_file(Index *index, Str path);
// Replaces what was known of the file. `fault` says why it has no text, or is empty. Returns the
// number of its passages.
size_t index_put_file(Index *index, Str path, int64_t stamp, Str text, Str fault);
void index_begin(Index *index);
void index_commit(Index *index);
