#include "tests/support/commands.h"

#include "tools/sandbox/availability.h"

bool has_sandbox(void) {
    static enum { UNKNOWN, WORKS, FAILS } state;
    if (state == UNKNOWN) {
        Buffer filter = buffer_make(MIB);
        char *folder = realpath("tests/support", NULL);
        Availability found = availability_check(folder, &filter);
        free(folder);
        state = found.cause.message ? FAILS : WORKS;
        if (state == FAILS)
            print_message("There is no sandbox here: %s\n", found.cause.message);
        error_clear(&found.cause);
        buffer_free(&filter);
    }
    return state == WORKS;
}

const char *rig_shell(Rig *rig, const char *command) {
    Process *shell = process_start_other(rig, WORDS("sh", "-ec", command), NULL);
    assert_exit(shell, 0);
    return process_out(shell);
}

void replies_add_call(cJSON *replies, const char *tool, const char *const *arguments) {
    cJSON *call = cJSON_CreateObject();
    cJSON_AddStringToObject(call, "name", tool);
    cJSON *values = cJSON_AddObjectToObject(call, "arguments");
    for (; *arguments; arguments += 2)
        cJSON_AddStringToObject(values, arguments[0], arguments[1]);
    cJSON *reply = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(reply, "calls"), call);
    cJSON_AddItemToArray(replies, reply);
}

void rig_script_commands(Rig *rig, const char *const *commands) {
    cJSON *script = cJSON_CreateObject();
    cJSON *replies = cJSON_AddArrayToObject(script, "replies");
    for (; *commands; commands++)
        replies_add_call(replies, "run_command", WORDS("command", *commands));
    cJSON_AddItemToArray(replies, cJSON_CreateString("Done."));
    scripted_load(rig->server, script);
    cJSON_Delete(script);
}

Process *rig_run_commands(Rig *rig, const char *const *commands) {
    rig_script_commands(rig, commands);
    Process *ask = RUN(rig, "ask", "--diff", "go on");
    assert_exit(ask, 0);
    return ask;
}

void assert_sent(const Rig *rig, const char *present, const char *absent) {
    char *sent = rig_sent(rig, -1);
    assert_contains(sent, present);
    if (absent)
        assert_lacks(sent, absent);
    free(sent);
}
