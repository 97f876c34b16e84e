#include "store/changes.h"

#include "base/clock.h"
#include "store/sql.h"

static bool insert_change(Store *store, RowId step, const Change *change, Error *error) {
    if (change->old_content.length > CHANGE_MAX_BYTES)
        return FAIL(error, "%s is over %zu MiB, too large to keep a copy of for undo", change->path,
                    CHANGE_MAX_BYTES / MIB);
    return sql_run(store,
                   "INSERT INTO changes (step, path, old_mode, new_mode, old_user, old_group,"
                   " new_hash, old_attributes, old_content) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   SQL_VALUES(sql_id(step), sql_text(change->path), sql_integer(change->old_mode),
                              sql_integer(change->new_mode), sql_integer(change->old_user),
                              sql_integer(change->old_group),
                              sql_integer((int64_t)change->new_hash),
                              sql_blob(change->old_attributes), sql_blob(change->old_content)),
                   error);
}

bool step_add(Store *store, ChangeStep *step, const Change *changes, size_t count, Error *error) {
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++)
        bytes += changes[i].old_content.length;
    bool ok =
        sql_begin(store, SURVIVES_POWER_CUT, error) &&
        sql_insert(store,
                   "INSERT INTO steps (time, workspace, conversation, turn, state, bytes)"
                   " VALUES (?, ?, ?, ?, 'pending', ?)",
                   SQL_VALUES(sql_integer(clock_wall_ms()), sql_text(step->workspace),
                              sql_id(step->conversation), sql_id(step->turn), sql_size(bytes)),
                   &step->id, error);
    for (size_t i = 0; i < count && ok; i++)
        ok = insert_change(store, step->id, &changes[i], error);
    return sql_end(store, ok, error);
}

static bool forget_oldest(Store *store, Error *error) {
    return sql_run(
        store,
        "DELETE FROM steps WHERE id IN (SELECT id FROM ("
        "  SELECT id, turn, count(*) OVER newer AS number, sum(bytes) OVER newer AS total"
        "  FROM steps WINDOW newer AS (ORDER BY id DESC)"
        ") WHERE number > 1 AND (turn IS NULL AND total > ?2 OR number > ?1 OR total > ?2"
        "  AND turn NOT IN (SELECT max(turn) FROM steps WHERE state = 'done' AND turn IS NOT NULL"
        "   GROUP BY workspace)))",
        SQL_VALUES(sql_integer(STEPS_KEPT), sql_size(STEPS_KEPT_BYTES)), error);
}

bool step_mark_done(Store *store, RowId id, Error *error) {
    const bool ok = sql_begin(store, SURVIVES_POWER_CUT, error) &&
                    sql_run(store, "UPDATE steps SET state = 'done' WHERE id = ?",
                            SQL_VALUES(sql_id(id)), error) &&
                    forget_oldest(store, error);
    return sql_end(store, ok, error);
}

bool step_forget(Store *store, RowId id, Error *error) {
    return sql_run(store, "DELETE FROM steps WHERE id = ?", SQL_VALUES(sql_id(id)), error);
}

static bool update_each(Store *store, const char *sql, const RowIds *ids, Error *error) {
    bool ok = sql_begin(store, SURVIVES_KILL, error);
    for (size_t i = 0; i < ids->count && ok; i++)
        ok = sql_run(store, sql, SQL_VALUES(sql_id(ids->items[i])), error);
    return sql_end(store, ok, error);
}

bool steps_mark_undone(Store *store, const RowIds *ids, Error *error) {
    return update_each(store, "UPDATE steps SET state = 'undone', told = 0 WHERE id = ?", ids,
                       error);
}

bool steps_mark_told(Store *store, const RowIds *ids, Error *error) {
    return update_each(store, "UPDATE steps SET told = 1 WHERE id = ?", ids, error);
}

bool steps_pending(Store *store, StepVisitor *visit, void *context, Error *error) {
    Query query = query_start(store, "SELECT id, workspace FROM steps WHERE state = 'pending'",
                              SQL_NO_VALUES);
    while (query_next(&query))
        visit(context,
              &(ChangeStep){.id = query_integer(&query, 0), .workspace = query_text(&query, 1)});
    return query_end(&query, error);
}

static bool find_steps(Store *store, const char *sql, SqlValues values, RowIds *ids, Error *error) {
    Query query = query_start(store, sql, values);
    while (query_next(&query))
        LIST_PUSH(*ids, query_integer(&query, 0));
    return query_end(&query, error);
}

#define UNDOABLE "FROM steps WHERE workspace = ?1 AND state = 'done' AND turn IS NOT NULL"

// Another conversation may have changed the files in between, so only the last run of them counts.
bool steps_of_last_turn(Store *store, const char *workspace, RowIds *ids, Error *error) {
    return find_steps(store,
                      "SELECT id " UNDOABLE " AND id > (SELECT coalesce(max(id), 0) " UNDOABLE
                      " AND turn != (SELECT turn " UNDOABLE " ORDER BY id DESC LIMIT 1))"
                      " ORDER BY id",
                      SQL_VALUES(sql_text(workspace)), ids, error);
}

bool steps_since(Store *store, const char *workspace, RowId conversation, RowId turn, RowIds *ids,
                 Error *error) {
    return find_steps(
        store, "SELECT id " UNDOABLE " AND conversation = ?2 AND turn >= ?3 ORDER BY id",
        SQL_VALUES(sql_text(workspace), sql_id(conversation), sql_id(turn)), ids, error);
}

bool steps_untold(Store *store, const char *workspace, RowId conversation, bool undone,
                  RowId replaced, RowIds *ids, Error *error) {
    return find_steps(store,
                      "SELECT id FROM steps WHERE workspace = ?1 AND conversation = ?2 AND NOT told"
                      " AND state = iif(?3, 'undone', 'done') AND (?3 OR turn >= ?4"
                      "  OR (SELECT retracted FROM messages WHERE id = turn)) ORDER BY id",
                      SQL_VALUES(sql_text(workspace), sql_id(conversation), sql_integer(undone),
                                 sql_id(replaced)),
                      ids, error);
}

bool changes_of_step(Store *store, RowId step, bool contents, ChangeVisitor *visit, void *context,
                     Error *error) {
    Query query = query_start(store,
                              "SELECT path, old_mode, new_mode, old_user, old_group, new_hash,"
                              " iif(?2, old_attributes, NULL), iif(?2, old_content, NULL)"
                              " FROM changes WHERE step = ?1 ORDER BY id",
                              SQL_VALUES(sql_id(step), sql_integer(contents)));
    while (query_next(&query))
        visit(context, &(Change){.path = query_text(&query, 0),
                                 .old_mode = (unsigned)query_integer(&query, 1),
                                 .new_mode = (unsigned)query_integer(&query, 2),
                                 .old_user = query_integer(&query, 3),
                                 .old_group = query_integer(&query, 4),
                                 .new_hash = (uint64_t)query_integer(&query, 5),
                                 .old_attributes = query_blob(&query, 6),
                                 .old_content = query_blob(&query, 7)});
    return query_end(&query, error);
}
