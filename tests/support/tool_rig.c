#include "tests/support/tool_rig.h"

#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "os/file.h"
#include "tests/support/test.h"

enum { PATIENCE_MS = 30000, POLL_MS = 5 };

ToolRig *tool_rig_new(void) {
    char name[] = "/tmp/chaperone-tools-XXXXXX";
    assert_non_null(mkdtemp(name));
    ToolRig *rig = xcalloc(1, sizeof *rig);
    *rig = (ToolRig){.home = realpath(name, NULL),
                     .loop = loop_new(),
                     .notices = buffer_make(MIB),
                     .room = 4 * KIB,
                     .consent = CONSENT_USER};
    rig->http = http_new(rig->loop);
    setenv("HOME", name, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    assert_true(chdir(name) == 0 && mkdir("work", 0700) == 0 && chdir("work") == 0);
    return rig;
}

static void drop_plan(ToolRig *rig) {
    plan_free(rig->plan);
    rig->plan = NULL;
    json_free(rig->decision.arguments);
    rig->decision.arguments = NULL;
}

static void close_toolbox(ToolRig *rig) {
    drop_plan(rig);
    toolbox_free(rig->toolbox);
    store_close(rig->store);
    settings_free(rig->settings);
    buffer_free(&rig->notices);
}

static void take_notice(void *context, const char *text) {
    buffer_addf(&((ToolRig *)context)->notices, "%s\n", text);
}

static void take_ready(void *context) {
    ((ToolRig *)context)->ready = true;
}

void tool_rig_open(ToolRig *rig, const char *yaml) {
    close_toolbox(rig);
    Error error = {0};
    rig->settings = settings_parse(str(yaml), "own.yaml", &error);
    rig->store = store_open("own.db", &error);
    if (error.message)
        fail_msg("%s", error.message);
    rig->toolbox = toolbox_new(&(ToolboxSetup){rig->loop, rig->http, rig->store, rig->settings, ".",
                                               "own.txt", take_notice, take_ready, .context = rig},
                               &error);
    assert_non_null(rig->toolbox);
    rig->ready = !toolbox_start_servers(rig->toolbox);
    loop_run_until(rig->loop, &rig->ready);
}

static int remove_entry(const char *path, const struct stat *found, int kind, struct FTW *where) {
    (void)found, (void)kind, (void)where;
    return remove(path);
}

void tool_rig_free(ToolRig *rig) {
    draft_free(rig->files.draft);
    readings_free(&rig->files.readings);
    placeholders_free(&rig->files.placeholders);
    close_toolbox(rig);
    http_free(rig->http);
    loop_free(rig->loop);
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(nftw(rig->home, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
    free(rig->home);
    free(rig->output);
    free(rig);
}

int tool_rig_setup(void **state) {
    *state = tool_rig_new();
    tool_rig_open(*state, "");
    return 0;
}

int tool_rig_teardown(void **state) {
    tool_rig_free(*state);
    return 0;
}

static void take_end(void *context, ActionStatus status, Str output) {
    ToolRig *rig = context;
    free(rig->output);
    rig->output = str_copy(output);
    rig->status = status;
    rig->done = true;
}

const Preview *tool_rig_plan(ToolRig *rig, const char *tool, const char *arguments) {
    drop_plan(rig);
    const Tool *found = toolbox_find(rig->toolbox, RULE_TOOL, tool);
    found = found ? found : toolbox_find(rig->toolbox, RULE_MARKER, tool);
    if (!found) {
        fail_msg("there is no tool %s; notices:\n%s", tool, buffer_text(&rig->notices));
        return NULL;
    }
    char *json = str_copy(str(arguments));
    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    rig->decision = (Decision){.action = found->rule->risk == RISK_NONE ? GATE_RUN : GATE_CONFIRM,
                               .intent = rig->intent,
                               .on_draft = rig->on_draft,
                               .rule = found->rule,
                               .arguments = json_parse(str(json), NULL)};
    free(json);
    assert_non_null(rig->decision.arguments);
    rig->files.turn++;
    Error error = {0};
    ActionStatus status = ACTION_DONE;
    rig->plan = plan_make(rig->toolbox, found, &rig->decision, &rig->files, &status, &error);
    take_end(rig, status, str(error.message));
    error_clear(&error);
    return rig->plan ? plan_preview(rig->plan) : NULL;
}

Running *tool_rig_start(ToolRig *rig) {
    assert_non_null(rig->plan);
    Verdict verdict = {.guard = GUARD_TOOL, .subject = rig->decision.rule->name, .reason = "test"};
    Error error = {0};
    Approval *approval = approval_make(rig->plan, rig->consent, &verdict, &error);
    rig->plan = NULL;
    take_end(rig, ACTION_UNSAFE, str(error.message));
    error_clear(&error);
    rig->done = !approval;
    return approval ? action_run(approval, rig->room, take_end, rig) : NULL;
}

ActionStatus tool_rig_run(ToolRig *rig) {
    if (tool_rig_start(rig))
        assert_false(rig->done);
    loop_run_until(rig->loop, &rig->done);
    return rig->status;
}

ActionStatus tool_rig_call(ToolRig *rig, const char *tool, const char *arguments) {
    return tool_rig_plan(rig, tool, arguments) ? tool_rig_run(rig) : rig->status;
}

void put_bytes(const char *path, Str bytes) {
    assert_true(file_make_parents(path, NULL));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
}

void put_script(const char *path, const char *lines) {
    char *script = xformat("#!/bin/sh\n%s\n", lines);
    put_bytes(path, str(script));
    assert_int_equal(chmod(path, 0700), 0);
    free(script);
}

void assert_bytes(const char *path, Str bytes) {
    Buffer found = buffer_make(BUFFER_DERIVED);
    const bool exists = file_read(path, &found, NULL);
    if (exists != (bytes.data != NULL) || !str_equal(buffer_str(&found), bytes))
        fail_msg("%s holds \"%s\"", path, exists ? buffer_text(&found) : "(no such file)");
    buffer_free(&found);
}

static void wake(void *context) {
    (void)context;
}

int await_number(Loop *loop, const char *path) {
    Buffer line = buffer_make(KIB);
    const int64_t deadline = clock_steady_ms() + PATIENCE_MS;
    while (!file_read(path, &line, NULL) || !str_ends(buffer_str(&line), STR("\n"))) {
        assert_true(clock_steady_ms() < deadline);
        buffer_truncate(&line, 0);
        Timer timer = {0};
        loop_start_timer(loop, &timer, POLL_MS, wake, NULL);
        loop_step(loop);
        loop_stop_timer(loop, &timer);
    }
    const int number = (int)strtol(buffer_text(&line), NULL, 10);
    buffer_free(&line);
    return number;
}

// In a container nobody may be there to collect an orphan that has ended.
static bool is_zombie(int process) {
    char *path = xformat("/proc/%d/stat", process);
    Buffer status = buffer_make(4 * KIB);
    const bool zombie = file_read(path, &status, NULL) && strstr(buffer_text(&status), ") Z ");
    buffer_free(&status);
    free(path);
    return zombie;
}

void assert_ends(int process) {
    assert_true(process > 1);
    const int64_t deadline = clock_steady_ms() + PATIENCE_MS;
    while (kill(process, 0) == 0 && !is_zombie(process)) {
        assert_true(clock_steady_ms() < deadline);
        poll(NULL, 0, POLL_MS);
    }
}
