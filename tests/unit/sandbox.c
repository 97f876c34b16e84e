#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/stamp.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/command/job.h"
#include "tools/sandbox/git/config.h"
#include "tools/sandbox/git/repository.h"
#include "tools/sandbox/scan.h"
#include "tools/sandbox/toolchains.h"

// Frees the mounts. Paths are compared without their first `skip` bytes.
static void assert_mounts(Mounts *mounts, size_t skip, const char *wanted) {
    static const char *const kinds[] = {
        [MOUNT_SCRATCH] = "scratch",  [MOUNT_DRAFT] = "draft", [MOUNT_HIDE_FILE] = "hide",
        [MOUNT_HIDE_FOLDER] = "hide", [MOUNT_READ] = "read",   [MOUNT_PROTECT] = "protect",
        [MOUNT_TEXT] = "text",        [MOUNT_LINK] = "link"};
    mounts_arrange(mounts);
    Buffer found = buffer_make(MIB);
    for (size_t i = 0; i < mounts->count; i++)
        buffer_addf(&found, "%s %s; ", kinds[mounts->items[i].kind], mounts->items[i].path + skip);
    assert_string_equal(buffer_text(&found), wanted);
    buffer_free(&found);
    mounts_free(mounts);
}

TEST(mounts_are_ordered_and_needless_ones_dropped) {
    static const struct {
        MountKind kind;
        const char *path;
    } given[] = {
        {MOUNT_READ, "/h/.cargo"},
        {MOUNT_HIDE_FILE, "/h/.cargo/credentials"},
        {MOUNT_HIDE_FOLDER, "/h/.cargo"},
        {MOUNT_READ, "/h-x"},
        {MOUNT_DRAFT, "/h"},
        {MOUNT_SCRATCH, "/h"},
        {MOUNT_READ, "/h/venv"},
        {MOUNT_HIDE_FOLDER, "/h/.ssh"},
        {MOUNT_HIDE_FILE, "/h/.ssh/id"},
        {MOUNT_HIDE_FILE, "/unseen"},
        {MOUNT_LINK, "/bin"},
        {MOUNT_LINK, "/bin/x"},
    };
    Mounts mounts = {0};
    for (size_t i = 0; i < COUNT(given); i++)
        mounts_add(&mounts, given[i].kind, given[i].path, NULL);
    assert_mounts(&mounts, 0,
                  "link /bin; scratch /h; draft /h; hide /h/.cargo; read /h/.cargo; "
                  "hide /h/.cargo/credentials; hide /h/.ssh; read /h-x; ");
}

static void assert_scan(Scan *scan, const char *wanted) {
    Mounts mounts = {0};
    mounts_add(&mounts, MOUNT_DRAFT, scan_root(scan), NULL);
    const atomic_bool stop = false;
    scan_run(scan, &stop, &mounts);
    assert_mounts(&mounts, strlen(scan_root(scan)), wanted);
}

// Only then are it and all older folders remembered.
static void await_settled(const char *folder) {
    struct stat status;
    assert_int_equal(stat(folder, &status), 0);
    while (stamp_of(&status) == STAMP_UNSETTLED)
        usleep(1000);
}

RIG_TEST(a_later_scan_notices_what_has_changed) {
    put_bytes("a/b/.env", STR(""));
    put_bytes("a/c/main.c", STR(""));
    put_bytes(".git/config", STR(""));
    put_bytes(".git/modules/logs/config", STR(""));
    Scan *scan =
        scan_new(rig->settings, toolbox_workspace(rig->toolbox), (ScanRules){.depth = SIZE_MAX});
#define GIT "draft ; protect /.git; text /.git/config; text /.git/modules/logs/config; "
    await_settled(".git/modules/logs");
    assert_scan(scan, GIT "hide /a/b/.env; ");
    put_bytes("a/c/id_rsa", STR(""));
    assert_scan(scan, GIT "hide /a/b/.env; hide /a/c/id_rsa; ");
    assert_int_equal(rename("a/b", "a/d"), 0);
    assert_int_equal(rename("a/c", "a/b"), 0);
    assert_scan(scan, GIT "hide /a/b/id_rsa; hide /a/d/.env; ");
    scan_free(scan);
}

RIG_TEST(system_files_that_others_may_not_read_are_hidden) {
    put_bytes("etc/passwd", STR(""));
    put_bytes("etc/shadow", STR(""));
    assert_int_equal(chmod("etc/passwd", 0644), 0);
    assert_int_equal(chmod("etc/shadow", 0640), 0);
    char *root = realpath("etc", NULL);
    Scan *scan = scan_new(rig->settings, root, (ScanRules){.depth = 1, .hides_unshared = true});
    assert_scan(scan, "draft ; hide /shadow; ");
    scan_free(scan);
    free(root);
}

RIG_TEST(a_large_tree_is_scanned_to_its_end) {
    enum { FOLDERS = 600 };
    for (size_t i = 0; i < FOLDERS; i++) {
        char *path = xformat("part%zu/module%zu/tide.key", i % 7, i);
        put_bytes(path, STR(""));
        free(path);
    }
    Scan *scan =
        scan_new(rig->settings, toolbox_workspace(rig->toolbox), (ScanRules){.depth = SIZE_MAX});
    Mounts mounts = {0};
    const atomic_bool stop = false;
    scan_run(scan, &stop, &mounts);
    assert_int_equal(mounts.count, FOLDERS);
    mounts_free(&mounts);
    scan_free(scan);
}

RIG_TEST(all_in_a_private_folder_is_hidden) {
    put_bytes(".aws/config", STR(""));
    char *root = realpath(".aws", NULL);
    Scan *scan = scan_new(rig->settings, root, (ScanRules){.depth = SIZE_MAX});
    assert_scan(scan, "draft ; hide /config; ");
    scan_free(scan);
    free(root);
}

RIG_TEST(only_software_is_shown_of_opt_and_without_its_secrets) {
    const mode_t mask = umask(022);
    static const char *const folders[] = {"opt", "opt/app", "opt/ros", "opt/stacks"};
    for (size_t i = 0; i < COUNT(folders); i++)
        assert_int_equal(mkdir(folders[i], 0755), 0);
    umask(mask);
    put_bytes("opt/app/lib/own.key", STR(""));
    put_bytes("opt/app/lib/tests/sample.key", STR(""));
    put_bytes("opt/app/sites/a/b/c/.env", STR(""));
    put_bytes("opt/ros/humble/bin/tool", STR(""));
    put_bytes("opt/stacks/wiki/data/pages.db", STR(""));
    Strings shown = {0};
    toolchains_installed_in("opt", &shown);
    char *names = strings_join(&shown, " ");
    assert_string_equal(names, "opt/app opt/ros");
    char *root = realpath("opt/app", NULL);
    Scan *scan =
        scan_new(rig->settings, root, (ScanRules){.depth = SIZE_MAX, .skims_packages = true});
    assert_scan(scan, "draft ; hide /lib/own.key; hide /sites/a/b/c/.env; ");
    scan_free(scan);
    free(root);
    free(names);
    strings_free(&shown);
}

TEST(git_keeps_only_the_settings_that_it_needs) {
    char *kept = git_filter_config(
        STR("\xEF\xBB\xBF[core]\r\n\tFileMode = false # osprey\r\n\r\n\tsshCommand = osprey\n"
            "[remote \"origin\"]\n\turl = https://osprey@git.example/a\n\tfetch = "
            "+refs/*:refs/o/*\n"
            "[http]\n\textraheader = osprey\n\tbare = osprey\n"
            "[branch \"main\"]\n\tremote = https://osprey@git.example/a\n\tmerge = "
            "refs/heads/main\n"
            "[core] token = osprey\n[url \"https://osprey@git.example\"]\n"),
        CONFIG_IN_PLACE);
    assert_string_equal(kept, "[core]\nFileMode = false\n[remote \"origin\"]\n"
                              "fetch = +refs/*:refs/o/*\n[branch \"main\"]\n"
                              "merge = refs/heads/main\n");
    free(kept);
}

RIG_TEST(a_git_file_cannot_claim_another_folder) {
    put_bytes("../other/.git/worktrees/w/gitdir", STR("/somewhere/else/.git\n"));
    put_bytes("../other/.git/worktrees/w/commondir", STR("../..\n"));
    put_bytes("../other/.git/modules/m/config", STR("[core]\n\tworktree = ../../../m\n"));
    static const char *const parts[] = {"../other/.git/HEAD",
                                        "../other/.git/objects/x",
                                        "../other/objects/x",
                                        "../other/.git/worktrees/w/HEAD",
                                        "../other/.git/modules/m/HEAD",
                                        "../other/.git/modules/m/objects/x",
                                        "worktrees/w/HEAD"};
    for (size_t i = 0; i < COUNT(parts); i++)
        put_bytes(parts[i], STR(""));
    put_bytes("worktrees/w/gitdir", STR("../../.git\n"));
    put_bytes("worktrees/w/commondir", STR("../../../other\n"));
    static const char *const claims[] = {"gitdir: ../other/.git", "gitdir: worktrees/w",
                                         "gitdir: ../other/.git/worktrees/w",
                                         "gitdir: ../other/.git/modules/m"};
    for (size_t i = 0; i < COUNT(claims); i++) {
        put_bytes(".git", str(claims[i]));
        Repository repository;
        assert_true(repository_open(&repository, toolbox_workspace(rig->toolbox)));
        assert_false(repository_confirms_top(&repository));
        repository_close(&repository);
    }
}

TEST(output_loses_its_colours_and_returns) {
    Buffer out = buffer_make(KIB);
    job_clean_output(STR("\033[1;31mred\033[0m\r\n10%\r99%\n\0\xFF\033]x\033["), &out);
    assert_string_equal(out.data, "red\n10%\n99%\n\uFFFD\uFFFD\033]x\033[");
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mounts_are_ordered_and_needless_ones_dropped),
        rig_test(a_later_scan_notices_what_has_changed),
        rig_test(system_files_that_others_may_not_read_are_hidden),
        rig_test(a_large_tree_is_scanned_to_its_end),
        rig_test(all_in_a_private_folder_is_hidden),
        rig_test(only_software_is_shown_of_opt_and_without_its_secrets),
        cmocka_unit_test(git_keeps_only_the_settings_that_it_needs),
        rig_test(a_git_file_cannot_claim_another_folder),
        cmocka_unit_test(output_loses_its_colours_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
