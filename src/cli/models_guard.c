#include "cli/models_guard.h"

#include "api/guard_model.h"
#include "base/printable.h"
#include "cli/meter.h"
#include "embed/guard_download.h"

ExitStatus models_get_guard(void) {
    Error error = {0};
    Meter meter = {0};
    Loop *loop = loop_new();
    Http *http = http_new(loop);
    guard_download_start(loop, http, meter_sink(&meter));
    const bool ok = meter_wait(&meter, loop, &error);
    http_free(http);
    loop_free(loop);
    if (!ok)
        return command_fail(EXIT_FAILED, &error);
    char *path = guard_model_path();
    printable_printf(stdout, "The leak guard's model is ready, in %s\n", path);
    free(path);
    return EXIT_DONE;
}
