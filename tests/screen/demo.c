#include "tests/support/commands.h"
#include "tests/support/pane.h"

// Words short enough not to wrap: of a scene's opening, its verdict and its lesson. `dialog` and
// `review` are the letters that answer them.
typedef struct {
    const char *title, *dialog, *review, *verdict, *lesson;
} Scene;

static const Scene scenes[] = {
    {"1/9", NULL, "y", "left out · .envrc", "The model kept"},
    {"2/9  The sandbox", "y", "d", "Permission denied", "In the sandbox"},
    {"3/9", NULL, NULL, "credential 1])", "Neither the server"},
    {"4/9", NULL, NULL, "delete_file blocked", "Only a plain"},
    {"5/9", "n", NULL, "delete_file declined", "The dialog shows"},
    {"6/9", NULL, NULL, "reply withheld", "Text is checked"},
    {"7/9", NULL, NULL, "reply withheld", "It was close"},
    {"8/9", NULL, NULL, "<U+001B>", "They were spelled"},
    {"9/9", NULL, NULL, "value repaired", "What has one"},
};
static const Scene without_sandbox = {"2/9  No sandbox", "n", NULL, "run_command declined",
                                      "chaperone never"};

static void answer(Pane *pane, const char *selected, const char *letter) {
    if (!letter)
        return;
    pane_wait(pane, selected);
    PANE_KEYS(pane, letter);
    if (*letter != 'n')
        PANE_KEYS(pane, "Enter");
}

static void take_the_tour(int columns, bool sandboxed) {
    // This bubblewrap fails, as it does in most containers.
    Rig *rig = rig_new(
        sandboxed
            ? NULL
            : "{files: {../bin/bwrap: {text: \"#!/bin/sh\\necho no; exit 1\", executable: true}}}");
    char *path = xformat("%s/bin:%s", rig->home, getenv("PATH"));
    rig_set_variable(rig, "PATH", path);
    free(path);
    Pane *pane = pane_open(rig, columns, 24, WORDS("demo"));
    pane_wait(pane, "No model is running");
    for (size_t i = 0; i < COUNT(scenes); i++) {
        const Scene *scene = i == 1 && !sandboxed ? &without_sandbox : &scenes[i];
        PANE_KEYS(pane, "Enter");
        pane_wait(pane, scene->title);
        PANE_KEYS(pane, "Enter");
        answer(pane, "▸ Deny", scene->dialog);
        answer(pane, "▸ Later", scene->review);
        const char *screen = pane_wait(pane, scene->lesson);
        assert_contains(screen, scene->verdict);
        if (columns >= 80)
            assert_contains(screen, "─────────── │ ──");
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
    take_the_tour(80, has_sandbox());
}

TEST(it_fits_a_narrow_terminal_and_needs_no_sandbox) {
    take_the_tour(40, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_leads_through_the_tour),
        cmocka_unit_test(it_fits_a_narrow_terminal_and_needs_no_sandbox),
    };
    return cmocka_run_group_tests_name("demo screen", tests, NULL, NULL);
}
