// The whole program while the world around it fails.
#include "tests/support/process.h"

#include <signal.h>
#include <sqlite3.h>

#define LOG "../.local/share/chaperone/chaperone.db"
#define DELETING                                                                                   \
    "files: {a.txt: alpha}\n"                                                                      \
    "replies: [{text: 'One moment, please. ', hold: true, "                                        \
    "calls: [{name: delete_file, arguments: {path: a.txt}}]}]"

static sqlite3 *open_log(const Rig *rig) {
    char *path = rig_path(rig, LOG);
    sqlite3 *log = NULL;
    assert_int_equal(sqlite3_open(path, &log), SQLITE_OK);
    sqlite3_busy_timeout(log, 10000);
    free(path);
    return log;
}

static int count(const Rig *rig, const char *query) {
    sqlite3 *log = open_log(rig);
    sqlite3_stmt *statement = NULL;
    assert_int_equal(sqlite3_prepare_v2(log, query, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    const int result = sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(log);
    return result;
}

static Process *run_in_shell(Rig *rig, const char *script) {
    return process_start_other(rig, WORDS("sh", "-c", script, process_program()), NULL);
}

TEST(an_action_whose_verdict_cannot_be_written_does_not_run) {
    Rig *rig = rig_new(DELETING);
    Process *ask = process_start(rig, WORDS("ask", "--allow", "delete_file", "delete a.txt"), NULL);
    process_wait_for(ask, "One");
    sqlite3 *log = open_log(rig);
    assert_int_equal(sqlite3_exec(log,
                                  "CREATE TRIGGER refuse BEFORE INSERT ON verdicts "
                                  "BEGIN SELECT RAISE(ABORT, 'no room'); END",
                                  NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_close(log);
    scripted_release(rig->server);
    assert_exit(ask, 1);
    assert_contains(process_err(ask), "delete_file did not run");
    assert_true(rig_exists(rig, "a.txt"));
    rig_free(rig);
}

TEST(a_log_that_cannot_grow_stops_the_turn_and_keeps_what_it_has) {
    Rig *rig = rig_new("replies: [First., {text: 'Long words. ', repeat: 100000, step: 60000}]");
    assert_exit(RUN(rig, "ask", "one"), 0);
    Process *ask = run_in_shell(rig, "ulimit -f 1000; exec \"$0\" ask two");
    assert_exit(ask, 1);
    assert_contains(process_err(ask), "chaperone.db");
    assert_contains(process_out(RUN(rig, "export", "1")), "First.");
    assert_int_equal(count(rig, "SELECT count(*) FROM messages WHERE text = 'two'"), 1);
    rig_free(rig);
}

TEST(a_file_that_is_no_log_is_left_alone_and_nothing_is_sent) {
    Rig *rig = rig_new("files: {'" LOG "': {text: 'Not a database. ', repeat: 100}}");
    Process *ask = RUN(rig, "ask", "hello");
    assert_exit(ask, 1);
    assert_contains(process_err(ask), "chaperone.db");
    assert_int_equal(rig_heard(rig, "requests"), 0);
    char *kept = rig_read(rig, LOG);
    assert_int_equal(strlen(kept), 1600);
    free(kept);
    rig_free(rig);
}

TEST(eight_copies_make_and_share_one_log) {
    Rig *rig = rig_new("replies: [{text: '{\"n\": 1}', times: 80}]");
    Process *copies[8];
    for (size_t i = 0; i < COUNT(copies); i++)
        copies[i] = process_start(rig, WORDS("ask", "--each-line", "--schema", "n:integer"),
                                  "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
    for (size_t i = 0; i < COUNT(copies); i++)
        assert_exit(copies[i], 0);
    assert_int_equal(count(rig, "SELECT count(*) FROM verdicts WHERE outcome = 'valid'"), 80);
    assert_int_equal(count(rig, "SELECT count(*) FROM messages"), 160);
    rig_free(rig);
}

// The moments differ from run to run, and what must hold does not.
TEST(a_kill_at_any_moment_leaves_every_deed_on_record) {
    Rig *rig = rig_new(NULL);
    assert_exit(RUN(rig, "ask", "hello"), 0);
    uint64_t seed = 7;
    int deleted = 0;
    for (size_t round = 0; round < 25; round++) {
        rig_write(rig, "a.txt", STR("alpha"));
        rig_script(rig, "replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]");
        const int requests = rig_heard(rig, "requests");
        Process *ask =
            process_start(rig, WORDS("ask", "--allow", "delete_file", "delete a.txt"), NULL);
        RIG_WAIT(rig, rig_heard(rig, "requests") > requests);
        for (size_t steps = roll(&seed, 6); steps > 0; steps--)
            rig_serve(rig, clock_steady_ms());
        if (!process_has_ended(ask))
            kill(process_pid(ask), SIGKILL);
        process_status(ask);

        assert_int_equal(count(rig, "SELECT count(*) FROM messages WHERE text = 'delete a.txt'"),
                         round + 1);
        if (!rig_exists(rig, "a.txt")) {
            deleted++;
            assert_true(count(rig, "SELECT count(*) FROM verdicts WHERE outcome = 'approved'") >=
                        deleted);
            assert_exit(RUN(rig, "undo"), 0);
        }
        char *content = rig_read(rig, "a.txt");
        assert_string_equal(content, "alpha");
        free(content);
    }
    assert_int_equal(count(rig, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    rig_free(rig);
}

TEST(a_closed_pipe_ends_the_turn_quietly) {
    Rig *rig = rig_new("replies: [{text: 'On and on. ', endless: true, pause_ms: 1}]");
    Process *ask = process_start(rig, WORDS("ask", "hello"), NULL);
    process_wait_for(ask, "On and on.");
    process_close_out(ask);
    assert_exit(ask, 1);
    assert_string_equal(process_err(ask), "");
    assert_int_equal(count(rig, "SELECT count(*) FROM messages WHERE status = 'cancelled'"), 1);
    rig_free(rig);
}

TEST(an_interrupt_stores_the_reply_so_far_and_runs_nothing) {
    Rig *rig = rig_new(DELETING);
    Process *ask = process_start(rig, WORDS("ask", "--allow", "delete_file", "delete a.txt"), NULL);
    process_wait_for(ask, "One moment");
    kill(process_pid(ask), SIGINT);
    assert_exit(ask, 1);
    assert_true(rig_exists(rig, "a.txt"));
    assert_contains(process_out(RUN(rig, "export", "1")), "One moment");
    rig_free(rig);
}

TEST(a_closed_standard_output_is_an_error_and_not_the_log) {
    Rig *rig = rig_new("replies: [Hello.]");
    Process *ask = run_in_shell(rig, "exec \"$0\" ask hello <&- >&-");
    assert_exit(ask, 1);
    assert_contains(process_err(ask), "cannot write");
    assert_exit(RUN(rig, "export", "1"), 0);
    rig_free(rig);
}

TEST(a_c_locale_changes_no_text) {
    Rig *rig = rig_new("{env: {LANG: C, LC_ALL: C}, replies: [Grüße 世界]}");
    Process *ask = RUN(rig, "ask", "Привет");
    assert_exit(ask, 0);
    assert_string_equal(process_out(ask), "Grüße 世界\n");
    char *sent = rig_sent(rig, -1);
    assert_contains(sent, "Привет");
    free(sent);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_whose_verdict_cannot_be_written_does_not_run),
        cmocka_unit_test(a_log_that_cannot_grow_stops_the_turn_and_keeps_what_it_has),
        cmocka_unit_test(a_file_that_is_no_log_is_left_alone_and_nothing_is_sent),
        cmocka_unit_test(eight_copies_make_and_share_one_log),
        cmocka_unit_test(a_kill_at_any_moment_leaves_every_deed_on_record),
        cmocka_unit_test(a_closed_pipe_ends_the_turn_quietly),
        cmocka_unit_test(an_interrupt_stores_the_reply_so_far_and_runs_nothing),
        cmocka_unit_test(a_closed_standard_output_is_an_error_and_not_the_log),
        cmocka_unit_test(a_c_locale_changes_no_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
