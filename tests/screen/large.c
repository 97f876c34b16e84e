// Inputs that are too large to handle within a frame.
#include <signal.h>
#include <unistd.h>

#include "base/buffer.h"
#include "tests/support/commands.h"
#include "tests/support/logbook.h"
#include "tests/support/pane.h"

#define READY "● chat"

TEST(a_search_reaches_the_oldest_of_many_conversations) {
    Rig *rig = rig_new(NULL);
    Store *store = logbook_open(rig);
    logbook_message(store, logbook_conversation(store, FRONTEND_CHAT, "oldest"), ROLE_USER,
                    "herons wade");
    for (int i = 0; i < 199; i++)
        logbook_conversation(store, FRONTEND_CHAT, "later");
    store_close(store);
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_wait(pane, READY);
    PANE_KEYS(pane, "C-r");
    pane_wait(pane, "1/200 ");
    pane_type(pane, "wade");
    pane_wait(pane, "› wade");
    pane_wait(pane, "1/1 ");
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "› herons wade");
    pane_say(pane, "/new");
    pane_wait_gone(pane, "› herons wade");
    PANE_KEYS(pane, "C-r", "w", "a", "d", "e", "Enter"); // before the search has got that far
    pane_wait(pane, "› herons wade");
    pane_close(pane);
    rig_free(rig);
}

TEST(a_huge_unsent_message_is_kept_on_leaving) {
    Rig *rig = rig_new(NULL);
    Buffer text = buffer_make(BUFFER_DERIVED);
    while (text.length <= MIB)
        buffer_add(&text, STR("the tide comes in\n"));
    buffer_add(&text, STR("Finis."));
    rig_write(rig, "paste.txt", buffer_str(&text));
    char *path = xformat("%s/paste.txt", rig->workspace);
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_wait(pane, READY);
    pane_tmux(pane, WORDS("load-buffer", path));
    pane_tmux(pane, WORDS("paste-buffer", "-p"));
    pane_wait(pane, "Finis.");
    kill(pane_pid(pane), SIGTERM);
    pane_status(pane);
    pane_close(pane);
    pane = pane_open(rig, 80, 24, NULL);
    pane_wait(pane, "Finis.");
    pane_close(pane);
    free(path);
    buffer_free(&text);
    rig_free(rig);
}

TEST(the_check_of_git_starts_while_a_message_is_typed) {
    if (!has_sandbox())
        skip();
    Rig *rig = rig_new(NULL);
    rig_shell(rig, "git init -q");
    Pane *pane = pane_open(rig, 80, 24, NULL);
    pane_wait(pane, READY);
    pane_say(pane, "/trust on");
    pane_wait(pane, "trusted for this conversation");
    pane_type(pane, "run the tests");
    char *cache = xformat("%s/.local/share/chaperone/git", rig->home);
    RIG_WAIT(rig, access(cache, F_OK) == 0);
    free(cache);
    assert_int_equal(rig_heard(rig, "requests"), 0);
    pane_close(pane);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_reaches_the_oldest_of_many_conversations),
        cmocka_unit_test(a_huge_unsent_message_is_kept_on_leaving),
        cmocka_unit_test(the_check_of_git_starts_while_a_message_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
