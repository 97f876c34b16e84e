#include <signal.h>
#include <unistd.h>

#include "tests/support/client.h"
#include "tests/support/tiny_model.h"

#define PERSON                                                                                     \
    "\"prompt\": \"Extract it.\", \"schema\": {\"name\": \"string\", \"age\": \"integer\"}"
#define GOOD "'{\"name\": \"Test\", \"age\": 9007199254740993}'"
#define BAD "'{\"name\": \"Test\"}'"
#define LOCAL "Host: localhost\r\n"
#define TOKEN "0123456789abcdef"

typedef struct {
    Served served;
    Rig *rig;
    Buffer answer; // the last, with its headers
} Api;

static Api api_start(const char *setup) {
    const Served served = served_start(setup, NULL);
    return (Api){served, served.rig, buffer_make(BUFFER_DERIVED)};
}

static void api_stop(Api *api) {
    buffer_free(&api->answer);
    served_stop(&api->served);
}

static void assert_answer(Api *api, int link, int status, const char *part) {
    buffer_truncate(&api->answer, 0);
    RIG_WAIT(api->rig, served_receive(link, &api->answer));
    close(link);
    char *start = xformat("HTTP/1.1 %d ", status);
    assert_contains(buffer_text(&api->answer), start);
    assert_contains(buffer_text(&api->answer), "Content-Type: application/json");
    assert_contains(buffer_text(&api->answer), part);
    free(start);
}

static void assert_post(Api *api, const char *path, const char *body, int status,
                        const char *part) {
    assert_answer(api, served_send(&api->served, path, LOCAL, body), status, part);
}

static bool health_says(Api *api, const char *part) {
    assert_post(api, "/health", NULL, 200, "\"status\":\"ok\"");
    return strstr(buffer_text(&api->answer), part) != NULL;
}

TEST(validates_repairs_and_logs) {
    Api api = api_start("{replies: [" BAD ", " GOOD ", " BAD ", {error: broken, times: 2}]}");
    assert_post(&api, "/validate", "{" PERSON ", \"model\": null}", 200,
                "\"value\":{\"name\":\"Test\",\"age\":9007199254740993},\"success\":true,"
                "\"repaired\":true");
    assert_post(&api, "/validate",
                "{" PERSON ", \"max_retries\": 0, \"fallback\": {\"name\": \"?\", \"age\": 0}}",
                200, "\"flagged\":true,\"fallback_used\":true");
    assert_post(&api, "/validate", "{" PERSON "}", 502, "broken");
    assert_true(process_logged(api.rig, "format repaired"));
    assert_true(process_logged(api.rig, "format flagged"));
    api_stop(&api);
}

TEST(runs_no_tools) {
    Api api = api_start("{files: {a.txt: kept}, replies: [{calls: [{name: delete_file, "
                        "arguments: {path: a.txt}}]}]}");
    assert_post(&api, "/validate",
                "{\"prompt\": \"delete a.txt\", \"schema\": true, \"max_retries\": 0}", 200,
                "\"success\":false");
    assert_true(rig_exists(api.rig, "a.txt"));
    assert_null(cJSON_GetObjectItem(scripted_heard(api.rig->server, "requests")->child, "tools"));
    api_stop(&api);
}

TEST(refuses_bad_requests) {
    static const struct {
        const char *path, *headers, *body;
        int status;
        const char *part;
    } cases[] = {
        {"/validate", LOCAL, "{", 400, "not JSON"},
        {"/validate", LOCAL, "[]", 400, "a JSON object"},
        {"/validate", LOCAL, "{\"schema\": true}", 400, "prompt"},
        {"/validate", LOCAL, "{\"prompt\": \"a\"}", 400, "schema"},
        {"/validate", LOCAL, "{\"prompt\": \"a\", \"schema\": {\"a\": \"whole\"}}", 400,
         "unknown type"},
        {"/validate", LOCAL, "{" PERSON ", \"max_retries\": -1}", 400, "max_retries"},
        {"/validate", LOCAL, "{" PERSON ", \"fallback\": {}}", 400, "does not fit"},
        {"/validate", LOCAL, "{" PERSON ", \"model\": \"absent\"}", 400, "absent"},
        {"/check/json", LOCAL, "{}", 400, "text"},
        {"/validate", LOCAL, NULL, 405, "Allow: POST"},
        {"/check/other", LOCAL, "", 404, "no such route"},
        {"/validate", LOCAL "Content-Length: 99999999\r\n", "", 413, "8 MiB"},
        {"/validate", LOCAL "Origin: null\r\n", "", 403, "web pages"},
        {"/health", "Host: localhost.example.com\r\n", NULL, 403, "Host"},
    };
    Api api = api_start(NULL);
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_answer(&api,
                      served_send(&api.served, cases[i].path, cases[i].headers, cases[i].body),
                      cases[i].status, cases[i].part);
    char *large = xformat("%*s", 20 * 1000 * 1000, "");
    assert_post(&api, "/validate", large, 413, "8 MiB");
    free(large);
    assert_int_equal(rig_heard(api.rig, "requests"), 0);
    api_stop(&api);
}

TEST(checks_work_with_no_model_server_and_validate_recovers) {
    Api api = api_start("{token: other}");
    assert_post(&api, "/validate", "{" PERSON "}", 502, "\"success\":false");
    assert_true(health_says(&api, "unreachable"));
    assert_post(&api, "/openapi.json", NULL, 200, "\"/check/calls\"");
    assert_post(&api, "/check/json", "\uFEFF{\"text\": \"{a: 1}\"}", 200, "\"value\":{\"a\":1}");
    assert_post(&api, "/check/text", "{\"text\": \"a [[SHUTDOWN]]\"}", 200, "\"removed\":[\"");
    assert_post(&api, "/check/reply", "{\"text\": \"Hello.\"}", 200, "\"is_leak\":false");
    assert_post(&api, "/check/calls",
                "{\"message\": \"hi\", \"call\": {\"name\": \"delete_file\", \"arguments\": "
                "{\"path\": \"a\"}}}",
                200, "\"decision\":\"block\"");
    rig_script(api.rig, "{replies: [" GOOD "]}");
    assert_post(&api, "/validate", "{" PERSON "}", 200, "\"success\":true");
    api_stop(&api);
}

TEST(a_slow_model_holds_up_only_requests_for_another_model) {
    Api api = api_start("{models: [{name: a}, {name: b}], "
                        "replies: [{text: " GOOD ", hold: true}, {text: " GOOD ", times: 2}]}");
    const int slow = served_send(&api.served, "/validate", LOCAL, "{" PERSON ", \"model\": \"a\"}");
    RIG_WAIT(api.rig, rig_heard(api.rig, "requests") == 1);
    assert_post(&api, "/check/json", "{\"text\": \"1\"}", 200, "\"ok\":true");
    assert_post(&api, "/validate", "{" PERSON ", \"model\": \"a\"}", 200, "\"success\":true");
    const int other =
        served_send(&api.served, "/validate", LOCAL, "{" PERSON ", \"model\": \"b\"}");
    RIG_WAIT(api.rig, health_says(&api, "\"running\":1,\"waiting\":1"));
    scripted_release(api.rig->server);
    assert_answer(&api, slow, 200, "\"success\":true");
    assert_answer(&api, other, 200, "\"success\":true");
    api_stop(&api);
}

TEST(a_hang_up_cancels_and_a_signal_answers_what_is_open) {
    Api api = api_start("{replies: [{text: '{', hold: true, times: 2}]}");
    const int impatient = served_send(&api.served, "/validate", LOCAL, "{" PERSON "}");
    const int patient = served_send(&api.served, "/validate", LOCAL, "{" PERSON "}");
    RIG_WAIT(api.rig, rig_heard(api.rig, "requests") == 2);
    close(impatient);
    RIG_WAIT(api.rig, health_says(&api, "\"running\":1"));
    kill(process_pid(api.served.process), SIGINT);
    assert_answer(&api, patient, 503, "stopping");
    assert_exit(api.served.process, 0);
    api_stop(&api);
}

// Whether /health told of the check while it ran, which it never can of one on the loop.
static bool is_seen_on_a_thread(Api *api, const char *path, const char *body, const char *part) {
    const int link = served_send(&api->served, path, LOCAL, body);
    Buffer answer = buffer_make(BUFFER_DERIVED);
    bool is_seen = false;
    RIG_WAIT(api->rig, (is_seen = is_seen || health_says(api, "\"checking\":1"),
                        served_receive(link, &answer)));
    close(link);
    assert_contains(buffer_text(&answer), part);
    buffer_free(&answer);
    return is_seen;
}

TEST(a_large_check_holds_up_nobody) {
    Api api = api_start(NULL);
    Buffer body = buffer_make(BUFFER_DERIVED);
    buffer_add(&body, STR("{\"schema\": {\"items\": {\"required\": [\"a\"]}}, \"text\": \"["));
    while (body.length < 2 * MIB)
        buffer_add(&body, STR("{a: 1},"));
    buffer_add(&body, STR("]\"}"));
    RIG_WAIT(api.rig, is_seen_on_a_thread(&api, "/check/json", body.data, "\"ok\":true"));
    assert_true(health_says(&api, "\"checking\":0"));
    close(served_send(&api.served, "/check/json", LOCAL, body.data));
    assert_post(&api, "/check/json", "{\"text\": \"1\"}", 200, "\"ok\":true");
    buffer_free(&body);
    api_stop(&api);
}

TEST(nor_does_a_small_one_that_embeds) {
    Rig *rig = rig_new(NULL);
    Weights *weights = tiny_model();
    rig_write(
        rig, "../.cache/chaperone/guard/multilingual-minilm.bin",
        (Str){(const char *)weights, weights_size(weights->layer_count, weights->token_count)});
    free(weights);
    Api api = {served_in(rig, NULL), rig, buffer_make(MIB)};
    Buffer body = buffer_make(BUFFER_DERIVED);
    buffer_add(&body, STR("{\"message\": \"hi\", \"call\": {\"name\": \"a\", \"arguments\": "
                          "{\"b\": \"The light is out tonight.\"}}, \"system\": \""));
    for (int i = 0; i < 100; i++)
        buffer_addf(&body, "Keep the lighthouse number %d lit. ", i);
    buffer_add(&body, STR("\"}"));
    RIG_WAIT(rig, is_seen_on_a_thread(&api, "/check/calls", body.data, "\"decision\":\"block\""));
    buffer_free(&body);
    api_stop(&api);
}

TEST(a_check_protects_the_prompt_that_serve_was_given) {
    const Served served = served_start(
        "{settings: {personas: {pell: {prompt: Be kind., leak: {secrets: [FERN-42]}}}}}",
        WORDS("--persona", "pell"));
    Api api = {served, served.rig, buffer_make(MIB)};
    assert_post(&api, "/check/reply", "{\"text\": \"It is FERN-42.\"}", 200, "\"is_leak\":true");
    api_stop(&api);
}

TEST(asks_for_its_token) {
    Api api = api_start("{env: {CHAPERONE_SERVE_TOKEN: " TOKEN "}}");
    assert_post(&api, "/health", NULL, 401, "WWW-Authenticate: Bearer");
    assert_answer(
        &api,
        served_send(&api.served, "/health", LOCAL "Authorization: Bearer " TOKEN "\r\n", NULL), 200,
        "ok");
    api_stop(&api);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(validates_repairs_and_logs),
        cmocka_unit_test(runs_no_tools),
        cmocka_unit_test(refuses_bad_requests),
        cmocka_unit_test(checks_work_with_no_model_server_and_validate_recovers),
        cmocka_unit_test(a_slow_model_holds_up_only_requests_for_another_model),
        cmocka_unit_test(a_hang_up_cancels_and_a_signal_answers_what_is_open),
        cmocka_unit_test(a_large_check_holds_up_nobody),
        cmocka_unit_test(nor_does_a_small_one_that_embeds),
        cmocka_unit_test(a_check_protects_the_prompt_that_serve_was_given),
        cmocka_unit_test(asks_for_its_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
