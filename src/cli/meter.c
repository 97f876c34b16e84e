#include "cli/meter.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/printable.h"
#include "base/text.h"

enum { TERMINAL_EVERY_MS = 100, FILE_EVERY_MS = 10000, USUAL_COLUMNS = 80, NARROWEST_STEP = 8 };

static const char clear_line[] = "\r\033[K";

// A line that wraps could not be drawn over.
static size_t room_for_step(const char *amount) {
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    const size_t columns = window.ws_col ? window.ws_col : USUAL_COLUMNS;
    const size_t taken = strlen(amount) + strlen("...  ");
    return size_max(columns, taken + NARROWEST_STEP) - taken;
}

// What stands on the last line of standard error, of which there is only one.
static struct {
    char *step;
    uint64_t total;
    int64_t time_ms;
    bool is_drawn;
} shown;

void meter_draw(const char *line) {
    shown.is_drawn = isatty(STDERR_FILENO);
    if (shown.is_drawn)
        fprintf(stderr, "%s%s\r", clear_line, line);
}

void meter_show(void *context, const Progress *progress) {
    (void)context;
    const bool is_terminal = isatty(STDERR_FILENO);
    const int64_t now = clock_steady_ms();
    if (shown.step && strcmp(shown.step, progress->step) == 0 && shown.total == progress->total &&
        now - shown.time_ms < (is_terminal ? TERMINAL_EVERY_MS : FILE_EVERY_MS))
        return;
    free(shown.step);
    shown.step = xstrdup(progress->step);
    shown.total = progress->total;
    shown.time_ms = now;
    char *amount = progress_amount(progress);
    char *step = text_excerpt(str(progress->step), is_terminal ? room_for_step(amount) : KIB);
    Buffer line = buffer_make(BUFFER_DERIVED);
    printable_add(&line, str(step));
    buffer_addf(&line, "%s%s", *amount ? "  " : "", amount);
    if (is_terminal)
        meter_draw(buffer_text(&line));
    else
        fprintf(stderr, "%s\n", buffer_text(&line));
    buffer_free(&line);
    free(step);
    free(amount);
}

void meter_clear(void) {
    if (shown.is_drawn)
        fputs(clear_line, stderr);
    shown.is_drawn = false;
    free(shown.step);
    shown.step = NULL;
}

static void ended(void *context, const char *error) {
    Meter *meter = context;
    meter->has_ended = true;
    meter->error.message = xstrdup(error);
}

ProgressSink meter_sink(Meter *meter) {
    return (ProgressSink){meter_show, ended, meter};
}

bool meter_wait(Meter *meter, Loop *loop, Error *error) {
    loop_run_until(loop, &meter->has_ended);
    meter_clear();
    const bool ok = !meter->error.message || FAIL(error, "%s", meter->error.message);
    error_clear(&meter->error);
    *meter = (Meter){0};
    return ok;
}
