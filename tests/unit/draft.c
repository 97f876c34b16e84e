// Steps, merges and the draft, without a model.
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "os/attributes.h"
#include "os/file.h"
#include "os/folder.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/draft/review.h"
#include "tools/draft/unasked.h"
#include "tools/file/step.h"
#include "tools/file/undo.h"

TEST(merges_changes_that_do_not_touch) {
    static const char *const cases[][4] = {
        {"1\n2\n3\n", "one\n2\n3\n", "1\n2\nthree\n", "one\n2\nthree\n"},
        {"1\n2\n3\n", "1\n2\n3\n4\n", "2\n3\n", "2\n3\n4\n"},
        {"1\n2\n3\n", "one\n2\nx\n", "one\n2\n3\n", "one\n2\nx\n"},
        {"1\n2\n3\n", "one\n2\n3\n", "1\ntwo\n3\n", NULL},
        {"1\n", "1\na\n", "1\nb\n", NULL},
        {"", "a", "b", NULL},
    };
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        const char *const *texts = cases[i / 2];
        Buffer out = buffer_make(KIB);
        const bool merged =
            diff_merge(str(texts[0]), str(texts[1 + i % 2]), str(texts[2 - i % 2]), &out);
        assert_int_equal(merged, texts[3] != NULL);
        if (texts[3])
            assert_string_equal(buffer_text(&out), texts[3]);
        buffer_free(&out);
    }
}

TEST(knows_what_runs_unasked) {
    assert_str(unasked_warning("sub/.ENVRC", false), "runs when you enter this folder");
    assert_str(unasked_warning(".github/workflows/a/b.yml", false), "runs in CI");
    assert_str(unasked_warning(".vscode", true), "your editor runs it");
    static const char *const plain[] = {".vscode/extensions.json", ".github/CODEOWNERS", "envrc",
                                        "docs/.envrc.md", "src/profile"};
    for (size_t i = 0; i < COUNT(plain); i++)
        assert_str(unasked_warning(plain[i], false), "");
}

static void add_change(ToolRig *rig, FileChanges *changes, const char *path, const char *text) {
    FileChange change = {.path = xstrdup(path)};
    assert_int_equal(safe_file_capture(toolbox_files(rig->toolbox), path, &change.before, NULL),
                     ACTION_DONE);
    if (text)
        file_change_set_bytes(&change, str(text));
    LIST_PUSH(*changes, change);
}

static FileChanges three_changes(ToolRig *rig, const char *last) {
    put_bytes("d/a", STR("a"));
    put_bytes("d/b", STR("b"));
    FileChanges changes = {0};
    add_change(rig, &changes, "d/a", "new a");
    add_change(rig, &changes, "d/b", NULL);
    add_change(rig, &changes, "d/c", last);
    return changes;
}

static void assert_names(const char *path, const char *wanted) {
    const int folder = folder_open(AT_FDCWD, path);
    Strings names = {0};
    folder_names(folder, &names);
    char *found = strings_join(&names, " ");
    assert_string_equal(found, wanted);
    free(found);
    strings_free(&names);
    folder_close(folder);
}

static ActionStatus apply(ToolRig *rig, const FileChanges *changes) {
    return step_apply(toolbox_files(rig->toolbox), rig->store, (ChangeStep){.turn = 1}, changes,
                      NULL);
}

static void undo(ToolRig *rig) {
    char *words = undo_last(toolbox_files(rig->toolbox), rig->store, NULL);
    assert_non_null(words);
    free(words);
}

// A limit on the size of files stands in for a full disk.
RIG_TEST(a_full_disk_changes_no_file) {
    char *big = xformat("%*s", (int)(4 * MIB), "x");
    FileChanges changes = three_changes(rig, big);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2 * MIB, before.rlim_max});
    const ActionStatus status = apply(rig, &changes);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_int_equal(status, ACTION_FAILED);
    assert_names("d", "a b");
    assert_bytes("d/a", STR("a"));
    file_changes_free(&changes);
    free(big);
}

// Leaves what a power cut would, after the last rename and before the journal said so.
static void crash_while_swapping(ToolRig *rig) {
    const Workspace *workspace = toolbox_files(rig->toolbox);
    FileChanges changes = three_changes(rig, "c");
    Change records[3];
    Strings paths = {0};
    for (size_t i = 0; i < COUNT(records); i++) {
        const FileChange *change = &changes.items[i];
        LIST_PUSH(paths, workspace_absolute(workspace, change->path));
        records[i] = (Change){paths.items[i],
                              snapshot_mode(&change->before),
                              snapshot_mode(&change->after),
                              -1,
                              -1,
                              str_hash(buffer_str(&change->after.bytes)),
                              .old_content = buffer_str(&change->before.bytes)};
    }
    ChangeStep step = {.workspace = workspace->root, .turn = 1};
    assert_true(step_add(rig->store, &step, records, COUNT(records), NULL));
    const Swap swap = {workspace, step.id, &changes};
    assert_true(swap_stage(&swap, NULL) && swap_in(&swap, NULL));
    const int64_t progress[] = {step.id, 1};
    put_bytes("own.db" STEP_JOURNAL_ENDING, (Str){(const char *)progress, sizeof progress});
    strings_free(&paths);
    file_changes_free(&changes);
}

RIG_TEST(the_next_run_takes_an_interrupted_step_back) {
    crash_while_swapping(rig);
    tool_rig_open(rig, "");
    assert_names("d", "a b");
    assert_bytes("d/a", STR("a"));
    assert_bytes("d/b", STR("b"));
}

RIG_TEST(an_edit_after_the_crash_is_not_lost) {
    crash_while_swapping(rig);
    put_bytes("d/a", STR("mine"));
    tool_rig_open(rig, "");
    assert_names("d", "a b");
    assert_bytes("d/a", STR("mine"));
    undo(rig);
    assert_bytes("d/a", STR("a"));
    assert_bytes("d/a.before-undo-1", STR("mine"));
}

static void assert_kept(const char *path, Str attributes) {
    Buffer found = buffer_make(KIB);
    const int file = open(path, O_RDONLY);
    struct stat status = {0};
    assert_true(file >= 0 && attributes_read(file, &found) && fstat(file, &status) == 0);
    assert_true(str_equal(buffer_str(&found), attributes));
    assert_int_equal(status.st_mode & 07777, 02750);
    close(file);
    buffer_free(&found);
}

RIG_TEST(attributes_outlast_a_change_and_its_undo) {
    put_bytes("a", STR("old"));
    Buffer attributes = buffer_make(KIB);
    const int file = open("a", O_RDONLY);
    const bool supported = attributes_write(file, STR("user.tag\0\3\0\0\0red"));
    assert_true(attributes_read(file, &attributes) && fchmod(file, 02750) == 0);
    assert_int_equal(str_contains(buffer_str(&attributes), STR("red")), supported);
    close(file);
    assert_int_equal(tool_rig_call(rig, "edit_file", "{'path':'a','old':'old','new':'new'}"),
                     ACTION_DONE);
    assert_kept("a", buffer_str(&attributes));
    assert_int_equal(tool_rig_call(rig, "delete_file", "{'path':'a'}"), ACTION_DONE);
    undo(rig);
    assert_kept("a", buffer_str(&attributes));
    buffer_free(&attributes);
}

RIG_TEST(an_old_copy_does_not_replace_the_users_edit) {
    put_bytes("a", STR("old"));
    tool_rig_call(rig, "read_file", "{'path':'a'}");
    put_bytes("a", STR("mine"));
    assert_int_equal(tool_rig_call(rig, "write_file", "{'path':'a','content':'x'}"), ACTION_FAILED);
    assert_contains(rig->output, "read it again");
    tool_rig_call(rig, "read_file", "{'path':'a'}");
    assert_int_equal(tool_rig_call(rig, "write_file", "{'path':'a','content':'x'}"), ACTION_DONE);
}

// As "M a" for each row, with "!" after one that is left out.
static void assert_rows(ToolRig *rig, const char *wanted) {
    Review *review = review_make(rig->files.draft, toolbox_private_files(rig->toolbox), NULL);
    Buffer found = buffer_make(KIB);
    for (size_t i = 0; i < review->rows.count; i++) {
        const ReviewRow *row = &review->rows.items[i];
        buffer_addf(&found, "%s%c %s%s", i ? ", " : "", review_row_letter(row), row->change.path,
                    row->selected ? "" : "!");
    }
    assert_string_equal(buffer_text(&found), wanted);
    buffer_free(&found);
    review_free(review);
}

static void put_drafted(const ToolRig *rig, const char *path, const char *text) {
    char *full = xformat("%s/%s", draft_upper(rig->files.draft), path);
    put_bytes(full, str(text));
    free(full);
}

// Two changes within one tick of the file system's clock get the same time.
static void await_tick(void) {
    struct stat started;
    struct stat now;
    put_bytes("clock", STR(""));
    assert_int_equal(stat("clock", &started), 0);
    do {
        put_bytes("clock", STR("x"));
        assert_int_equal(stat("clock", &now), 0);
    } while (memcmp(&now.st_ctim, &started.st_ctim, sizeof now.st_ctim) == 0);
}

static void cut_a_command_short(ToolRig *rig) {
    put_bytes("a", STR("1\n2\n3\n"));
    put_bytes("b", STR("b"));
    rig->files.draft = draft_new(toolbox_files(rig->toolbox), "test");
    assert_true(draft_before_command(rig->files.draft, NULL));
    put_drafted(rig, "a", "one\n2\n3\n");
    put_drafted(rig, "b", "new");
    await_tick();
    put_bytes("a", STR("1\n2\nthree\n"));
}

RIG_TEST(a_file_that_changes_while_a_command_runs_conflicts) {
    cut_a_command_short(rig);
    assert_rows(rig, "M a!, M b");
}

RIG_TEST(the_next_run_keeps_the_bases_of_a_command) {
    cut_a_command_short(rig);
    draft_free(rig->files.draft);
    rig->files.draft = draft_new(toolbox_files(rig->toolbox), "test");
    assert_rows(rig, "M a!, M b");
}

RIG_TEST(the_review_tells_of_other_hard_links) {
    put_bytes("a", STR("old"));
    assert_int_equal(link("a", "b"), 0);
    rig->files.draft = draft_new(toolbox_files(rig->toolbox), "test");
    rig->on_draft = true;
    tool_rig_call(rig, "write_file", "{'path':'a','content':'new'}");
    Review *review = review_make(rig->files.draft, toolbox_private_files(rig->toolbox), NULL);
    assert_string_equal(review->rows.items[0].remark, "its other hard links keep the old text");
    review_free(review);
}

RIG_TEST(a_blind_write_answers_alike_and_overwrites_nothing) {
    put_bytes("file", STR("text"));
    put_bytes("binary", STR("\0\xFF"));
    put_bytes("folder/x", STR("x"));
    put_bytes("locked", STR("x"));
    put_bytes("same", STR("new"));
    assert_int_equal(chmod("locked", 0444), 0);
    rig->files.draft = draft_new(toolbox_files(rig->toolbox), "test");
    rig->on_draft = true;
    static const char *const paths[] = {"absent", "binary", "file/x", "folder", "locked", "same"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        char *arguments = xformat("{'path':'%s','content':'new'}", paths[i]);
        char *wanted = xformat("Wrote %s.", paths[i]);
        assert_int_equal(tool_rig_call(rig, "write_file", arguments), ACTION_DONE);
        assert_string_equal(rig->output, wanted);
        free(wanted);
        free(arguments);
    }
    assert_rows(rig, "A absent, M binary, M file!, A file/x!, M folder!, D folder/x!, M locked!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merges_changes_that_do_not_touch),
        cmocka_unit_test(knows_what_runs_unasked),
        rig_test(a_full_disk_changes_no_file),
        rig_test(the_next_run_takes_an_interrupted_step_back),
        rig_test(an_edit_after_the_crash_is_not_lost),
        rig_test(attributes_outlast_a_change_and_its_undo),
        rig_test(an_old_copy_does_not_replace_the_users_edit),
        rig_test(a_file_that_changes_while_a_command_runs_conflicts),
        rig_test(the_next_run_keeps_the_bases_of_a_command),
        rig_test(the_review_tells_of_other_hard_links),
        rig_test(a_blind_write_answers_alike_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
