#include "tools/search/glob.h"
#include "tests/support/test.h"

TEST(globs_match_as_people_expect) {
    static const struct {
        const char *glob, *path;
        bool matches;
    } cases[] = {
        {"*.c", "src/a.c", true},
        {"*.c", "src/a.cc", false},
        {"./*.c", "src/a.c", false},
        {"src/*", "src/deep/a.c", false},
        {"src/*.c", "lib/src/a.c", false},
        {"src/**/*.{c,h}", "src/a.h", true},
        {"src/**/*.{c,h}", "src/x/y/a.c", true},
        {"**/test_?.py", "test_é.py", true},
        {"readme*", "docs/README.md", true},
        {"src/", "src/deep/a.c", true},
        {".", "a.c", true},
        {"a.c", "axc", false},
        {"a.c", "beta.c", false},
        {"[a-c].txt", "b.txt", true},
        {"[!a-c].txt", "b.txt", false},
        {"app/[my-id]/page.tsx", "app/[my-id]/page.tsx", true},
        {"notes (1)+[.md", "notes (1)+[.md", true},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pattern *glob = glob_compile(str(cases[i].glob), NULL);
        assert_non_null(glob);
        const Match match = pattern_match(glob, str(cases[i].path), 0, MATCH_ANYWHERE);
        if ((match.result == MATCH_FOUND) != cases[i].matches)
            fail_msg("%s is wrong about %s", cases[i].glob, cases[i].path);
        pattern_free(glob);
    }
}

TEST(ripgrep_gets_only_simple_names) {
    static const char *const cases[][2] = {
        {"src/**/*.{c,h}", "*.{[cC],[hH]}"},
        {"*/A_1/", "[aA]_1"},
        {"src", NULL},
        {"src/**", NULL},
        {"*.{c,}", NULL},
        {"{*.c,src/b}", NULL},
        {"*.{c,{h,i}}", NULL},
        {"*é", NULL},
        {"*.?", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *names = glob_for_names(str(cases[i][0]));
        assert_string_equal(str(names).data, str(cases[i][1]).data);
        free(names);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(globs_match_as_people_expect),
                                       cmocka_unit_test(ripgrep_gets_only_simple_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
