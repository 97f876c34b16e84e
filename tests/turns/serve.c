#include <arpa/inet.h>
#include <signal.h>
#include <unistd.h>

#include "os/file.h"
#include "tests/support/process.h"

#define PERSON                                                                                     \
    "\"prompt\": \"Extract it.\", \"schema\": {\"name\": \"string\", \"age\": \"integer\"}"
#define GOOD "'{\"name\": \"Test\", \"age\": 9007199254740993}'"
#define BAD "'{\"name\": \"Test\"}'"
#define LOCAL "Host: localhost\r\n"
#define TOKEN "0123456789abcdef"

typedef struct {
    Rig *rig;
    Process *process;
    uint16_t port;
    Buffer answer; // the last, with its headers
} Api;

static Api api_start(const char *setup) {
    static const char announcement[] = "listening on http://127.0.0.1:";
    Api api = {.rig = rig_new(setup), .answer = buffer_make(MIB)};
    api.process = process_start(api.rig, WORDS("serve", "--listen", "127.0.0.1:0"), NULL);
    process_wait_for(api.process, announcement);
    api.port = (uint16_t)strtoul(
        strstr(process_err(api.process), announcement) + strlen(announcement), NULL, 10);
    return api;
}

static void api_stop(Api *api) {
    kill(process_pid(api->process), SIGTERM);
    assert_exit(api->process, 0);
    buffer_free(&api->answer);
    rig_free(api->rig);
}

// Returns the socket. Without a body it is a GET.
static int api_send(const Api *api, const char *path, const char *headers, const char *body) {
    const int link = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(api->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(link, (const struct sockaddr *)&address, sizeof address), 0);
    Buffer request = buffer_make(BUFFER_DERIVED);
    buffer_addf(&request, "%s %s HTTP/1.1\r\nConnection: close\r\n%s", body ? "POST" : "GET", path,
                headers);
    if (!strstr(headers, "Content-Length"))
        buffer_addf(&request, "Content-Length: %zu\r\n", str(body).length);
    buffer_addf(&request, "\r\n%s", body ? body : "");
    assert_true(file_write_descriptor(link, buffer_str(&request)));
    buffer_free(&request);
    return link;
}

static bool has_closed(int link, Buffer *answer) {
    char bytes[4096];
    ssize_t count = 0;
    while ((count = recv(link, bytes, sizeof bytes, MSG_DONTWAIT)) > 0)
        buffer_add(answer, (Str){bytes, (size_t)count});
    return count == 0;
}

static void assert_answer(Api *api, int link, int status, const char *part) {
    buffer_truncate(&api->answer, 0);
    RIG_WAIT(api->rig, has_closed(link, &api->answer));
    close(link);
    char *start = xformat("HTTP/1.1 %d ", status);
    assert_contains(buffer_text(&api->answer), start);
    assert_contains(buffer_text(&api->answer), "Content-Type: application/json");
    assert_contains(buffer_text(&api->answer), part);
    free(start);
}

static void assert_post(Api *api, const char *path, const char *body, int status,
                        const char *part) {
    assert_answer(api, api_send(api, path, LOCAL, body), status, part);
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
        assert_answer(&api, api_send(&api, cases[i].path, cases[i].headers, cases[i].body),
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
    const int slow = api_send(&api, "/validate", LOCAL, "{" PERSON ", \"model\": \"a\"}");
    RIG_WAIT(api.rig, rig_heard(api.rig, "requests") == 1);
    assert_post(&api, "/check/json", "{\"text\": \"1\"}", 200, "\"ok\":true");
    assert_post(&api, "/validate", "{" PERSON ", \"model\": \"a\"}", 200, "\"success\":true");
    const int other = api_send(&api, "/validate", LOCAL, "{" PERSON ", \"model\": \"b\"}");
    RIG_WAIT(api.rig, health_says(&api, "\"running\":1,\"waiting\":1"));
    scripted_release(api.rig->server);
    assert_answer(&api, slow, 200, "\"success\":true");
    assert_answer(&api, other, 200, "\"success\":true");
    api_stop(&api);
}

TEST(a_hang_up_cancels_and_a_signal_answers_what_is_open) {
    Api api = api_start("{replies: [{text: '{', hold: true, times: 2}]}");
    const int impatient = api_send(&api, "/validate", LOCAL, "{" PERSON "}");
    const int patient = api_send(&api, "/validate", LOCAL, "{" PERSON "}");
    RIG_WAIT(api.rig, rig_heard(api.rig, "requests") == 2);
    close(impatient);
    RIG_WAIT(api.rig, health_says(&api, "\"running\":1"));
    kill(process_pid(api.process), SIGINT);
    assert_answer(&api, patient, 503, "stopping");
    assert_exit(api.process, 0);
    buffer_free(&api.answer);
    rig_free(api.rig);
}

TEST(asks_for_its_token) {
    Api api = api_start("{env: {CHAPERONE_SERVE_TOKEN: " TOKEN "}}");
    assert_post(&api, "/health", NULL, 401, "WWW-Authenticate: Bearer");
    assert_answer(&api,
                  api_send(&api, "/health", LOCAL "Authorization: Bearer " TOKEN "\r\n", NULL), 200,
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
        cmocka_unit_test(asks_for_its_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
