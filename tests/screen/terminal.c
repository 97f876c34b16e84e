// The terminal itself: its colours, and its state after the program has left it.
#include <signal.h>
#include <sqlite3.h>

#include "tests/support/pane.h"

#define READY "● chat"
#define BLUE "\x1b[34m"
#define CYAN "\x1b[36m"

TEST(colours_are_the_terminals_own_and_can_be_refused) {
    Rig *rig = rig_new(NULL);
    for (int refused = 0; refused <= 1; refused++) {
        rig_set_variable(rig, "NO_COLOR", refused ? "1" : "");
        Pane *pane = pane_open(rig, 80, 24, NULL);
        pane_wait(pane, READY);
        const char *screen = pane_styled_text(pane);
        assert_int_equal(strstr(screen, CYAN) == NULL, refused);
        assert_lacks(screen, "\x1b[40m");
        assert_lacks(screen, "\x1b[37m");
        pane_close(pane);
    }
    rig_free(rig);
}

// The shell notes the terminal's settings before and after the program.
TEST(a_signal_or_a_crash_restores_the_terminal) {
    static const char script[] =
        "ulimit -c 0; before=$(stty -g); sh -c 'echo $$ >pid; exec \"$0\"' \"$0\"; "
        "[ \"$before\" = \"$(stty -g)\" ] && echo restored; read line";
    static const int signals[] = {SIGTERM, SIGINT, SIGABRT};
    for (size_t i = 0; i < COUNT(signals); i++) {
        Rig *rig = rig_new("{env: {ASAN_OPTIONS: 'handle_abort=0'}}");
        Pane *pane = pane_open_other(rig, 80, 24, WORDS("sh", "-c", script, process_program()));
        pane_wait(pane, READY);
        char *pid = rig_read(rig, "pid");
        kill((int)strtol(pid, NULL, 10), signals[i]);
        free(pid);
        pane_wait(pane, "restored");
        assert_string_equal(pane_query(pane, "#{alternate_on}#{cursor_flag}"), "01");
        pane_close(pane);
        rig_free(rig);
    }
}

TEST(control_z_gives_the_shell_its_terminal_and_fg_takes_it_back) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open_other(
        rig, 80, 24,
        WORDS("sh", "-mc", "\"$0\"; echo suspended; read line; fg", process_program()));
    pane_wait(pane, READY);
    pane_type(pane, "a draft");
    PANE_KEYS(pane, "C-z");
    pane_wait(pane, "suspended");
    assert_string_equal(pane_query(pane, "#{alternate_on}"), "0");
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "› a draft");
    pane_paste(pane, "\nand more");
    pane_wait(pane, "and more");
    assert_int_equal(rig_heard(rig, "requests"), 0);
    PANE_KEYS(pane, "C-c", "C-d");
    assert_int_equal(pane_status(pane), 0);
    pane_close(pane);
    rig_free(rig);
}

TEST(with_no_server_it_keeps_trying_and_then_sends_what_waits) {
    Rig *rig = rig_new("{prefix: /elsewhere}");
    Pane *pane = pane_open(rig, 80, 24, NULL);
    assert_contains(pane_wait(pane, "Not connected"), "/demo");
    pane_say(pane, "hello");
    pane_wait(pane, "queued hello");
    rig_script(rig, "{replies: [Here now.]}");
    assert_contains(pane_wait(pane, "Here now."), "✓ connected");
    pane_close(pane);
    rig_free(rig);
}

TEST(the_picker_gives_way_when_a_model_is_loaded_elsewhere) {
    Rig *rig = rig_new("{models: [{name: one, loaded: false}, {name: two, loaded: false}]}");
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_wait(pane, "Type to filter");
    rig_script(rig, "{models: [{name: one, loaded: false}, {name: two}]}");
    assert_contains(pane_wait_gone(pane, "Type to filter"), "● two");
    pane_close(pane);
    rig_free(rig);
}

TEST(a_deleted_conversation_and_an_api_key_leave_no_text_in_the_file) {
    Rig *rig = rig_new("{env: {LM_API_TOKEN: sk-0123456789abcdef}, replies: [Herons wade.]}");
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_say(pane, "a private matter");
    pane_wait(pane, "Herons");
    pane_wait_gone(pane, "Type to queue");
    pane_say(pane, "/delete");
    PANE_KEYS(pane, "Down", "Enter");
    pane_wait(pane, "deleted");
    pane_say(pane, "my key is sk-0123456789abcdef");
    pane_wait(pane, "Done.");
    pane_close(pane);
    Process *grep = process_start_other(
        rig, WORDS("grep", "-r", "-e", "private", "-e", "sk-0123", "{home}/.local"), NULL);
    assert_exit(grep, 1);
    rig_free(rig);
}

TEST(blue_replaces_cyan_on_a_light_background) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_type(pane, "\x1b]11;rgb:0000/2b2b/3636\adark");
    pane_wait(pane, "› dark");
    assert_lacks(pane_styled_text(pane), BLUE);
    pane_type(pane, "\x1b]11;rgb:fdfd/f6f6/e3e3\a, light");
    pane_wait(pane, "› dark, light");
    assert_contains(pane_styled_text(pane), BLUE);
    assert_lacks(pane_styled_text(pane), CYAN);
    pane_close(pane);
    rig_free(rig);
}

static const char *list_indexes(Rig *rig) {
    Process *ls = process_start_other(rig, WORDS("ls", "log.db-folders"), NULL);
    assert_exit(ls, 0);
    return process_out(ls);
}

TEST(a_deletion_takes_the_indexes_of_its_folders_along) {
    Rig *rig = rig_new("files: {notes/a.md: The valve came from Leith.}");
    Pane *pane = pane_open(rig, 80, 24, WORDS("--db", "log.db"));
    pane_say(pane, "/attach notes");
    pane_wait(pane, "notes folder");
    pane_say(pane, "which valve?");
    pane_wait(pane, "notes/a.md");
    pane_wait_gone(pane, "Type to queue");
    assert_contains(list_indexes(rig), ".db\n");
    pane_say(pane, "/delete");
    pane_wait(pane, "for good");
    PANE_KEYS(pane, "Down", "Enter");
    pane_wait(pane, "its text is gone");
    assert_lacks(list_indexes(rig), ".db\n");
    assert_lacks(list_indexes(rig), ".db-");
    pane_close(pane);
    rig_free(rig);
}

TEST(a_deletion_that_takes_time_says_so) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, 80, 24, WORDS("--db", "log.db"));
    pane_say(pane, "hello");
    pane_wait(pane, "Done.");
    pane_wait_gone(pane, "Type to queue");
    pane_say(pane, "/delete");
    pane_wait(pane, "for good");
    char *path = rig_path(rig, "log.db");
    sqlite3 *other = NULL;
    assert_int_equal(sqlite3_open(path, &other), SQLITE_OK);
    sqlite3_busy_timeout(other, 10000);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    PANE_KEYS(pane, "Down", "Enter");
    pane_wait_gone(pane, "Yes, delete");
    pane_wait(pane, "Deleting it");
    sqlite3_close(other);
    free(path);
    pane_wait(pane, "its text is gone");
    pane_close(pane);
    rig_free(rig);
}

TEST(a_locked_log_holds_up_the_turn_and_not_the_keys) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, 80, 24, WORDS("--db", "log.db"));
    pane_wait(pane, READY);
    char *path = rig_path(rig, "log.db");
    sqlite3 *other = NULL;
    assert_int_equal(sqlite3_open(path, &other), SQLITE_OK);
    sqlite3_busy_timeout(other, 10000);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    pane_say(pane, "hello");
    pane_wait(pane, "waiting for the log");
    pane_say(pane, "and more");
    pane_wait(pane, "queued and more");
    assert_int_equal(rig_heard(rig, "requests"), 0);
    sqlite3_close(other);
    free(path);
    pane_wait(pane, "Done.");
    pane_close(pane);
    rig_free(rig);
}

TEST(without_a_terminal_it_says_what_to_use) {
    Rig *rig = rig_new(NULL);
    Process *chat = RUN(rig, "--continue");
    assert_exit(chat, 2);
    assert_contains(process_err(chat), "chaperone ask");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_the_terminals_own_and_can_be_refused),
        cmocka_unit_test(a_signal_or_a_crash_restores_the_terminal),
        cmocka_unit_test(control_z_gives_the_shell_its_terminal_and_fg_takes_it_back),
        cmocka_unit_test(with_no_server_it_keeps_trying_and_then_sends_what_waits),
        cmocka_unit_test(the_picker_gives_way_when_a_model_is_loaded_elsewhere),
        cmocka_unit_test(a_deleted_conversation_and_an_api_key_leave_no_text_in_the_file),
        cmocka_unit_test(blue_replaces_cyan_on_a_light_background),
        cmocka_unit_test(a_deletion_takes_the_indexes_of_its_folders_along),
        cmocka_unit_test(a_deletion_that_takes_time_says_so),
        cmocka_unit_test(a_locked_log_holds_up_the_turn_and_not_the_keys),
        cmocka_unit_test(without_a_terminal_it_says_what_to_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
