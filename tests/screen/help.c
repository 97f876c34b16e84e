#include "tests/support/pane.h"

#include "ui/chat/commands/slash.h"

TEST(the_help_lists_every_command_with_its_usage) {
    Rig *rig = rig_new(NULL);
    Pane *pane = pane_open(rig, 100, 90, NULL);
    pane_say(pane, "/help");
    const char *screen = pane_wait(pane, "/quit");
    for (const Slash *slash = slashes; slash->name; slash++) {
        char *row = xformat("%s %s", slash->name, slash->usage ? slash->usage : "");
        assert_contains(screen, row);
        assert_contains(screen, slash->help);
        free(row);
    }
    pane_close(pane);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_help_lists_every_command_with_its_usage),
    };
    return cmocka_run_group_tests_name("help screen", tests, NULL, NULL);
}
