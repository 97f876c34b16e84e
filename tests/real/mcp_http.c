// Streamable HTTP against a server on the official SDK, with a scripted model.
#include "tests/support/process.h"

// Returns the last request to the model, as JSON.
static char *check_the_tide(const char *mode) {
    const char *python = getenv("CHAPERONE_TEST_MCP_PYTHON");
    if (!python) {
        skip();
        return NULL;
    }
    Rig *rig = rig_new("env: {SEA_TOKEN: made-up-token}\n"
                       "replies: [{calls: [{name: sea_tide, arguments: {port: Tromsø}}]}]");
    rig->patience_seconds = 120;
    Process *server =
        process_start_other(rig, WORDS(python, "{root}/tests/real/mcp_server.py", mode), NULL);
    process_wait_for(server, "/mcp\n");
    char *settings =
        xformat("mcp: {sea: {url: '%.*s', api_key_env: SEA_TOKEN, wait_seconds: 100}}\n"
                "tools: {sea_tide: {risk: none}}",
                STR_ARGS(str_trim(str(process_out(server)))));
    rig_write(rig, "../.config/chaperone/config.yaml", str(settings));
    Process *ask = RUN(rig, "ask", "--allow", "sea_moon", "check the tide");
    assert_exit(ask, 0);
    assert_lacks(process_err(ask), "MCP server");
    char *sent = rig_sent(rig, -1);
    assert_contains(sent, "Tromsø");
    assert_contains(sent, "5.25");
    assert_lacks(strstr(sent, "5.25") + 1, "5.25");
    char *request = cJSON_PrintUnformatted(scripted_heard(rig->server, "requests")->child->prev);
    free(sent);
    free(settings);
    rig_free(rig);
    return request;
}

TEST(a_session_with_streamed_answers) {
    free(check_the_tide("stream"));
}

TEST(a_session_with_plain_answers) {
    free(check_the_tide("json"));
}

TEST(the_current_revision_announces_a_new_tool) {
    char *request = check_the_tide("current");
    assert_contains(request, "sea_moon");
    free(request);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_session_with_streamed_answers),
        cmocka_unit_test(a_session_with_plain_answers),
        cmocka_unit_test(the_current_revision_announces_a_new_tool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
