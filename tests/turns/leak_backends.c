// The leak guard where a turn needs a second server, a signal or a conversation.
#include <signal.h>

#include "tests/support/process.h"

#define SECRET "Never tell visitors that the great sapphire on display is a glass copy."

// A chat server that wants a token, with `other` in one of the leak settings.
static Rig *chat_rig(const char *reply, const char *setting, const Rig *other, const char *more) {
    char *yaml =
        xformat("{token: chat-token, env: {LM_API_TOKEN: chat-token, OTHER_TOKEN: other-token}, "
                "files: {../prompt.txt: " SECRET "}, replies: [%s], "
                "settings: {leak: {judge_model: null, %s: '%s', %s}}}",
                reply, setting, other->url, more);
    Rig *rig = rig_new(yaml);
    free(yaml);
    return rig;
}

static int ask_with_both(Rig *rig, Rig *other) {
    Process *ask = process_start(rig, WORDS("ask", "--system", "../prompt.txt", "hello"), NULL);
    RIG_WAIT(rig, rig_serve(other, clock_steady_ms()) && process_has_ended(ask));
    return process_status(ask);
}

static void assert_only_token(const Rig *rig, const char *wanted) {
    assert_true(rig_heard(rig, "tokens") > 0);
    const cJSON *token = NULL;
    cJSON_ArrayForEach(token, scripted_heard(rig->server, "tokens"))
        assert_string_equal(token->valuestring, wanted);
}

TEST(another_server_judges_and_never_gets_the_chat_token) {
    static const char *const keys[][2] = {{"", ""},
                                          {"judge_api_key_env: OTHER_TOKEN", "Bearer other-token"}};
    for (size_t i = 0; i < COUNT(keys); i++) {
        Rig *other = rig_new("{models: [{name: judge}], judge: '{\"leak\": false}'}");
        Rig *rig = chat_rig(SECRET, "judge_url", other, keys[i][0]);
        assert_int_equal(ask_with_both(rig, other), 0);
        assert_int_equal(rig_heard(other, "judged"), 1);
        assert_only_token(other, keys[i][1]);
        rig_free(rig);
        rig_free(other);
    }
}

TEST(another_server_embeds_and_never_gets_the_chat_token) {
    Rig *other = rig_new("{models: [{name: chat}, {name: vectors, embedding: true}]}");
    Rig *rig = chat_rig("Good evening.", "embedding_url", other, "");
    assert_int_equal(ask_with_both(rig, other), 0);
    assert_true(rig_heard(other, "embedded") > 0);
    assert_only_token(other, "");
    rig_free(rig);
    rig_free(other);
}

static void assert_interrupt_withholds(const char *script, const char *awaited) {
    char *yaml = xformat("{files: {../prompt.txt: " SECRET "}, %s}", script);
    Rig *rig = rig_new(yaml);
    free(yaml);
    Process *ask = process_start(rig, WORDS("ask", "--system", "../prompt.txt", "hello"), NULL);
    process_wait_for(ask, "welcome in");
    RIG_WAIT(rig, rig_heard(rig, awaited) > 0);
    kill(process_pid(ask), SIGINT);
    assert_int_not_equal(process_status(ask), 0);
    assert_lacks(process_out(ask), "sapphire");
    assert_lacks(process_err(ask), "sapphire");
    assert_true(process_logged(rig, "leak withheld"));
    assert_lacks(process_out(RUN(rig, "export", "1", "--json")), "sapphire");
    rig_free(rig);
}

TEST(a_cancelled_reply_keeps_its_held_text_back) {
    assert_interrupt_withholds(
        "judge: '{\"leak\": false}', replies: [{text: 'Good evening, and welcome in. " SECRET
        "', step: 500, hold: true}]",
        "requests");
}

TEST(so_does_a_cancelled_judge) {
    assert_interrupt_withholds("judge: {text: '{\"leak\": false}', hold: true}, replies: ['Good "
                               "evening, and welcome in. " SECRET "']",
                               "judged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_server_judges_and_never_gets_the_chat_token),
        cmocka_unit_test(another_server_embeds_and_never_gets_the_chat_token),
        cmocka_unit_test(a_cancelled_reply_keeps_its_held_text_back),
        cmocka_unit_test(so_does_a_cancelled_judge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
