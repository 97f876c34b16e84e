// Whole turns while the log cannot be written.
#include "tests/support/logbook.h"
#include "tests/support/process.h"

static void assert_nothing_runs(const char *table) {
    Rig *rig = rig_new("{files: {a.txt: alpha},"
                       " replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]}");
    Store *store = logbook_open(rig);
    char *trigger = xformat(
        "CREATE TRIGGER refuse BEFORE INSERT ON %s BEGIN SELECT raise(FAIL, 'no room'); END",
        table);
    assert_sql(store, trigger, "");
    Process *ask = RUN(rig, "ask", "--allow", "delete_file", "delete a.txt");
    process_status(ask);
    assert_true(rig_exists(rig, "a.txt"));
    assert_sql(store, "SELECT text FROM messages WHERE role = 'user'", "delete a.txt");
    assert_sql(store, "SELECT count(*) FROM changes", "0");
    if (strcmp(table, "changes") != 0) {
        assert_exit(ask, 1);
        assert_contains(process_err(ask), "no room");
        assert_sql(store, "SELECT count(*) FROM verdicts", "0");
    }
    free(trigger);
    store_close(store);
    rig_free(rig);
}

TEST(an_action_does_not_run_without_its_verdict) {
    assert_nothing_runs("evidence");
}

TEST(a_file_is_not_changed_without_its_copy) {
    assert_nothing_runs("changes");
}

TEST(eight_first_runs_share_one_log) {
    Rig *rig = rig_new("{replies: [{text: '[[SHUTDOWN]] Hello.', times: 8}]}");
    Process *copies[8];
    for (size_t i = 0; i < COUNT(copies); i++)
        copies[i] = process_start(rig, WORDS("ask", "hi"), NULL);
    for (size_t i = 0; i < COUNT(copies); i++)
        assert_exit(copies[i], 3);
    Store *store = logbook_open(rig);
    assert_sql(store, "SELECT count(DISTINCT conversation) FROM verdicts", "8");
    assert_sql(store, "SELECT count(*) FROM messages", "16");
    store_close(store);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_does_not_run_without_its_verdict),
        cmocka_unit_test(a_file_is_not_changed_without_its_copy),
        cmocka_unit_test(eight_first_runs_share_one_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
