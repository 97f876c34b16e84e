// Office files to text. The input is up to three XML parts, one a line.
#include "base/text.h"
#include "document/convert.h"
#include "tests/support/archive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str rest = {(const char *)data, size};
    char *parts[3];
    for (size_t i = 0; i < COUNT(parts); i++) {
        Str line;
        parts[i] = str_copy(str_split(&rest, '\n', &line) ? line : STR("<a/>"));
    }
    Buffer archive = archive_package(parts[0], parts[1], parts[2]);
    Buffer text = buffer_make(MIB);
    Error error = {0};
    if (convert_to_text(&(RawDocument){.bytes = buffer_str(&archive), .name = "a"}, &text,
                        &error) &&
        !text_is_valid(buffer_str(&text)))
        abort();
    error_clear(&error);
    buffer_free(&text);
    buffer_free(&archive);
    for (size_t i = 0; i < COUNT(parts); i++)
        free(parts[i]);
    return 0;
}
