// `chaperone check`: one guard over JSON Lines.
#include <errno.h>
#include <stdio.h>

#include "api/check.h"
#include "base/printable.h"
#include "cli/command.h"
#include "os/line_reader.h"
#include "os/settings_file.h"

#define CHECK_LINE_LIMIT (32 * MIB)

static cJSON *answer_line(Checker *checker, CheckKind kind, Str line, Error *error) {
    JsonDocument *request = json_parse(line, error);
    if (!request)
        return NULL;
    cJSON *answer = checker_answer(checker, kind, json_root(request), error);
    json_free(request);
    return answer;
}

// A bad line is answered too, so that answers and lines stay in step.
static cJSON *refuse_line(size_t number, Error *error) {
    printable_printf(stderr, "chaperone: line %zu: %s\n", number, error->message);
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddStringToObject(answer, "error", error->message);
    error_clear(error);
    return answer;
}

static ExitStatus answer_lines(Checker *checker, CheckKind kind) {
    LineReader reader = {.file = stdin};
    ExitStatus status = EXIT_DONE;
    Error error = {0};
    Buffer line = buffer_make(CHECK_LINE_LIMIT);
    for (size_t number = 1; !error.message && line_reader_next(&reader, &line, &error); number++) {
        const Str text = buffer_str(&line);
        if (!error.message && str_trim(text).length == 0)
            continue;
        cJSON *answer = error.message ? NULL : answer_line(checker, kind, text, &error);
        if (!answer) {
            answer = refuse_line(number, &error);
            status = EXIT_USAGE;
        }
        command_print_json(answer);
        // Each answer goes out at once, for a caller that waits for it before it writes more.
        if (fflush(stdout) != 0 || ferror(stdout))
            error_set(&error, "cannot write the answers: %s", strerror(errno));
    }
    if (ferror(stdin))
        error_set(&error, "cannot read standard input: %s", strerror(errno));
    buffer_free(&line);
    return error.message ? command_fail(EXIT_FAILED, &error) : status;
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    const Strings *operands = arguments_operands(arguments);
    CheckKind kind;
    if (operands->count != 1 || !check_kind(str(operands->items[0]), &kind)) {
        error_set(&error, "name one guard (calls, reply, json or text), and give its JSON Lines "
                          "on standard input");
        return command_fail(EXIT_USAGE, &error);
    }
    Settings *settings = settings_load(arguments_value(arguments, "config"), &error);
    if (!settings)
        return command_fail(EXIT_USAGE, &error);
    Checker *checker =
        checker_new(&(PolicySetup){settings, .workspace = arguments_value(arguments, "workspace")},
                    (BlockingBackends){0}, &error);
    const ExitStatus status =
        checker ? answer_lines(checker, kind) : command_fail(EXIT_USAGE, &error);
    checker_free(checker);
    settings_free(settings);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "calls|reply|json|text",
    .summary = "run one guard over JSON Lines, with no server and no log",
    .shared = TAKES_CONFIG | TAKES_WORKSPACE,
    .run = run,
};
