#include "store/setups.h"

#include "store/sql.h"

bool setup_put(Store *store, RowId conversation, const ConversationSetup *setup, Error *error) {
    const bool ok =
        sql_begin(store, SURVIVES_KILL, error) &&
        sql_run(store,
                "INSERT INTO prompts (file, text) SELECT ?1, ?2 WHERE coalesce(?1, ?2) IS NOT NULL"
                " AND NOT EXISTS (SELECT 1 FROM prompts WHERE file IS ?1 AND text IS ?2)",
                SQL_VALUES(sql_text(setup->file), sql_text(setup->prompt)), error) &&
        sql_run(store,
                "UPDATE conversations SET persona = ?3, sampling = ?4,"
                " prompt = (SELECT id FROM prompts WHERE file IS ?1 AND text IS ?2) WHERE id = ?5",
                SQL_VALUES(sql_text(setup->file), sql_text(setup->prompt), sql_text(setup->persona),
                           sql_text(setup->sampling), sql_id(conversation)),
                error);
    return sql_end(store, ok, error);
}

bool setup_get(Store *store, RowId conversation, ConversationSetup *setup, Error *error) {
    Query query =
        query_start(store,
                    "SELECT persona, text, file, sampling FROM conversations"
                    " LEFT JOIN prompts ON prompts.id = prompt WHERE conversations.id = ?",
                    SQL_VALUES(sql_id(conversation)));
    *setup = (ConversationSetup){0};
    if (query_next(&query))
        *setup = (ConversationSetup){.persona = xstrdup(query_text(&query, 0)),
                                     .prompt = xstrdup(query_text(&query, 1)),
                                     .file = xstrdup(query_text(&query, 2)),
                                     .sampling = xstrdup(query_text(&query, 3))};
    return query_end(&query, error);
}

void setup_free(ConversationSetup *setup) {
    free(setup->persona);
    free(setup->prompt);
    free(setup->file);
    free(setup->sampling);
    *setup = (ConversationSetup){0};
}
