// Batches whose turns overlap.
#include <signal.h>

#include "tests/support/process.h"

#define FIRST_IS_HELD "replies: [{text: Slow., hold: true}, {text: Quick., times: 9}]"

TEST(a_slow_row_holds_up_no_other_and_keeps_its_place) {
    Rig *rig = rig_new(FIRST_IS_HELD);
    Process *ask = process_start(rig, WORDS("ask", "--each-row", "--parallel", "2", "look"),
                                 "id,n\n1,a\n2,b\n3,c\n4,d\n");
    RIG_WAIT(rig, rig_heard(rig, "requests") == 4);
    scripted_release(rig->server);
    assert_exit(ask, 0);
    // Either of the first two may have reached the server first.
    const bool first = strstr(process_out(ask), "1,a,Slow.") != NULL;
    assert_string_equal(process_out(ask),
                        first ? "id,n,reply\n1,a,Slow.\n2,b,Quick.\n3,c,Quick.\n4,d,Quick.\n"
                              : "id,n,reply\n1,a,Quick.\n2,b,Slow.\n3,c,Quick.\n4,d,Quick.\n");
    rig_free(rig);
}

TEST(a_stopped_batch_still_writes_every_row) {
    Rig *rig = rig_new("replies: [Quick., {text: Slow., hold: true}]");
    Process *ask = process_start(rig, WORDS("ask", "--each-row", "--parallel", "1", "look"),
                                 "id,n\n1,a\n2,b\n3,c\n");
    RIG_WAIT(rig, rig_heard(rig, "requests") == 2);
    kill(process_pid(ask), SIGINT);
    assert_exit(ask, 1);
    assert_string_equal(process_out(ask), "id,n,reply\n1,a,Quick.\n2,b,\n3,c,\n");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_row_holds_up_no_other_and_keeps_its_place),
        cmocka_unit_test(a_stopped_batch_still_writes_every_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
