#include "tests/support/logbook.h"

#include "store/sql.h"

static void require(bool ok, const Error *error) {
    if (!ok)
        fail_msg("%s", error->message);
}

Store *logbook_open(const Rig *rig) {
    char *path = rig_path(rig, LOGBOOK_PATH);
    Error error = {0};
    Store *store = store_open(path, &error);
    free(path);
    require(store, &error);
    return store;
}

RowId logbook_conversation(Store *store, Frontend frontend, const char *title) {
    Conversation conversation = {.frontend = frontend, .title = title};
    Error error = {0};
    require(conversation_add(store, &conversation, &error), &error);
    return conversation.id;
}

RowId logbook_message(Store *store, RowId conversation, Role role, const char *text) {
    Message message = {.conversation = conversation, .role = role, .text = text};
    Error error = {0};
    require(message_add(store, &message, &error), &error);
    return message.id;
}

RowId logbook_verdict(Store *store, Verdict verdict) {
    Error error = {0};
    require(verdict_add(store, &verdict, &error), &error);
    return verdict.id;
}

RowId logbook_value(Store *store, Verdict verdict, const char *const *outputs) {
    LIST(Attempt) attempts = {0};
    for (; *outputs; outputs++) {
        const bool failed = outputs[1] || verdict.outcome == OUTCOME_FLAGGED;
        LIST_PUSH(attempts, (Attempt){.number = (int)attempts.count + 1,
                                      .output = *outputs,
                                      .errors = failed ? "/age: expected an integer" : NULL,
                                      .failure = failed ? FAULT_TYPE : FAULT_NONE,
                                      .prompt_tokens = 70,
                                      .completion_tokens = 30,
                                      .duration_ms = 1000});
    }
    verdict.guard = GUARD_FORMAT;
    verdict.subject = "value";
    Error error = {0};
    require(attempts_add(store, &verdict, verdict.message, attempts.items, attempts.count, &error),
            &error);
    free(attempts.items);
    return verdict.id;
}

void assert_sql(Store *store, const char *sql, const char *rows) {
    Buffer found = buffer_make(BUFFER_DERIVED);
    Query query = query_start(store, sql, SQL_NO_VALUES);
    for (const char *gap = ""; query_next(&query); gap = "\n")
        for (int i = 0; i < sqlite3_column_count(query.statement); i++)
            buffer_addf(&found, "%s%s", i ? "|" : gap, str(query_text(&query, i)).data);
    Error error = {0};
    require(query_end(&query, &error), &error);
    assert_string_equal(buffer_text(&found), rows);
    buffer_free(&found);
}
