#include "cli/log/records.h"

#include <errno.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "store/time_format.h"

Store *records_open(const Arguments *arguments, ExitStatus *status) {
    const char *path = arguments_value(arguments, "db");
    Error error = {0};
    if (path && access(path, F_OK) != 0) {
        error_set(&error, "cannot open the log %s: %s", path, strerror(errno));
        *status = command_fail(EXIT_USAGE, &error);
        return NULL;
    }
    glyph_use_unicode();
    Store *store = store_open(path, &error);
    if (!store)
        *status = command_fail(EXIT_FAILED, &error);
    return store;
}

ExitStatus records_close(Store *store, bool ok, Error *error) {
    const ExitStatus failure = store_has_failed(store) ? EXIT_FAILED : EXIT_USAGE;
    store_close(store);
    return ok ? EXIT_DONE : command_fail(failure, error);
}

bool records_since(const Arguments *arguments, int64_t *since, Error *error) {
    const char *text = arguments_value(arguments, "since");
    return !text || time_parse(text, clock_wall_ms(), since, error) ||
           FAIL(error, "--since: %s", error->message);
}

size_t records_width(size_t otherwise) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : otherwise;
}

static void print_row(Row row) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    row_text(row, &text);
    while (str_ends(buffer_str(&text), STR(" ")))
        buffer_truncate(&text, text.length - 1);
    puts(buffer_text(&text));
    buffer_free(&text);
}

void records_print(Lines *lines) {
    for (size_t i = 0; i < lines_count(lines); i++)
        print_row(lines_at(lines, i));
    lines_free(lines);
}
