#include "tests/support/test.h"

#include <signal.h>
#include <unistd.h>

#include "base/pattern.h"
#include "base/printable.h"
#include "base/text.h"
#include "os/loop.h"

TEST(a_buffer_drops_what_passes_its_limit_and_all_after_it) {
    Buffer buffer = buffer_make(5);
    assert_true(buffer_add(&buffer, STR("abc")));
    assert_false(buffer_add(&buffer, STR("def")));
    assert_false(buffer_add(&buffer, STR("d")));
    assert_string_equal(buffer_text(&buffer), "abc");
    buffer_truncate(&buffer, 3);
    assert_true(buffer_add(&buffer, STR("de")));
    assert_false(buffer_add_char(&buffer, 'f'));
    buffer_drop_front(&buffer, 2);
    assert_string_equal(buffer_text(&buffer), "cde");
    buffer_free(&buffer);
}

static const struct {
    const char *text, *shown;
} printable_cases[] = {
    {"a\tb\nc", "a\tb\nc"},
    {"a\r\nb\rc\r", "a\nb<U+000D>c<U+000D>"},
    {"\r\r\n", "<U+000D>\n"},
    {"\x1b]0;x\a\x7f", "<U+001B>]0;x<U+0007><U+007F>"},
    {"\xc2\x9b", "<U+009B>"},
    {"\xff!", "<0xFF>!"},
    {"👩‍🔬 世界", "👩‍🔬 世界"},
};

TEST(printable_text_is_the_same_whole_and_in_pieces) {
    for (size_t i = 0; i < COUNT(printable_cases); i++) {
        const Str text = str(printable_cases[i].text);
        Buffer whole = buffer_make(KIB);
        Buffer pieces = buffer_make(KIB);
        printable_add(&whole, text);
        PrintableStream stream = {0};
        for (size_t at = 0; at < text.length;) {
            const size_t start = at;
            text_next(text, &at);
            printable_feed(&stream, &pieces, str_slice(text, start, at));
        }
        printable_finish(&stream, &pieces);
        assert_string_equal(buffer_text(&whole), printable_cases[i].shown);
        assert_string_equal(buffer_text(&pieces), printable_cases[i].shown);
        buffer_free(&whole);
        buffer_free(&pieces);
    }
}

TEST(direction_overrides_are_spelled_out_and_a_value_hides_nothing) {
    Buffer text = buffer_make(KIB);
    text_add(&text, 0x202E);
    buffer_add(&text, STR("a\u200b\u00a0b c\r\n"));
    Buffer shown = buffer_make(KIB);
    printable_add(&shown, buffer_str(&text));
    assert_string_equal(buffer_text(&shown), "<U+202E>a\u200b\u00a0b c\n");
    buffer_truncate(&shown, 0);
    printable_add_revealed(&shown, buffer_str(&text));
    assert_string_equal(buffer_text(&shown), "<U+202E>a<U+200B><U+00A0>b c<U+000D>\n");
    buffer_free(&shown);
    buffer_free(&text);
}

TEST(a_byte_order_mark_or_a_charset_names_the_encoding) {
    const struct {
        Str bytes;
        const char *charset, *text, *error;
    } cases[] = {
        {STR("\xEF\xBB\xBFé"), NULL, "é", NULL},
        {STR("\xFF\xFE\xE9\0"), "ISO-8859-1", "é", NULL},
        {STR("\xFE\xFF\0\xE9"), NULL, "é", NULL},
        {STR("\xE9"), "ISO-8859-1", "é", NULL},
        {STR(""), NULL, "", NULL},
        {STR("ab\xE9!"), NULL, NULL, "not valid UTF-8 text at byte 3"},
        {STR("a"), "no-such", NULL, "\"no-such\" is unknown"},
        {STR("0123456789"), NULL, NULL, "limit of 8 bytes"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer out = buffer_make(8);
        Error error = {0};
        assert_int_equal(text_decode(cases[i].bytes, cases[i].charset, &out, &error),
                         cases[i].text != NULL);
        if (cases[i].text)
            assert_string_equal(buffer_text(&out), cases[i].text);
        else
            assert_contains(error.message, cases[i].error);
        error_clear(&error);
        buffer_free(&out);
    }
}

TEST(an_excerpt_is_one_line_of_whole_characters) {
    char *excerpt = text_excerpt(STR(" a\nb世界"), 7);
    assert_string_equal(excerpt, "a b世…");
    free(excerpt);
}

TEST(a_pattern_reports_groups_and_partial_matches) {
    Pattern *pattern = pattern_compile(STR("\\[\\[GO:(?<to>\\w+)\\]\\]"), PATTERN_UNICODE, NULL);
    const Str text = STR("a [[GO:Köln]]");
    assert_int_equal(pattern_match(pattern, text, 0, 0).start, 2);
    Str value;
    assert_true(pattern_group(pattern, 0, text, str_find(text, STR("[[")), &value));
    assert_str(value, "Köln");
    assert_string_equal(pattern_group_name(pattern, 0), "to");
    assert_int_equal(pattern_first_byte(pattern), '[');
    assert_int_equal(pattern_match(pattern, STR("a [[G"), 0, MATCH_STREAMING).result,
                     MATCH_PARTIAL);
    pattern_free(pattern);
}

TEST(a_pattern_that_backtracks_badly_is_undecided) {
    Pattern *pattern = pattern_compile(STR("^(a|aa)+$"), PATTERN_UNICODE, NULL);
    const Str text = STR("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!");
    assert_int_equal(pattern_match(pattern, text, 0, 0).result, MATCH_UNDECIDED);
    pattern_free(pattern);
}

TEST(so_is_a_search_that_starts_over_at_every_place) {
    Pattern *pattern = pattern_compile(STR("\\s+$"), PATTERN_UNICODE, NULL);
    char *text = xformat("%*s", 2000000, "!");
    assert_int_equal(pattern_match(pattern, str(text), 0, 0).result, MATCH_UNDECIDED);
    free(text);
    pattern_free(pattern);
}

typedef struct {
    Loop *loop;
    Timer first, second, stopped;
    Buffer order;
} Errands;

static void on_second(void *context) {
    Errands *errands = context;
    buffer_add_char(&errands->order, '2');
}

static void on_first(void *context) {
    Errands *errands = context;
    buffer_add_char(&errands->order, '1');
    loop_stop_timer(errands->loop, &errands->stopped);
    loop_start_timer(errands->loop, &errands->second, 0, on_second, errands);
}

static void on_readable(void *context, int descriptor, unsigned ready) {
    Errands *errands = context;
    assert_int_equal(ready, LOOP_READ);
    buffer_add_char(&errands->order, 'r');
    loop_unwatch(errands->loop, descriptor);
}

TEST(timers_do_not_starve_descriptors) {
    Errands errands = {.loop = loop_new(), .order = buffer_make(KIB)};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    loop_watch(errands.loop, ends[0], LOOP_READ, on_readable, &errands);
    loop_start_timer(errands.loop, &errands.first, 0, on_first, &errands);
    loop_start_timer(errands.loop, &errands.stopped, 0, on_second, &errands);
    loop_step(errands.loop);
    close(ends[1]);
    loop_step(errands.loop);
    assert_string_equal(buffer_text(&errands.order), "1r2");

    loop_on_signal(errands.loop, SIGUSR1, on_second, &errands);
    raise(SIGUSR1);
    assert_string_equal(buffer_text(&errands.order), "1r2");
    loop_step(errands.loop);
    assert_string_equal(buffer_text(&errands.order), "1r22");
    close(ends[0]);
    buffer_free(&errands.order);
    loop_free(errands.loop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_drops_what_passes_its_limit_and_all_after_it),
        cmocka_unit_test(printable_text_is_the_same_whole_and_in_pieces),
        cmocka_unit_test(direction_overrides_are_spelled_out_and_a_value_hides_nothing),
        cmocka_unit_test(a_byte_order_mark_or_a_charset_names_the_encoding),
        cmocka_unit_test(an_excerpt_is_one_line_of_whole_characters),
        cmocka_unit_test(a_pattern_reports_groups_and_partial_matches),
        cmocka_unit_test(a_pattern_that_backtracks_badly_is_undecided),
        cmocka_unit_test(so_is_a_search_that_starts_over_at_every_place),
        cmocka_unit_test(timers_do_not_starve_descriptors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
