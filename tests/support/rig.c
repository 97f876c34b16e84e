#include "tests/support/rig.h"

#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "settings/yaml.h"
#include "tests/support/process.h"
#include "tests/support/server/script.h"

enum { PATIENCE_SECONDS = 60, MOMENT_MS = 2 };

// A failed assertion jumps out of its test, so what it leaves is cleared away at exit.
static LIST(Rig *) open_rigs;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

static void end_processes(const Rig *rig) {
    for (size_t i = 0; i < rig->pids.count; i++)
        if (rig->pids.items[i])
            kill(rig->pids.items[i], SIGKILL);
}

static void clear_away(const Rig *rig) {
    end_processes(rig);
    nftw(rig->home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void clear_away_all(void) {
    for (size_t i = 0; i < open_rigs.count; i++)
        if (open_rigs.items[i])
            clear_away(open_rigs.items[i]);
}

// The processes have sessions of their own, so a Ctrl-C does not reach them.
static void interrupted(int number) {
    for (size_t i = 0; i < open_rigs.count; i++)
        if (open_rigs.items[i])
            end_processes(open_rigs.items[i]);
    _exit(128 + number);
}

cJSON *rig_yaml(const char *yaml) {
    Error error = {0};
    cJSON *tree = yaml_read(str(yaml), "the test's YAML", NULL, &error);
    if (!tree)
        fail_msg("%s", error.message);
    return tree;
}

char *rig_fill(const Rig *rig, const char *text) {
    char *root = realpath(".", NULL);
    const char *const names[][2] = {{"{url}", rig->url},
                                    {"{host}", rig->url + strlen("http://")},
                                    {"{home}", rig->home},
                                    {"{root}", root}};
    Buffer filled = buffer_make(BUFFER_DERIVED);
    for (Str rest = str(text); rest.length;) {
        size_t i = rest.data[0] == '{' ? 0 : COUNT(names);
        while (i < COUNT(names) && !str_starts(rest, str(names[i][0])))
            i++;
        buffer_add(&filled, i < COUNT(names) ? str(names[i][1]) : str_slice(rest, 0, 1));
        rest = str_from(rest, i < COUNT(names) ? strlen(names[i][0]) : 1);
    }
    free(root);
    return buffer_take(&filled);
}

char *rig_path(const Rig *rig, const char *path) {
    return xformat("%s/%s", rig->workspace, path);
}

char *rig_read(const Rig *rig, const char *path) {
    char *full = rig_path(rig, path);
    Buffer content = buffer_make(BUFFER_DERIVED);
    char *text = file_read(full, &content, NULL) ? buffer_take(&content) : NULL;
    buffer_free(&content);
    free(full);
    return text;
}

bool rig_exists(const Rig *rig, const char *path) {
    char *full = rig_path(rig, path);
    struct stat status;
    const bool exists = lstat(full, &status) == 0;
    free(full);
    return exists;
}

void rig_write(const Rig *rig, const char *path, Str bytes) {
    char *full = rig_path(rig, path);
    assert_true(file_make_parents(full, NULL));
    FILE *file = fopen(full, "wb");
    assert_non_null(file);
    assert_true(file_write_descriptor(fileno(file), bytes));
    fclose(file);
    free(full);
}

static void write_entry(const Rig *rig, const cJSON *entry) {
    char *full = rig_path(rig, entry->string);
    const char *link = script_text(entry, "link", NULL);
    char *text = rig_fill(rig, link ? link : script_text(entry, "text", entry->valuestring));
    Buffer content = buffer_make(BUFFER_DERIVED);
    for (int i = 0; i < script_number(entry, "repeat", 1); i++)
        buffer_add(&content, str(text));
    for (const char *hex = script_text(entry, "hex", ""); hex[0] && hex[1]; hex += 2)
        buffer_add_char(&content, (char)strtol((char[]){hex[0], hex[1], 0}, NULL, 16));
    if (link)
        assert_true(file_make_parents(full, NULL) && symlink(text, full) == 0);
    else
        rig_write(rig, entry->string, buffer_str(&content));
    if (script_flag(entry, "executable", false))
        chmod(full, 0755);
    buffer_free(&content);
    free(text);
    free(full);
}

void rig_write_files(const Rig *rig, const cJSON *files) {
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, files) {
        write_entry(rig, entry);
    }
}

static void write_settings(const Rig *rig, const cJSON *settings) {
    cJSON *tree = settings ? cJSON_Duplicate(settings, true) : cJSON_CreateObject();
    if (cJSON_IsObject(tree) && !script_get(tree, "leak"))
        cJSON_AddObjectToObject(tree, "leak");
    cJSON *leak = cJSON_GetObjectItem(tree, "leak");
    if (cJSON_IsObject(leak) && !script_get(leak, "judge_model"))
        cJSON_AddStringToObject(leak, "judge_model", "judge");
    char *json = cJSON_PrintUnformatted(tree);
    char *text = rig_fill(rig, cJSON_IsString(tree) ? tree->valuestring : json);
    rig_write(rig, "../.config/chaperone/config.yaml", str(text));
    free(text);
    free(json);
    cJSON_Delete(tree);
}

void rig_set_variable(Rig *rig, const char *name, const char *value) {
    char *filled = rig_fill(rig, value);
    char *line = xformat("%s=%s", name, filled);
    free(filled);
    for (size_t i = 0; i < rig->environment.count; i++) {
        if (strncmp(rig->environment.items[i], line, strlen(name) + 1) == 0) {
            free(rig->environment.items[i]);
            rig->environment.items[i] = line;
            return;
        }
    }
    LIST_PUSH(rig->environment, line);
}

static void set_environment(Rig *rig, const cJSON *variables) {
    rig_set_variable(rig, "HOME", "{home}");
    rig_set_variable(rig, "PATH", getenv("PATH"));
    rig_set_variable(rig, "LANG", "C.UTF-8");
    rig_set_variable(rig, "CHAPERONE_URL", "{url}");
    rig_set_variable(rig, "ASAN_OPTIONS", "log_path={home}/sanitizer");
    rig_set_variable(rig, "UBSAN_OPTIONS", "log_path={home}/sanitizer:print_stacktrace=1");
    const cJSON *variable = NULL;
    cJSON_ArrayForEach(variable, variables) {
        if (!cJSON_IsString(variable))
            fail_msg("the value of %s needs quotes", variable->string);
        rig_set_variable(rig, variable->string, variable->valuestring);
    }
}

Rig *rig_from(const cJSON *setup) {
    // Under /tmp, as the path of a tmux socket must be short.
    char folder[] = "/tmp/chaperone-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Rig *rig = xcalloc(1, sizeof *rig);
    rig->home = realpath(folder, NULL);
    rig->workspace = xformat("%s/work", rig->home);
    rig->patience_seconds = PATIENCE_SECONDS;
    if (open_rigs.count == 0) {
        atexit(clear_away_all);
        signal(SIGINT, interrupted);
        signal(SIGTERM, interrupted);
    }
    LIST_PUSH(open_rigs, rig);
    assert_int_equal(mkdir(rig->workspace, 0700), 0);
    rig->loop = loop_new();
    rig->server = scripted_start(rig->loop, setup, NULL);
    assert_non_null(rig->server);
    rig->url = scripted_url(rig->server);
    set_environment(rig, script_get(setup, "env"));
    write_settings(rig, script_get(setup, "settings"));
    rig_write_files(rig, script_get(setup, "files"));
    return rig;
}

Rig *rig_new(const char *yaml) {
    cJSON *setup = rig_yaml(yaml);
    Rig *rig = rig_from(setup);
    cJSON_Delete(setup);
    return rig;
}

static void check_clean(const Rig *rig) {
    char *pattern = xformat("%s/sanitizer.*", rig->home);
    glob_t reports;
    Buffer report = buffer_make(BUFFER_DERIVED);
    if (glob(pattern, 0, NULL, &reports) == 0)
        file_read(reports.gl_pathv[0], &report, NULL);
    globfree(&reports);
    free(pattern);
    fputs(buffer_text(&report), stderr);
    if (report.length)
        fail_msg("a sanitizer reported on the program");
    buffer_free(&report);
    const cJSON *objection = scripted_heard(rig->server, "objections")->child;
    if (objection)
        fail_msg("a real server would refuse a request: %s", objection->valuestring);
}

void rig_free(Rig *rig) {
    for (size_t i = 0; i < rig->processes.count; i++)
        process_free(rig->processes.items[i]);
    check_clean(rig);
    clear_away(rig);
    for (size_t i = 0; i < open_rigs.count; i++)
        if (open_rigs.items[i] == rig)
            open_rigs.items[i] = NULL;
    scripted_stop(rig->server);
    loop_free(rig->loop);
    strings_free(&rig->environment);
    free(rig->processes.items);
    free(rig->pids.items);
    free(rig->workspace);
    free(rig->home);
    free(rig);
}

void rig_script(Rig *rig, const char *yaml) {
    cJSON *script = rig_yaml(yaml);
    scripted_load(rig->server, script);
    cJSON_Delete(script);
}

int rig_heard(const Rig *rig, const char *what) {
    return cJSON_GetArraySize(scripted_heard(rig->server, what));
}

char *rig_sent(const Rig *rig, int request) {
    const cJSON *body =
        cJSON_GetArrayItem(scripted_heard(rig->server, "requests"),
                           request < 0 ? rig_heard(rig, "requests") + request : request);
    Buffer text = buffer_make(BUFFER_DERIVED);
    const cJSON *message = NULL;
    cJSON_ArrayForEach(message, script_get(body, "messages")) {
        if (strcmp(script_text(message, "role", ""), "system") != 0)
            buffer_addf(&text, "%s\n", script_text(message, "content", ""));
    }
    return buffer_take(&text);
}

static void wake(void *context) {
    (void)context;
}

bool rig_serve(Rig *rig, int64_t since_ms) {
    Timer moment = {0};
    loop_start_timer(rig->loop, &moment, MOMENT_MS, wake, NULL);
    loop_step(rig->loop);
    loop_stop_timer(rig->loop, &moment);
    return clock_steady_ms() - since_ms < rig->patience_seconds * INT64_C(1000);
}
