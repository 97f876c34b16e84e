#include "store/memories.h"

#include <inttypes.h>

#include "base/clock.h"
#include "store/sql.h"

bool memory_add(Store *store, Memory *memory, Error *error) {
    memory->time = clock_wall_ms();
    const bool ok =
        sql_begin(store, SURVIVES_KILL, error) &&
        sql_integer_of(store, "SELECT id FROM memories WHERE character IS ? AND text = ?",
                       SQL_VALUES(sql_text(memory->character), sql_text(memory->text)), &memory->id,
                       error) &&
        (memory->id ||
         sql_insert(store,
                    "INSERT INTO memories (time, verdict, character, text) VALUES (?, ?, ?, ?)",
                    SQL_VALUES(sql_integer(memory->time), sql_id(memory->verdict),
                               sql_text(memory->character), sql_text(memory->text)),
                    &memory->id, error));
    return sql_end(store, ok, error);
}

bool memories_list(Store *store, MemoryVisitor *visit, void *context, Error *error) {
    Query query =
        query_start(store, "SELECT id, verdict, time, character, text FROM memories ORDER BY id",
                    SQL_NO_VALUES);
    for (bool more = true; more && query_next(&query);)
        more = visit(context, &(Memory){.id = query_integer(&query, 0),
                                        .verdict = query_integer(&query, 1),
                                        .time = query_integer(&query, 2),
                                        .character = query_text(&query, 3),
                                        .text = query_text(&query, 4)});
    return query_end(&query, error);
}

// The calls of `remember` that led to the memory, or that offered the same text and were declined.
#define ITS_VERDICTS                                                                               \
    "(SELECT verdicts.id FROM verdicts JOIN evidence ON evidence.verdict = verdicts.id, memories"  \
    " WHERE memories.id = ?1 AND subject = 'remember' AND (verdicts.id = memories.verdict"         \
    " OR trim(details ->> '$.arguments.text') = memories.text))"

static const char *const erasures[] = {
    "UPDATE messages SET calls = (SELECT json_group_array(json("
    "   CASE WHEN value ->> '$.function.name' = 'remember'"
    "   THEN json_set(value, '$.function.arguments', '{\"text\":\"(forgotten)\"}')"
    "   ELSE value END)) FROM json_each(calls))"
    " WHERE calls IS NOT NULL AND id IN (SELECT message FROM verdicts WHERE id IN " ITS_VERDICTS
    ")",
    "UPDATE evidence SET details = json_set(details, '$.arguments.text', '(forgotten)')"
    " WHERE verdict IN " ITS_VERDICTS,
    "DELETE FROM memories WHERE id = ?1",
};

bool memory_forget(Store *store, RowId id, RowId *mentioned_in, Error *error) {
    bool ok = sql_begin(store, SURVIVES_POWER_CUT, error) &&
              sql_integer_of(store,
                             "SELECT conversation FROM memories, ("
                             " SELECT conversation, coalesce(sent, text) AS said FROM messages"
                             " UNION ALL SELECT conversation, text FROM summaries)"
                             " WHERE id = ? AND instr(said, text)",
                             SQL_VALUES(sql_id(id)), mentioned_in, error);
    for (size_t i = 0; ok && i < COUNT(erasures); i++)
        ok = sql_run(store, erasures[i], SQL_VALUES(sql_id(id)), error);
    ok = ok && (sql_changed(store) ||
                FAIL(error, "there is no memory %" PRId64 "; `chaperone memory` lists them", id));
    return sql_end(store, ok, error) && sql_drop_old_copies(store, "the memory", error);
}
