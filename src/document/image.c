#include "document/image.h"

#include "base/base64.h"
#include "base/text.h"
#include "document/image_metadata.h"

enum { SAMPLE_BYTES = 64 };

const char *image_format(Str bytes) {
    static const struct {
        size_t at;
        Str signature;
        const char *name;
    } formats[] = {
        {0, {"\x89PNG", 4}, "PNG"},   {0, {"\xFF\xD8\xFF", 3}, "JPEG"},
        {0, {"GIF8", 4}, "GIF"},      {8, {"WEBP", 4}, "WebP"},
        {0, {"II*\0", 4}, "TIFF"},    {0, {"MM\0*", 4}, "TIFF"},
        {4, {"ftyphei", 7}, "HEIC"},  {4, {"ftypmif1", 8}, "HEIC"},
        {4, {"ftypavif", 8}, "AVIF"}, {6, {"\0\0\0\0\x36\0\0\0\x28", 9}, "BMP"},
    };
    // Text may begin with "GIF8" too.
    const Str start = text_head(bytes, SAMPLE_BYTES);
    if (text_is_valid(start) && !str_contains(start, STR("\0")))
        return NULL;
    for (size_t i = 0; i < COUNT(formats); i++)
        if (str_starts(str_from(bytes, formats[i].at), formats[i].signature))
            return formats[i].name;
    return NULL;
}

bool image_to_url(Str bytes, const char *name, Buffer *out, Error *error) {
    const Str format = str(image_format(bytes));
    const bool is_png = str_is(format, "PNG");
    if (!is_png && !str_is(format, "JPEG"))
        return FAIL(error, "%s is an image in %s format; convert it to PNG or JPEG", name,
                    format.data);
    if (bytes.length > IMAGE_LIMIT)
        return FAIL(error, "%s is larger than the limit of %zu MiB for an image; scale it down",
                    name, IMAGE_LIMIT / MIB);
    if (is_png && !str_contains(bytes, STR("IEND")))
        return FAIL(error, "the image %s is cut short", name);
    buffer_addf(out, "data:image/%s;base64,", is_png ? "png" : "jpeg");
    Buffer picture = buffer_make(BUFFER_DERIVED);
    (is_png ? image_strip_png : image_strip_jpeg)(bytes, &picture);
    base64_encode(buffer_str(&picture), out);
    buffer_free(&picture);
    return true;
}
