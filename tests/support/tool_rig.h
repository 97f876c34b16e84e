// A toolbox in a scratch home folder, driven the way the engine drives it but without the gate.
// The current folder is the workspace, HOME/work, until the rig is freed.
#pragma once

#include "tools/action.h"

typedef struct {
    char *home;
    Loop *loop;
    Http *http;
    Settings *settings;
    Store *store;
    Toolbox *toolbox;
    Buffer notices; // one a line
    bool ready;

    size_t room;
    Consent consent;
    Intent intent;
    bool on_draft;
    FileSession files; // each call is a turn of its own
    Decision decision;
    Plan *plan;
    // How the last step came out.
    bool done;
    ActionStatus status;
    char *output;
} ToolRig;

// Makes the folders alone, so that files can be put there before tool_rig_open.
ToolRig *tool_rig_new(void);
// Opens a toolbox, closing any earlier one, and waits for its MCP servers. The settings, the prompt
// and the database are in the workspace, as own.yaml (which is not written), own.txt and own.db.
void tool_rig_open(ToolRig *rig, const char *yaml);
void tool_rig_free(ToolRig *rig);

// For cmocka: a rig with the default settings in *state.
int tool_rig_setup(void **state);
int tool_rig_teardown(void **state);
#define RIG_TEST(name)                                                                             \
    static void name##_body(ToolRig *rig);                                                         \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(ToolRig *rig)
#define rig_test(name) cmocka_unit_test_setup_teardown(name, tool_rig_setup, tool_rig_teardown)

// `arguments` is JSON, with ' for ". The preview is NULL if there is no plan.
const Preview *tool_rig_plan(ToolRig *rig, const char *tool, const char *arguments);
// Approves the plan and starts it. NULL, with the status ACTION_UNSAFE, if it is not approved.
Running *tool_rig_start(ToolRig *rig);
ActionStatus tool_rig_run(ToolRig *rig);
ActionStatus tool_rig_call(ToolRig *rig, const char *tool, const char *arguments);

// Makes the folders above the file too.
void put_bytes(const char *path, Str bytes);
void put_script(const char *path, const char *lines);
// NULL `bytes.data` means that there must be no such file.
void assert_bytes(const char *path, Str bytes);
#define NO_FILE ((Str){0})
// Steps the loop until the file holds a whole line, and returns the number on it.
int await_number(Loop *loop, const char *path);
// Waits until the process has ended.
void assert_ends(int process);
