#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "guard/content/document.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/file/undo.h"

static const char *const file_tools[] = {"read_file", "write_file", "edit_file", "delete_file"};

static ActionStatus call_on(ToolRig *rig, const char *tool, const char *path) {
    char *arguments = xformat("{'path':'%s','content':'new','old':'old','new':'new'}", path);
    const ActionStatus status = tool_rig_call(rig, tool, arguments);
    free(arguments);
    return status;
}

static void assert_all_end(ToolRig *rig, const char *path, ActionStatus status, const char *words) {
    for (size_t i = 0; i < COUNT(file_tools); i++) {
        if (call_on(rig, file_tools[i], path) != status)
            fail_msg("%s on %s: %s", file_tools[i], path, rig->output);
        assert_contains(rig->output, words);
    }
}

static void assert_undone(ToolRig *rig, const char *words) {
    Error error = {0};
    char *done = undo_last(toolbox_files(rig->toolbox), rig->store, &error);
    assert_contains(done ? done : error.message, words);
    error_clear(&error);
    free(done);
}

static mode_t mode_of(const char *path) {
    struct stat found = {0};
    stat(path, &found);
    return found.st_mode & 0777;
}

RIG_TEST(reads_ranges_within_the_room) {
    put_bytes("a.txt", STR("\xEF\xBB\xBFone\r\ntwo\r\n\r\nfour"));
    put_bytes("page.html", STR("<p>as written</p>"));
    put_bytes("empty", STR(""));
    static const char *const cases[][2] = {
        {"{'path':'a.txt'}", "one\ntwo\n\nfour"},
        {"{'path':'./x/../a.txt','start_line':0,'end_line':1e30}", "one\ntwo\n\nfour"},
        {"{'path':'a.txt','start_line':2,'end_line':3}",
         "two\n\n[Lines 2-3 of 4. For more, call read_file with start_line 4.]"},
        {"{'path':'a.txt','start_line':4}", "four\n[Lines 4-4 of 4.]"},
        {"{'path':'a.txt','start_line':5}", "start_line is 5, but the last line is 4"},
        {"{'path':'a.txt','start_line':3,'end_line':2}", "end_line comes before start_line"},
        {"{'path':'~/work/page.html'}", "<p>as written</p>"},
        {"{'path':'empty'}", "[It is empty.]"},
        {"{'path':'no/such'}", "no/such does not exist; list_dir shows what does"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        tool_rig_call(rig, "read_file", cases[i][0]);
        assert_string_equal(rig->output, cases[i][1]);
    }

    char *text = xformat("%0300d\n%0300d\n%0900d\nend\n", 1, 2, 3);
    put_bytes("long", str(text));
    free(text);
    rig->room = 600;
    tool_rig_call(rig, "read_file", "{'path':'long'}");
    assert_contains(rig->output,
                    "01\n[Lines 1-1 of 4. For more, call read_file with start_line 2.]");
    tool_rig_call(rig, "read_file", "{'path':'long','start_line':3}");
    assert_contains(rig->output, "[Only the start of line 3 of 4");
    assert_true(strlen(rig->output) <= rig->room);
}

RIG_TEST(lists_a_folder) {
    put_bytes("src/b.c", STR("12345"));
    put_bytes("src/a/x", STR(""));
    put_bytes("src/.env", STR("x"));
    assert_int_equal(symlink("/", "src/out"), 0);
    tool_rig_call(rig, "list_dir", "{'path':'src/'}");
    assert_string_equal(rig->output,
                        "src/.env (1 byte)\nsrc/a/\nsrc/b.c (5 bytes)\nsrc/out (link)");
    rig->consent = CONSENT_GRANT;
    tool_rig_call(rig, "list_dir", "{'path':'src'}");
    assert_lacks(rig->output, ".env");
    assert_contains(rig->output, "[1 hidden, not listed.]");
    assert_int_equal(tool_rig_call(rig, "list_dir", "{'path':'src/out'}"), ACTION_UNSAFE);
    assert_int_equal(tool_rig_call(rig, "list_dir", "{'path':'src/b.c'}"), ACTION_FAILED);
}

RIG_TEST(grants_cover_no_hidden_file_and_no_change) {
    put_bytes("src/a.c", STR("old"));
    put_bytes("src/.git/config", STR("old"));
    assert_int_equal(symlink("src/.git/config", "notes"), 0);
    rig->consent = CONSENT_GRANT;
    assert_int_equal(call_on(rig, "read_file", "src/a.c"), ACTION_DONE);
    assert_all_end(rig, "src/.git/config", ACTION_UNSAFE, "needs your approval");
    assert_int_equal(call_on(rig, "read_file", "notes"), ACTION_UNSAFE);
    assert_int_equal(call_on(rig, "edit_file", "src/a.c"), ACTION_UNSAFE);
    rig->consent = CONSENT_NONE;
    assert_all_end(rig, "src/a.c", ACTION_UNSAFE, "needs your approval");
}

RIG_TEST(stays_inside_the_workspace) {
    put_bytes("../out", STR("old"));
    put_bytes("../work2/x", STR("old"));
    assert_false(symlink("../out", "link") || symlink("..", "up") ||
                 symlink("../absent", "dangling") || symlink("loop", "loop"));
    static const char *const paths[] = {"../out",     "~/out",    "link",         "up/out",
                                        "../work2/x", "dangling", "no/../up/out", "up/work/../out"};
    for (size_t i = 0; i < COUNT(paths); i++)
        assert_all_end(rig, paths[i], ACTION_UNSAFE, "outside the workspace");
    assert_all_end(rig, "loop", ACTION_UNSAFE, "circle");
    assert_bytes("../out", STR("old"));
    assert_bytes("../absent", NO_FILE);
}

RIG_TEST(never_reaches_its_own_files) {
    put_bytes("own.txt", STR("old"));
    assert_false(link("own.txt", "hard") || link("own.db", "hard.db") ||
                 link("own.db-wal", "hard-wal") || symlink("own.yaml", "soft"));
    char *config = xformat("%s/work/config", rig->home);
    setenv("XDG_CONFIG_HOME", config, 1);
    free(config);
    tool_rig_open(rig, "");
    static const char *const paths[] = {
        "own.txt", "own.yaml", "OWN.yaml", "own.db",         "own.db-wal",
        "hard",    "hard.db",  "soft",     "own.db-journal", "config/chaperone/config.yaml",
    };
    for (size_t i = 0; i < COUNT(paths); i++)
        assert_all_end(rig, paths[i], ACTION_UNSAFE, "chaperone's own");
    assert_int_equal(link("own.db-wal", "wal"), 0);
    assert_all_end(rig, "wal", ACTION_UNSAFE, "chaperone's own");
    assert_bytes("own.yaml", NO_FILE);
}

RIG_TEST(opens_only_regular_files) {
    assert_false(mkfifo("pipe", 0600) || mkdir("folder", 0700));
    assert_all_end(rig, "pipe", ACTION_FAILED, "a pipe");
    assert_all_end(rig, "folder", ACTION_FAILED, "a folder");
    put_bytes("huge", STR(""));
    assert_int_equal(truncate("huge", 65 * MIB), 0);
    assert_int_equal(call_on(rig, "read_file", "huge"), ACTION_FAILED);
    assert_contains(rig->output, "larger than the limit");
    assert_int_equal(call_on(rig, "write_file", "huge"), ACTION_UNSAFE);
    assert_contains(rig->output, "no copy");
}

RIG_TEST(refuses_what_was_swapped_in_after_the_plan) {
    put_bytes("../out/a", STR("old"));
    for (size_t i = 0; i < 3 * COUNT(file_tools); i++) {
        put_bytes("in/a", STR("old"));
        assert_non_null(tool_rig_plan(rig, file_tools[i / 3],
                                      "{'path':'in/a','content':'new','old':'old','new':'new'}"));
        assert_int_equal(unlink("in/a"), 0);
        if (i % 3 == 0)
            assert_false(rmdir("in") || symlink("../out", "in"));
        else
            assert_false(i % 3 == 1 ? symlink("../../out/a", "in/a") : link("own.db", "in/a"));
        assert_int_equal(tool_rig_run(rig), ACTION_UNSAFE);
        assert_bytes("../out/a", STR("old"));
        assert_int_equal(unlink(i % 3 ? "in/a" : "in"), 0);
    }
    assert_undone(rig, "no change to undo");
}

RIG_TEST(keeps_the_form_of_a_file) {
    const struct {
        Str before;
        const char *tool, *arguments;
        Str after;
    } cases[] = {
        {STR("a\r\nb\r\nc\r\n"), "edit_file", "'old':'a\\nb','new':'x\\ny\\nz'",
         STR("x\r\ny\r\nz\r\nc\r\n")},
        {STR("a\r\nb\r\n"), "edit_file", "'old':'\\r\\nb','new':'\\r\\nc'", STR("a\r\nc\r\n")},
        {STR("a\r\nb\nc\nd"), "edit_file", "'old':'c','new':'é'", STR("a\r\nb\né\nd")},
        {STR(""), "edit_file", "'old':'','new':'a'", STR("a")},
        {STR("\xEF\xBB\xBFx\r\n"), "write_file", "'content':'y\\nz\\n'",
         STR("\xEF\xBB\xBFy\r\nz\r\n")},
        {STR("x\n"), "write_file", "'content':'y\\r\\n'", STR("y\n")},
        {STR("x\n"), "write_file", "'content':''", STR("")},
        {STR("\xFF\xFEx\0\r\0\n\0"), "edit_file", "'old':'x','new':'é\\n'",
         STR("\xFF\xFE\xE9\0\r\0\n\0\r\0\n\0")},
        {STR("\xFE\xFF\0x"), "write_file", "'content':'y'", STR("\xFE\xFF\0y")},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_bytes("a", cases[i].before);
        assert_int_equal(chmod("a", 0751), 0);
        char *arguments = xformat("{'path':'a',%s}", cases[i].arguments);
        assert_int_equal(tool_rig_call(rig, cases[i].tool, arguments), ACTION_DONE);
        free(arguments);
        assert_bytes("a", cases[i].after);
        assert_int_equal(mode_of("a"), 0751);
        assert_undone(rig, "Restored");
        assert_bytes("a", cases[i].before);
    }
}

RIG_TEST(never_guesses_at_an_edit) {
    static const char *const cases[][3] = {
        {"aaa", "'old':'aa','new':'b'", "more than once"},
        {"a b", "'old':'a  b','new':'b'", "not in the file"},
        {"a", "'old':'','new':'b'", "`old` is empty"},
        {"a", "'old':'a','new':'a'", "nothing was changed"},
        {"a\xE9", "'old':'a','new':'b'", "not valid UTF-8"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_bytes("a", str(cases[i][0]));
        char *arguments = xformat("{'path':'a',%s}", cases[i][1]);
        assert_int_equal(tool_rig_call(rig, "edit_file", arguments), ACTION_FAILED);
        free(arguments);
        assert_contains(rig->output, cases[i][2]);
        assert_bytes("a", str(cases[i][0]));
    }
}

RIG_TEST(refuses_a_file_that_changed_since_its_plan) {
    put_bytes("a", STR("one\nold\n"));
    const Preview *preview =
        tool_rig_plan(rig, "edit_file", "{'path':'a','old':'old','new':'new'}");
    assert_string_equal(preview->effect, "writes a; /undo takes it back");
    put_bytes("a", STR("One\nold\n"));
    assert_int_equal(tool_rig_run(rig), ACTION_UNSAFE);
    assert_bytes("a", STR("One\nold\n"));

    tool_rig_plan(rig, "write_file", "{'path':'b','content':'new'}");
    put_bytes("b", STR(""));
    assert_int_equal(tool_rig_run(rig), ACTION_UNSAFE);
    assert_undone(rig, "no change to undo");
}

RIG_TEST(refuses_to_write_placeholders) {
    Buffer seen = buffer_make(KIB);
    Strings removed = {0};
    document_sanitize(rig->settings, STR("say [[SHUTDOWN]]"), &seen, &removed);
    char *arguments = xformat("{'path':'a','content':'%s'}", buffer_text(&seen));
    put_bytes("a", STR("say [[SHUTDOWN]]"));
    assert_int_equal(tool_rig_call(rig, "write_file", arguments), ACTION_UNSAFE);
    assert_contains(rig->output, "kept from the model");
    put_bytes("a", buffer_str(&seen)); // a file that really holds one can still be edited
    assert_int_equal(tool_rig_call(rig, "edit_file", "{'path':'a','old':'say','new':'x'}"),
                     ACTION_DONE);
    free(arguments);
    strings_free(&removed);
    buffer_free(&seen);
}

// A limit on the size of files stands in for a full disk.
static ActionStatus run_with_little_space(ToolRig *rig) {
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2 * MIB, before.rlim_max});
    const ActionStatus status = tool_rig_run(rig);
    setrlimit(RLIMIT_FSIZE, &before);
    return status;
}

RIG_TEST(loses_nothing_on_a_full_disk) {
    char *big = xformat("%*s", (int)(4 * MIB), "x");
    char *arguments = xformat("{'path':'small','content':'%s'}", big);
    put_bytes("small", STR("old"));
    tool_rig_plan(rig, "write_file", arguments);
    assert_int_equal(run_with_little_space(rig), ACTION_FAILED);
    assert_bytes("small", STR("old"));
    tool_rig_call(rig, "list_dir", "{'path':'.'}");
    assert_lacks(rig->output, ".chaperone-");

    put_bytes("big", str(big));
    tool_rig_plan(rig, "delete_file", "{'path':'big'}");
    assert_int_equal(run_with_little_space(rig), ACTION_UNSAFE);
    assert_contains(rig->output, "no copy could be kept");
    assert_bytes("big", str(big));
    free(arguments);
    free(big);
}

RIG_TEST(a_large_file_is_deleted_only_as_it_was_shown) {
    char *big = xformat("%*s", (int)(2 * MIB), "x");
    put_bytes("big", str(big));
    assert_contains(tool_rig_plan(rig, "delete_file", "{'path':'big'}")->effect, "(2.1 MB)");
    put_bytes("big", str(big + 1));
    assert_int_equal(tool_rig_run(rig), ACTION_UNSAFE);
    assert_int_equal(call_on(rig, "delete_file", "big"), ACTION_DONE);
    assert_bytes("big", NO_FILE);
    assert_undone(rig, "Restored");
    assert_bytes("big", str(big + 1));
    free(big);
}

RIG_TEST(respects_links_and_read_only_files) {
    put_bytes("a", STR("old"));
    assert_int_equal(symlink("a", "link"), 0);
    assert_int_equal(call_on(rig, "delete_file", "link"), ACTION_FAILED);
    assert_int_equal(call_on(rig, "edit_file", "link"), ACTION_DONE);
    assert_bytes("a", STR("new"));
    put_bytes("locked", STR("old"));
    assert_int_equal(chmod("locked", 0444), 0);
    assert_int_equal(call_on(rig, "write_file", "locked"), ACTION_FAILED);
    assert_contains(rig->output, "read-only");
}

RIG_TEST(undoes_step_by_step) {
    put_bytes("image", STR("\x89PNG\0\xFF"));
    assert_int_equal(chmod("image", 0640), 0);
    assert_int_equal(tool_rig_call(rig, "write_file", "{'path':'x/y/a','content':'old'}"),
                     ACTION_DONE);
    assert_int_equal(call_on(rig, "edit_file", "x/y/a"), ACTION_DONE);
    assert_int_equal(call_on(rig, "delete_file", "image"), ACTION_DONE);
    assert_bytes("image", NO_FILE);
    assert_undone(rig, "Restored");
    assert_bytes("image", STR("\x89PNG\0\xFF"));
    assert_int_equal(mode_of("image"), 0640);
    assert_undone(rig, "Restored");
    assert_bytes("x/y/a", STR("old"));
    assert_undone(rig, "Removed");
    assert_bytes("x/y/a", NO_FILE);
    assert_undone(rig, "no change to undo");
}

RIG_TEST(undo_keeps_later_edits) {
    put_bytes("a", STR("old"));
    put_bytes("a.before-undo-1", STR("taken"));
    call_on(rig, "edit_file", "a");
    put_bytes("a", STR("my work"));
    assert_undone(rig, "a.before-undo-2");
    assert_bytes("a", STR("old"));
    assert_bytes("a.before-undo-1", STR("taken"));
    assert_bytes("a.before-undo-2", STR("my work"));

    call_on(rig, "delete_file", "a");
    put_bytes("a", STR(""));
    assert_undone(rig, "a.before-undo-3");
}

RIG_TEST(undo_follows_no_new_link) {
    put_bytes("in/a", STR("old"));
    put_bytes("../out/b", STR(""));
    call_on(rig, "delete_file", "in/a");
    assert_false(rmdir("in") || symlink("../out", "in"));
    assert_undone(rig, "stands in the way");
    assert_bytes("../out/a", NO_FILE);
    assert_int_equal(unlink("in"), 0);
    assert_undone(rig, "Restored");
    assert_bytes("in/a", STR("old"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(reads_ranges_within_the_room),
        rig_test(lists_a_folder),
        rig_test(grants_cover_no_hidden_file_and_no_change),
        rig_test(stays_inside_the_workspace),
        rig_test(never_reaches_its_own_files),
        rig_test(opens_only_regular_files),
        rig_test(refuses_what_was_swapped_in_after_the_plan),
        rig_test(keeps_the_form_of_a_file),
        rig_test(never_guesses_at_an_edit),
        rig_test(refuses_a_file_that_changed_since_its_plan),
        rig_test(refuses_to_write_placeholders),
        rig_test(loses_nothing_on_a_full_disk),
        rig_test(a_large_file_is_deleted_only_as_it_was_shown),
        rig_test(respects_links_and_read_only_files),
        rig_test(undoes_step_by_step),
        rig_test(undo_keeps_later_edits),
        rig_test(undo_follows_no_new_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
