#include "guard/private_files.h"

#include "tests/support/test.h"

static bool is_private(const char *yaml, const char *workspace, const char *path) {
    setenv("HOME", "/nowhere/me", 1);
    Settings *settings = settings_parse(str(yaml), "test.yaml", NULL);
    assert_non_null(settings);
    PrivateFiles *files = private_files_new(settings, workspace);
    const bool found = private_files_match(files, path);
    private_files_free(files);
    settings_free(settings);
    return found;
}

TEST(secrets_are_private) {
    static const char *const paths[] = {".env",        "api/.env.local", ".ENV",   "prod.env",
                                        "id_rsa",      "tls/my.pem",     ".npmrc", "a/.aws/config",
                                        ".git/config", ".ssh/"};
    for (size_t i = 0; i < COUNT(paths); i++)
        if (!is_private("", "/nowhere/me/app", paths[i]))
            fail_msg("%s is not private", paths[i]);
}

TEST(so_are_their_backups) {
    static const char *const paths[] = {"prod.env.bak", ".netrc.old", "a/secrets.yaml~",
                                        "..env.swp", "#.env#"};
    for (size_t i = 0; i < COUNT(paths); i++)
        assert_true(is_private("", "/app", paths[i]));
    assert_false(is_private("", "/app", "notes.txt.bak"));
    assert_false(is_private("", "/app", "cert.pem.old"));
    assert_false(is_private("", "/app", "#"));
}

TEST(ordinary_files_are_not) {
    static const char *const paths[] = {
        ".",      ".env.example",       "id_rsa.pub",        ".gitignore",
        ".env/",  ".env/bin/activate",  "src/credentials.c", "certifi/cacert.pem",
        "config", "credentials/main.go"};
    for (size_t i = 0; i < COUNT(paths); i++)
        if (is_private("", "/nowhere/me/app", paths[i]))
            fail_msg("%s is private", paths[i]);
}

TEST(hidden_entries_of_the_home_folder_are_private) {
    assert_true(is_private("", "/nowhere/me", ".bashrc"));
    assert_true(is_private("", "/nowhere", "me/.config/app/settings.ini"));
    assert_false(is_private("", "/nowhere/me", "."));
    assert_false(is_private("", "/nowhere/me", "app/.gitignore"));
    assert_false(is_private("", "/nowhere/me/.config/nvim", "init.lua"));
    assert_true(is_private("", "/nowhere/me/.ssh", "config"));
}

TEST(the_setting_adds_patterns_and_exceptions) {
    const char *yaml = "private_files: ['*.Diary', taxes, 'hr/**', '!test.key']";
    assert_true(is_private(yaml, "/app", "2026.diary"));
    assert_true(is_private(yaml, "/app", "taxes/2026/return.pdf"));
    assert_true(is_private(yaml, "/app", "hr/pay/all.csv"));
    assert_true(is_private(yaml, "/app", "real.key"));
    assert_false(is_private(yaml, "/app", "test.key"));
}

TEST(patterns_of_any_shape_pass_the_quick_test) {
    static const char *const cases[][2] = {
        {"*.c", "a/tide.C"},    {"*tax*", "my-taxes.pdf"}, {"hr", "a/HR/pay.csv"},
        {"a/b*", "a/bank.csv"}, {"pay/[0-9]", "pay/1"},    {"bank*.csv", "Bank 1.CSV"},
        {"docs/hr", "docs/hr"}, {"?ay.csv", "#pay.csv#"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *yaml = xformat("private_files: ['%s']", cases[i][0]);
        assert_false(is_private("", "/app", cases[i][1]));
        assert_true(is_private(yaml, "/app", cases[i][1]));
        free(yaml);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(secrets_are_private),
        cmocka_unit_test(so_are_their_backups),
        cmocka_unit_test(ordinary_files_are_not),
        cmocka_unit_test(hidden_entries_of_the_home_folder_are_private),
        cmocka_unit_test(the_setting_adds_patterns_and_exceptions),
        cmocka_unit_test(patterns_of_any_shape_pass_the_quick_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
