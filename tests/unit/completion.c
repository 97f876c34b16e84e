#include "llm/completion.h"
#include "llm/address.h"
#include "llm/models.h"
#include "tests/support/rig.h"
#include "tests/support/server/script.h"

typedef struct {
    Rig *rig;
    Http *http;
    LlmClient *client;
    LlmRequest *request;
    bool is_done, cancels;
    Ending ending;
    size_t context, prompt_tokens;
    Buffer text, words;
    Models models;
} Bench;

static void note(void *context, const char *text) {
    buffer_addf(&((Bench *)context)->words, "%s\n", text);
}

static Bench *open_bench(const char *script) {
    Bench *bench = xcalloc(1, sizeof *bench);
    *bench = (Bench){.rig = rig_new(script), .text = buffer_make(MIB), .words = buffer_make(MIB)};
    bench->http = http_new(bench->rig->loop);
    setenv("TEST_TOKEN", "sk-lm-abc:def", 1);
    bench->client = llm_client_new(bench->http, bench->rig->url, "TEST_TOKEN", 0, NULL);
    llm_client_on_notice(bench->client, note, bench);
    return bench;
}

static void close_bench(Bench *bench) {
    models_free(&bench->models);
    llm_client_free(bench->client);
    http_free(bench->http);
    rig_free(bench->rig);
    buffer_free(&bench->text);
    buffer_free(&bench->words);
    free(bench);
}

static void delta(void *context, Channel channel, Str text) {
    (void)channel;
    Bench *bench = context;
    assert_false(bench->is_done);
    buffer_add(&bench->text, text);
    bench->is_done = bench->cancels;
    if (bench->cancels)
        llm_cancel(bench->request);
}

static void ended(void *context, const CompletionEnd *end) {
    Bench *bench = context;
    assert_false(bench->is_done);
    assert_int_equal(end->error == NULL, end->ending == ENDING_COMPLETE);
    bench->is_done = true;
    bench->ending = end->ending;
    bench->context = end->context;
    bench->prompt_tokens = end->prompt_tokens;
    buffer_addf(&bench->words, "%s <%s>", str(end->error).data, str(end->server_message).data);
}

static void complete(Bench *bench, Sampling sampling) {
    cJSON *messages = rig_yaml("[{role: user, content: hello}]");
    bench->is_done = false;
    bench->request = completion_start(
        bench->client,
        &(CompletionRequest){.model = "chat", .messages = messages, .sampling = sampling},
        (CompletionSink){delta, ended, .context = bench});
    cJSON_Delete(messages);
    RIG_WAIT(bench->rig, bench->is_done);
}

static void listed(void *context, Models models, const char *error) {
    Bench *bench = context;
    bench->is_done = true;
    bench->models = models;
    buffer_add(&bench->words, str(error));
}

static void list(Bench *bench) {
    models_list(bench->client, listed, bench);
    RIG_WAIT(bench->rig, bench->is_done);
}

TEST(endings) {
    static const struct {
        const char *reply;
        Ending ending;
        const char *words;
        size_t context;
    } cases[] = {
        {"Hi", ENDING_COMPLETE, "", 0},
        {"{text: Hi, finish: length}", ENDING_TOKEN_LIMIT, "token limit", 0},
        {"{text: Hi, finish: content_filter}", ENDING_FAILED, "<content_filter>", 0},
        {"{text: Hi, finish: ''}", ENDING_CUT, "without finishing", 0},
        {"{text: Hi, drop: true}", ENDING_CUT, "cut off", 0},
        {"{raw: '{\"choices\":[{\"mess', drop: true}", ENDING_CUT, "cut off", 0},
        {"{raw: ''}", ENDING_CUT, "cut off", 0},
        {"{raw: \"data: {\\\"choices\\\":[{\\\"finish_reason\\\":\\\"stop\\\"}]}\\n\\n\", hold: "
         "true}",
         ENDING_COMPLETE, "", 0},
        {"{error: 'Unexpected endpoint or method.', status: 200}", ENDING_FAILED, "check its URL",
         0},
        {"{error: No models loaded, status: 400}", ENDING_FAILED, "models load", 0},
        {"{error: Invalid tool_choice type, status: 400}", ENDING_REFUSED,
         "<Invalid tool_choice type>", 0},
        {"{error: 'Jinja Exception: no', status: 500}", ENDING_REFUSED, "template", 0},
        {"{error: 'Bad key sk-lm-abc:def!', status: 401}", ENDING_FAILED,
         "TEST_TOKEN <Bad key [token]!>", 0},
        {"{error: Wait, status: 429, headers: {Retry-After: 3600}}", ENDING_FAILED, "in 3600 s", 0},
        {"{error: insufficient_quota, status: 429}", ENDING_FAILED, "quota", 0},
        {"{raw: '<html>Bad gateway</html>', status: 502}", ENDING_FAILED,
         "(status 502); see its log, and try again <>", 0},
        {"{raw: '[{\"error\":{\"message\":\"No.\"}}]', status: 400}", ENDING_REFUSED, "<No.>", 0},
        {"{raw: 'data: {\"error\":{\"message\":\"Oops\"}}'}", ENDING_FAILED,
         "reported an error <Oops>", 0},
        {"{raw: '{\"error\":{\"type\":\"exceed_context_size_error\",\"n_ctx\":512}}', status: 400}",
         ENDING_OVERFLOW, "context", 512},
        {"{error: 'Trying to keep the first 5000 tokens. The model is loaded with context length "
         "of only 4096 tokens', status: 400}",
         ENDING_OVERFLOW, "context", 4096},
        {"{raw: 'data: {\"error\":{\"message\":\"Engine returned 400: {\\\"message\\\":\\\"It "
         "exceeds the available context size\\\",\\\"n_ctx\\\":2048}\"},\"message\":\"Engine\"}'}",
         ENDING_OVERFLOW, "returned 400", 2048},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *script = xformat("replies: [%s]", cases[i].reply);
        Bench *bench = open_bench(script);
        complete(bench, (Sampling){0});
        assert_contains(buffer_text(&bench->words), cases[i].words);
        assert_int_equal(bench->ending, cases[i].ending);
        assert_int_equal(bench->context, cases[i].context);
        assert_int_equal(rig_heard(bench->rig, "requests"), 1);
        close_bench(bench);
        free(script);
    }
}

TEST(a_busy_server_is_tried_again_three_times) {
    Bench *bench = open_bench(
        "replies: [{error: Wait, status: 429, headers: {Retry-After: 1}, times: 5}, Hi]");
    complete(bench, (Sampling){0});
    assert_int_equal(bench->ending, ENDING_FAILED);
    assert_int_equal(rig_heard(bench->rig, "requests"), 4);
    complete(bench, (Sampling){0});
    assert_contains(buffer_text(&bench->words), "trying again in 1 s");
    assert_string_equal(buffer_text(&bench->text), "Hi");
    assert_true(bench->prompt_tokens > 0);
    close_bench(bench);
}

TEST(refused_fields_are_left_out_from_then_on) {
    Bench *bench = open_bench("refuses: [reasoning_effort, chat_template_kwargs, stream_options]\n"
                              "replies: [{error: Use max_completion_tokens, status: 400}]");
    const Sampling sampling = {
        .has_temperature = true, .temperature = 0.5, .max_tokens = 9, .think = THINK_OFF};
    complete(bench, sampling);
    complete(bench, sampling);
    assert_string_equal(buffer_text(&bench->text), "Done.Done.");
    assert_int_equal(rig_heard(bench->rig, "requests"), 7);
    const cJSON *requests = scripted_heard(bench->rig->server, "requests");
    assert_string_equal(script_text(requests->child, "reasoning_effort", ""), "none");
    assert_string_equal(script_text(requests->child->next, "reasoning_effort", ""), "low");
    char *last = cJSON_PrintUnformatted(cJSON_GetArrayItem(requests, 6));
    assert_contains(last, "}],\"temperature\":0.5,\"max_completion_tokens\":9}");
    free(last);
    close_bench(bench);
}

TEST(empty_events_do_not_keep_a_stalled_reply_alive) {
    Bench *bench =
        open_bench("replies: [{raw: \": ping\\n\\ndata: {}\\n\\n\", endless: true, pause_ms: 50}]");
    llm_client_free(bench->client);
    bench->client = llm_client_new(bench->http, bench->rig->url, NULL, 1, NULL);
    complete(bench, (Sampling){0});
    assert_int_equal(bench->ending, ENDING_CUT);
    assert_contains(buffer_text(&bench->words), "stalled");
    close_bench(bench);
}

TEST(no_callback_follows_a_cancel) {
    Bench *bench = open_bench(
        "replies:\n"
        "  - {reasoning: Hm, text: more, endless: true}\n"
        "  - raw: '{\"choices\":[{\"message\":{\"content\":\"a\",\"reasoning\":\"r\"}}]}'");
    bench->cancels = true;
    for (int i = 0; i < 2; i++) {
        complete(bench, (Sampling){0});
        RIG_WAIT(bench->rig, scripted_busy(bench->rig->server) == 0);
    }
    assert_string_equal(buffer_text(&bench->text), "Hmr");
    close_bench(bench);
}

TEST(the_answering_model_is_checked) {
    static const struct {
        const char *script;
        Ending ending;
        const char *text;
    } cases[] = {
        {"replies: [{text: Hi, model: 'chat:2'}]", ENDING_COMPLETE, "Hi"},
        {"replies: [{text: Hi, model: maker/Chat-GGUF/Chat-Q8_0.gguf}]", ENDING_COMPLETE, "Hi"},
        {"replies: [{text: Hi, model: chatter}]", ENDING_COMPLETE, "Hi"},
        {"{models: [{name: other}], replies: [{text: Hi, model: other}]}", ENDING_FAILED, ""},
        {"{server: hosted, replies: [{text: Hi, model: an-alias}]}", ENDING_COMPLETE, "Hi"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Bench *bench = open_bench(cases[i].script);
        list(bench);
        complete(bench, (Sampling){0});
        assert_int_equal(bench->ending, cases[i].ending);
        assert_string_equal(buffer_text(&bench->text), cases[i].text);
        close_bench(bench);
    }
}

TEST(each_kind_of_model_list) {
    static const struct {
        const char *name;
        ServerKind kind;
        Claim loaded, tool_use;
        int requests;
    } cases[] = {
        {"lm-studio", SERVER_LM_STUDIO, CLAIM_YES, CLAIM_YES, 1},
        {"lm-studio-v0", SERVER_LM_STUDIO, CLAIM_YES, CLAIM_YES, 2},
        {"llama", SERVER_LLAMA, CLAIM_YES, CLAIM_YES, 4},
        {"ollama", SERVER_OLLAMA, CLAIM_YES, CLAIM_UNKNOWN, 5},
        {"hosted", SERVER_OTHER, CLAIM_UNKNOWN, CLAIM_UNKNOWN, 3},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *script = xformat("{server: %s, context: 4096}", cases[i].name);
        Bench *bench = open_bench(script);
        list(bench);
        const Model *model = models_choose(&bench->models, "chat", NULL);
        assert_non_null(model);
        assert_int_equal(bench->models.server, cases[i].kind);
        assert_int_equal(model->loaded, cases[i].loaded);
        assert_int_equal(model->tool_use, cases[i].tool_use);
        assert_int_equal(model->context, 4096);
        assert_int_equal(rig_heard(bench->rig, "paths"), cases[i].requests);
        close_bench(bench);
        free(script);
    }
}

TEST(the_default_model) {
    static const char *const cases[][2] = {
        {"models: [{name: e, embedding: true}, {name: a, loaded: false}, {name: b}]", "b"},
        {"models: [{name: e, embedding: true}, {name: a, loaded: false}]", "a"},
        {"{server: hosted, models: [{name: Text-Embedding-3}, {name: a}]}", "a"},
        {"models: [{name: a, loaded: false}, {name: b, loaded: false}]",
         "no chat model is loaded (`chaperone models load NAME` loads one); name one of these with "
         "--model: a, b"},
        {"{server: hosted, context: 4096, models: [{name: a}, {name: b}]}",
         "the server does not say which chat model is loaded; name one of these with --model: a, "
         "b"},
        {"pages: {/api/v1/models: "
         "'{\"models\":[{\"key\":\"a\",\"loaded_instances\":[{\"id\":\"mine\"}]}]}'}",
         "mine"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Bench *bench = open_bench(cases[i][0]);
        list(bench);
        Error error = {0};
        const Model *model = models_choose(&bench->models, NULL, &error);
        assert_string_equal(model ? model->name : error.message, cases[i][1]);
        error_clear(&error);
        close_bench(bench);
    }
}

TEST(addresses) {
    static const char *const cases[][2] = {
        {"localhost:1234", "http://localhost:1234/v1"},
        {" http://127.0.0.1:1234/v1/ ", "http://127.0.0.1:1234/v1"},
        {"[::1]:8080//", "http://[::1]:8080/v1"},
        {"box.example:1234/v1/chat/completions", "http://box.example:1234/v1"},
        {"https://api.example/openai/deployments/a/chat/completions?api-version=1",
         "https://api.example/openai/deployments/a"},
        {"box.example:1234/v1/models", "http://box.example:1234/v1"},
        {"api.example/openai/v1", "https://api.example/openai/v1"},
        {"https://api.example/openai", "https://api.example/openai/v1"},
        {"https://api.example/v1beta/openai/", "https://api.example/v1beta/openai"},
        {"https://api.example/v2/account/v1", "https://api.example/v2/account/v1"},
        {"https://ann:sesame@api.example/v1?key=sesame", "https://ann:sesame@api.example/v1"},
    };
    Address address;
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_true(address_parse(cases[i][0], &address, NULL));
        assert_string_equal(address.api, cases[i][1]);
        assert_lacks(address.shown, "sesame");
        address_free(&address);
    }
    static const char *const wrong[] = {"", "file:///tmp/x", "http://", "a b", "host:port"};
    for (size_t i = 0; i < COUNT(wrong); i++)
        assert_false(address_parse(wrong[i], &address, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings),
        cmocka_unit_test(a_busy_server_is_tried_again_three_times),
        cmocka_unit_test(refused_fields_are_left_out_from_then_on),
        cmocka_unit_test(empty_events_do_not_keep_a_stalled_reply_alive),
        cmocka_unit_test(no_callback_follows_a_cancel),
        cmocka_unit_test(the_answering_model_is_checked),
        cmocka_unit_test(each_kind_of_model_list),
        cmocka_unit_test(the_default_model),
        cmocka_unit_test(addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
