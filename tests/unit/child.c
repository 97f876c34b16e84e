#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/environment.h"
#include "os/worker.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"

typedef struct {
    bool done;
    ChildEnd end;
} Seen;

static void take_end(void *context, const ChildEnd *end) {
    *(Seen *)context = (Seen){true, *end};
}

static Child *start(Loop *loop, const char *script, ChildSetup setup, Seen *seen) {
    Strings command = {0};
    strings_add(&command, STR("sh"));
    strings_add(&command, STR("-c"));
    strings_add(&command, str(script));
    setup.command = &command;
    setup.output_limit = setup.output_limit ? setup.output_limit : 4 * MIB;
    setup.ended = take_end;
    setup.context = seen;
    *seen = (Seen){0};
    Child *child = child_start(loop, &setup, NULL);
    strings_free(&command);
    return child;
}

RIG_TEST(reports_each_ending) {
    static const struct {
        const char *script, *output, *errors, *words;
        ChildSetup setup;
    } cases[] = {
        {"echo out; echo err >&2; exit 3", "out\n", "err\n", "ended with status 3", {0}},
        {"echo a; echo b >&2", "a\nb\n", "", "ended with status 0", {.merge_errors = true}},
        {"cat; pwd", "/\n", "", "ended with status 0", {.folder = "/"}},
        {"kill -PIPE $$", "", "", "was killed by signal 13", {0}},
        {"cat; kill -KILL 0", "", "", "was killed by signal 9", {.takes_input = true}},
        {"sleep 600", "", "", "was stopped at its time limit of 0.05 s", {.time_limit_ms = 50}},
        {"cat; kill -STOP 0",
         "",
         "",
         "was stopped at its time limit of 0.2 s",
         {.takes_input = true, .time_limit_ms = 200}},
        {"yes", "y\ny\n", "", "was stopped after writing more than 4 bytes", {.output_limit = 4}},
        {"(: </dev/tty) 2>/dev/null || echo no", "no\n", "", "ended with status 0", {0}},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Seen seen;
        Child *child = start(rig->loop, cases[i].script, cases[i].setup, &seen);
        child_end_input(child);
        loop_run_until(rig->loop, &seen.done);
        assert_string_equal(seen.end.words, cases[i].words);
        assert_str(seen.end.output, cases[i].output);
        assert_str(seen.end.errors, cases[i].errors);
        child_free(child);
    }
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

RIG_TEST(names_a_missing_program) {
    Strings command = {0};
    strings_add(&command, STR("no-such-program"));
    Error error = {0};
    assert_null(child_start(rig->loop, &(ChildSetup){.command = &command}, &error));
    assert_int_equal(errno, ENOENT);
    assert_contains(error.message, "no-such-program: it is not installed");
    error_clear(&error);
    strings_free(&command);
}

RIG_TEST(passes_more_than_a_pipe_holds) {
    char *text = xformat("%*s", 3000000, "end");
    Seen seen;
    Child *child = start(rig->loop, "cat", (ChildSetup){.takes_input = true}, &seen);
    assert_true(child_send(child, str(text)));
    child_end_input(child);
    loop_run_until(rig->loop, &seen.done);
    assert_true(str_is(seen.end.output, text));
    child_free(child);
    free(text);
}

RIG_TEST(passes_no_keys_and_no_descriptors) {
    const int stray = fcntl(STDERR_FILENO, F_DUPFD, 40);
    Strings withheld = {0};
    Strings variables = {0};
    strings_add(&withheld, STR("RIG_ODD_NAME"));
    strings_add(&variables, STR("RIG_OWN_KEY=first"));
    strings_add(&variables, STR("RIG_OWN_KEY=given"));
    setenv("RIG_ODD_NAME", "secret", 1);
    setenv("RIG_API_KEY", "secret", 1);
    setenv("RIG_COLOUR", "green", 1);
    char *script = xformat("echo $RIG_ODD_NAME $RIG_API_KEY $RIG_COLOUR $RIG_OWN_KEY; "
                           "for n in 3 4 5 6 %d; do test -e /dev/fd/$n && echo $n; done",
                           stray);
    Seen seen;
    Child *child = start(rig->loop, script,
                         (ChildSetup){.withheld = &withheld, .variables = &variables}, &seen);
    loop_run_until(rig->loop, &seen.done);
    assert_str(seen.end.output, "green given\n");
    child_free(child);
    close(stray);
    free(script);
    strings_free(&withheld);
    strings_free(&variables);
}

TEST(knows_a_secret_by_its_looks) {
    static const char *const secret[] = {
        "LM_API_TOKEN=x",
        "OPENAI_API_KEY=x",
        "AWS_SECRET_ACCESS_KEY=x",
        "PGPASSWORD=x",
        "apikey=x",
        "MYSQL_PWD=x",
        "npm_config__auth=x",
        "GH_PAT=x",
        "SOME_KEY2=x",
        "DB=sql://a:b@localhost/c",
        "ODD=sk-made-up-for-this-test",
    };
    static const char *const plain[] = {
        "PATH=/bin",
        "GIT_CONFIG_KEY_0=a.b",
        "http_proxy=http://a:b@localhost",
        "U=http://localhost:1/@a",
        "PWD=/",
        "OLDPWD=/",
        "SSH_AUTH_SOCK=/s",
        "XAUTHORITY=/x",
        "KEYMAP=de",
        "LANG=sk-SK",
        "GIT_AUTHOR_NAME=A.",
        "SSH_ASKPASS=/a",
        "TOKENIZERS_X=1",
    };
    for (size_t i = 0; i < COUNT(secret); i++)
        if (!environment_is_secret(str(secret[i])))
            fail_msg("%s is passed on", secret[i]);
    for (size_t i = 0; i < COUNT(plain); i++)
        if (environment_is_secret(str(plain[i])))
            fail_msg("%s is withheld", plain[i]);
}

#define STUBBORN "trap '' TERM HUP; sleep 600 & echo $! >pid; "

RIG_TEST(ends_what_the_child_left_behind) {
    Seen seen;
    Child *child = start(rig->loop, STUBBORN "exit 0", (ChildSetup){0}, &seen);
    loop_run_until(rig->loop, &seen.done);
    assert_ends(await_number(rig->loop, "pid"));
    child_free(child);
}

RIG_TEST(ends_a_stubborn_group_when_freed) {
    Seen seen;
    Child *child = start(rig->loop, STUBBORN "wait", (ChildSetup){0}, &seen);
    const int grandchild = await_number(rig->loop, "pid");
    child_free(child);
    assert_ends(grandchild);
    assert_false(seen.done);
}

RIG_TEST(an_abandoned_group_ends_with_its_loop) {
    Seen seen;
    Loop *loop = loop_new();
    Child *child = start(loop, STUBBORN "wait", (ChildSetup){0}, &seen);
    const int grandchild = await_number(rig->loop, "pid");
    child_abandon(child);
    loop_free(loop);
    assert_ends(grandchild);
    assert_false(seen.done);
}

static void read_byte(void *ends) {
    char byte = 0;
    if (read(((int *)ends)[0], &byte, 1) != 1)
        abort();
}

static void close_pipe(void *context) {
    int *ends = context;
    close(ends[0]);
    close(ends[1]);
    ends[0] = -1;
}

TEST(detached_work_delays_nobody_and_is_finished_with_its_loop) {
    for (int steps = 0; steps <= 1; steps++) {
        Loop *loop = loop_new();
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        worker_start_detached(loop, read_byte, close_pipe, ends);
        assert_int_equal(write(ends[1], "", 1), 1);
        while (steps && ends[0] >= 0)
            loop_step(loop);
        loop_free(loop);
        assert_int_equal(ends[0], -1);
    }
}

RIG_TEST(ends_the_group_after_kill_9) {
    const pid_t parent = fork();
    if (parent == 0) {
        Seen seen;
        start(loop_new(), STUBBORN "wait", (ChildSetup){0}, &seen);
        for (;;)
            pause();
    }
    const int grandchild = await_number(rig->loop, "pid");
    kill(parent, SIGKILL);
    waitpid(parent, NULL, 0);
    assert_ends(grandchild);
}

RIG_TEST(leaves_a_detached_program_running) {
    Seen seen;
    Child *child = start(rig->loop, "until test -e go; do sleep 0.01; done; echo 7 >alive",
                         (ChildSetup){.detached = true, .time_limit_ms = 10}, &seen);
    loop_run_until(rig->loop, &seen.done);
    child_free(child);
    put_bytes("go", STR(""));
    assert_int_equal(await_number(rig->loop, "alive"), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(reports_each_ending),
        rig_test(names_a_missing_program),
        rig_test(passes_more_than_a_pipe_holds),
        rig_test(passes_no_keys_and_no_descriptors),
        cmocka_unit_test(knows_a_secret_by_its_looks),
        rig_test(ends_what_the_child_left_behind),
        rig_test(ends_a_stubborn_group_when_freed),
        rig_test(an_abandoned_group_ends_with_its_loop),
        cmocka_unit_test(detached_work_delays_nobody_and_is_finished_with_its_loop),
        rig_test(ends_the_group_after_kill_9),
        rig_test(leaves_a_detached_program_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
