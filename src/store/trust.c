#include "store/trust.h"

#include "base/clock.h"
#include "store/sql.h"

bool trust_is_stored(Store *store, TrustKey key) {
    Query query = query_start(store, "SELECT 1 FROM trust WHERE workspace = ? AND origin = ?",
                              SQL_VALUES(sql_text(key.workspace), sql_text(key.origin)));
    const bool found = query_next(&query);
    return query_end(&query, NULL) && found;
}

bool trust_store(Store *store, TrustKey key, Error *error) {
    return sql_run(
        store, "INSERT OR IGNORE INTO trust (workspace, origin, time) VALUES (?, ?, ?)",
        SQL_VALUES(sql_text(key.workspace), sql_text(key.origin), sql_integer(clock_wall_ms())),
        error);
}

bool trust_forget(Store *store, const char *workspace, Error *error) {
    return sql_run(store, "DELETE FROM trust WHERE workspace = ?", SQL_VALUES(sql_text(workspace)),
                   error);
}
