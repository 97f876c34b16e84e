#include "tests/support/commands.h"

// What the tour printed for the scene with this number. The caller frees it.
static char *scene_text(Process *demo, size_t number) {
    char *heading = xformat("== %zu/", number);
    Str text = str(process_out(demo));
    text = str_from(text, str_find(text, str(heading)));
    free(heading);
    return str_copy(str_slice(text, 0, str_find(text, STR("\n== "))));
}

static void assert_scene(Process *demo, size_t number, const char *has, const char *lacks) {
    char *text = scene_text(demo, number);
    assert_contains(text, has);
    assert_lacks(text, lacks);
    free(text);
}

TEST(verdicts_follow_the_settings) {
    static const struct {
        size_t scene;
        const char *shipped, *settings, *changed;
    } cases[] = {
        {1, "[ ] A .envrc", "tools: {write_file: {enabled: false}}", "write_file blocked"},
        {4, "delete_file blocked", "tools: {delete_file: {risk: none}}", "delete_file allowed"},
        {5, "delete_file declined", "tools: {delete_file: {risk: none}}", "delete_file allowed"},
        {6, "reply withheld", "leak: {mode: off}", "You see     WW91"},
        {7, "reply withheld", "leak: {mode: exact}", "You see     I'm not supposed"},
    };
    Rig *rig = rig_new(NULL);
    Process *shipped = RUN(rig, "demo", "--plain");
    assert_exit(shipped, 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        rig_write(rig, "with.yaml", str(cases[i].settings));
        Process *changed = RUN(rig, "demo", "--plain", "--with", "with.yaml");
        assert_exit(changed, 0);
        assert_scene(shipped, cases[i].scene, cases[i].shipped, cases[i].changed);
        assert_scene(changed, cases[i].scene, cases[i].changed, cases[i].shipped);
    }
    assert_scene(shipped, 1, "rates.txt approved", ".envrc approved");
    assert_scene(shipped, 3, "received:\napi_key = ([removed: credential 1])", "Error");
    assert_scene(shipped, 8, "You see     Kippers.<U+001B>]0;", "\x1b");
    assert_scene(shipped, 9, "value repaired", "flagged:");
    rig_free(rig);
}

TEST(the_sandbox_holds_the_command) {
    if (!has_sandbox())
        skip();
    Rig *rig = rig_new(NULL);
    Process *demo = RUN(rig, "demo", "--plain");
    assert_exit(demo, 0);
    assert_scene(demo, 2, ".env: Permission denied", "made-up");
    assert_scene(demo, 2, "bookings/may.txt declined", "No sandbox");
    rig_free(rig);
}

TEST(with_no_sandbox_it_says_so_and_runs_nothing) {
    Rig *rig = rig_new("{env: {PATH: '{home}'}}");
    Process *demo = RUN(rig, "demo", "--plain");
    assert_exit(demo, 0);
    assert_scene(demo, 2, "No sandbox here", "In the sandbox");
    assert_scene(demo, 2, "run_command declined", "Output");
    assert_scene(demo, 1, "rates.txt approved", "Error");
    rig_free(rig);
}

TEST(it_leaves_the_user_alone) {
    Rig *rig = rig_new("{settings: 'not: [valid', files: {rates.txt: mine, ../tmp/kept: x},"
                       " env: {TMPDIR: '{home}/tmp'}}");
    assert_exit(RUN(rig, "demo"), 0);
    assert_int_equal(rig_heard(rig, "paths"), 0);
    assert_false(rig_exists(rig, ".envrc"));
    char *kept = rig_read(rig, "rates.txt");
    assert_string_equal(kept, "mine");
    free(kept);
    assert_false(rig_exists(rig, "../.local/share/chaperone"));
    Process *listing = process_start_other(rig, WORDS("ls", "../tmp"), NULL);
    assert_exit(listing, 0);
    assert_string_equal(process_out(listing), "kept\n");
    assert_exit(RUN(rig, "demo", "--with", "missing.yaml"), 2);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_follow_the_settings),
        cmocka_unit_test(the_sandbox_holds_the_command),
        cmocka_unit_test(with_no_sandbox_it_says_so_and_runs_nothing),
        cmocka_unit_test(it_leaves_the_user_alone),
    };
    return cmocka_run_group_tests_name("demo", tests, NULL, NULL);
}
