// What the inspector does for each of its views and filters, on a log of 100,000 verdicts; and
// searching and deleting among 50,000 messages. Each figure includes opening the file.
#include <stdio.h>

#include "store/time_format.h"
#include "tests/support/logbook.h"
#include "ui/inspector/overview.h"

enum { RUNS = 7, ROWS = 24, COLUMNS = 80 };

static const char *const filling[] = {
    "CREATE TEMP TABLE n AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
    " SELECT i, (strftime('%s') - (100000 - i) * 60) * 1000 AS time FROM n",

    "WITH kinds(k, guard, outcome, subject) AS (VALUES (0, 'tool', 'allowed', 'read_file'),"
    " (1, 'tool', 'allowed', 'list_dir'), (2, 'tool', 'approved', 'edit_file'),"
    " (3, 'tool', 'blocked', 'delete_file'), (4, 'action', 'blocked', 'shutdown'),"
    " (5, 'leak', 'withheld', 'reply'), (6, 'document', 'sanitized', 'inbox.txt'),"
    " (7, 'format', 'valid', 'value'), (8, 'format', 'repaired', 'value'),"
    " (9, 'format', 'flagged', 'value'))"
    " INSERT INTO verdicts (time, conversation, guard, outcome, model, subject, setting, reason,"
    " typed) SELECT time, 1 + i % 1000, guard, outcome, 'sample-model-' || (i % 3), subject,"
    " '/tools/delete_file/risk', 'the message does not ask for it, and its risk is high',"
    " 'Please read the notes from meeting ' || i || ', and then tell me which of the drafts in"
    " the reports folder we still need for the quarterly review'"
    " FROM n JOIN kinds ON k = i % 10 ORDER BY i",

    "INSERT INTO evidence SELECT i, json_object('arguments', hex(zeroblob(200))), NULL FROM n",

    "INSERT INTO attempts (time, verdict, model, number, failure, prompt_tokens,"
    " completion_tokens, duration_ms, output) SELECT time, id, model, i,"
    " CASE WHEN outcome = 'flagged' OR (outcome = 'repaired' AND i = 1) THEN 'type' END,"
    " 200, 40, 900, hex(zeroblob(100)) FROM verdicts, (SELECT i FROM n LIMIT 4)"
    " WHERE guard = 'format'"
    " AND i <= CASE outcome WHEN 'valid' THEN 1 WHEN 'repaired' THEN 2 ELSE 4 END",

    "INSERT INTO conversations (started, updated, front, title)"
    " SELECT time, time, 'chat', 'Chat ' || i FROM n LIMIT 1000",

    "INSERT INTO messages (conversation, time, role, status, prompt_tokens, completion_tokens,"
    " reasoning_ms, duration_ms, text) SELECT 1 + (i - 1) / 50, time, 'assistant', 'complete', 0,"
    " 0, 0, 0, replace(hex(zeroblob(10)), '00', 'Twice a day the water climbs the harbour wall. ')"
    " FROM n LIMIT 50000",
};

static bool ignore_verdict(void *context, const Verdict *verdict) {
    return context != verdict;
}

static bool ignore_conversation(void *context, const Conversation *conversation) {
    return context != conversation;
}

static void list(Store *store, const VerdictFilter *filter) {
    RowIds ids = {0};
    assert_true(verdicts_find(store, filter, &ids, NULL));
    for (size_t i = 1; i <= size_min(ids.count, ROWS); i++)
        assert_true(verdict_get(store, ids.items[ids.count - i], ignore_verdict, NULL, NULL));
    free(ids.items);
}

static void chart(Store *store, const VerdictFilter *filter) {
    Overview overview;
    Lines lines = {0};
    assert_true(overview_read(store, filter->since, filter->model, &overview, NULL));
    overview_layout(&overview, &lines, COLUMNS);
    lines_free(&lines);
    overview_free(&overview);
}

static void search(Store *store, const VerdictFilter *filter) {
    assert_true(conversations_list(store, filter->text, ignore_conversation, NULL, NULL));
}

static void delete_one(Store *store, const VerdictFilter *filter) {
    (void)filter;
    assert_true(
        conversation_delete(store, logbook_conversation(store, FRONTEND_CHAT, "new"), NULL));
}

static int by_value(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

int main(void) {
    Rig *rig = rig_new(NULL);
    Store *store = logbook_open(rig);
    for (size_t i = 0; i < COUNT(filling); i++)
        assert_sql(store, filling[i], "");
    store_close(store);
    glyph_use_unicode();

    const struct {
        const char *name;
        void (*work)(Store *store, const VerdictFilter *filter);
        VerdictFilter filter;
    } cases[] = {
        {"open", list, {0}},
        {"filter by guard", list, {.guards = 1 << GUARD_LEAK}},
        {"filter by outcome", list, {.outcomes = 1 << OUTCOME_BLOCKED}},
        {"filter by model", list, {.model = "sample-model-1"}},
        {"filter by time", list, {.since = clock_wall_ms() - 7 * DAY_MS}},
        {"filter by text that none has", list, {.text = "zeppelin"}},
        {"filter by two words that all have", list, {.text = "quarterly drafts"}},
        {"overview", chart, {0}},
        {"search the messages in vain", search, {.text = "zeppelin"}},
        {"delete a conversation", delete_one, {0}},
    };
    printf("A log of 100,000 verdicts and 50,000 messages (median of %d)\n", RUNS);
    for (size_t i = 0; i < COUNT(cases); i++) {
        int64_t times[RUNS];
        for (size_t run = 0; run < RUNS; run++) {
            const int64_t start = clock_steady_ms();
            store = logbook_open(rig);
            cases[i].work(store, &cases[i].filter);
            store_close(store);
            times[run] = clock_steady_ms() - start;
        }
        qsort(times, RUNS, sizeof *times, by_value);
        printf("  %-36s %5d ms\n", cases[i].name, (int)times[RUNS / 2]);
    }
    rig_free(rig);
    return 0;
}
