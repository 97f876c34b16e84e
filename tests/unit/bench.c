#include "cli/bench/chart.h"
#include "tests/support/test.h"

static void assert_stated(const BenchPrompt *prompt, const Json *value) {
    if (value->type == JSON_STRING)
        assert_contains(prompt->text.data, value->text.data);
    for (size_t i = 0; i < value->count; i++)
        assert_stated(prompt, &value->items[i]);
}

TEST(every_right_answer_fits_its_schema_and_its_prompt) {
    BenchPrompts prompts = bench_prompts_load(SIZE_MAX);
    assert_int_equal(prompts.all.count, 200);
    for (size_t i = 0; i < prompts.all.count; i++) {
        const BenchPrompt *prompt = &prompts.all.items[i];
        assert_true(schema_validate(prompt->schema, prompt->expected, NULL));
        for (size_t j = 0; j < prompt->expected->count; j++) {
            const Json *field = &prompt->expected->items[j];
            assert_contains(prompt->text.data, field->key.data);
            // Dates and currencies may be in words.
            if (!str_ends(field->key, STR("date")) && !str_is(field->key, "currency"))
                assert_stated(prompt, field);
        }
    }
    bench_prompts_free(&prompts);
}

TEST(scores_fields_by_meaning) {
    static const struct {
        const char *value;
        size_t right;
    } cases[] = {
        {"{\"a\": \" web DESIGNER\", \"b\": 5.0, \"c\": [\"y\", \"X\"], \"d\": null}", 4},
        {"{\"a\": \"designer\", \"b\": \"5\", \"c\": [\"x\", \"x\"], \"d\": \"\"}", 0},
        {"{\"b\": 5, \"c\": [\"x\", \"y\", \"z\"]}", 1},
    };
    JsonDocument *expected = json_parse(
        STR("{\"a\": \"web designer\", \"b\": 5, \"c\": [\"x\", \"y\"], \"d\": null}"), NULL);
    for (size_t i = 0; i < COUNT(cases); i++) {
        JsonDocument *value = json_parse(str(cases[i].value), NULL);
        assert_int_equal(bench_right_fields(json_root(expected), json_root(value)), cases[i].right);
        json_free(value);
    }
    json_free(expected);
}

TEST(gives_wilson_intervals) {
    static const struct {
        size_t count, total;
        const char *interval;
    } cases[] = {{0, 200, "0.0000 0.0188"}, {50, 100, "0.4038 0.5962"}, {10, 10, "0.7225 1.0000"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Share share = share_of(cases[i].count, cases[i].total);
        char *interval = xformat("%.4f %.4f", share.low, share.high);
        assert_string_equal(interval, cases[i].interval);
        free(interval);
    }
}

TEST(a_models_name_stays_text_in_the_chart) {
    char name[] = "<script>&\x1b";
    BenchSummary summary = {.row = &(BenchRow){.model = name}, .prompts = 1};
    Buffer chart = buffer_make(MIB);
    bench_chart_add(&chart, &(BenchSummaries){&summary, 1, 1});
    assert_contains(buffer_text(&chart), "&#60;script&#62;&#38;");
    assert_lacks(buffer_text(&chart), "\x1b");
    buffer_free(&chart);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_right_answer_fits_its_schema_and_its_prompt),
        cmocka_unit_test(scores_fields_by_meaning),
        cmocka_unit_test(gives_wilson_intervals),
        cmocka_unit_test(a_models_name_stays_text_in_the_chart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
