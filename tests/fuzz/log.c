// What the log's commands read: a search or a time on the first line, and a message on the rest.
// The whole input also goes to the reader of piped lines.
#include <assert.h>

#include "base/text.h"
#include "os/line_reader.h"
#include "store/report/export_prose.h"
#include "store/search.h"
#include "store/time_format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define NOW INT64_C(1772373909000)
enum { LINE_LIMIT = 200 };

static void read_lines(char *bytes, size_t size) {
    LineReader reader = {.file = fmemopen(bytes, size, "r")};
    Buffer line = buffer_make(LINE_LIMIT);
    for (Error error = {0}; reader.file && line_reader_next(&reader, &line, &error);) {
        assert(error.message || !str_contains(buffer_str(&line), STR("\n")));
        error_clear(&error);
    }
    buffer_free(&line);
    if (reader.file)
        fclose(reader.file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str message = {(const char *)data, size};
    char *copy = str_copy(message);
    read_lines(copy, size);
    free(copy);

    Str line = STR("");
    str_split(&message, '\n', &line);
    char *typed = str_copy(line);
    int64_t time = 0;
    if (time_parse(typed, NOW, &time, NULL))
        time_format_utc(time);
    Search *search = NULL;
    if (search_compile(typed, &search, NULL) && search && search_matches(search, message))
        free(search_excerpt(search, message));
    search_free(search);
    free(typed);

    Buffer exported = buffer_make(BUFFER_DERIVED);
    export_add_prose(&exported, message);
    buffer_free(&exported);
    return 0;
}
