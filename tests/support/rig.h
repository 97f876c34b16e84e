// What a test of the built program stands on: a scratch home with a workspace in it, and a scripted
// server. Whatever goes wrong here fails the test, and nothing outlives the test program.
//
//   Rig *rig = rig_new("{replies: [Hello.], files: {a.txt: alpha}}");
//   Process *ask = RUN(rig, "ask", "hi");              (see process.h; for a terminal, pane.h)
//   assert_string_equal(process_out(ask), "Hello.\n");
//   rig_free(rig);
//
// The set-up is YAML with the keys of a script (docs/test-server.md) and these:
//
//   files: {PATH: CONTENT}   from the workspace, so "../x" is in the home. CONTENT is text, or
//                            {text, repeat: N, executable: true}, {hex: DIGITS} or {link: TARGET}
//   settings: MAP            laid over {leak: {judge_model: judge}}; or the file's exact text
//   env: {NAME: VALUE}       beside HOME, PATH, LANG and CHAPERONE_URL, which it may replace
//
// In these and in arguments, {url} is the server's address, {host} that without its scheme, {home}
// the home, and {root} the project's folder.
#pragma once

#include "base/clock.h"
#include "tests/support/server/scripted.h"
#include "tests/support/test.h"

typedef struct Process Process;

typedef struct {
    Loop *loop;
    Scripted *server;
    const char *url;
    char *home, *workspace;
    Strings environment;  // NAME=value
    int patience_seconds; // how long any wait may take before the test fails
    LIST(Process *) processes;
    LIST(int) pids; // of what must be ended with the rig; 0 once it has ended
} Rig;

// `yaml` may be NULL.
Rig *rig_new(const char *yaml);
Rig *rig_from(const cJSON *setup);
// Ends and frees its processes. Fails if a sanitizer reported on one, or the server had an
// objection.
void rig_free(Rig *rig);

// The caller frees the results of these.
cJSON *rig_yaml(const char *yaml);
char *rig_fill(const Rig *rig, const char *text);
char *rig_path(const Rig *rig, const char *path); // from the workspace
char *rig_read(const Rig *rig, const char *path); // NULL if there is no such file
// The text of the messages of a chat request, bar the system message. -1 is the last request.
char *rig_sent(const Rig *rig, int request);

// Gives the server another script.
void rig_script(Rig *rig, const char *yaml);
void rig_set_variable(Rig *rig, const char *name, const char *value);
void rig_write(const Rig *rig, const char *path, Str bytes);
void rig_write_files(const Rig *rig, const cJSON *files);
bool rig_exists(const Rig *rig, const char *path);
// How many of `what` the server has heard (see scripted_heard).
int rig_heard(const Rig *rig, const char *what);

// Serves for a moment. False once the rig's patience, counted from `since_ms`, has run out.
bool rig_serve(Rig *rig, int64_t since_ms);

// Serves until the condition holds.
#define RIG_WAIT(rig, condition)                                                                   \
    for (const int64_t since_ms = clock_steady_ms(); !(condition);)                                \
        if (!rig_serve(rig, since_ms))                                                             \
    fail_msg("waited in vain for %s", #condition)
