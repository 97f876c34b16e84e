#include "ui/term/line.h"
#include "tests/support/test.h"

static char *joined(const Lines *lines) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < lines_count(lines); i++) {
        buffer_add(&text, i ? STR("|") : STR(""));
        row_text(lines_at(lines, i), &text);
    }
    return buffer_take(&text);
}

TEST(text_wraps_where_a_reader_expects) {
    static const struct {
        const char *text;
        size_t width;
        const char *rows;
    } cases[] = {
        {"", 10, "> "},
        {"one two three", 9, "> one two|  three"},
        {"one    two", 6, "> one|  two"},
        {"one\n\n two ", 10, "> one|  |   two"},
        {"a abcdefghij", 6, "> a|  abcd|  efgh|  ij"},
        {"         word", 6, "> word"},
        {"你好世界。再见", 10, "> 你好世|  界。再见"},
        {"abce\u0301f", 6, "> abce\u0301|  f"},
        {"a👍👍", 6, "> a👍|  👍"},
        {"a\tb", 20, "> a   b"},
        {"\x1b[2J\r\u202E\u202C", 40, "> <U+001B>[2J<U+000D><U+202E><U+202C>"},
        {"\001BA", 40, "> <U+0001>BA"},
        {"ab", 0, "> a|  b"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Lines lines = {0};
        lines_wrap_labelled(&lines, cases[i].width, (Span){STYLE_ACCENT, STR("> ")},
                            (Span){STYLE_BOLD, str(cases[i].text)});
        char *rows = joined(&lines);
        assert_string_equal(rows, cases[i].rows);
        free(rows);
        lines_free(&lines);
    }
}

TEST(a_label_stands_before_its_text_or_else_above_it) {
    static const char *const cases[][2] = {
        {"", "    one two|     three"},
        {"tide", "tideone two|     three"},
        {"tides", "tides|    one two|     three"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Lines lines = {0};
        lines_wrap_behind(&lines, (Row){STYLE_QUIET, str(cases[i][0])},
                          (Row){STYLE_PLAIN, STR("one two three")},
                          (LabelWrap){.width = 12, .indent = 4, .hanging = 1});
        char *rows = joined(&lines);
        assert_string_equal(rows, cases[i][1]);
        free(rows);
        lines_free(&lines);
    }
}

TEST(styles_survive_wrapping_and_truncating) {
    Line line = {0};
    Lines lines = {0};
    line_add(&line, STYLE_LINK | STYLE_REVERSE, STR("one two"));
    lines_wrap(&lines, line_row(&line), (Wrap){.width = 4});
    lines_truncate(&lines, 1);
    lines_wrap(&lines, line_row(&line), (Wrap){.width = 4});
    Row row = lines_at(&lines, 2);
    Span span;
    assert_true(row_next(&row, &span));
    assert_int_equal(span.style, STYLE_LINK | STYLE_REVERSE);
    assert_str(span.text, "two");
    line_free(&line);
    lines_free(&lines);
}

TEST(clipping_ends_in_an_ellipsis_between_characters) {
    Line line = {0};
    line_add(&line, STYLE_PLAIN, STR("a\n世界"));
    line_clip(&line, 6);
    assert_str(line_row(&line).bytes, "a 世界");
    line_clip(&line, 4);
    assert_str(line_row(&line).bytes, "a …");
    line_free(&line);
}

static void drop_separators(char *text, bool spaces_too) {
    char *kept = text;
    for (; *text; text++)
        if (*text != '|' && *text != '\n' && !(spaces_too && *text == ' '))
            *kept++ = *text;
    *kept = '\0';
}

TEST(no_row_is_too_wide_and_nothing_is_lost) {
    static const char *const pieces[] = {" ", "   ", "\n", "a", "word", "世", "。", "e\u0301", "👍"};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        Line line = {0};
        for (size_t left = roll(&seed, 40); left > 0; left--)
            line_add(&line, (Style)roll(&seed, 3), str(pieces[roll(&seed, COUNT(pieces))]));
        const Wrap wrap = {.width = 2 + roll(&seed, 12), .verbatim = roll(&seed, 2)};
        Lines lines = {0};
        lines_wrap(&lines, line_row(&line), wrap);
        for (size_t i = 0; i < lines_count(&lines); i++)
            assert_true(row_width(lines_at(&lines, i)) <= wrap.width);

        Buffer text = buffer_make(BUFFER_DERIVED);
        row_text(line_row(&line), &text);
        char *wanted = buffer_take(&text);
        char *found = joined(&lines);
        drop_separators(wanted, !wrap.verbatim);
        drop_separators(found, !wrap.verbatim);
        assert_string_equal(found, wanted);
        free(found);
        free(wanted);
        lines_free(&lines);
        line_free(&line);
    }
}

int main(void) {
    glyph_use_unicode();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_wraps_where_a_reader_expects),
        cmocka_unit_test(a_label_stands_before_its_text_or_else_above_it),
        cmocka_unit_test(styles_survive_wrapping_and_truncating),
        cmocka_unit_test(clipping_ends_in_an_ellipsis_between_characters),
        cmocka_unit_test(no_row_is_too_wide_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
