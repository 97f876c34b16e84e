// The reference servers mcp-server-git and mcp-server-time, with a scripted model.
#include <signal.h>

#include "tests/support/pane.h"
#include "tests/support/tool_rig.h"

static const char *shell(Rig *rig, const char *script) {
    Process *process = process_start_other(rig, WORDS("sh", "-c", script), NULL);
    assert_exit(process, 0);
    return process_out(process);
}

static Rig *rig_with(const char *settings, const char *call) {
    char *yaml = xformat("settings: %s", settings);
    Rig *rig = rig_new(yaml);
    free(yaml);
    rig->patience_seconds = 120;
    if (!shell(rig, "command -v git >/dev/null && command -v mcp-server-git >/dev/null && "
                    "command -v mcp-server-time; true")[0]) {
        rig_free(rig);
        skip();
        return NULL;
    }
    shell(rig, "git init -q . && git config user.name Test && "
               "git config user.email test@example.invalid && echo alpha >a.txt && git add a.txt");
    char *script = xformat("replies: [{calls: [%s]}]", call);
    rig_script(rig, script);
    free(script);
    return rig;
}

static void assert_sent(const Rig *rig, const char *part) {
    char *sent = rig_sent(rig, -1);
    assert_contains(sent, part);
    free(sent);
}

#define GIT "mcp: {git: {command: mcp-server-git, cwd: ., wait_seconds: 100}}"
#define COMMIT "{name: git_git_commit, arguments: {repo_path: ., message: First}}"

TEST(tells_the_time_when_asked) {
    Rig *rig = rig_with(
        "{mcp: {time: {command: mcp-server-time, wait_seconds: 100}}, tools: "
        "{time_get_current_time: "
        "{risk: low, confirm_keywords: [check the time in], args_in_message: [timezone]}}}",
        "{name: time_get_current_time, arguments: {timezone: Asia/Tokyo}}");
    assert_exit(RUN(rig, "ask", "check the time in Asia/Tokyo"), 0);
    assert_sent(rig, "+09:00");
    assert_true(process_logged(rig, "tool allowed"));
    rig_free(rig);
}

TEST(reads_a_repository_when_asked) {
    Rig *rig = rig_with("{" GIT ", tools: {git_git_status: "
                        "{risk: low, confirm_keywords: [show the status of], "
                        "args_in_message: [repo_path]}}}",
                        "{name: git_git_status, arguments: {repo_path: ../work}}");
    assert_exit(RUN(rig, "ask", "show the status of ../work"), 0);
    assert_sent(rig, "new file:   a.txt");
    rig_free(rig);
}

static bool lists_git_tools(Pane *pane) {
    pane_say(pane, "/tools");
    const bool listed = strstr(pane_wait(pane, "low risk"), "git_git_") != NULL;
    PANE_KEYS(pane, "Escape");
    pane_wait_gone(pane, "low risk");
    return listed;
}

TEST(a_commit_waits_for_the_dialog) {
    Rig *rig = rig_with("{" GIT "}", COMMIT);
    Pane *pane = pane_open(rig, 100, 30, NULL);
    RIG_WAIT(rig, lists_git_tools(pane));
    pane_say(pane, "commit it");
    assert_contains(pane_wait(pane, "▸ Deny"), "Allow git_git_commit?");
    assert_string_equal(shell(rig, "git log --all --format=%s"), "");
    PANE_KEYS(pane, "y");
    pane_wait(pane, "▸ Allow once");
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "Done.");
    assert_string_equal(shell(rig, "git log --all --format=%s"), "First\n");
    assert_true(process_logged(rig, "tool approved"));
    pane_close(pane);
    rig_free(rig);
}

TEST(reports_a_server_killed_during_a_call) {
    Rig *rig = rig_with("{" GIT ", tools: {git_git_commit: {risk: none}}}", COMMIT);
    char *hook = rig_path(rig, ".git/hooks/pre-commit");
    char *pid = rig_path(rig, "pid");
    put_script(hook, "echo $PPID >pid; sleep 600");
    Process *ask = process_start(rig, WORDS("ask", "commit it"), NULL);
    const int server = await_number(rig->loop, pid);
    assert_true(server > 1);
    kill(server, SIGKILL);
    assert_exit(ask, 0);
    assert_contains(process_err(ask), "The MCP server git was killed by signal 9");
    assert_sent(rig, "was killed by signal 9");
    free(hook);
    free(pid);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_the_time_when_asked),
        cmocka_unit_test(reads_a_repository_when_asked),
        cmocka_unit_test(a_commit_waits_for_the_dialog),
        cmocka_unit_test(reports_a_server_killed_during_a_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
