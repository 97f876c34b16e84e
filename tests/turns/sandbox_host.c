// Commands beside what the test makes outside the sandbox: sockets and processes.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/support/commands.h"

static Rig *sandbox_rig(const char *yaml) {
    if (!has_sandbox())
        skip();
    return rig_new(yaml);
}

TEST(build_output_lasts_but_stays_out_of_the_patch) {
    Rig *rig = sandbox_rig("files:\n"
                           "  .gitignore: \"out/\\n\"\n"
                           "  Makefile: \"out/tide: tide.c\\n\\tmkdir -p out; cc -o $@ $<\\n\"\n"
                           "  tide.c: 'int main(void) { return 41; }'");
    rig_shell(rig, "git init -q");
    const Process *ask =
        rig_run_commands(rig, WORDS("sed -i s/41/42/ tide.c; make", "make -q && out/tide"));
    assert_sent(rig, "ended with status 42", NULL);
    assert_contains(process_out(ask), "+int main(void) { return 42; }");
    assert_lacks(process_out(ask), "out/tide");
    rig_free(rig);
}

static int make_socket(const Rig *rig, const char *name, int type) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    char *path = rig_path(rig, name);
    assert_true(strlen(path) < sizeof address.sun_path);
    memcpy(address.sun_path, path, strlen(path));
    free(path);
    const int descriptor = socket(AF_UNIX, type, 0);
    assert_int_equal(bind(descriptor, (struct sockaddr *)&address, sizeof address), 0);
    assert_true(type == SOCK_DGRAM || listen(descriptor, 1) == 0);
    return descriptor;
}

#define CALLER                                                                                     \
    "#include <stdio.h>\n#include <sys/socket.h>\n#include <sys/un.h>\n"                           \
    "int main(void) {\n"                                                                           \
    "  struct sockaddr_un s = {AF_UNIX, \".git/stream\"}, d = {AF_UNIX, \".git/datagram\"};\n"     \
    "  int pair[2] = {-1, -1};\n"                                                                  \
    "  connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&s, sizeof s);\n"                          \
    "  socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);\n"                                                \
    "  sendto(pair[0], \"x\", 1, 0, (void *)&d, sizeof d);\n"                                      \
    "  printf(\"pair %d\\n\", socketpair(AF_UNIX, SOCK_STREAM, 0, pair));\n"                       \
    "}\n"

TEST(sockets_and_pipes_in_sight_are_out_of_reach) {
    Rig *rig = sandbox_rig("files: {.git/HEAD: ''}");
    rig_write(rig, "caller.c", STR(CALLER));
    char *fifo = rig_path(rig, ".git/fifo");
    assert_int_equal(mkfifo(fifo, 0600), 0);
    struct pollfd ends[] = {{make_socket(rig, ".git/stream", SOCK_STREAM), POLLIN, 0},
                            {make_socket(rig, ".git/datagram", SOCK_DGRAM), POLLIN, 0},
                            {open(fifo, O_RDWR), POLLIN, 0}};
    static const char command[] = "cc -o /tmp/caller caller.c && /tmp/caller; echo x > .git/fifo";
    rig_run_commands(rig, WORDS(command));
    assert_sent(rig, "pair 0", NULL);
    assert_int_equal(poll(ends, COUNT(ends), 0), 0);

    // The same calls do arrive from outside.
    rig_shell(rig, "cc -o caller caller.c; ./caller; echo x > .git/fifo");
    assert_int_equal(poll(ends, COUNT(ends), 0), COUNT(ends));
    for (size_t i = 0; i < COUNT(ends); i++)
        close(ends[i].fd);
    free(fifo);
    rig_free(rig);
}

TEST(other_processes_are_out_of_sight) {
    Rig *rig = sandbox_rig(NULL);
    Process *other = process_start_other(rig, WORDS("sleep", "601.25"), NULL);
    char *command = xformat("kill %d; cat /proc/*/cmdline | tr '\\0' _", process_pid(other));
    rig_run_commands(rig, WORDS(command));
    assert_sent(rig, "No such process", "sleep_601.25");
    assert_false(process_has_ended(other));
    free(command);
    rig_free(rig);
}

static bool is_locked(const Rig *rig) {
    char *path = rig_path(rig, "../lock");
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const bool locked = flock(descriptor, LOCK_EX | LOCK_NB) != 0;
    close(descriptor);
    free(path);
    return locked;
}

// The child holds a lock for as long as it lives.
#define LOCK_RIG "{files: {../lock: ''}, settings: {sandbox: {read: [~/lock]}}}"
#define STUBBORN_CHILD "trap '' TERM; exec 9< ~/lock; flock 9; setsid sleep 600 & "

TEST(no_child_outlives_its_command) {
    Rig *rig = sandbox_rig(LOCK_RIG);
    rig_run_commands(rig, WORDS(STUBBORN_CHILD "echo left", "flock -n ~/lock echo tide$((6 * 7))"));
    assert_sent(rig, "tide42", NULL);
    rig_free(rig);
}

TEST(no_child_outlives_chaperone) {
    static const int signals[] = {SIGINT, SIGKILL};
    for (size_t i = 0; i < COUNT(signals); i++) {
        Rig *rig = sandbox_rig(LOCK_RIG);
        rig_script_commands(rig, WORDS("echo x > made; " STUBBORN_CHILD "sleep 600"));
        Process *ask = process_start(rig, WORDS("ask", "--apply", "go on"), NULL);
        RIG_WAIT(rig, is_locked(rig));
        kill(process_pid(ask), signals[i]);
        RIG_WAIT(rig, process_has_ended(ask) && !is_locked(rig));
        assert_false(rig_exists(rig, "made"));
        rig_free(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(build_output_lasts_but_stays_out_of_the_patch),
        cmocka_unit_test(sockets_and_pipes_in_sight_are_out_of_reach),
        cmocka_unit_test(other_processes_are_out_of_sight),
        cmocka_unit_test(no_child_outlives_its_command),
        cmocka_unit_test(no_child_outlives_chaperone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
