#include <time.h>

#include "store/time_format.h"
#include "tests/support/test.h"

static const int64_t now = 1772373909120; // 2026-03-01T14:05:09.120Z

TEST(times_are_read) {
    static const char *const cases[][2] = {
        {"90s", "2026-03-01T14:03:39.120Z"},
        {"2h", "2026-03-01T12:05:09.120Z"},
        {"1w", "2026-02-22T14:05:09.120Z"},
        {"today", "2026-02-28T22:00:00.000Z"},
        {"yesterday", "2026-02-27T22:00:00.000Z"},
        {"2026-01-05", "2026-01-04T22:00:00.000Z"},
        {"2026-01-05 09:30", "2026-01-05T07:30:00.000Z"},
        {"2026-01-05T09:30:15.25Z", "2026-01-05T09:30:15.250Z"},
        {"2026-01-05T09:30:15-05:00", "2026-01-05T14:30:15.000Z"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        int64_t time = 0;
        assert_true(time_parse(cases[i][0], now, &time, NULL));
        assert_string_equal(time_format_utc(time).text, cases[i][1]);
    }
}

TEST(other_texts_are_refused) {
    static const char *const cases[] = {
        "",
        "5",
        "h",
        "-2h",
        "2 fortnights",
        "99999999999999999999d",
        "2026-02-30",
        "26-03-01",
        "2026-03-01T25:00",
        "2026-03-01 soon",
        "2026-03-01x",
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        assert_false(time_parse(cases[i], now, &(int64_t){0}, &error));
        assert_contains(error.message, "write one like 30m");
        error_clear(&error);
    }
}

TEST(times_are_written) {
    assert_string_equal(time_format_local(now).text, "2026-03-01 16:05");
    assert_string_equal(time_format_brief(now, now).text, "16:05");
    assert_string_equal(time_format_brief(now - DAY_MS, now).text, "Feb 28");
    assert_string_equal(time_format_brief(now - 365 * DAY_MS, now).text, "2025");
    assert_string_equal(time_format_span(840).text, "840 ms");
    assert_string_equal(time_format_span(2500).text, "2.5 s");
    assert_string_equal(time_format_span(4 * DAY_MS).text, "4 days");
}

int main(void) {
    setenv("TZ", "EAST-2", 1);
    tzset();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_are_read),
        cmocka_unit_test(other_texts_are_refused),
        cmocka_unit_test(times_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
