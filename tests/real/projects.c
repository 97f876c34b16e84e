// Real toolchains in the sandbox, with no settings: each project's test fails, is fixed, and
// passes.
#include "tests/support/commands.h"

// `prepare` runs outside the sandbox, as the user would have.
static void fix_project(Rig *rig, const char *prepare, const char *test, const char *source) {
    rig->patience_seconds = 180;
    rig_shell(rig, prepare);
    char *fix = xformat("sed -i s/12/24/ %s && %s && echo passed $((6 * 7))", source, test);
    char *first = xformat("%s || echo failed $((6 * 9))", test);
    const Process *ask = rig_run_commands(rig, WORDS(first, fix));
    assert_sent(rig, "failed 54", NULL);
    assert_sent(rig, "passed 42", NULL);
    // The patch holds the fix alone.
    const char *patch = strstr(process_out(ask), "diff --git");
    assert_non_null(patch);
    assert_contains(patch, source);
    assert_lacks(patch + 1, "diff --git");
    free(first);
    free(fix);
    rig_free(rig);
}

static void need(const char *program) {
    char *command = xformat("command -v %s", program);
    Rig *rig = rig_new(NULL);
    const bool found =
        process_status(process_start_other(rig, WORDS("sh", "-c", command), NULL)) == 0;
    rig_free(rig);
    free(command);
    if (!found || !has_sandbox())
        skip();
}

TEST(c_with_make) {
    need("make");
    Rig *rig =
        rig_new("files:\n"
                "  .gitignore: \"/tide\\n\"\n"
                "  Makefile: \"test: tide\\n\\t./tide\\n\"\n"
                "  tide.c: 'enum { HOURS = 12 }; int main(void) { return HOURS != 6 * 4; }'");
    fix_project(rig, "git init -q", "make -B test", "tide.c");
}

TEST(python_with_a_virtual_environment_and_pytest) {
    const char *environment = getenv("CHAPERONE_TEST_VENV");
    if (!environment || !has_sandbox())
        skip();
    Rig *rig = rig_new("files:\n"
                       "  .env: NAME=value\n"
                       "  tide.py: HOURS = 12\n"
                       "  test_tide.py: \"import tide\\ndef test(): assert tide.HOURS == 24\"");
    rig_set_variable(rig, "VIRTUAL_ENV", environment);
    fix_project(rig, "git init -q", "$VIRTUAL_ENV/bin/pytest -q", "tide.py");
}

TEST(node_with_npm) {
    need("npm");
    Rig *rig = rig_new("files:\n"
                       "  package.json: '{\"scripts\": {\"test\": \"node tide.js\"}}'\n"
                       "  .npmrc: fund=false\n"
                       "  tide.js: 'require(\"assert\").equal(12, 6 * 4)'");
    fix_project(rig, "git init -q", "npm test", "tide.js");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_with_make),
        cmocka_unit_test(python_with_a_virtual_environment_and_pytest),
        cmocka_unit_test(node_with_npm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
