// The SQLite file that holds conversations, verdicts and repairs. Several copies of the program
// may share it. Every write is committed before it returns. Times are milliseconds since 1970.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/str.h"

typedef struct Store Store;

// A row's id; 0 is none.
typedef int64_t RowId;

// Makes the file and its folder if need be, and migrates it. A NULL `path` is the usual file.
Store *store_open(const char *path, Error *error);
// What store_open takes a NULL `path` for. The caller frees it.
char *store_usual_path(void);
void store_close(Store *store);
// Absolute, with no links in it.
const char *store_path(const Store *store);
// Whether the file itself was ever the cause of an error, as opposed to a wrong id or search.
bool store_has_failed(const Store *store);
// Until it is closed, messages, verdicts and what is remembered are stored with `instead` in the
// place of `text`, which is not empty. Each one costs every write, so past a limit the one that
// was given longest ago lapses.
void store_keep_out(Store *store, Str text, const char *instead);
enum { STORE_MOST_KEPT_OUT = 1024 };
// The text as it would be stored, for the caller to free; NULL if it would be stored as it is.
char *store_substitute(const Store *store, Str text);

// For a caller with a screen: a write waits only a moment for another program's lock, and later
// ones not at all while that lasts. So ask store_must_wait before work that should outlast one.
void store_keep_responsive(Store *store);
// Whether it is responsive, and locked just now. Ask again after STORE_RETRY_MS.
bool store_must_wait(Store *store);
enum { STORE_RETRY_MS = 50 };

// Small things to remember between runs, such as the chosen model. The caller frees what it gets,
// which is NULL if there is nothing. A NULL value forgets the key.
char *store_recall(Store *store, const char *key);
bool store_remember(Store *store, const char *key, const char *value, Error *error);
// The same, but it fails at once if another program holds the lock.
bool store_remember_now(Store *store, const char *key, const char *value);
