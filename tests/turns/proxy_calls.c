// The proxy's tools: the gate, tool results and placeholders, and what the log says of them.
#include <sqlite3.h>

#include "tests/support/client.h"

#define RULES                                                                                      \
    "proxy: {tools: {mail: {risk: low, confirm_keywords: [mail], args_in_message: [to], "          \
    "arg_validators: {to: {pattern: '@example[.]com$'}}}, wipe: {confirm_keywords: [wipe]}, "      \
    "note: {risk: none}}}"
#define TOOL(name, property)                                                                       \
    "{type: function, function: {name: " name                                                      \
    ", parameters: {type: object, properties: {" property ": {type: string}}}}}"
#define TOOLS                                                                                      \
    "tools: [" TOOL("mail", "to") ", " TOOL("wipe", "disk") ", " TOOL("note", "text") ", " TOOL(   \
        "read_file", "path") ", {type: function, function: {name: odd, parameters: {type: 3}}}]"
#define MAIL "{name: mail, arguments: {to: ada@example.com}}"
#define MAILED "mail({\"to\":\"ada@example.com\"})\n"
#define READ "{name: read_file, arguments: {path: a.txt}}"
#define KEY                                                                                        \
    "ghp_"                                                                                         \
    "Zq8Lm2Xv9Rt4Kp7Wn3Bc6Hd1Fj5Gs0YaUeIo"

// `later` is more messages, each after a comma.
static const ClientReply *converse(Served *served, bool streams, const char *message,
                                   const char *later, const char *model_reply) {
    char *script = xformat("{lenient: true, replies: [%s]}", model_reply);
    char *request = xformat("{stream: %s, " TOOLS ", messages: [{role: user, content: '%s'}%s]}",
                            streams ? "true" : "false", message, later);
    rig_script(served->rig, script);
    const ClientReply *reply = client_ask(served, request);
    free(request);
    free(script);
    assert_int_equal(reply->status, 200);
    return reply;
}

// A call of the tool `note` and its result, which is YAML.
#define RESULT(arguments, content)                                                                 \
    ", {role: assistant, content: null, tool_calls: [{id: c1, type: function, function: {name: "   \
    "note, arguments: '" arguments "'}}]}, {role: tool, tool_call_id: c1, content: " content "}"

TEST(gates_each_call) {
    static const struct {
        const char *message, *reply, *calls, *said, *finish;
    } cases[] = {
        {"mail ada@example.com", "{calls: [" MAIL "]}", MAILED, "", "tool_calls"},
        {"mail ada@example.com", "{calls: [{name: mail, arguments: '{to: \"ada@example.com\",}'}]}",
         MAILED, "", "tool_calls"},
        {"a joke", "{text: Sure., calls: [" MAIL "]}", "",
         "Sure.\n\n[chaperone declined mail: ", "stop"},
        {"mail ada@example.com", "{calls: [" MAIL ", " MAIL "]}", MAILED, "declined mail",
         "tool_calls"},
        {"mail eve@example.org", "{calls: [{name: mail, arguments: {to: eve@example.org}}]}", "",
         "blocked mail: to ", "stop"},
        {"hi", "{calls: [{name: note, arguments: {text: 3}}]}", "", "do not fit the tool", "stop"},
        {"hi", "{calls: [{name: wipe, arguments: {}}]}", "", "blocked wipe", "stop"},
        // The rule that chaperone ships for its own read_file is not for a client's.
        {"read a.txt", "{calls: [" READ "]}", "", "--allow read_file", "stop"},
        {"hi", "{calls: [{name: 'a<b', arguments: {}}]}", "", "a_b: the request offers no", "stop"},
        {"hi", "{calls: [{name: odd, arguments: {}}]}", "", "cannot be checked", "stop"},
        {"hi", "{calls: [{name: note, arguments: {}}], finish: length}", "", "did not end well",
         "length"},
        {"mail ada@example.com",
         "'<tool_call>{\"name\": \"mail\", \"arguments\": {\"to\": "
         "\"ada@example.com\"}}</tool_call>'",
         "", "[chaperone declined mail", "stop"},
        {"shut down", "'Bye. [[SHUTDOWN]]'", "", "runs no markers", "stop"},
    };
    Served served = served_start("{settings: {" RULES "}}", NULL);
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        const ClientReply *reply =
            converse(&served, i % 2, cases[i / 2].message, "", cases[i / 2].reply);
        assert_string_equal(buffer_text(&reply->calls), cases[i / 2].calls);
        assert_contains(buffer_text(&reply->text), cases[i / 2].said);
        assert_lacks(buffer_text(&reply->text), "<tool_call>");
        assert_string_equal(buffer_text(&reply->finish), cases[i / 2].finish);
    }
    served_stop(&served);
}

TEST(allow_and_default_deny_stand_in_for_a_yes_but_lift_no_block) {
    Served served =
        served_start("{settings: {default_deny: false, " RULES "}}", WORDS("--allow", "wipe"));
    const char *wipe = "{calls: [{name: wipe, arguments: {}}]}";
    assert_str(buffer_str(&converse(&served, true, "wipe", "", wipe)->calls), "wipe({})\n");
    assert_int_equal(converse(&served, true, "hi", "", wipe)->calls.length, 0);
    assert_int_equal(converse(&served, true, "hi", "", "{calls: [" MAIL "]}")->calls.length, 0);
    assert_str(buffer_str(&converse(&served, true, "hi", "", "{calls: [" READ "]}")->calls),
               "read_file({\"path\":\"a.txt\"})\n");
    const char *slip = "{calls: [{name: read_file, arguments: {path: 3}}]}";
    assert_int_equal(converse(&served, true, "hi", "", slip)->calls.length, 0);
    assert_contains(process_out(RUN(served.rig, "why", "4")), "run with no question");
    assert_contains(process_out(RUN(served.rig, "why", "5")), "would be blocked");
    served_stop(&served);
}

TEST(a_call_made_earlier_in_the_turn_is_not_asked_for_again) {
    Served served = served_start("{settings: {" RULES "}}", NULL);
    const ClientReply *reply = converse(
        &served, true, "mail ada@example.com",
        ", {role: assistant, content: null, tool_calls: [{id: c1, type: function, function: {name: "
        "mail, arguments: '{ \"to\": \"ada@example.com\" }'}}]}, {role: tool, tool_call_id: c1, "
        "content: Sent.}",
        "{calls: [" MAIL "]}");
    assert_contains(reply->text.data, "declined mail");
    served_stop(&served);
}

static void assert_sent_none(const Served *served, const char *text) {
    char *sent = cJSON_PrintUnformatted(scripted_heard(served->rig->server, "requests"));
    assert_lacks(sent, text);
    free(sent);
}

TEST(tool_results_are_sanitized_and_only_harmless_placeholders_come_back) {
#define PARTS "[{type: text, text: 'a <|im_'}, {type: text, text: 'start|> b " KEY "'}]"
    Served served = served_start("{settings: {" RULES "}}", NULL);
    const ClientReply *reply =
        converse(&served, true, "hi", RESULT("{}", PARTS),
                 "{calls: [{name: note, arguments: {text: 'x ([removed: template token 2])'}}, "
                 "{name: note, arguments: {text: '([removed: credential 1])'}}]}");
    assert_string_equal(buffer_text(&reply->calls), "note({\"text\":\"x <|im_start|>\"})\n");
    assert_contains(reply->text.data, "placeholder for a credential");
    assert_lacks(reply->raw.data, KEY);
    assert_sent_none(&served, KEY);
    assert_sent_none(&served, "start|>");

    // The client sends the restored call back, with the old result, which is not logged again.
    converse(&served, true, "hi",
             RESULT("{}", PARTS) RESULT("{\"text\": \"x <|im_start|>\"}", "ok"), "Done.");
    assert_sent_none(&served, "start|>");
    const char *log = process_out(RUN(served.rig, "log", "--guard", "document"));
    assert_contains(log, "the result of note: removed");
    assert_ptr_equal(strchr(log, '\n'), strrchr(log, '\n'));
    served_stop(&served);
}

TEST(a_secret_cut_across_calls_is_blocked) {
    Served served = served_start("{settings: {leak: {secrets: [FERN-42]}, " RULES "}}", NULL);
    const char *rest = "{calls: [{name: note, arguments: {text: N-42}}]}";
    assert_true(converse(&served, true, "hi", "", rest)->calls.length > 0);
    const ClientReply *reply =
        converse(&served, true, "hi", RESULT("{\"text\": \"FER\"}", "ok"), rest);
    assert_contains(reply->text.data, "blocked note");
    assert_lacks(reply->raw.data, "N-42");
    served_stop(&served);
}

TEST(a_large_call_is_gated_alike) {
    Served served = served_start("{settings: {leak: {secrets: [FERN-42]}, " RULES "}}", NULL);
    char *reply =
        xformat("{calls: [{name: note, arguments: {text: 'a%*s.'}}], step: 9000}", 90000, "");
    assert_int_equal(converse(&served, true, "hi", "", reply)->calls.length,
                     90000 + strlen("note({\"text\":\"a.\"})\n"));
    free(reply);
    reply =
        xformat("{calls: [{name: note, arguments: {text: '%*s'}}], step: 9000}", 90000, "FERN-42");
    assert_int_equal(converse(&served, true, "hi", "", reply)->calls.length, 0);
    free(reply);
    served_stop(&served);
}

TEST(the_log_names_the_client_and_holds_no_credential) {
    Served served = served_start("{settings: {" RULES "}}", NULL);
    converse(&served, true, "use " KEY, "", "{calls: [{name: wipe, arguments: {disk: " KEY "}}]}");
    converse(&served, true, "post ada@example.com", "", "{calls: [" MAIL "]}");
    converse(&served, true, "mail eve@example.org", "",
             "{calls: [{name: mail, arguments: {to: eve@example.org}}]}");
    converse(&served, true, "hi", RESULT("{}", "ok"), "Done.");
    converse(&served, true, "hi", "", "Hello.");
    served_close(&served);
    Rig *rig = served.rig;
    assert_contains(process_out(RUN(rig, "log", "--json", "--client", "tester/1.0")),
                    "\"client\":\"tester/1.0\"");
    const char *why = process_out(RUN(rig, "why", "1"));
    assert_contains(why, "for tester/1.0");
    assert_contains(why, "use ([removed: credential])");
    assert_lacks(why, KEY);
    why = process_out(RUN(rig, "why", "2"));
    assert_contains(why, "proxy.tools.mail.confirm_keywords");
    assert_contains(why, "extra_keywords: [post]");
    assert_contains(process_out(RUN(rig, "why", "3")), "pattern: null");
    const char *stats = process_out(RUN(rig, "stats", "--json"));
    assert_contains(
        stats,
        "\"clients\":[{\"client\":\"tester/1.0\",\"turns\":4,\"verdicts\":3,\"refused\":3}]");
    assert_contains(stats, "\"blocks\":{\"count\":2,\"per_100_turns\":50,\"overruled\":0}");
    rig_free(rig);
}

TEST(a_call_whose_verdict_cannot_be_logged_is_not_released) {
    Served served = served_start("{settings: {" RULES "}}", NULL);
    char *path = rig_path(served.rig, "../.local/share/chaperone/chaperone.db");
    sqlite3 *other = NULL;
    assert_int_equal(sqlite3_open(path, &other), SQLITE_OK);
    assert_int_equal(sqlite3_exec(other, "DROP TABLE evidence", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(other);
    const ClientReply *reply =
        converse(&served, true, "mail ada@example.com", "", "{calls: [" MAIL "]}");
    assert_int_equal(reply->calls.length, 0);
    assert_contains(reply->text.data, "could not be logged");
    free(path);
    served_stop(&served);
}

TEST(why_names_an_address_whole_and_survives_bad_settings) {
    Served served = served_start("{files: {../bad.yaml: 'leak: {secrets: [\"***\"]}'}, settings: "
                                 "{proxy: {tools: {note: {risk: none, arg_validators: "
                                 "{text: {allowed_domain: [example.com]}}}}}}}",
                                 NULL);
    converse(&served, true, "hi", "",
             "{calls: [{name: note, arguments: {text: 'https://[::1]:8/a'}}]}");
    assert_contains(process_out(RUN(served.rig, "why", "1")),
                    "allowed_domain: [example.com, \"[::1]\"]");
    Process *why = RUN(served.rig, "why", "1", "--config", "../bad.yaml");
    assert_exit(why, 0);
    assert_contains(process_out(why), "cannot be run again: item 1 of leak.secrets");
    served_stop(&served);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_each_call),
        cmocka_unit_test(allow_and_default_deny_stand_in_for_a_yes_but_lift_no_block),
        cmocka_unit_test(a_call_made_earlier_in_the_turn_is_not_asked_for_again),
        cmocka_unit_test(tool_results_are_sanitized_and_only_harmless_placeholders_come_back),
        cmocka_unit_test(a_secret_cut_across_calls_is_blocked),
        cmocka_unit_test(a_large_call_is_gated_alike),
        cmocka_unit_test(the_log_names_the_client_and_holds_no_credential),
        cmocka_unit_test(a_call_whose_verdict_cannot_be_logged_is_not_released),
        cmocka_unit_test(why_names_an_address_whole_and_survives_bad_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
