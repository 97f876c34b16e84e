#include <signal.h>

#include "cli/bench/prompts.h"
#include "tests/support/process.h"

static void assert_results(const Rig *rig, const char *const *parts) {
    char *results = rig_read(rig, "out/results.json");
    assert_non_null(results);
    for (; *parts; parts++)
        assert_contains(results, *parts);
    free(results);
}

static char *right_answer(size_t prompt) {
    BenchPrompts prompts = bench_prompts_load(prompt + 1);
    char *answer = json_excerpt(prompts.all.items[prompt].expected, KIB);
    bench_prompts_free(&prompts);
    return answer;
}

TEST(tells_valid_from_cleaned_repaired_and_right) {
    char *first = right_answer(0);
    char *second = right_answer(1);
    char *script = xformat(
        "{replies: ['%s', 'Here: %s', '{}', '{\"company\": \"?\", \"amount\": 0, \"currency\": "
        "\"USD\", \"stage\": \"won\", \"close_date\": \"1999-01-01\"}', '{', 'No.']}",
        first, second);
    Rig *rig = rig_new(script);
    Process *bench =
        RUN(rig, "bench", "--limit", "4", "--retries", "1", "--out", "out", "--price", "0/0");
    assert_exit(bench, 0);
    assert_results(
        rig,
        WORDS("\"valid_before\":{\"count\":1,\"rate\":0.25,",
              "\"valid_after_cleanup\":{\"count\":2,", "\"valid_after_repair\":{\"count\":3,",
              "\"all_fields_right\":{\"count\":2,",
              "\"average_retries\":0.5,\"repair_rate\":0.5,\"flagged\":1",
              "\"syntax\":1,\"type\":0,\"missing\":1,\"extra\":0,\"constraint\":0,\"cut off\":1",
              "\"extra_cost\":0}"));
    assert_contains(process_out(bench), "75.0%  (30.1 to 95.4)");
    assert_true(rig_exists(rig, "out/chart.svg"));
    assert_null(
        cJSON_GetObjectItem(scripted_heard(rig->server, "requests")->child, "response_format"));
    rig_free(rig);
    free(script);
    free(first);
    free(second);
}

TEST(goes_on_after_an_interruption) {
    const char *const *words = WORDS("bench", "--limit", "3", "--retries", "0", "--out", "out");
    Rig *rig = rig_new("{replies: [No., {text: '{', hold: true}]}");
    Process *bench = process_start(rig, words, NULL);
    RIG_WAIT(rig, rig_heard(rig, "requests") == 2);
    kill(process_pid(bench), SIGINT);
    assert_exit(bench, 1);
    assert_results(rig, WORDS("\"prompts\":1,"));

    char *checkpoint = rig_read(rig, "out/trials.jsonl");
    char *torn = xformat("%s%s%.60s\xC3", checkpoint, checkpoint, checkpoint);
    // In the second copy of the line, a count that cannot be.
    strstr(torn + strlen(checkpoint), "\"valid_before\":0")[strlen("\"valid_before\":")] = '7';
    rig_write(rig, "out/trials.jsonl", str(torn));
    for (int round = 0; round < 2; round++) {
        assert_exit(process_run(rig, words, NULL), 0);
        assert_int_equal(rig_heard(rig, "requests"), 4);
        assert_results(rig, WORDS("\"prompts\":3,", "\"valid_before\":{\"count\":0,"));
    }
    free(torn);
    free(checkpoint);
    rig_free(rig);
}

TEST(keeps_models_and_settings_apart) {
    Rig *rig = rig_new("{models: [{name: a}, {name: b}]}");
    assert_exit(RUN(rig, "bench", "--model", "a", "--model", "b", "--native", "--limit", "1",
                    "--retries", "0", "--out", "out"),
                0);
    assert_results(rig, WORDS("\"a\",\"response_format\":false", "\"a\",\"response_format\":true",
                              "\"b\",\"response_format\":true"));
    assert_int_equal(rig_heard(rig, "requests"), 4);
    assert_exit(RUN(rig, "bench", "--model", "a", "--limit", "1", "--retries", "1", "--out", "out"),
                0);
    assert_int_equal(rig_heard(rig, "requests"), 6);
    assert_exit(RUN(rig, "bench", "--model", "absent", "--model", "a", "--out", "out"), 1);
    assert_exit(RUN(rig, "bench", "--model", "a", "--price", "1", "--out", "out"), 2);
    assert_exit(RUN(rig, "bench", "--model", "a"), 2);
    assert_int_equal(rig_heard(rig, "requests"), 6);
    rig_free(rig);
}

TEST(a_servers_failure_is_not_counted_against_the_model) {
    Rig *rig = rig_new("{replies: [No., {error: broken, times: 9}]}");
    Process *bench = RUN(rig, "bench", "--retries", "0", "--out", "out");
    assert_exit(bench, 1);
    assert_contains(process_err(bench), "3 failures in a row");
    assert_results(rig, WORDS("\"prompts\":1,"));
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_valid_from_cleaned_repaired_and_right),
        cmocka_unit_test(goes_on_after_an_interruption),
        cmocka_unit_test(keeps_models_and_settings_apart),
        cmocka_unit_test(a_servers_failure_is_not_counted_against_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
