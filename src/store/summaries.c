#include "store/summaries.h"

#include "base/clock.h"
#include "store/sql.h"

// It goes through `messages`, so that none outlives a conversation that was deleted meanwhile.
bool summary_put(Store *store, RowId conversation, RowId last, const char *text, Error *error) {
    return sql_run(store,
                   "REPLACE INTO summaries (message, conversation, time, text)"
                   " SELECT id, conversation, ?3, ?4 FROM messages"
                   " WHERE conversation = ?1 AND id = ?2",
                   SQL_VALUES(sql_id(conversation), sql_id(last), sql_integer(clock_wall_ms()),
                              sql_prose(text)),
                   error);
}

char *summary_get(Store *store, RowId conversation, RowId *last) {
    Query query = query_start(store,
                              "SELECT message, summaries.text FROM messages"
                              " JOIN summaries ON message = id"
                              " WHERE messages.conversation = ? AND NOT retracted"
                              " ORDER BY id DESC LIMIT 1",
                              SQL_VALUES(sql_id(conversation)));
    const bool found = query_next(&query);
    *last = found ? query_integer(&query, 0) : 0;
    char *text = found ? xstrdup(query_text(&query, 1)) : NULL;
    query_end(&query, NULL);
    return text;
}
