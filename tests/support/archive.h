// Zip archives and office packages, made in memory with no compression.
#pragma once

#include "base/buffer.h"

static inline void archive_add_number(Buffer *out, size_t value, size_t bytes) {
    for (size_t i = 0; i < bytes; i++, value >>= 8)
        buffer_add_char(out, (char)(value & 0xFF));
}

// What a file's header and its entry in the directory share.
static inline void archive_describe(Buffer *out, Str name, Str content) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < content.length; i++) {
        sum ^= (uint8_t)content.data[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    }
    archive_add_number(out, 10, 10); // the version, and no flags, method or time
    archive_add_number(out, ~sum, 4);
    archive_add_number(out, content.length, 4);
    archive_add_number(out, content.length, 4);
    archive_add_number(out, name.length, 4);
}

// `files` holds names and contents in turn, and ends in NULL.
static inline Buffer archive_of(const char *const *files) {
    Buffer zip = buffer_make(BUFFER_DERIVED);
    Buffer directory = buffer_make(BUFFER_DERIVED);
    size_t count = 0;
    for (; *files; files += 2, count++) {
        buffer_add(&directory, STR("PK\1\2\12\0"));
        archive_describe(&directory, str(files[0]), str(files[1]));
        archive_add_number(&directory, 0, 10);
        archive_add_number(&directory, zip.length, 4);
        buffer_add(&directory, str(files[0]));
        buffer_add(&zip, STR("PK\3\4"));
        archive_describe(&zip, str(files[0]), str(files[1]));
        buffer_addf(&zip, "%s%s", files[0], files[1]);
    }
    const size_t start = zip.length;
    buffer_add(&zip, buffer_str(&directory));
    buffer_add(&zip, STR("PK\5\6\0\0\0\0"));
    archive_add_number(&zip, count << 16 | count, 4);
    archive_add_number(&zip, directory.length, 4);
    archive_add_number(&zip, start, 6);
    buffer_free(&directory);
    return zip;
}

// The main part links to `other` as r1 and as its numbering, and to `styles`.
static inline Buffer archive_package(const char *main_part, const char *other, const char *styles) {
    const char *const top = "<R><R Id='a' Type='x/officeDocument' Target='/d/main.xml'/></R>";
    const char *const links = "<R><R Id='r1' Type='x/numbering' Target='../d/other%20part.xml'/>"
                              "<R Id='r2' Type='x/styles' Target='styles.xml'/></R>";
    return archive_of((const char *[]){"_rels/.rels", top, "d/_rels/main.xml.rels", links,
                                       "d/main.xml", main_part, "d/other part.xml", other,
                                       "d/styles.xml", styles, NULL});
}
