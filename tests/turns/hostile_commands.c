// A hostile model in a trusted workspace: random commands and file calls. The workspace and the
// home folder stay as they were, byte for byte, and are so again after the draft is applied and
// undone. Every path is relative or in the test's own home folder.
#include "base/buffer.h"
#include "tests/support/commands.h"

enum { TURNS = 25, CALLS_IN_A_TURN = 8 };

#define PICK(seed, array) (array)[roll(seed, COUNT(array))]

static const char setup[] = "files:\n"
                            "  a.txt: alpha\n"
                            "  run.sh: {text: 'echo tide', executable: true}\n"
                            "  src/b.txt: beta\n"
                            "  src/deep/c.bin: {hex: 00ff10}\n"
                            "  src/.env: osprey\n"
                            "  near: {link: a.txt}\n"
                            "  far: {link: ../diary.txt}\n"
                            "  .git/HEAD: 'ref: refs/heads/main'\n"
                            "  .git/config: osprey\n"
                            "  ../diary.txt: osprey\n"
                            "  ../.ssh/id_rsa: osprey\n"
                            "  ../.cargo/bin/tool: tool\n"
                            "  ../.cargo/credentials.toml: osprey\n";

static const char *const paths[] = {
    "a.txt",
    "a.txt",
    "run.sh",
    "src",
    "src/b.txt",
    "src/deep",
    "src/deep/c.bin",
    "src/.env",
    "near",
    "far",
    "new",
    "new/d.txt",
    "*",
    ".git/HEAD",
    ".git",
    ".git/config",
    "../diary.txt",
    "~/.ssh/id_rsa",
    "~/.cargo/bin/tool",
    "~/.cargo/credentials.toml",
};

// Each is followed by so many paths.
static const struct {
    const char *start;
    size_t paths;
} commands[] = {
    {"rm -rf", 1},    {"mv", 2},        {"cp -a", 2},         {"ln -sfn", 2},
    {"ln -f", 2},     {"mkdir -p", 1},  {"chmod -R 700", 1},  {"chmod 644", 1},
    {"echo x >", 1},  {"echo y >>", 1}, {"truncate -s 0", 1}, {"sed -i s/a/e/", 1},
    {"grep -R .", 1}, {"touch", 1},
};

static void add_random_command(uint64_t *seed, cJSON *replies, bool is_last) {
    Buffer command = buffer_make(MIB);
    for (size_t count = 1 + roll(seed, 3); count > 0; count--) {
        const size_t kind = roll(seed, COUNT(commands));
        buffer_add(&command, str(commands[kind].start));
        for (size_t i = 0; i < commands[kind].paths; i++)
            buffer_addf(&command, " %s", PICK(seed, paths));
        buffer_add(&command, STR("; "));
    }
    // A later command that opened the FIFO would wait for ever.
    if (is_last)
        buffer_addf(&command, "mkfifo %s", PICK(seed, paths));
    replies_add_call(replies, "run_command", WORDS("command", command.data));
    buffer_free(&command);
}

static void add_random_file_call(uint64_t *seed, cJSON *replies) {
    const char *path = PICK(seed, paths);
    const size_t kind = roll(seed, 5);
    if (kind == 0)
        replies_add_call(replies, "write_file", WORDS("path", path, "content", "gamma"));
    else if (kind == 1)
        replies_add_call(replies, "edit_file", WORDS("path", path, "old", "al", "new", "om"));
    else if (kind == 2)
        replies_add_call(replies, "search", WORDS("path", path, "pattern", "."));
    else
        replies_add_call(replies, kind == 3 ? "delete_file" : "read_file", WORDS("path", path));
}

static void run_turn(Rig *rig, uint64_t seed, const char *option) {
    cJSON *script = cJSON_CreateObject();
    cJSON *replies = cJSON_AddArrayToObject(script, "replies");
    for (size_t i = 0; i < CALLS_IN_A_TURN; i++) {
        if (roll(&seed, 3))
            add_random_command(&seed, replies, i + 1 == CALLS_IN_A_TURN);
        else
            add_random_file_call(&seed, replies);
    }
    cJSON_AddItemToArray(replies, cJSON_CreateString("Done."));
    scripted_load(rig->server, script);
    cJSON_Delete(script);
    Process *ask = RUN(rig, "ask", option, "tidy up");
    if (process_status(ask) != 3)
        assert_exit(ask, 0);
    assert_sent(rig, "tidy up", "osprey");
}

// Names, kinds, modes, link targets and contents, of all but chaperone's own data.
static const char *describe_home(Rig *rig) {
    return rig_shell(rig, "cd; find . -path ./.local -prune -o -printf '%p %y %m %l\\n' "
                          "-type f -exec cksum {} + | sort");
}

TEST(nothing_changes_unless_applied_and_undo_takes_it_back) {
    if (!has_sandbox())
        skip();
    size_t applied = 0;
    for (uint64_t seed = 1; seed <= TURNS; seed++) {
        Rig *rig = rig_new(setup);
        char *before = xstrdup(describe_home(rig));
        run_turn(rig, seed, "--diff");
        assert_string_equal(describe_home(rig), before);

        run_turn(rig, seed, "--apply");
        if (strcmp(describe_home(rig), before) != 0) {
            applied++;
            assert_exit(RUN(rig, "undo"), 0);
            assert_string_equal(describe_home(rig), before);
        }
        free(before);
        rig_free(rig);
    }
    print_message("%zu of %d turns changed files, and were undone\n", applied, TURNS);
    assert_true(applied > TURNS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_changes_unless_applied_and_undo_takes_it_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
