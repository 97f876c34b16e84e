#include "settings/yaml.h"
#include "tests/support/server/scripted.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/web/address.h"

TEST(tells_public_addresses_from_the_rest) {
    static const char *const open[] = {
        "11.0.0.0", "100.128.0.0",     "172.32.0.0",        "172.15.255.255", "223.255.255.255",
        "2a00::1",  "::ffff:11.0.0.1", "64:ff9b::11.0.0.1", "2002:b00:1::",   "2001:200::1",
    };
    static const char *const closed[] = {
        "0.0.0.0",
        "10.1.2.3",
        "100.127.0.1",
        "127.9.9.9",
        "169.254.1.1",
        "172.31.0.1",
        "192.168.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "::11.0.0.1",
        "::ffff:10.0.0.1",
        "::ffff:7f00:1",
        "64:ff9b::a00:1",
        "64:ff9b:1::",
        "2002:c0a8:1::",
        "2001::1",
        "fc00::1",
        "fe80::1",
        "fe80::1%lo",
        "ff02::1",
        "example.invalid",
        "",
    };
    for (size_t i = 0; i < COUNT(open); i++)
        if (!address_is_public(open[i]))
            fail_msg("%s is refused", open[i]);
    for (size_t i = 0; i < COUNT(closed); i++)
        if (address_is_public(closed[i]))
            fail_msg("%s is admitted", closed[i]);
}

static const char *port_of(const Scripted *server) {
    return strrchr(scripted_url(server), ':') + 1;
}

static Scripted *serve(const ToolRig *rig) {
    Scripted *server = scripted_start(rig->loop, NULL, NULL);
    char *yaml = xformat(
        "pages:\n"
        "  /inner: inner\n"
        "  /page: {type: text/html, raw: '<p>Tides &amp; times<script>x()</script>'}\n"
        "  /moved: {status: 302, raw: '', headers: {Location: /page}}\n"
        "  /round: {status: 307, raw: '', headers: {Location: /round}}\n"
        "  /away: {status: 302, raw: '', headers: {Location: 'http://127.0.0.1:%s/inner'}}\n"
        "  /sub: {status: 302, raw: '', headers: {Location: 'http://a.localhost:%s/inner'}}\n"
        "  /file: {status: 302, raw: '', headers: {Location: 'file://%s/work/own.txt'}}\n"
        "  /long: {raw: '%0900d end', type: text/plain}\n"
        "  /gone: {status: 404, raw: no}\n",
        port_of(server), port_of(server), rig->home, 0);
    cJSON *script = yaml_read(str(yaml), "script", NULL, NULL);
    scripted_load(server, script);
    cJSON_Delete(script);
    free(yaml);
    return server;
}

static ActionStatus fetch(ToolRig *rig, const Scripted *server, const char *start,
                          const char *path) {
    char *arguments = xformat("{'url':'%s:%s%s'}", start, port_of(server), path);
    const ActionStatus status = tool_rig_call(rig, "fetch_url", arguments);
    free(arguments);
    return status;
}

static void assert_inner_unseen(const Scripted *server) {
    for (const cJSON *path = scripted_heard(server, "paths")->child; path; path = path->next)
        assert_lacks(path->valuestring, "inner");
}

#define LISTED                                                                                     \
    "tools: {fetch_url: {arg_validators: {url: {allowed_domain: [localhost], schemes: [http]}}}}"

RIG_TEST(refuses_this_machine_under_any_name) {
    static const char *const starts[] = {
        "http://127.0.0.1", "http://localhost",          "http://2130706433",  "http://0x7f.1",
        "localhost",        "http://[::ffff:127.0.0.1]", "http://a@localhost", "ftp://localhost",
    };
    Scripted *server = serve(rig);
    // Neither a connection that is already open nor a proxy may hide the address.
    tool_rig_open(rig, LISTED);
    assert_int_equal(fetch(rig, server, "http://localhost", "/page"), ACTION_DONE);
    setenv("http_proxy", scripted_url(server), 1);
    tool_rig_open(rig, "");
    for (size_t i = 0; i < COUNT(starts); i++)
        if (fetch(rig, server, starts[i], "/inner") != ACTION_UNSAFE)
            fail_msg("%s: %s", starts[i], rig->output);
    unsetenv("http_proxy");
    assert_inner_unseen(server);
    scripted_stop(server);
}

RIG_TEST(checks_every_redirect) {
    static const struct {
        const char *path;
        ActionStatus status;
        const char *output;
    } cases[] = {
        {"/moved", ACTION_DONE, "Tides & times\n"},
        {"/round", ACTION_FAILED, "redirects more than 10 times"},
        {"/gone", ACTION_FAILED, "HTTP status 404"},
        {"/away", ACTION_UNSAFE, "not an allowed domain"},
        {"/sub", ACTION_UNSAFE, "a.localhost has a loopback or private address"},
        {"/file", ACTION_UNSAFE, "redirects to a URL that"},
    };
    Scripted *server = serve(rig);
    tool_rig_open(rig, LISTED);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const ActionStatus status = fetch(rig, server, "http://localhost", cases[i].path);
        assert_contains(rig->output, cases[i].output);
        assert_int_equal(status, cases[i].status);
    }
    assert_inner_unseen(server);
    scripted_stop(server);
}

RIG_TEST(pages_through_one_long_line) {
    Scripted *server = serve(rig);
    tool_rig_open(rig, LISTED);
    rig->room = 600;
    fetch(rig, server, "http://localhost", "/long");
    assert_contains(rig->output, "[Lines 1-2 of 5. For more, call fetch_url with start_line 3.]");
    char *arguments = xformat("{'url':'http://localhost:%s/long','start_line':5}", port_of(server));
    tool_rig_call(rig, "fetch_url", arguments);
    assert_contains(rig->output, "0 end\n[Lines 5-5 of 5.]");
    free(arguments);
    scripted_stop(server);
}

RIG_TEST(is_never_granted) {
    const Preview *preview = tool_rig_plan(rig, "fetch_url", "{'url':'example.invalid/a?b'}");
    assert_contains(preview->effect, "to example.invalid,");
    assert_false(preview->grantable_tool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_public_addresses_from_the_rest),
        rig_test(refuses_this_machine_under_any_name),
        rig_test(checks_every_redirect),
        rig_test(pages_through_one_long_line),
        rig_test(is_never_granted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
