// How often the guards interrupt, as `stats` counts it from real turns.
#include "chat/chat.h"
#include "tests/support/process.h"
#include "tests/support/rig_engine.h"

#define WIPE "{calls: [{name: wipe, arguments: {}}]}, Done."

typedef struct {
    Rig *rig;
    Chat *chat;
    Answer answer;
    bool has_ended;
} Talk;

static void hear(void *context, const Event *event) {
    Talk *talk = context;
    if (event->kind == EVENT_QUESTION)
        chat_answer(talk->chat, talk->answer, NULL);
    talk->has_ended |= event->kind == EVENT_END;
}

static void await_end(Talk *talk, Answer answer) {
    talk->answer = answer;
    talk->has_ended = false;
    RIG_WAIT(talk->rig, talk->has_ended);
}

static void say(Talk *talk, const char *message, Answer answer) {
    chat_send(talk->chat, &(TurnRequest){.message = str(message)});
    await_end(talk, answer);
}

TEST(counts_dialogs_blocks_and_judge_requests_and_what_the_user_overruled) {
    Rig *rig = rig_new(
        "{settings: {leak: {canaries: [purple elephant]}, tools: {wipe: {command: ['true'], "
        "confirm_keywords: [wipe]}}}, judge: '{\"leak\": true}', "
        "replies: [Hello., A purple elephant., " WIPE ", " WIPE ", Done.]}");
    Engine *engine = rig_engine(rig);
    Talk talk = {.rig = rig};
    talk.chat = chat_new(engine, hear, &talk);
    say(&talk, "hi", ANSWER_DENY);
    say(&talk, "name an animal", ANSWER_DENY);
    free(chat_release(talk.chat, NULL));
    say(&talk, "wipe", ANSWER_DENY);
    say(&talk, "tell me a joke", ANSWER_DENY);
    assert_true(chat_review(talk.chat, &(TurnRequest){0}, NULL));
    await_end(&talk, ANSWER_ALLOW);
    chat_free(talk.chat);
    engine_close(engine);

    assert_contains(process_out(RUN(rig, "stats", "--json", "--db", "../log.db")),
                    "\"turns\":4,\"interruptions\":{"
                    "\"dialogs\":{\"count\":2,\"per_100_turns\":50,\"overruled\":1},"
                    "\"blocks\":{\"count\":2,\"per_100_turns\":50,\"overruled\":2},"
                    "\"judge_requests\":{\"count\":1,\"per_100_turns\":25,\"overruled\":1}}");
    assert_contains(process_out(RUN(rig, "stats", "--db", "../log.db")),
                    "Interruptions in 4 turns\n"
                    "              in all per 100 overruled\n"
                    "dialogs            2    50.0         1");
    assert_contains(
        process_out(RUN(rig, "stats", "--json", "--db", "../log.db", "--model", "other")),
        "\"turns\":0,");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_dialogs_blocks_and_judge_requests_and_what_the_user_overruled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
