#include "tools/file/diff.h"
#include "tests/support/test.h"

TEST(writes_unified_hunks) {
    static const char *const cases[][3] = {
        {"a\n", "a\n", ""},
        {"", "a\n", "@@ -0,0 +1,1 @@\n+a\n"},
        {"a\n", "", "@@ -1,1 +0,0 @@\n-a\n"},
        {"a\n", "a", "@@ -1,1 +1,1 @@\n-a\n+a\n\\ No newline at end of file\n"},
        {"1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\n5!\n6\n7\n8\n9\n",
         "@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+5!\n 6\n 7\n 8\n"},
        {"a\n1\n2\n3\n4\n5\n6\n7\nb\n", "1\n2\n3\n4\n5\n6\n7\nc\n",
         "@@ -1,4 +1,3 @@\n-a\n 1\n 2\n 3\n@@ -6,4 +5,4 @@\n 5\n 6\n 7\n-b\n+c\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer diff = buffer_make(KIB);
        diff_write(str(cases[i][0]), str(cases[i][1]), &diff);
        assert_string_equal(buffer_text(&diff), cases[i][2]);
        buffer_free(&diff);
    }
}

static void copy_line(Str *from, Buffer *to) {
    Str line = STR("");
    assert_true(str_split(from, '\n', &line));
    buffer_addf(to, "%.*s\n", STR_ARGS(line));
}

static void assert_patches(Str before, Str after) {
    Buffer diff = buffer_make(BUFFER_DERIVED);
    Buffer patched = buffer_make(BUFFER_DERIVED);
    diff_write(before, after, &diff);
    Str rest = buffer_str(&diff);
    size_t taken = 0;
    for (Str line, old = STR(""); str_split(&rest, '\n', &line);) {
        if (line.data[0] == '@') {
            for (; taken + 1 < strtoul(line.data + 4, NULL, 10); taken++)
                copy_line(&before, &patched);
            continue;
        }
        if (line.data[0] != '+') {
            assert_true(str_split(&before, '\n', &old) && str_equal(old, str_from(line, 1)));
            taken++;
        }
        if (line.data[0] != '-')
            buffer_addf(&patched, "%.*s\n", STR_ARGS(str_from(line, 1)));
    }
    buffer_add(&patched, before);
    assert_true(str_equal(buffer_str(&patched), after));
    buffer_free(&diff);
    buffer_free(&patched);
}

TEST(always_turns_the_one_into_the_other) {
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        Buffer texts[] = {buffer_make(MIB), buffer_make(MIB)};
        const size_t lines = round == 0 ? 30000 : roll(&seed, 60); // the first passes the limits
        const size_t rarity = 3 + roll(&seed, 10);
        for (size_t i = 0; i < lines; i++) {
            const size_t fate = roll(&seed, rarity);
            const int length = (int)roll(&seed, 4);
            for (size_t side = 0; side < 2; side++)
                if (fate != side)
                    buffer_addf(&texts[side], "%.*s\n", length, "aab");
        }
        assert_patches(buffer_str(&texts[0]), buffer_str(&texts[1]));
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_unified_hunks),
        cmocka_unit_test(always_turns_the_one_into_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
