// MCP over streamable HTTP, against a server that answers from a script and notes what it hears.
#include "net/daemon.h"
#include "tests/support/process.h"
#include "tools/mcp/result.h"
#include "json/member.h"

typedef struct {
    Rig *rig;
    Daemon *daemon;
    cJSON *script;
    Buffer heard, body;
} Sea;

static const char *const noted_headers[] = {
    "Authorization", "MCP-Protocol-Version", "Mcp-Session-Id", "Mcp-Method",
    "Mcp-Name",      "Mcp-Param-Port",       "Last-Event-ID"};

static void note(Sea *sea, struct MHD_Connection *connection, const char *what) {
    buffer_add(&sea->heard, str(what));
    for (size_t i = 0; i < COUNT(noted_headers); i++) {
        const char *value =
            MHD_lookup_connection_value(connection, MHD_HEADER_KIND, noted_headers[i]);
        if (value)
            buffer_addf(&sea->heard, " %s", value);
    }
    buffer_add_char(&sea->heard, '\n');
}

// The script maps a method to its answers, of which the last repeats. An answer has a `status`, a
// `session`, and a `result` or a `stream`, in which ID stands for the request's id.
static enum MHD_Result respond(Sea *sea, struct MHD_Connection *connection, const char *verb) {
    cJSON *message = cJSON_Parse(buffer_text(&sea->body));
    const char *method = member_text(message, "method") ? member_text(message, "method") : verb;
    note(sea, connection, method);
    cJSON *answers = cJSON_GetObjectItem(sea->script, method);
    const cJSON *answer = cJSON_GetArrayItem(answers, 0);
    Buffer body = buffer_make(MIB);
    if (member_text(answer, "result"))
        buffer_addf(&body, "{\"id\":ID,\n\"result\":%s}", member_text(answer, "result"));
    buffer_add(&body, str(member_text(answer, "stream")));
    char *id = xformat("%d", (int)member_number(message, "id", 0));
    buffer_replace(&body, STR("ID"), str(id));
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.length, body.data, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type",
                            member_text(answer, "stream") ? "text/event-stream"
                                                          : "application/json");
    if (member_text(answer, "session"))
        MHD_add_response_header(response, "mcp-session-id", member_text(answer, "session"));
    const enum MHD_Result result = MHD_queue_response(
        connection, (unsigned)member_number(answer, "status", answer ? 200 : 202), response);
    if (cJSON_GetArraySize(answers) > 1)
        cJSON_DeleteItemFromArray(answers, 0);
    MHD_destroy_response(response);
    free(id);
    buffer_free(&body);
    buffer_truncate(&sea->body, 0);
    cJSON_Delete(message);
    return result;
}

static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *verb, const char *version, const char *upload,
                              size_t *upload_size, void **state) {
    (void)path;
    (void)version;
    Sea *sea = context;
    if (*state && *upload_size == 0)
        return respond(sea, connection, verb);
    *state = sea;
    buffer_add(&sea->body, (Str){upload, *upload_size});
    *upload_size = 0;
    return MHD_YES;
}

// The server is an entry of LM Studio's mcp.json.
static void expect(const char *script, const char *heard) {
    Sea sea = {.rig = rig_new("settings: {mcp: {sea: {wait_seconds: 60}}, tools: {sea_tide: "
                              "{risk: none}}}\n"
                              "replies: [{calls: [{name: sea_tide, arguments: {port: Tromsø}}]}]"),
               .script = rig_yaml(script),
               .heard = buffer_make(MIB),
               .body = buffer_make(MIB)};
    sea.daemon = daemon_start(
        sea.rig->loop, &(DaemonOptions){.host = "127.0.0.1", .handle = handle, .context = &sea},
        NULL);
    char *catalog = xformat("{\"mcpServers\": {\"sea\": {\"url\": \"http://127.0.0.1:%u/mcp\", "
                            "\"headers\": {\"Authorization\": \"key\"}}}}",
                            daemon_port(sea.daemon));
    rig_write(sea.rig, "../.lmstudio/mcp.json", str(catalog));
    assert_exit(RUN(sea.rig, "ask", "check the tide"), 0);
    char *sent = rig_sent(sea.rig, -1);
    assert_contains(sent, "High water");
    assert_string_equal(buffer_text(&sea.heard), heard);
    free(sent);
    free(catalog);
    daemon_stop(sea.daemon);
    cJSON_Delete(sea.script);
    buffer_free(&sea.heard);
    buffer_free(&sea.body);
    rig_free(sea.rig);
}

#define GREETING "result: '{\"protocolVersion\":\"2025-11-25\"}'"
#define TOOLS                                                                                      \
    "tools/list: [{result: '{\"tools\":[{\"name\":\"tide\",\"inputSchema\":{\"properties\":"       \
    "{\"port\":{\"x-mcp-header\":\"Port\"}}}}]}'}]\n"
#define TIDE "{\"content\":[{\"type\":\"text\",\"text\":\"High water\"}]}"

TEST(a_forgotten_session_is_opened_again) {
    expect("initialize: [{" GREETING ", session: one}, {" GREETING ", session: two}]\n" TOOLS
           "tools/call: [{status: 404}, {result: '" TIDE "'}]",
           "initialize key\n"
           "notifications/initialized key 2025-11-25 one\n"
           "tools/list key 2025-11-25 one\n"
           "tools/call key 2025-11-25 one\n"
           "initialize key\n"
           "notifications/initialized key 2025-11-25 two\n"
           "tools/call key 2025-11-25 two\n"
           "DELETE key 2025-11-25 two\n");
}

TEST(a_stream_that_closes_early_is_resumed) {
    expect("initialize: [{" GREETING "}]\n" TOOLS
           "tools/call: [{stream: \"id: e1\\ndata:\\n\\n\"}]\n"
           "GET: [{stream: 'data: {\"id\":3,\"result\":" TIDE "}'}]",
           "initialize key\n"
           "notifications/initialized key 2025-11-25\n"
           "tools/list key 2025-11-25\n"
           "tools/call key 2025-11-25\n"
           "GET key 2025-11-25 e1\n");
}

TEST(the_current_revision_repeats_a_call_in_headers) {
    expect("initialize: [{status: 400}]\n"
           "server/discover: [{result: '{\"supportedVersions\":[\"2026-07-28\"]}'}]\n" TOOLS
           "tools/call: [{stream: 'data: {\"id\":ID,\"result\":" TIDE "}'}]",
           "initialize key\n"
           "server/discover key 2026-07-28 server/discover\n"
           "tools/list key 2026-07-28 tools/list\n"
           "tools/call key 2026-07-28 tools/call tide =?base64?VHJvbXPDuA==?=\n");
}

TEST(structured_content_is_given_once) {
    static const char *const cases[][3] = {
        {"Found one.", "{\"port\":\"Hull\"}", "Found one.\n{\"port\":\"Hull\"}"},
        {"{ \\\"port\\\": \\\"Hull\\\" }", "{\"port\":\"Hull\"}", "{ \"port\": \"Hull\" }"},
        {"Hull", "{\"result\":\"Hull\"}", "Hull"},
        {"Hull", "{\"result\":[\"Hull\"]}", "Hull"},
        {"Hull", "{\"result\":[\"Hull\",\"Cork\"]}", "Hull\n{\"result\":[\"Hull\",\"Cork\"]}"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *text = xformat("{\"content\":[{\"text\":\"%s\"}],\"structuredContent\":%s}",
                             cases[i][0], cases[i][1]);
        JsonDocument *result = json_parse(str(text), NULL);
        Buffer out = buffer_make(KIB);
        assert_true(mcp_result_read(json_root(result), &out));
        assert_string_equal(buffer_text(&out), cases[i][2]);
        buffer_free(&out);
        json_free(result);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forgotten_session_is_opened_again),
        cmocka_unit_test(a_stream_that_closes_early_is_resumed),
        cmocka_unit_test(the_current_revision_repeats_a_call_in_headers),
        cmocka_unit_test(structured_content_is_given_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
