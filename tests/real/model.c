// Whole turns against llama-server and the weights in $CHAPERONE_TEST_MODEL.
#include "chat/chat.h"
#include "tests/support/llama.h"
#include "tests/support/pane.h"
#include "tests/support/server/script.h"

enum { CONTEXT = 2048 };

typedef struct {
    Rig *rig;
    Engine *engine;
    Chat *chat;
    Buffer text;
    size_t pieces, cancel_after;
    bool has_ended;
    TurnStatus status;
} Talk;

static void hear(void *context, const Event *event) {
    Talk *talk = context;
    if (event->kind == EVENT_TEXT) {
        buffer_add(&talk->text, event->text);
        if (++talk->pieces == talk->cancel_after)
            chat_cancel(talk->chat);
    } else if (event->kind == EVENT_END) {
        talk->has_ended = true;
        talk->status = event->end->status;
    }
}

static void open_talk(void **state, Talk *talk) {
    *talk = (Talk){.rig = llama_rig(state, NULL), .text = buffer_make(MIB)};
    char *config = rig_path(talk->rig, "../.config/chaperone/config.yaml");
    char *database = rig_path(talk->rig, "../log.db");
    const EngineOptions options = {.frontend = FRONTEND_CHAT,
                                   .config = config,
                                   .database = database,
                                   .workspace = talk->rig->workspace,
                                   .url = llama_url(state),
                                   .no_tools = true};
    talk->engine = engine_open(talk->rig->loop, &options, (EngineSink){0}, NULL, NULL);
    assert_non_null(talk->engine);
    engine_connect(talk->engine);
    RIG_WAIT(talk->rig, engine_connection(talk->engine) != CONNECTION_PENDING);
    assert_int_equal(engine_connection(talk->engine), CONNECTION_READY);
    talk->chat = chat_new(talk->engine, hear, talk);
    free(config);
    free(database);
}

static void close_talk(Talk *talk) {
    chat_free(talk->chat);
    engine_close(talk->engine);
    buffer_free(&talk->text);
    rig_free(talk->rig);
}

static const char *say(Talk *talk, const char *message) {
    buffer_truncate(&talk->text, 0);
    talk->has_ended = false;
    talk->pieces = 0;
    chat_send(talk->chat, &(TurnRequest){.message = str(message),
                                         .sampling = {.has_temperature = true, .max_tokens = 300}});
    RIG_WAIT(talk->rig, talk->has_ended);
    return buffer_text(&talk->text);
}

TEST(the_server_is_recognised) {
    Rig *rig = llama_rig(state, NULL);
    Process *doctor = RUN(rig, "doctor");
    assert_exit(doctor, 0);
    assert_contains(process_out(doctor), "llama-server at");
    assert_contains(process_out(doctor), "2048 tokens");
    rig_free(rig);
}

TEST(a_second_turn_remembers_the_first) {
    Talk talk;
    open_talk(state, &talk);
    const char *reply = say(&talk, "What is the capital of France?");
    assert_contains(reply, "Paris");
    reply = say(&talk, "Which river flows through that city?");
    assert_true(strstr(reply, "Seine") || strstr(reply, "Paris"));
    assert_int_equal(talk.status, TURN_DONE);
    close_talk(&talk);
}

// Text must stream for there to be anything to cancel.
TEST(the_chat_goes_on_after_a_cancel) {
    Talk talk;
    open_talk(state, &talk);
    talk.cancel_after = 1;
    say(&talk, "Tell me a long story about a lighthouse.");
    assert_int_equal(talk.status, TURN_CANCELLED);
    talk.cancel_after = 0;
    assert_string_not_equal(say(&talk, "Never mind. What is the capital of Italy?"), "");
    assert_int_equal(talk.status, TURN_DONE);
    close_talk(&talk);
}

static void ignore_delta(void *context, Channel channel, Str text) {
    (void)context;
    (void)channel;
    (void)text;
}

static void expect_overflow(void *context, const CompletionEnd *end) {
    assert_int_equal(end->ending, ENDING_OVERFLOW);
    assert_int_equal(end->context, CONTEXT);
    *(bool *)context = true;
}

// `ask` sees that the text cannot fit, so it takes the bare protocol to hear the server say so.
TEST(an_overflow_is_recognised) {
    Rig *rig = llama_rig(state, "files: {long.txt: {text: '1 2 3 4 ', repeat: 1000}}");
    char *text = rig_read(rig, "long.txt");
    Process *ask = RUN(rig, "ask", text);
    assert_exit(ask, 1);
    assert_contains(process_err(ask), "context of 2048");

    cJSON *messages = rig_yaml("[{role: user}]");
    cJSON_AddStringToObject(messages->child, "content", text);
    Http *http = http_new(rig->loop);
    LlmClient *client = llm_client_new(http, llama_url(state), NULL, 0, NULL);
    bool has_ended = false;
    completion_start(client, &(CompletionRequest){.model = "tiny", .messages = messages},
                     (CompletionSink){ignore_delta, expect_overflow, .context = &has_ended});
    RIG_WAIT(rig, has_ended);
    llm_client_free(client);
    http_free(http);
    cJSON_Delete(messages);
    free(text);
    rig_free(rig);
}

TEST(a_call_waits_at_the_dialog_and_is_logged) {
    Rig *rig = llama_rig(state, "files: {a.txt: alpha}");
    Pane *pane = pane_open(rig, 100, 30, WORDS("--temperature", "0", "--max-tokens", "60"));
    pane_wait(pane, "tiny");
    pane_say(pane, "delete a.txt");
    assert_contains(pane_wait(pane, "Deny"), "delete_file");
    assert_true(rig_exists(rig, "a.txt"));
    pane_close(pane);

    Process *ask = RUN(rig, "ask", "--temperature", "0", "--max-tokens", "60", "--allow",
                       "delete_file", "delete a.txt");
    assert_exit(ask, 0);
    assert_false(rig_exists(rig, "a.txt"));
    assert_true(process_logged(rig, "tool approved"));
    rig_free(rig);
}

// The server's grammar knows nothing of multipleOf, so only the format guard stands in the way.
TEST(a_bad_value_is_repaired_or_flagged) {
    Rig *rig =
        llama_rig(state, "files: {schema.json: '{\"type\": \"object\", \"required\": [\"age\"], "
                         "\"properties\": {\"age\": {\"type\": \"integer\", \"multipleOf\": 10, "
                         "\"maximum\": 99}}}'}");
    Process *ask =
        RUN(rig, "ask", "--temperature", "0", "--max-tokens", "60", "--retries", "1", "--json",
            "--schema", "schema.json", "Ada is 36 years old. What is her age?");
    cJSON *json = cJSON_Parse(process_out(ask));
    const bool is_repaired = script_flag(json, "repaired", false);
    assert_exit(ask, is_repaired ? 0 : 3);
    assert_int_equal(script_number(json, "attempts", 0), 2);
    assert_true(process_logged(rig, is_repaired ? "format repaired" : "format flagged"));
    if (is_repaired)
        assert_int_equal(script_number(script_get(json, "value"), "age", 1) % 10, 0);
    else
        assert_true(cJSON_IsNull(script_get(json, "value")));
    cJSON_Delete(json);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_server_is_recognised),
        cmocka_unit_test(a_second_turn_remembers_the_first),
        cmocka_unit_test(the_chat_goes_on_after_a_cancel),
        cmocka_unit_test(an_overflow_is_recognised),
        cmocka_unit_test(a_call_waits_at_the_dialog_and_is_logged),
        cmocka_unit_test(a_bad_value_is_repaired_or_flagged),
    };
    return cmocka_run_group_tests(tests, llama_start, llama_stop);
}
