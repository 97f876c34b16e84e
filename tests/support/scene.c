#include "tests/support/scene.h"

#include <signal.h>
#include <stdio.h>

#include "os/file.h"
#include "tests/support/pane.h"
#include "tests/support/server/script.h"

enum { ROWS = 24, LOOK_EVERY_MS = 15 };

typedef struct {
    const cJSON *scene;
    char *name;
    int columns;
    Rig *rig;
    Pane *pane;
} Stage;

typedef bool Condition(Stage *stage, const cJSON *value);

static char *without_wrapping(const char *text) {
    Buffer kept = buffer_make(BUFFER_DERIVED);
    for (Str rest = str(text); rest.length > 0;) {
        const bool is_bar = str_starts(rest, STR("│")) || str_starts(rest, STR("┊"));
        if (!is_bar && rest.data[0] != ' ' && rest.data[0] != '\n')
            buffer_add_char(&kept, rest.data[0]);
        rest = str_from(rest, is_bar ? strlen("│") : 1);
    }
    return buffer_take(&kept);
}

static bool is_shown(Stage *stage, const cJSON *text) {
    char *screen = without_wrapping(pane_text(stage->pane));
    char *wanted = without_wrapping(text->valuestring);
    const bool shown = strstr(screen, wanted) != NULL;
    free(screen);
    free(wanted);
    return shown;
}

static bool is_hidden(Stage *stage, const cJSON *text) {
    return !is_shown(stage, text);
}

static bool is_in_a_row(Stage *stage, const cJSON *text) {
    return strstr(pane_text(stage->pane), text->valuestring) != NULL;
}

static bool is_sent(Stage *stage, const cJSON *text) {
    char *json = cJSON_PrintUnformatted(cJSON_GetArrayItem(
        scripted_heard(stage->rig->server, "requests"), rig_heard(stage->rig, "requests") - 1));
    const bool sent = str_contains(str(json), str(text->valuestring));
    free(json);
    return sent;
}

static bool is_unsent(Stage *stage, const cJSON *text) {
    return !is_sent(stage, text);
}

static bool has_requests(Stage *stage, const cJSON *count) {
    return rig_heard(stage->rig, "requests") == count->valueint;
}

static bool file_holds(Stage *stage, const cJSON *file) {
    char *text = rig_read(stage->rig, file->string);
    const bool holds = cJSON_IsNull(file) ? !text : text && strstr(text, file->valuestring);
    free(text);
    return holds;
}

static bool is_logged(Stage *stage, const cJSON *verdict) {
    return process_logged(stage->rig, verdict->valuestring);
}

static bool has_exited(Stage *stage, const cJSON *status) {
    return pane_status(stage->pane) == status->valueint;
}

static void say(Stage *stage, const cJSON *text) {
    pane_say(stage->pane, text->valuestring);
}

static void type(Stage *stage, const cJSON *text) {
    pane_type(stage->pane, text->valuestring);
}

static void paste(Stage *stage, const cJSON *text) {
    pane_paste(stage->pane, text->valuestring);
}

static void press(Stage *stage, const cJSON *key) {
    PANE_KEYS(stage->pane, key->valuestring);
}

static void release(Stage *stage, const cJSON *count) {
    for (int i = 0; i < count->valueint; i++)
        scripted_release(stage->rig->server);
}

static void write_file(Stage *stage, const cJSON *file) {
    rig_write(stage->rig, file->string, str(file->valuestring));
}

static void resize(Stage *stage, const cJSON *size) {
    char *rest = NULL;
    const int columns = (int)strtol(size->valuestring, &rest, 10);
    pane_resize(stage->pane, columns, (int)strtol(rest + 1, NULL, 10));
}

static void send_signal(Stage *stage, const cJSON *number) {
    kill(pane_pid(stage->pane), number->valueint);
    pane_status(stage->pane);
}

static void start(Stage *stage, const cJSON *arguments) {
    if (stage->pane)
        pane_close(stage->pane);
    Strings words = {0};
    for (Str rest = str(cJSON_GetStringValue(arguments)), word; str_split(&rest, ' ', &word);)
        strings_add(&words, word);
    LIST_PUSH(words, NULL);
    stage->pane = pane_open(stage->rig, stage->columns, ROWS, (const char *const *)words.items);
    strings_free(&words);
}

static const struct {
    const char *key;
    void (*act)(Stage *stage, const cJSON *value);
    Condition *holds;
    bool waits;
} verbs[] = {
    {"say", .act = say},
    {"type", .act = type},
    {"paste", .act = paste},
    {"press", .act = press},
    {"release", .act = release},
    {"write", .act = write_file},
    {"resize", .act = resize},
    {"kill", .act = send_signal},
    {"start", .act = start},
    {"see", .holds = is_shown, .waits = true},
    {"gone", .holds = is_hidden, .waits = true},
    {"row", .holds = is_in_a_row, .waits = true},
    {"sent", .holds = is_sent, .waits = true},
    {"file", .holds = file_holds, .waits = true},
    {"lacks", .holds = is_hidden},
    {"unsent", .holds = is_unsent},
    {"requests", .holds = has_requests, .waits = true},
    {"logged", .holds = is_logged, .waits = true},
    {"exit", .holds = has_exited},
};

static bool serve_a_while(Rig *rig, int64_t since_ms) {
    const int64_t until = clock_steady_ms() + LOOK_EVERY_MS;
    while (rig_serve(rig, since_ms))
        if (clock_steady_ms() >= until)
            return true;
    return false;
}

static void carry_out(Stage *stage, const char *key, const cJSON *value) {
    size_t i = 0;
    while (i < COUNT(verbs) && strcmp(verbs[i].key, key) != 0)
        i++;
    if (i == COUNT(verbs)) {
        fail_msg("a step has no key \"%s\"", key);
        return;
    }
    if (verbs[i].act) {
        verbs[i].act(stage, value);
        return;
    }
    for (const int64_t since_ms = clock_steady_ms(); !verbs[i].holds(stage, value);) {
        if (!verbs[i].waits || !serve_a_while(stage->rig, since_ms)) {
            fprintf(stderr, "--- the screen\n%s---\n", pane_text(stage->pane));
            fail_msg("%s: %s does not hold", key, cJSON_PrintUnformatted(value));
        }
    }
}

static void play(void **state) {
    Stage *stage = *state;
    stage->rig = rig_from(stage->scene);
    start(stage, script_get(stage->scene, "args"));
    for (const cJSON *step = script_get(stage->scene, "steps")->child; step; step = step->next) {
        for (const cJSON *value = step->child; value; value = value->next) {
            if (!value->child)
                carry_out(stage, value->string, value);
            for (const cJSON *item = value->child; item; item = item->next)
                carry_out(stage, value->string, item);
        }
    }
    pane_close(stage->pane);
    rig_free(stage->rig);
}

int scenes_play(const char *path) {
    static const int widths[] = {80, 40};
    Buffer text = buffer_make(BUFFER_DERIVED);
    assert_true(file_read_text(path, &text, NULL));
    cJSON *scenes = rig_yaml(buffer_text(&text));
    buffer_free(&text);

    const char *only = getenv("SCENE");
    LIST(Stage) scanner = {0};
    for (const cJSON *scene = scenes->child; scene; scene = scene->next)
        for (size_t i = 0; i < COUNT(widths) && (!only || strcmp(only, scene->string) == 0); i++)
            LIST_PUSH(scanner, (Stage){.scene = scene,
                                       .name = xformat("%s at %d", scene->string, widths[i]),
                                       .columns = widths[i]});
    struct CMUnitTest *tests = xcalloc(scanner.count + 1, sizeof *tests);
    for (size_t i = 0; i < scanner.count; i++)
        tests[i] = (struct CMUnitTest){scanner.items[i].name, play, NULL, NULL, &scanner.items[i]};
    const int failed = _cmocka_run_group_tests(path, tests, scanner.count, NULL, NULL);
    for (size_t i = 0; i < scanner.count; i++)
        free(scanner.items[i].name);
    free(scanner.items);
    free(tests);
    cJSON_Delete(scenes);
    return failed != 0;
}
