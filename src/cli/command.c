#include "cli/command.h"

#include "base/printable.h"
#include "cli/meter.h"

void command_notice(const char *text) {
    printable_printf(stderr, "chaperone: %s\n", text);
}

ExitStatus command_fail(ExitStatus status, Error *error) {
    command_notice(error->message);
    error_clear(error);
    return status;
}

void command_print_json(cJSON *value) {
    Buffer line = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&line, value);
    puts(buffer_text(&line));
    buffer_free(&line);
    cJSON_Delete(value);
}

static void print_notice(void *context, const char *text) {
    (void)context;
    command_notice(text);
}

void command_await_connection(Engine *engine, Loop *loop) {
    engine_on_progress(engine, meter_show);
    engine_connect(engine);
    while (engine_connection(engine) == CONNECTION_PENDING)
        loop_step(loop);
    meter_clear();
}

Engine *command_connect(Loop *loop, const EngineOptions *options, ExitStatus *status,
                        Error *error) {
    OpenFailure failure = OPEN_BAD_INPUT;
    const EngineSink sink = {.notice = print_notice};
    Engine *engine = engine_open(loop, options, sink, &failure, error);
    if (!engine) {
        *status = failure == OPEN_BAD_INPUT ? EXIT_USAGE : EXIT_FAILED;
        return NULL;
    }
    command_await_connection(engine, loop);
    if (engine_connection(engine) == CONNECTION_READY)
        return engine;
    *status = EXIT_FAILED;
    error_set(error, "%s", engine_connection_error(engine));
    engine_close(engine);
    return NULL;
}
