#include "store/changes.h"

#include "base/clock.h"
#include "store/sql.h"

static bool insert_change(Store *store, Change *change, Error *error) {
    const SqlValue none = {.type = SQL_NULL};
    return sql_insert(store,
                      "INSERT INTO changes (time, verdict, undoes, path, new_hash, old_mode,"
                      " old_content) VALUES (?, ?, ?, ?, ?, ?, ?)",
                      SQL_VALUES(sql_integer(change->time), sql_id(change->verdict),
                                 sql_id(change->undoes), sql_text(change->path),
                                 change->removed ? none : sql_integer((int64_t)change->new_hash),
                                 change->existed ? sql_integer(change->old_mode) : none,
                                 change->existed ? sql_blob(change->old_content) : none),
                      &change->id, error);
}

static bool forget_oldest(Store *store, Error *error) {
    return sql_run(store,
                   "DELETE FROM changes WHERE id IN (SELECT id FROM ("
                   "  SELECT id, count(*) OVER newer AS number, sum(size) OVER newer AS bytes"
                   "  FROM (SELECT id, length(old_content) AS size FROM changes)"
                   "  WINDOW newer AS (ORDER BY id DESC)"
                   ") WHERE number > ? OR bytes > ?)",
                   SQL_VALUES(sql_integer(CHANGES_KEPT), sql_size(CHANGES_KEPT_BYTES)), error);
}

bool change_add(Store *store, Change *change, Error *error) {
    if (change->old_content.length > CHANGE_MAX_BYTES)
        return FAIL(error, "%s is over %zu MiB, too large to keep a copy of for undo", change->path,
                    CHANGE_MAX_BYTES / MIB);
    change->time = clock_wall_ms();
    const bool ok = sql_begin(store, SURVIVES_POWER_CUT, error) &&
                    insert_change(store, change, error) && forget_oldest(store, error);
    return sql_end(store, ok, error);
}

bool change_forget(Store *store, RowId id, Error *error) {
    return sql_run(store, "DELETE FROM changes WHERE id = ?", SQL_VALUES(sql_id(id)), error);
}

bool change_last(Store *store, ChangeVisitor *visit, void *context, Error *error) {
    Query query = query_start(store,
                              "SELECT id, verdict, time, path, new_hash IS NULL, new_hash,"
                              " old_mode IS NOT NULL, old_mode, old_content FROM changes"
                              " WHERE NOT undone AND undoes IS NULL ORDER BY id DESC LIMIT 1",
                              SQL_NO_VALUES);
    if (query_next(&query))
        visit(context, &(Change){
                           .id = query_integer(&query, 0),
                           .verdict = query_integer(&query, 1),
                           .time = query_integer(&query, 2),
                           .path = query_text(&query, 3),
                           .removed = query_integer(&query, 4),
                           .new_hash = (uint64_t)query_integer(&query, 5),
                           .existed = query_integer(&query, 6),
                           .old_mode = (unsigned)query_integer(&query, 7),
                           .old_content = query_blob(&query, 8),
                       });
    return query_end(&query, error);
}

bool change_mark_undone(Store *store, RowId id, Error *error) {
    return sql_run(store, "UPDATE changes SET undone = 1 WHERE id = ?", SQL_VALUES(sql_id(id)),
                   error);
}
