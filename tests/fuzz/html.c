// HTML and notebooks to text: what comes out is clean UTF-8.
#include "base/text.h"
#include "document/convert.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str bytes = {(const char *)data, size};
    const RawDocument raw = {.bytes = bytes,
                             .name = str_starts(bytes, STR("{")) ? "a.ipynb" : "a.html"};
    Buffer text = buffer_make(MIB);
    Error error = {0};
    if (convert_to_text(&raw, &text, &error) &&
        (!text_is_valid(buffer_str(&text)) || strlen(buffer_text(&text)) != text.length))
        abort();
    buffer_free(&text);
    error_clear(&error);
    return 0;
}
