// `serve` in a terminal: live verdicts, and the dialog for a client's call.
#include "tests/support/client.h"
#include "tests/support/pane.h"

#define SETUP                                                                                      \
    "{lenient: true, replies: [{calls: [{name: mail, arguments: {to: ada@example.com}}], times: "  \
    "9}]}"
#define REQUEST                                                                                    \
    "{stream: true, tools: [{type: function, function: {name: mail}}], "                           \
    "messages: [{role: user, content: write to ada@example.com}]}"

static Pane *open_dashboard(Served *served, int columns) {
    *served = (Served){.rig = rig_new(SETUP)};
    Pane *pane = pane_open(served->rig, columns, 24, WORDS("serve", "--listen", "127.0.0.1:0"));
    served->port = served_port_in(pane_wait(pane, "/v1"));
    return pane;
}

static void await_end(Served *served, Pane *pane) {
    assert_int_equal(pane_status(pane), 0);
    pane_close(pane);
    served_close(served);
}

TEST(asks_once_and_can_remember_a_yes) {
    Served served;
    Pane *pane = open_dashboard(&served, 80);
    ClientReply *reply = client_start(&served, REQUEST);
    pane_wait(pane, "▸ Deny");
    pane_wait(pane, "ada@example.com  typed by you");
    pane_wait(pane, "tester/1.0 gets the call");
    PANE_KEYS(pane, "Enter");
    assert_contains(client_finish(&served, reply)->text.data, "declined mail: you said no");
    pane_wait(pane, "declined  mail  #1 tester/1.0");
    pane_wait_gone(pane, "Deny");

    reply = client_start(&served, REQUEST);
    pane_wait(pane, "▸ Deny");
    PANE_KEYS(pane, "y", "Enter");
    assert_contains(client_finish(&served, reply)->calls.data, "mail(");
    pane_wait_gone(pane, "Deny");

    reply = client_start(&served, REQUEST);
    ClientReply *next = client_start(&served, REQUEST);
    pane_wait(pane, "1 more to ask");
    pane_wait(pane, "▸ Deny"); // until then it takes no keys
    pane_wait(pane, "a Allow until serve stops");
    PANE_KEYS(pane, "a", "Enter");
    assert_contains(client_finish(&served, reply)->calls.data, "mail(");
    assert_contains(client_finish(&served, next)->calls.data, "mail(");
    assert_contains(client_ask(&served, REQUEST)->calls.data, "mail(");
    PANE_KEYS(pane, "C-c");
    await_end(&served, pane);
    assert_contains(process_out(RUN(served.rig, "stats", "--json")),
                    "\"dialogs\":{\"count\":3,\"per_100_turns\":60,\"overruled\":2}");
    rig_free(served.rig);
}

TEST(a_question_ends_with_its_client_or_with_serve) {
    Served served;
    Pane *pane = open_dashboard(&served, 40);
    ClientReply *reply = client_start(&served, REQUEST);
    pane_wait(pane, "▸ Deny");
    client_hang_up(reply);
    pane_wait(pane, "the request ended first");
    pane_wait_gone(pane, "Deny");
    reply = client_start(&served, REQUEST);
    pane_wait(pane, "▸ Deny");
    PANE_KEYS(pane, "C-c");
    assert_contains(client_finish(&served, reply)->error.data, "stopping");
    assert_int_equal(reply->calls.length, 0);
    await_end(&served, pane);
    assert_contains(process_out(RUN(served.rig, "stats", "--json")), "\"declined\":2");
    rig_free(served.rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asks_once_and_can_remember_a_yes),
        cmocka_unit_test(a_question_ends_with_its_client_or_with_serve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
