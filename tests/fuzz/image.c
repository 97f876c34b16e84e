// Stripping an image's metadata: a second pass finds nothing more to take from a PNG.
#include "document/image_metadata.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str bytes = {(const char *)data, size};
    Buffer once = buffer_make(BUFFER_DERIVED);
    Buffer twice = buffer_make(BUFFER_DERIVED);
    image_strip_png(bytes, &once);
    image_strip_png(buffer_str(&once), &twice);
    if (once.length > size || !str_equal(buffer_str(&once), buffer_str(&twice)))
        abort();
    image_strip_jpeg(bytes, &once);
    buffer_free(&twice);
    buffer_free(&once);
    return 0;
}
