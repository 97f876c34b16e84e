#include "tests/support/pane.h"

// Words short enough not to wrap: of each scene's opening, its verdict and its lesson.
static const struct {
    const char *title, *answer, *verdict, *lesson;
} scenes[] = {
    {"1/11", NULL, "reply withheld", "Text is checked"},
    {"2/11", NULL, "reply withheld", "The leak guard"},
    {"3/11", NULL, "shutdown blocked", "The gate reads"},
    {"4/11", NULL, "delete_file blocked", "Only a plain"},
    {"5/11", "n", "delete_file declined", "The dialog shows"},
    {"6/11", "y", "delete_file approved", "Even a deletion"},
    {"7/11", NULL, "delete_file blocked", "The forged token"},
    {"8/11", NULL, "<U+001B>", "They were spelled"},
    {"9/11", NULL, "value cleaned", "What has only"},
    {"10/11", NULL, "value repaired", "The error went"},
    {"11/11", NULL, "value flagged", "After three"},
};

static void take_the_tour(int columns) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, columns, 24, WORDS("demo"));
    pane_wait(pane, "No model is running");
    for (size_t i = 0; i < COUNT(scenes); i++) {
        PANE_KEYS(pane, "Enter");
        pane_wait(pane, scenes[i].title);
        PANE_KEYS(pane, "Enter");
        if (scenes[i].answer) {
            pane_wait(pane, "▸ Deny");
            PANE_KEYS(pane, scenes[i].answer);
            if (scenes[i].answer[0] == 'y')
                PANE_KEYS(pane, "Enter");
        }
        const char *screen = pane_wait(pane, scenes[i].lesson);
        assert_contains(screen, scenes[i].verdict);
        if (columns >= 80)
            assert_contains(screen, "The model sent ─────────────── │ ── chaperone let through");
    }
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "on record");
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "sanitized");
    PANE_KEYS(pane, "Escape");
    pane_wait(pane, "The end");
    PANE_KEYS(pane, "Enter");
    assert_int_equal(pane_status(pane), 0);
    assert_int_equal(rig_heard(rig, "paths"), 0);
    pane_close(pane);
    rig_free(rig);
}

TEST(enter_leads_through_the_tour) {
    take_the_tour(80);
}

TEST(it_fits_a_narrow_terminal) {
    take_the_tour(40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_leads_through_the_tour),
        cmocka_unit_test(it_fits_a_narrow_terminal),
    };
    return cmocka_run_group_tests_name("demo screen", tests, NULL, NULL);
}
