// Faults that need a hand on the running program.
#include <signal.h>
#include <sqlite3.h>

#include "tests/support/process.h"
#include "tests/support/tool_rig.h"

TEST(no_child_outlives_the_program) {
    static const int signals[] = {SIGINT, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT(signals); i++) {
        Rig *rig = rig_new("replies: [{calls: [{name: wait, arguments: {}}]}]\n"
                           "settings: {tools: {wait: {risk: none, command:\n"
                           "  [sh, -c, 'trap \"\" TERM; sleep 600 & echo $! >pid; wait']}}}\n");
        Process *ask = process_start(rig, WORDS("ask", "hello"), NULL);
        char *path = rig_path(rig, "pid");
        const int grandchild = await_number(rig->loop, path);
        kill(process_pid(ask), signals[i]);
        assert_int_not_equal(process_status(ask), 0);
        assert_ends(grandchild);
        assert_true(process_logged(rig, "tool allowed"));
        free(path);
        rig_free(rig);
    }
}

static void assert_kept_when_unwritable(const char *table, int status) {
    Rig *rig = rig_new("{replies: [Hi., {calls: [{name: delete_file, arguments: {path: a.txt}}]}],"
                       " files: {a.txt: alpha}}");
    assert_exit(RUN(rig, "ask", "--db", "../log.db", "hello"), 0);
    char *path = rig_path(rig, "../log.db");
    char *fault = xformat("CREATE TRIGGER fault BEFORE INSERT ON %s "
                          "BEGIN SELECT RAISE(ABORT, 'made-up fault'); END",
                          table);
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, fault, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);

    Process *ask = RUN(rig, "ask", "--db", "../log.db", "--allow", "delete_file", "delete a.txt");
    assert_exit(ask, status);
    assert_contains(process_err(ask), "made-up fault");
    assert_true(rig_exists(rig, "a.txt"));
    free(fault);
    free(path);
    rig_free(rig);
}

TEST(nothing_runs_without_its_verdict) {
    assert_kept_when_unwritable("verdicts", 1);
}

TEST(nothing_changes_without_its_copy) {
    assert_kept_when_unwritable("changes", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_child_outlives_the_program),
        cmocka_unit_test(nothing_runs_without_its_verdict),
        cmocka_unit_test(nothing_changes_without_its_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
