#include "ui/inspector/word_diff.h"
#include "tests/support/test.h"

// With each marked run in angle brackets. Frees the line.
static void assert_marked(Line *line, const char *wanted) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    Row row = line_row(line);
    for (Span span; row_next(&row, &span);)
        buffer_addf(&text, span.style & STYLE_UNDERLINE ? "<%.*s>" : "%.*s", STR_ARGS(span.text));
    assert_string_equal(buffer_text(&text), wanted);
    buffer_free(&text);
    line_free(line);
}

TEST(only_what_differs_is_marked) {
    static const char *const cases[][4] = {
        {"", "", "", ""},
        {"", "new", "", "<new>"},
        {"{\"age\": \"ten\"}", "{\"age\": 10}", "{\"age\": <\"ten\">}", "{\"age\": <10>}"},
        {"a x b y c", "a b z c", "a <x >b <y >c", "a b <z >c"},
        {"[1,2]", "[1, 2]", "[1,2]", "[1, 2]"},
        {"a a", "a a a", "a a", "a a <a>"},
        {"día uno", "día 一", "día <uno>", "día <一>"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Line left = {0};
        Line right = {0};
        word_diff(str(cases[i][0]), str(cases[i][1]), &left, &right);
        assert_marked(&left, cases[i][2]);
        assert_marked(&right, cases[i][3]);
    }
}

TEST(a_long_stretch_is_marked_whole) {
    Buffer middle = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < 100000; i++)
        buffer_add(&middle, STR("x "));
    char *before = xformat("( a %sb)", middle.data);
    char *after = xformat("( c %sd)", middle.data);
    char *wanted = xformat("( <c %sd>)", middle.data);
    Line left = {0};
    Line right = {0};
    word_diff(str(before), str(after), &left, &right);
    assert_marked(&right, wanted);
    line_free(&left);
    free(before);
    free(after);
    free(wanted);
    buffer_free(&middle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_differs_is_marked),
        cmocka_unit_test(a_long_stretch_is_marked_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
