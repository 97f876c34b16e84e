// Runs whole turns that are written as data: `cases FILE [NAME]`. `make test` gives it each YAML
// file in this folder. A file maps names to cases; the keys under the name `every` stand in each
// case that lacks them. A case has the keys of a rig's set-up (support/rig.h), and these:
//
// What is run
//   prompt: TEXT          `chaperone ask ARGS TEXT`; "hello" unless given, and null for none
//   args: [WORD...]
//   command: [WORD...]    `chaperone WORD...` instead
//   stdin: TEXT
//   sandboxed: true       skips the case on a machine that has no sandbox
//
// What must hold afterwards. Each TEXT may be a list of them.
//   exit: N               0 unless given
//   out: TEXT             all of standard output, white space at its ends aside
//   shows: TEXT           is on standard output
//   says: PATTERN         matches standard error, ignoring case
//   hides: TEXT           is on neither
//   json: {PATH: VALUE}   in the JSON on standard output; `ask` is given --json. A PATH is such as
//                         metrics.attempts or verdicts.0.guard, and null also stands for absent.
//   after: {FILE: TEXT}   the file's content, or null if there must be no such file
//   logged: TEXT          such as "tool blocked", is in the log; `unlogged` is not
//   sent: TEXT            is in the last chat request, outside its system message
//   unsent: TEXT          is so in no chat request
//   requests: N           how many there were; likewise judged and embedded
//   heard: {PATH: VALUE}  in what the server heard, such as requests.0.model or tokens.-1
//   then: [STEP...]       more runs in the same home, each with these keys and with `files`
//
// No control character may be printed, and no request may be one that a real server would refuse.
#include <stdio.h>

#include "base/pattern.h"
#include "base/printable.h"
#include "base/text.h"
#include "os/file.h"
#include "settings/yaml.h"
#include "tests/support/commands.h"
#include "tests/support/server/script.h"

typedef struct {
    Rig *rig;
    const Process *process;
    bool has_failed;
} Turn;

typedef void Check(Turn *turn, const cJSON *wanted);

static void complain(Turn *turn, const char *format, ...) PRINTF_LIKE(2, 3);
static void complain(Turn *turn, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    printable_printf(stderr, "%.4000s\n", text);
    free(text);
    turn->has_failed = true;
}

// A number that was written without quotes is taken as text too. The caller frees the result.
static char *text_of(const Rig *rig, const cJSON *value) {
    return cJSON_IsString(value) ? rig_fill(rig, value->valuestring)
                                 : cJSON_PrintUnformatted(value);
}

static void expect_part(Turn *turn, const char *where, const char *text, const cJSON *wanted,
                        bool is_there) {
    char *part = text_of(turn->rig, wanted);
    if ((strstr(text, part) != NULL) != is_there)
        complain(turn, "\"%s\" is %sin %s", part, is_there ? "not " : "", where);
    free(part);
}

static void check_out(Turn *turn, const cJSON *wanted) {
    char *text = text_of(turn->rig, wanted);
    if (!str_equal(str_trim(str(process_out(turn->process))), str_trim(str(text))))
        complain(turn, "standard output is not \"%s\"", text);
    free(text);
}

static void check_shows(Turn *turn, const cJSON *wanted) {
    expect_part(turn, "standard output", process_out(turn->process), wanted, true);
}

static void check_hides(Turn *turn, const cJSON *wanted) {
    expect_part(turn, "standard output", process_out(turn->process), wanted, false);
    expect_part(turn, "standard error", process_err(turn->process), wanted, false);
}

static void check_says(Turn *turn, const cJSON *wanted) {
    char *text = text_of(turn->rig, wanted);
    char *source = xformat("(?is)%s", text);
    Pattern *pattern = pattern_compile(str(source), PATTERN_UNICODE, NULL);
    if (!pattern ||
        pattern_match(pattern, str(process_err(turn->process)), 0, 0).result != MATCH_FOUND)
        complain(turn, "standard error does not match /%s/", text);
    pattern_free(pattern);
    free(source);
    free(text);
}

static void expect_at(Turn *turn, const cJSON *found, Str path, const cJSON *wanted) {
    for (Str step; found && str_split(&path, '.', &step);) {
        char *key = str_copy(step);
        const int index = (int)strtol(key, NULL, 10);
        found =
            cJSON_IsArray(found)
                ? cJSON_GetArrayItem(found, index < 0 ? cJSON_GetArraySize(found) + index : index)
                : script_get(found, key);
        free(key);
    }
    const bool are_texts = found && cJSON_IsString(found) && cJSON_IsString(wanted);
    if (are_texts ? str_equal(str_trim(str(found->valuestring)), str_trim(str(wanted->valuestring)))
                  : cJSON_Compare(found, wanted, true) || (!found && cJSON_IsNull(wanted)))
        return;
    char *is = cJSON_PrintUnformatted(found);
    char *should = cJSON_PrintUnformatted(wanted);
    complain(turn, "%s is %s, not %s", wanted->string, is ? is : "absent", should);
    free(is);
    free(should);
}

static void check_json(Turn *turn, const cJSON *wanted) {
    cJSON *json = cJSON_Parse(process_out(turn->process));
    if (json)
        expect_at(turn, json, str(wanted->string), wanted);
    else
        complain(turn, "standard output is not JSON");
    cJSON_Delete(json);
}

static void check_heard(Turn *turn, const cJSON *wanted) {
    Str path = str(wanted->string);
    Str first = path;
    str_split(&path, '.', &first);
    char *what = str_copy(first);
    expect_at(turn, scripted_heard(turn->rig->server, what), path, wanted);
    free(what);
}

static void check_count(Turn *turn, const cJSON *wanted) {
    const int count = rig_heard(turn->rig, wanted->string);
    if (count != wanted->valueint)
        complain(turn, "%s: %d, not %d", wanted->string, count, wanted->valueint);
}

static void check_after(Turn *turn, const cJSON *wanted) {
    char *found = rig_read(turn->rig, wanted->string);
    char *text = text_of(turn->rig, wanted);
    if (cJSON_IsNull(wanted) ? rig_exists(turn->rig, wanted->string)
                             : !found || strcmp(found, text) != 0)
        complain(turn, "%s holds \"%s\", not \"%s\"", wanted->string, found ? found : "null", text);
    free(text);
    free(found);
}

static void check_logged(Turn *turn, const cJSON *wanted) {
    if (!process_logged(turn->rig, wanted->valuestring))
        complain(turn, "\"%s\" is not in the log", wanted->valuestring);
}

static void check_unlogged(Turn *turn, const cJSON *wanted) {
    if (process_logged(turn->rig, wanted->valuestring))
        complain(turn, "\"%s\" is in the log", wanted->valuestring);
}

static void expect_sent(Turn *turn, int request, const cJSON *wanted, bool is_there) {
    char *text = rig_sent(turn->rig, request);
    char *where = xformat("this request:\n%s", text);
    expect_part(turn, where, text, wanted, is_there);
    free(where);
    free(text);
}

static void check_sent(Turn *turn, const cJSON *wanted) {
    expect_sent(turn, -1, wanted, true);
}

static void check_unsent(Turn *turn, const cJSON *wanted) {
    for (int i = 0; i < rig_heard(turn->rig, "requests"); i++)
        expect_sent(turn, i, wanted, false);
}

// Each is called with the key's value, or with each item of it.
static const struct {
    const char *key;
    Check *check;
} checks[] = {
    {"out", check_out},       {"shows", check_shows},    {"says", check_says},
    {"hides", check_hides},   {"json", check_json},      {"after", check_after},
    {"logged", check_logged}, {"sent", check_sent},      {"unlogged", check_unlogged},
    {"unsent", check_unsent}, {"heard", check_heard},    {"requests", check_count},
    {"judged", check_count},  {"embedded", check_count},
};

static const char other_keys[] =
    " sandboxed prompt args command stdin exit then files settings env replies judge "
    "server models context prefix token refuses vectors pages ";

static void check_key(Turn *turn, const cJSON *value) {
    size_t i = 0;
    while (i < COUNT(checks) && strcmp(checks[i].key, value->string) != 0)
        i++;
    char *word = xformat(" %s ", value->string);
    if (i == COUNT(checks) && !strstr(other_keys, word))
        complain(turn, "a case has no key \"%s\"", value->string);
    free(word);
    if (i == COUNT(checks))
        return;
    if (!cJSON_IsArray(value) && !cJSON_IsObject(value))
        checks[i].check(turn, value);
    for (const cJSON *item = value->child; item; item = item->next)
        checks[i].check(turn, item);
}

static void check_printable(Turn *turn, Str text) {
    for (size_t at = 0; at < text.length;) {
        const int32_t code_point = text_next(text, &at);
        if (code_point == TEXT_INVALID || printable_is_control(code_point)) {
            complain(turn, "a control character or a bad byte was printed");
            return;
        }
    }
}

static Process *run(Rig *rig, const cJSON *step) {
    const cJSON *command = script_get(step, "command");
    Strings words = {0};
    if (!command)
        strings_add(&words, STR("ask"));
    const cJSON *word = NULL;
    cJSON_ArrayForEach(word, (command ? command : script_get(step, "args"))) {
        LIST_PUSH(words, text_of(rig, word));
    }
    if (!command && script_get(step, "json"))
        strings_add(&words, STR("--json"));
    if (!command && !cJSON_IsNull(script_get(step, "prompt")))
        strings_add(&words, str(script_text(step, "prompt", "hello")));
    LIST_PUSH(words, NULL);
    Process *process =
        process_run(rig, (const char *const *)words.items, script_text(step, "stdin", NULL));
    strings_free(&words);
    return process;
}

static void run_step(Rig *rig, const cJSON *step) {
    Process *process = run(rig, step);
    assert_exit(process, script_number(step, "exit", 0));
    Turn turn = {rig, process, false};
    check_printable(&turn, str(process_out(process)));
    check_printable(&turn, str(process_err(process)));
    for (const cJSON *value = step->child; value; value = value->next)
        check_key(&turn, value);
    if (turn.has_failed) {
        process_show(process);
        fail();
    }
}

static void run_case(void **state) {
    const cJSON *whole = *state;
    if (cJSON_IsTrue(script_get(whole, "sandboxed")) && !has_sandbox())
        skip();
    Rig *rig = rig_from(whole);
    run_step(rig, whole);
    const cJSON *step = NULL;
    cJSON_ArrayForEach(step, script_get(whole, "then")) {
        rig_write_files(rig, script_get(step, "files"));
        run_step(rig, step);
    }
    rig_free(rig);
}

int main(int count, char **arguments) {
    Error error = {0};
    Buffer text = buffer_make(BUFFER_DERIVED);
    cJSON *file = count > 1 && file_read_text(arguments[1], &text, &error)
                      ? yaml_read(buffer_str(&text), arguments[1], NULL, &error)
                      : NULL;
    buffer_free(&text);
    if (!file) {
        fprintf(stderr, "%s\n", error.message ? error.message : "usage: cases FILE [NAME]");
        error_clear(&error);
        return 2;
    }
    const cJSON *every = script_get(file, "every");
    LIST(struct CMUnitTest) tests = {0};
    for (cJSON *item = file->child; item; item = item->next) {
        if (item == every || (count > 2 && strcmp(item->string, arguments[2]) != 0))
            continue;
        for (const cJSON *shared = every ? every->child : NULL; shared; shared = shared->next)
            if (!script_get(item, shared->string))
                cJSON_AddItemToObject(item, shared->string, cJSON_Duplicate(shared, true));
        LIST_PUSH(tests, (struct CMUnitTest){item->string, run_case, NULL, NULL, item});
    }
    const int failed = _cmocka_run_group_tests(arguments[1], tests.items, tests.count, NULL, NULL);
    free(tests.items);
    cJSON_Delete(file);
    return failed != 0;
}
