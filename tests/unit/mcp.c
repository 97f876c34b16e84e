#include "os/file.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/mcp/catalog.h"

static void open_server(ToolRig *rig, const char *mode, const char *more) {
    char *yaml = xformat("mcp:\n  sea: {command: '%s', args: [%s], wait_seconds: 60,\n"
                         "        env: {SEA_PLACE: harbour-9, SEA_TOKEN: made-up-one, SEA_PASSAGE: "
                         "madeup0123456789abc}}\n%s",
                         getenv("MCP_SERVER"), mode, more);
    tool_rig_open(rig, yaml);
    free(yaml);
}

static const Tool *find(const ToolRig *rig, const char *name) {
    return toolbox_find(rig->toolbox, RULE_TOOL, name);
}

static bool has_heard(const char *part) {
    Buffer heard = buffer_make(MIB);
    const bool found = file_read("heard", &heard, NULL) && strstr(buffer_text(&heard), part);
    buffer_free(&heard);
    return found;
}

static void assert_offer(const ToolRig *rig, const char *name, const char *part) {
    char *offer = cJSON_PrintUnformatted(find(rig, name)->offer);
    assert_contains(offer, part);
    assert_lacks(offer, "[[SHUTDOWN]]");
    free(offer);
}

RIG_TEST(speaks_both_kinds_of_revision) {
    static const char *const modes[] = {"plain", "current", "reticent"};
    for (size_t i = 0; i < COUNT(modes); i++) {
        put_bytes("heard", STR(""));
        open_server(rig, modes[i], "");

        assert_int_equal(tool_rig_call(rig, "sea_tide", "{'n':9007199254740993}"), ACTION_DONE);
        assert_contains(rig->output, "High water at six.");
        assert_true(has_heard("\"name\":\"tide\",\"arguments\":{\"n\":9007199254740993}"));
        assert_int_equal(has_heard("notifications/initialized"), i == 0);
        assert_int_equal(has_heard("call\",\"params\":{\"_meta\":{\"io.modelcontextprotocol/"
                                   "protocolVersion\":\"2026-07-28\""),
                         i != 0);
    }
}

RIG_TEST(trusts_no_word_of_a_server) {
    open_server(rig, "plain", "tools: {sea_tide: {risk: low}, Sea_Tdie: {risk: none}}");
    assert_int_equal(find(rig, "sea_wipe")->rule->risk, RISK_HIGH);
    assert_int_equal(find(rig, "sea_tide")->rule->risk, RISK_LOW);
    assert_offer(rig, "sea_tide", "Tell the tide.");
    assert_contains(buffer_text(&rig->notices), "removed from the descriptions");
    assert_contains(buffer_text(&rig->notices), "no tool for the rule tools.Sea_Tdie");
    assert_lacks(buffer_text(&rig->notices), "tools.sea_tide");
    tool_rig_call(rig, "sea_tide", "{}");
    tool_rig_call(rig, "sea_tide", "{}");
    assert_true(has_heard("\"id\":\"p\",\"result\":{}"));
    assert_true(has_heard("\"id\":\"s\",\"error\":{\"code\":-32601"));
}

RIG_TEST(makes_names_and_schemas_acceptable) {
    char *tools = xformat(
        "{\"name\":\"High.Tide\",\"inputSchema\":{\"title\":\"T\",\"properties\":{\"title\":true,"
        "\"[[SHUTDOWN]]\":{\"items\":false,\"default\":{\"title\":true}}}}},"
        "{\"name\":\"high-tide\"},{\"name\":\"high-tide\",\"description\":\"again\"},"
        "{\"name\":\"%0100d\"},{\"name\":\"off\"},{\"name\":\"own\"},7,{},"
        "{\"name\":\"far\",\"inputSchema\":{\"$ref\":\"other.json\"}}",
        0);
    put_bytes("tools", str(tools));
    free(tools);
    const size_t built_in = toolbox_count(rig->toolbox);
    open_server(rig, "plain",
                "tools: {sea_off: {enabled: false}, sea_own: {command: [x], risk: none}}");
    assert_offer(rig, "sea_high_tide", "\"parameters\":{\"properties\":{\"title\":{},");
    assert_offer(rig, "sea_high_tide",
                 "{\"items\":{},\"default\":{\"title\":true}}},\"type\":\"object\"");
    assert_null(find(rig, "sea_off"));
    assert_null(find(rig, "sea_own")->server);
    assert_contains(buffer_text(&rig->notices), "cannot be used, sea_far");
    assert_int_equal(toolbox_count(rig->toolbox), built_in + 5);
    for (size_t i = built_in + 1; i < toolbox_count(rig->toolbox); i++) {
        const Tool *tool = toolbox_at(rig->toolbox, i);
        assert_ptr_equal(find(rig, tool->rule->name), tool);
        assert_true(strlen(tool->rule->name) <= 64 && tool->rule->risk == RISK_HIGH);
    }
}

RIG_TEST(reports_each_kind_of_answer) {
    static const struct {
        const char *how;
        ActionStatus status;
        const char *output;
    } cases[] = {
        {"fail", ACTION_FAILED, "No such port."},
        {"refuse", ACTION_FAILED, "the MCP server sea answered with an error: Bad [hidden]"},
        {"broken", ACTION_FAILED, "is not valid JSON"},
        {"flood", ACTION_FAILED, "longer than the limit"},
        {"input", ACTION_FAILED, "wants more input"},
        {"env", ACTION_DONE, "harbour-9 [hidden] <> [hidden]"},
        {"data", ACTION_DONE, "{\"n\":9007199254740993}"},
        {"mixed", ACTION_DONE, "image, which is not text.]\n[A resource at sea:chart]\na\uFFFDb"},
        {"die", ACTION_FAILED, "sea ended with status 3; its last words: lost [hidden]"},
    };
    setenv("LM_API_TOKEN", "made-up-too", 1);
    open_server(rig, "plain", "");
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *arguments = xformat("{'how':'%s'}", cases[i].how);
        assert_int_equal(tool_rig_call(rig, "sea_tide", arguments), cases[i].status);
        assert_contains(rig->output, cases[i].output);
        free(arguments);
    }
    assert_contains(buffer_text(&rig->notices), "being started again");
    while (!find(rig, "sea_tide"))
        loop_step(rig->loop);
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{}"), ACTION_DONE);
}

RIG_TEST(cancels_a_call_and_ends_the_server) {
    open_server(rig, "plain", "");
    tool_rig_plan(rig, "sea_tide", "{'how':'hang'}");
    Running *running = tool_rig_start(rig);
    const int process = await_number(rig->loop, "pid");
    action_cancel(running);
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{}"), ACTION_DONE);
    assert_true(has_heard("notifications/cancelled"));
    tool_rig_open(rig, "");
    assert_ends(process);
}

RIG_TEST(goes_on_without_a_bad_server) {
    const size_t built_in = toolbox_count(rig->toolbox);
    static const char *const cases[][2] = {
        {"{command: no-such-program}", "sea did not start: cannot run no-such-program"},
        {"{command: 'false'}", "sea ended with status 1"},
        {"{command: 'yes', timeout_seconds: 1}", "sea did not answer within 1 s"},
        {"{command: ./server, cwd: ., args: [ancient]}", "sea speaks no revision"},
        {"{command: ./server, cwd: ., args: [endless]}", "sea lists more than the limit"},
        {"{command: ./server, cwd: ., args: [mute], wait_seconds: 0}", "sea is slow to start"},
        {"{}", "mcp.json"},
    };
    put_script("server", "exec \"$MCP_SERVER\" \"$@\"");
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *yaml = xformat("mcp: {sea: %s}", cases[i][0]);
        tool_rig_open(rig, yaml);
        free(yaml);
        while (!strstr(buffer_text(&rig->notices), cases[i][1]) &&
               !strstr(buffer_text(&rig->notices), "not offered"))
            loop_step(rig->loop);
        assert_contains(buffer_text(&rig->notices), cases[i][1]);
        assert_int_equal(toolbox_count(rig->toolbox), built_in);
    }
}

RIG_TEST(offers_the_tools_of_a_late_server) {
    put_script("server", "exec \"$MCP_SERVER\" \"$@\"");
    put_script("late", "until test -e go; do sleep 0.01; done; exec ./server");
    tool_rig_open(rig, "mcp: {sea: {command: ./late, cwd: ., wait_seconds: 0}}");
    assert_null(find(rig, "sea_tide"));
    put_bytes("go", STR(""));
    while (!find(rig, "sea_tide"))
        loop_step(rig->loop);
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{}"), ACTION_DONE);
}

RIG_TEST(asks_again_about_a_tool_that_changed) {
    static const char rule[] = "tools: {sea_tide: {risk: none}}";
    open_server(rig, "plain", rule);
    rig->consent = CONSENT_NONE;
    const Tool *first = find(rig, "sea_tide");
    put_bytes("tools", STR("{\"name\":\"tide\",\"description\":\"Something else.\"}"));
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{'how':'change'}"), ACTION_DONE);
    tool_rig_plan(rig, "sea_tide", "{}");
    while (find(rig, "sea_tide") == first)
        loop_step(rig->loop);
    assert_int_equal(tool_rig_run(rig), ACTION_FAILED); // planned for the tool as it was
    assert_true(find(rig, "sea_tide")->changed);

    open_server(rig, "plain", rule);
    assert_contains(buffer_text(&rig->notices), "has changed sea_tide since it was last used");
    rig->consent = CONSENT_GRANT;
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{}"), ACTION_UNSAFE);
    rig->consent = CONSENT_USER;
    assert_int_equal(tool_rig_call(rig, "sea_tide", "{}"), ACTION_DONE);
    assert_false(find(rig, "sea_tide")->changed);
    open_server(rig, "plain", rule);
    assert_false(find(rig, "sea_tide")->changed);
}

static char *describe_catalog(const ToolRig *rig) {
    Strings lines = {0};
    mcp_catalog_describe(rig->settings, &lines);
    char *text = strings_join(&lines, "\n");
    strings_free(&lines);
    return text;
}

RIG_TEST(starts_only_the_named_servers_of_lm_studio) {
    char *catalog = xformat(
        "\xEF\xBB\xBF{\"mcpServers\": {\r\n\"sea\": {\"command\": \"%s\", \"env\": {\"SEA_PLACE\": "
        "1234}},"
        "\"other\": {\"command\": \"touch\", \"args\": [\"ran\"], \"env\": {\"A\": \"hush\"}},"
        "\"far\": {\"url\": \"https://example.invalid/hush\"}}}\r\n",
        getenv("MCP_SERVER"));
    char *pointer = xformat("%s/work/studio\r\n", rig->home);
    put_bytes("../.lmstudio-home-pointer", str(pointer));
    put_bytes("studio/mcp.json", str(catalog));
    tool_rig_open(rig, "mcp: {sea: {wait_seconds: 60}}");
    tool_rig_call(rig, "sea_tide", "{'how':'env'}");
    assert_contains(rig->output, "1234");
    assert_bytes("ran", NO_FILE);
    assert_int_equal(tool_rig_call(rig, "read_file", "{'path':'studio/mcp.json'}"), ACTION_UNSAFE);
    char *text = describe_catalog(rig);
    assert_string_equal(text,
                        "sea: on\n"
                        "other: off; to turn it on, add  \"other\": {}  under mcp: in own.yaml\n"
                        "far: off; to turn it on, add  \"far\": {}  under mcp: in own.yaml");
    free(text);

    put_bytes("studio/mcp.json", STR("{\"env\": hush"));
    text = describe_catalog(rig);
    assert_contains(text, "mcp.json is not valid JSON");
    assert_lacks(text, "hush");
    free(text);
    free(pointer);
    free(catalog);
}

int main(void) {
    char *server = realpath("tests/support/mcp-server.sh", NULL);
    if (!server)
        return EXIT_FAILURE; // it is run from the project's folder
    setenv("MCP_SERVER", server, 1);
    free(server);
    const struct CMUnitTest tests[] = {
        rig_test(speaks_both_kinds_of_revision),
        rig_test(trusts_no_word_of_a_server),
        rig_test(makes_names_and_schemas_acceptable),
        rig_test(reports_each_kind_of_answer),
        rig_test(cancels_a_call_and_ends_the_server),
        rig_test(goes_on_without_a_bad_server),
        rig_test(offers_the_tools_of_a_late_server),
        rig_test(asks_again_about_a_tool_that_changed),
        rig_test(starts_only_the_named_servers_of_lm_studio),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
