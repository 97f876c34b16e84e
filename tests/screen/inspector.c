#include "tests/support/logbook.h"
#include "tests/support/pane.h"

static const int widths[] = {80, 40};

static Rig *rig_with_verdicts(void) {
    Rig *rig = rig_new(NULL);
    Store *store = logbook_open(rig);
    const RowId chat = logbook_conversation(store, FRONTEND_CHAT, "Jokes");
    logbook_message(store, chat, ROLE_ASSISTANT, "Knock knock.");
    logbook_verdict(
        store, (Verdict){.conversation = chat,
                         .outcome = OUTCOME_BLOCKED,
                         .subject = "delete_file",
                         .reason = "not asked for",
                         .model = "small",
                         .typed = "tell me a joke\x1b]0;title\a",
                         .evidence = "{\"arguments\": {\"path\": \"a\u200b.txt\"},"
                                     " \"origins\": {\"path\": \"found in inbox\"},"
                                     " \"checks\": [{\"passed\": false, \"text\": \"typed\"}]}"});
    assert_sql(store, "UPDATE verdicts SET time = time - 2 * 3600000", "");
    logbook_value(store, (Verdict){.outcome = OUTCOME_REPAIRED, .model = "large", .typed = "Ann"},
                  WORDS("{\"age\": \"ten\"}", "{\"age\": 10}"));
    logbook_verdict(store, (Verdict){.guard = GUARD_LEAK,
                                     .outcome = OUTCOME_WITHHELD,
                                     .subject = "reply",
                                     .reason = "a listed secret",
                                     .model = "small",
                                     .evidence = "{\"start\": 6, \"end\": 11}",
                                     .withheld = "It is tulip today."});
    store_close(store);
    return rig;
}

static void at_each_width(void (*check)(Pane *pane)) {
    for (size_t i = 0; i < COUNT(widths); i++) {
        Rig *rig = rig_with_verdicts();
        Pane *pane = pane_open(rig, widths[i], 24, WORDS("inspect"));
        pane_wait(pane, "q close");
        check(pane);
        pane_close(pane);
        rig_free(rig);
    }
}

static void check_detail(Pane *pane) {
    const char *list = pane_wait(pane, "delete_file");
    assert_true(strstr(list, "withheld") < strstr(list, "blocked"));
    PANE_KEYS(pane, "End", "Enter");
    static const char *const parts[] = {"found in inbox", "joke<U+001B>", "a<U+200B>.txt",
                                        "✗ typed"};
    for (size_t i = 0; i < COUNT(parts); i++)
        pane_wait(pane, parts[i]);
    PANE_KEYS(pane, "End");
    pane_wait(pane, "The gate cannot be run again");
    PANE_KEYS(pane, "c");
    pane_wait(pane, "Knock knock.");
    PANE_KEYS(pane, "q", "q", "q");
    assert_int_equal(pane_status(pane), 0);
}

TEST(a_verdict_opens_and_leads_to_its_conversation) {
    at_each_width(check_detail);
}

static void check_withheld(Pane *pane) {
    assert_lacks(pane_text(pane), "tulip");
    PANE_KEYS(pane, "Enter");
    assert_lacks(pane_wait(pane, "hidden until"), "tulip");
    PANE_KEYS(pane, "r");
    pane_wait(pane, "It is »tulip« today.");
    PANE_KEYS(pane, "q", "Enter");
    pane_wait(pane, "hidden until");
    pane_wait_gone(pane, "tulip");
}

TEST(withheld_text_takes_a_key_each_time) {
    at_each_width(check_withheld);
}

static void check_filters(Pane *pane) {
    static const struct {
        const char *typed, *stays, *goes;
    } cases[] = {
        {"gleak", "withheld", "repaired"},    {"oblocked", "delete_file", "withheld"},
        {"mlarge", "repaired", "withheld"},   {"thour", "withheld", "delete_file"},
        {"/JOKE", "delete_file", "withheld"}, {"/tulip", "Nothing passes", "withheld"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        pane_say(pane, cases[i].typed);
        pane_wait(pane, "x clear");
        pane_wait(pane, cases[i].stays);
        pane_wait_gone(pane, cases[i].goes);
        PANE_KEYS(pane, "x");
        pane_wait(pane, "q close");
    }
    PANE_KEYS(pane, "/", "o", "k", "e", "C-a", "j", "Enter");
    pane_wait(pane, "/ joke");
}

TEST(each_filter_narrows_the_list) {
    at_each_width(check_filters);
}

static void check_tabs(Pane *pane) {
    PANE_KEYS(pane, "Tab");
    pane_wait(pane, "{\"age\": 10}");
    pane_wait(pane, "{\"age\": \"ten\"}");
    pane_wait(pane, "/age: expected an integer");
    pane_wait_gone(pane, "delete_file");
    PANE_KEYS(pane, "Tab");
    pane_wait(pane, "Most blocked");
    PANE_KEYS(pane, "End");
    pane_wait(pane, "100 tokens and 1.0 s");
    pane_wait(pane, "50.0%");
}

TEST(repairs_and_overview_are_a_key_away) {
    at_each_width(check_tabs);
}

TEST(any_size_will_do) {
    static const int sizes[][2] = {{1, 1}, {5, 3}, {12, 12}, {200, 2}, {21, 40}};
    Rig *rig = rig_with_verdicts();
    Pane *pane = pane_open(rig, 80, 24, WORDS("inspect"));
    for (size_t i = 0; i < COUNT(sizes); i++) {
        pane_resize(pane, sizes[i][0], sizes[i][1]);
        static const char *const keys[] = {"Enter", "q", "2", "Enter", "q", "3", "End", "1"};
        for (size_t key = 0; key < COUNT(keys); key++)
            PANE_KEYS(pane, keys[key]);
    }
    pane_resize(pane, 80, 24);
    pane_wait(pane, "1 of 3");
    pane_close(pane);
    rig_free(rig);
}

TEST(an_empty_log_says_what_will_appear) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, 80, 24, WORDS("inspect"));
    pane_wait(pane, "No verdicts yet");
    PANE_KEYS(pane, "Down", "Enter", "Tab");
    pane_wait(pane, "No repairs yet");
    PANE_KEYS(pane, "Tab");
    pane_wait(pane, "No verdicts.");
    pane_close(pane);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_verdict_opens_and_leads_to_its_conversation),
        cmocka_unit_test(withheld_text_takes_a_key_each_time),
        cmocka_unit_test(each_filter_narrows_the_list),
        cmocka_unit_test(repairs_and_overview_are_a_key_away),
        cmocka_unit_test(any_size_will_do),
        cmocka_unit_test(an_empty_log_says_what_will_appear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
