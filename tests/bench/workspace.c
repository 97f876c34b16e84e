// What a command and a search cost in large workspaces, beside bare bubblewrap and ripgrep. A
// call's cost is a whole round: the request, the gate, the log, the tool and the document guard.
#include <stdio.h>

#include "base/buffer.h"
#include "tests/support/commands.h"
#include "tests/support/timing.h"

enum { RUNS = 5, ROUNDS = 10, FILES_IN_A_FOLDER = 10 };

#define LINE "static int tide_at(int hour) { return table[hour % 24]; }\n"

// Each call differs, so that the turn is not taken for a loop.
static double time_turn(Rig *rig, const char *tool, const char *name, const char *start,
                        size_t rounds) {
    cJSON *script = cJSON_CreateObject();
    cJSON *replies = cJSON_AddArrayToObject(script, "replies");
    for (size_t i = 0; i < rounds; i++) {
        char *value = xformat("%s%zu", start, i);
        replies_add_call(replies, tool, WORDS(name, value));
        free(value);
    }
    cJSON_AddItemToArray(replies, cJSON_CreateString("Done."));
    scripted_load(rig->server, script);
    cJSON_Delete(script);
    const double begun = now_ms();
    assert_exit(RUN(rig, "ask", "--diff", "go on"), 0);
    return now_ms() - begun;
}

static void measure(Rig *rig, const char *tool, const char *name, const char *start,
                    const char *bare) {
    char *loop = xformat("for i in $(seq %d); do %s || test $? = 1; done", ROUNDS, bare);
    double first[RUNS];
    double later[RUNS];
    double others[RUNS];
    for (size_t run = 0; run < RUNS; run++) {
        const double none = time_turn(rig, tool, name, start, 0);
        const double one = time_turn(rig, tool, name, start, 1);
        first[run] = one - none;
        later[run] = (time_turn(rig, tool, name, start, ROUNDS + 1) - one) / ROUNDS;
        const double begun = now_ms();
        rig_shell(rig, loop);
        others[run] = (now_ms() - begun) / ROUNDS;
    }
    printf("  %-12s first %6.1f ms, later %6.1f ms; bare %.*s %6.1f ms (%.2f times)\n", tool,
           median(first, RUNS), median(later, RUNS), (int)strcspn(bare, " "), bare,
           median(others, RUNS), median(later, RUNS) / median(others, RUNS));
    free(loop);
}

static void time_check_of_git(Rig *rig, const char *cause) {
    const double none = time_turn(rig, "run_command", "command", "echo ", 0);
    printf("  the first command after %s %6.1f ms\n", cause,
           time_turn(rig, "run_command", "command", "echo ", 1) - none);
}

static void fill(Rig *rig, size_t count) {
    Buffer text = buffer_make(MIB);
    for (size_t i = 0; i < 32; i++)
        buffer_add(&text, STR(LINE));
    const size_t shared = text.length;
    for (size_t i = 0; i < count; i++) {
        const size_t folder = i / FILES_IN_A_FOLDER;
        char *path = xformat("part%zu/module%zu/file%zu.c", folder / 50, folder, i);
        buffer_truncate(&text, shared);
        buffer_addf(&text, "// %zu\n", i);
        rig_write(rig, path, buffer_str(&text));
        free(path);
    }
    buffer_free(&text);
    rig_shell(rig, "git init -q; git config user.name A; git config user.email a@example.com;"
                   "git config gc.auto 0; git add -A; git commit -qm First; git gc -q;"
                   "echo NAME=value > .env; git stash -qu; git stash pop -q;"
                   "mkdir ../upper ../scratch; sync");
}

TEST(large_workspaces) {
    static const size_t sizes[] = {5000, 50000};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        Rig *rig = rig_new(NULL);
        rig->patience_seconds = 300;
        fill(rig, sizes[i]);
        printf("%zu files, %d in a folder\n", sizes[i], FILES_IN_A_FOLDER);
        if (has_sandbox()) {
            time_check_of_git(rig, "a repository not seen before");
            rig_shell(rig, "echo x > new.c; git add new.c; git commit -qm Second");
            time_check_of_git(rig, "a commit");
            measure(rig, "run_command", "command", "echo ",
                    "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev --overlay-src . "
                    "--overlay ../upper ../scratch \"$PWD\" sh -c :");
        }
        measure(rig, "search", "pattern", "heron", "rg -n heron$i .");
        measure(rig, "find_files", "glob", "*.heron", "rg --files -g \"*.heron$i\" .");
        rig_free(rig);
    }
}

int main(void) {
    const struct CMUnitTest benchmarks[] = {cmocka_unit_test(large_workspaces)};
    return cmocka_run_group_tests(benchmarks, NULL, NULL);
}
