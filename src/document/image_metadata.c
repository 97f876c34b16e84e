#include "document/image_metadata.h"

#include <ctype.h>

enum { PNG_SIGNATURE_BYTES = 8, PNG_CHUNK_FRAME = 12 };
enum { EXIF_ENTRY_BYTES = 12, EXIF_ORIENTATION = 0x112, LAST_ORIENTATION = 8 };

enum {
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_START = 0xD8,
    JPEG_END = 0xD9,
    JPEG_JFIF = 0xE0,
    JPEG_EXIF = 0xE1,
    JPEG_PROFILE = 0xE2,
    JPEG_ADOBE = 0xEE,
    JPEG_FILL = 0xFF,
};

// Bytes past the end are left out.
static size_t number_at(Str bytes, size_t at, size_t size, bool is_little_endian) {
    const Str field = str_slice(str_from(bytes, at), 0, size);
    size_t number = 0;
    for (size_t i = 0; i < field.length; i++)
        number = number << 8 | (uint8_t)field.data[is_little_endian ? field.length - 1 - i : i];
    return number;
}

// A capital marks the chunks that a decoder needs. The others here say how the colours look.
static bool chunk_is_of_picture(Str type) {
    static const char *const colours[] = {"tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT"};
    for (size_t i = 0; i < COUNT(colours); i++)
        if (str_is(type, colours[i]))
            return true;
    return isupper((unsigned char)type.data[0]);
}

void image_strip_png(Str png, Buffer *out) {
    buffer_add(out, str_slice(png, 0, PNG_SIGNATURE_BYTES));
    Str rest = str_from(png, PNG_SIGNATURE_BYTES);
    while (rest.length >= PNG_CHUNK_FRAME) {
        const size_t length = number_at(rest, 0, 4, false);
        if (length > rest.length - PNG_CHUNK_FRAME)
            break;
        const Str type = str_slice(rest, 4, 8);
        if (chunk_is_of_picture(type))
            buffer_add(out, str_slice(rest, 0, length + PNG_CHUNK_FRAME));
        rest = str_is(type, "IEND") ? STR("") : str_from(rest, length + PNG_CHUNK_FRAME);
    }
    buffer_add(out, rest);
}

// 0 if it names none.
static size_t orientation_in(Str tiff) {
    const bool is_little = str_starts(tiff, STR("II"));
    const Str directory = str_from(tiff, number_at(tiff, 4, 4, is_little));
    const size_t count = number_at(directory, 0, 2, is_little);
    for (size_t i = 0, at = 2; i < count && at < directory.length; i++, at += EXIF_ENTRY_BYTES)
        if (number_at(directory, at, 2, is_little) == EXIF_ORIENTATION)
            return number_at(directory, at + 8, 2, is_little);
    return 0;
}

static void add_orientation(Buffer *out, size_t orientation) {
    if (orientation <= 1 || orientation > LAST_ORIENTATION)
        return;
    buffer_add(out, STR("\xFF\xE1\0\x22"
                        "Exif\0\0MM\0*\0\0\0\x08"     // its directory follows
                        "\0\1\1\x12\0\3\0\0\0\1\0")); // with one entry, of one short number
    buffer_add_char(out, (char)orientation);
    buffer_add(out, STR("\0\0\0\0\0\0"));
}

static void add_segment(Buffer *out, size_t marker, Str segment) {
    const Str content = str_from(segment, 4);
    if (marker < JPEG_JFIF || marker == JPEG_ADOBE ||
        (marker == JPEG_JFIF && str_starts(content, STR("JFIF"))) ||
        (marker == JPEG_PROFILE && str_starts(content, STR("ICC_PROFILE"))))
        buffer_add(out, segment);
    else if (marker == JPEG_EXIF && str_starts(content, STR("Exif\0\0")))
        add_orientation(out, orientation_in(str_from(content, strlen("Exif") + 2)));
}

// Fill bytes, restarts and the escaped FF of coded data have no length after them.
static bool starts_segment(Str bytes) {
    const size_t marker = number_at(bytes, 1, 1, false);
    return (uint8_t)bytes.data[0] == JPEG_FILL && marker > 1 && marker != JPEG_FILL &&
           (marker < JPEG_FIRST_RESTART || marker > JPEG_START);
}

// Phones put further pictures and videos after the end.
void image_strip_jpeg(Str jpeg, Buffer *out) {
    size_t copied = 0;
    for (size_t at = 0; at < jpeg.length;) {
        const Str rest = str_from(jpeg, at);
        if (!starts_segment(rest)) {
            at++;
            continue;
        }
        const size_t marker = (uint8_t)rest.data[1];
        const size_t length = 2 + number_at(rest, 2, 2, false);
        if (marker == JPEG_END)
            jpeg.length = at + 2;
        if (marker == JPEG_END || length < 4 || length > rest.length)
            break;
        buffer_add(out, str_slice(jpeg, copied, at));
        add_segment(out, marker, str_slice(rest, 0, length));
        copied = at += length;
    }
    buffer_add(out, str_from(jpeg, copied));
}
