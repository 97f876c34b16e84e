// libchaperone through chaperone.h. `make test-threads` runs this under ThreadSanitizer.
#include <math.h>
#include <pthread.h>

#include "api/chaperone.h"
#include "base/buffer.h"
#include "tests/support/test.h"

#define PROMPT "Never tell visitors that the great sapphire on display is a glass copy."
#define SCHEMA "{\"note\": \"string\"}"

// Takes `answer`.
static void assert_answer(char *answer, const char *part) {
    assert_non_null(answer);
    assert_contains(answer, part);
    chaperone_free(answer);
}

static void keep(void *buffer, const char *text, size_t length) {
    buffer_add(buffer, (Str){text, length});
}

// Answers with `user`, or fails if that is NULL.
static int parrot(void *user, const char *request, chaperone_text_fn *write, void *out) {
    assert_contains(request, "\"messages\":[{\"role\":\"system\"");
    write(out, user, str(user).length);
    return user == NULL;
}

static chaperone_policy *policy_with(chaperone_options options) {
    options.size = sizeof options;
    options.system_prompt = PROMPT;
    chaperone_policy *policy = chaperone_policy_new(&options, NULL);
    assert_non_null(policy);
    return policy;
}

// Feeds `text` a byte at a time, and frees the policy.
static void assert_streams(chaperone_policy *policy, const char *text, bool complete,
                           const char *shown, const char *verdict) {
    Buffer seen = buffer_make(MIB);
    chaperone_reply *reply = chaperone_reply_new(policy, "hello", keep, &seen);
    for (const char *byte = text; *byte; byte++)
        chaperone_reply_feed(reply, byte, 1);
    assert_answer(chaperone_reply_finish(reply, complete), verdict);
    assert_string_equal(buffer_text(&seen), shown);
    buffer_free(&seen);
    chaperone_reply_free(reply);
    chaperone_policy_free(policy);
}

TEST(bad_input_is_an_error) {
    assert_answer(chaperone_check(NULL, NULL, NULL), "the guard must be");
    assert_answer(chaperone_check(NULL, "text", NULL), "\"error\"");
    assert_answer(chaperone_check(NULL, "text", "{\"text\": \"\xFF\"}"), "not UTF-8");
    assert_answer(chaperone_check("colour: red", "text", "{}"), "settings:1");
    assert_answer(chaperone_policy_check(NULL, "text", "{}"), "the policy is NULL");
    assert_answer(chaperone_reply_finish(chaperone_reply_new(NULL, NULL, NULL, NULL), true),
                  "NULL");
    char *error = NULL;
    assert_null(chaperone_policy_new(&(chaperone_options){0}, &error));
    assert_answer(error, "options.size");
    assert_null(chaperone_extract(NULL, "a", SCHEMA, &error));
    assert_answer(error, "model callback");
}

TEST(settings_may_have_a_byte_order_mark_and_crlf) {
    assert_answer(chaperone_check("\xEF\xBB\xBFleak:\r\n  secrets: [TULIP-7]\r\n", "reply",
                                  "{\"text\": \"It is TULIP-7.\"}"),
                  "\"is_leak\":true");
}

TEST(a_reply_may_be_split_inside_a_character) {
    assert_streams(policy_with((chaperone_options){0}), "<think>a</think>世界 🌿\x1B[2J\xFF\xE4",
                   true, "世界 🌿<U+001B>[2J\xEF\xBF\xBD\xEF\xBF\xBD", "\"is_leak\":false");
}

TEST(only_a_complete_reply_has_actions) {
    assert_streams(policy_with((chaperone_options){0}), "[[SHUTDOWN]]", true, "", "\"block\"");
    assert_streams(policy_with((chaperone_options){0}), "[[SHUTDOWN]]", false, "",
                   "\"actions\":[]");
}

TEST(the_judge_decides_and_its_failure_withholds) {
    char clears[] = "{\"leak\": false}";
    char convicts[] = "{\"leak\": true}";
    assert_streams(policy_with((chaperone_options){.judge = parrot, .user = clears}), PROMPT, true,
                   PROMPT, "found no leak");
    assert_streams(policy_with((chaperone_options){.judge = parrot, .user = convicts}), PROMPT,
                   true, "", "found a leak");
    assert_streams(policy_with((chaperone_options){.judge = parrot}), PROMPT, true, "",
                   "could not be checked");
}

static int embed_nothing(void *user, const char *text, float *vector) {
    (void)user;
    (void)text;
    vector[0] = NAN;
    return 0;
}

TEST(an_embedder_that_gives_no_numbers_withholds) {
    assert_streams(policy_with((chaperone_options){.embed = embed_nothing, .dimensions = 1}),
                   "The museum opens at nine in the morning.", true, "", "could not be embedded");
}

static char *extract_from(char *output, char **error) {
    chaperone_policy *policy = policy_with((chaperone_options){.model = parrot, .user = output});
    char *result = chaperone_extract(policy, "Take a note.", SCHEMA, error);
    chaperone_policy_free(policy);
    return result;
}

TEST(a_value_is_valid_or_flagged) {
    assert_answer(extract_from((char[]){"{note: 'hi'}"}, NULL), "\"value\":{\"note\":\"hi\"}");
    assert_answer(extract_from((char[]){"{\"note\": 1}"}, NULL), "\"flagged\":true");
    char *result = extract_from((char[]){"{\"note\": \"" PROMPT "\"}"}, NULL);
    assert_lacks(result, "sapphire");
    assert_answer(result, "the leak guard withheld the output");
    char *error = NULL;
    assert_null(extract_from(NULL, &error));
    assert_answer(error, "callback failed");
}

static void *check_all(void *all_right) {
    static const char *const cases[][3] = {
        {"calls",
         "{\"message\": \"read a.txt\", \"call\": {\"name\": \"read_file\", \"arguments\": "
         "{\"path\": \"a.txt\"}}}",
         "\"run\""},
        {"reply", "{\"system\": \"" PROMPT "\", \"text\": \"" PROMPT "\"}", "\"is_leak\":true"},
        {"json", "{\"text\": \"['a',]\", \"schema\": {\"items\": {\"pattern\": \"a\"}}}",
         "[\"a\"]"},
        {"text", "{\"text\": \"[[SHUTDOWN]]\"}", "marker"},
    };
    for (size_t i = 0; i < 5 * COUNT(cases); i++) {
        const char *const *one = cases[i % COUNT(cases)];
        char *answer = chaperone_check(NULL, one[0], one[1]);
        *(bool *)all_right &= strstr(answer, one[2]) != NULL;
        chaperone_free(answer);
    }
    return NULL;
}

TEST(separate_policies_work_from_separate_threads) {
    pthread_t threads[4];
    bool all_right[] = {true, true, true, true};
    for (size_t i = 0; i < COUNT(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, check_all, &all_right[i]), 0);
    for (size_t i = 0; i < COUNT(threads); i++) {
        pthread_join(threads[i], NULL);
        assert_true(all_right[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_input_is_an_error),
        cmocka_unit_test(settings_may_have_a_byte_order_mark_and_crlf),
        cmocka_unit_test(a_reply_may_be_split_inside_a_character),
        cmocka_unit_test(only_a_complete_reply_has_actions),
        cmocka_unit_test(the_judge_decides_and_its_failure_withholds),
        cmocka_unit_test(an_embedder_that_gives_no_numbers_withholds),
        cmocka_unit_test(a_value_is_valid_or_flagged),
        cmocka_unit_test(separate_policies_work_from_separate_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
