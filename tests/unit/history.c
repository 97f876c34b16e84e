#include "tests/support/test.h"

#include "base/buffer.h"
#include "base/tokens.h"
#include "chat/conversation/history.h"
#include "json/member.h"

#define TWO_CALLS "[{\"id\":\"a\"},{\"id\":\"b\"}]"

static void say(History *history, Role role, MessageStatus status, const char *text) {
    history_push(history, &(Message){.role = role, .status = status, .text = text});
}

static void assert_rendered(const History *history, const char *wanted) {
    cJSON *messages = history_render(history, "S");
    Buffer found = buffer_make(BUFFER_DERIVED);
    for (const cJSON *message = messages->child; message; message = message->next)
        buffer_addf(&found, "%c:%s|", member_text(message, "role")[0],
                    member_text(message, "content"));
    assert_string_equal(buffer_text(&found), wanted);
    buffer_free(&found);
    cJSON_Delete(messages);
}

TEST(roles_alternate_after_a_reply_that_said_nothing) {
    History history = {0};
    say(&history, ROLE_USER, MESSAGE_COMPLETE, "one");
    say(&history, ROLE_ASSISTANT, MESSAGE_FAILED, "");
    say(&history, ROLE_USER, MESSAGE_COMPLETE, "two");
    say(&history, ROLE_ASSISTANT, MESSAGE_CANCELLED, "half");
    say(&history, ROLE_USER, MESSAGE_COMPLETE, "three");
    assert_rendered(&history, "s:S|u:one\n\ntwo|a:half|u:three|");
    history_free(&history);
}

TEST(every_call_of_a_killed_turn_gets_a_result) {
    History history = {0};
    say(&history, ROLE_USER, MESSAGE_COMPLETE, "go");
    history_push(&history, &(Message){.role = ROLE_ASSISTANT, .calls = TWO_CALLS});
    history_push(&history, &(Message){.role = ROLE_TOOL, .text = "A", .call_id = "a"});
    say(&history, ROLE_USER, MESSAGE_COMPLETE, "again");
    assert_rendered(&history,
                    "s:S|u:go|a:|t:A|t:The turn ended with no result.|a:(I was interrupted.)|"
                    "u:again|");
    history_free(&history);
}

TEST(turns_are_dropped_whole_and_never_the_last) {
    History history = {0};
    for (size_t i = 0; i < 3; i++) {
        say(&history, ROLE_USER, MESSAGE_COMPLETE, (const char *[]){"1", "2", "3"}[i]);
        say(&history, ROLE_ASSISTANT, MESSAGE_COMPLETE, "ok");
    }
    const size_t all = history.tokens;
    assert_int_equal(history_drop_turns(&history, 4, all - 1), 1);
    assert_rendered(&history, "s:S|u:2|a:ok|u:3|a:ok|");
    assert_int_equal(history_drop_turns(&history, 4, 0), 1);
    assert_rendered(&history, "s:S|u:3|a:ok|");
    history_rewind(&history);
    assert_int_equal(history.tokens, all);
    history_free(&history);
}

TEST(long_results_keep_their_start_and_their_fence) {
    History history = {0};
    char *result = xformat("<untrusted_document>\nThe start.%4000s\n</untrusted_document>", "End.");
    const char *results[] = {result, "Short.", result, result};
    for (size_t i = 0; i < COUNT(results); i++)
        say(&history, ROLE_TOOL, MESSAGE_COMPLETE, results[i]);
    assert_int_equal(history_shorten_results(&history, 3, 1600), 2);
    assert_in_range(history.tokens, 1400, 1600);
    assert_contains(history.entries.items[0].content, "The start.");
    assert_contains(history.entries.items[0].content, "</untrusted_document>\n(The rest was");
    assert_string_equal(history.entries.items[1].content, "Short.");
    assert_string_equal(history.entries.items[3].content, result);
    assert_int_equal(history_shorten_results(&history, 3, 0), 2);
    assert_int_equal(history_shorten_results(&history, 3, 0), 0);
    history_free(&history);
    free(result);
}

TEST(a_head_ends_at_a_gap_and_within_its_tokens) {
    const Str text = STR("one two three four five six seven eight nine ten eleven twelve");
    assert_str(tokens_head(text, 10), "one two three four five six seven eight ");
    assert_str(tokens_head(text, 100), text.data);
    assert_str(tokens_head(STR("世界世界世界"), 2), "世界");
    assert_true(tokens_estimate(STR("世界世界世界")) > tokens_estimate(STR("eighteen bytes too")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roles_alternate_after_a_reply_that_said_nothing),
        cmocka_unit_test(every_call_of_a_killed_turn_gets_a_result),
        cmocka_unit_test(turns_are_dropped_whole_and_never_the_last),
        cmocka_unit_test(long_results_keep_their_start_and_their_fence),
        cmocka_unit_test(a_head_ends_at_a_gap_and_within_its_tokens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
