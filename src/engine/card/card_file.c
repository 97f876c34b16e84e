#include "engine/card/card_file.h"

#include <dirent.h>
#include <strings.h>
#include <unistd.h>

#include "base/base64.h"
#include "base/path.h"
#include "base/text.h"
#include "document/zip.h"
#include "os/file.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

// A chunk is its length, its type, its data and a checksum.
enum { CHUNK_HEAD_BYTES = 8, CHUNK_FRAME_BYTES = 12 };

static size_t big_endian(const char *bytes) {
    size_t value = 0;
    for (size_t i = 0; i < 4; i++)
        value = value << 8 | (unsigned char)bytes[i];
    return value;
}

// The text of the first tEXt chunk with this keyword.
static bool find_png_text(Str png, const char *keyword, Str *text) {
    const size_t keyword_bytes = strlen(keyword) + 1;
    for (Str rest = str_from(png, strlen(PNG_SIGNATURE)); rest.length >= CHUNK_FRAME_BYTES;) {
        const size_t length = big_endian(rest.data);
        if (length > rest.length - CHUNK_FRAME_BYTES)
            break;
        const Str data = str_slice(rest, CHUNK_HEAD_BYTES, CHUNK_HEAD_BYTES + length);
        if (str_is(str_slice(rest, 4, CHUNK_HEAD_BYTES), "tEXt") && length >= keyword_bytes &&
            strncasecmp(data.data, keyword, keyword_bytes) == 0) {
            *text = str_from(data, keyword_bytes);
            return true;
        }
        rest = str_from(rest, length + CHUNK_FRAME_BYTES);
    }
    return false;
}

static bool unpack_png(Str png, Buffer *out, Error *error) {
    Str encoded;
    if (!find_png_text(png, "ccv3", &encoded) && !find_png_text(png, "chara", &encoded))
        return FAIL(error, "the picture holds no character, or is cut short; many sites and image "
                           "editors remove it, so get the original file");
    return base64_decode(encoded, out) || out->overflowed ||
           FAIL(error, "the character in the picture is not base64");
}

static bool unpack_archive(Str bytes, Buffer *out, Error *error) {
    Zip *zip = zip_from_bytes(bytes, error);
    const bool ok = zip && zip_read_file(zip, "card.json", out, error);
    if (zip)
        zip_free(zip);
    return ok;
}

bool card_unpack(Str bytes, Buffer *json, Error *error) {
    Buffer packed = buffer_make(CARD_JSON_MAX_BYTES);
    bool ok = true;
    if (str_starts(bytes, STR(PNG_SIGNATURE)))
        ok = unpack_png(bytes, &packed, error);
    else if (zip_has_signature(bytes))
        ok = unpack_archive(bytes, &packed, error);
    else
        buffer_add(&packed, bytes);
    if (packed.overflowed)
        ok = FAIL(error, "its text is larger than %zu MiB", CARD_JSON_MAX_BYTES / MIB);
    ok = ok && text_decode(buffer_str(&packed), NULL, json, error);
    buffer_free(&packed);
    return ok;
}

bool card_file_read(const char *path, Buffer *json, Error *error) {
    Buffer bytes = buffer_make(CARD_FILE_MAX_BYTES);
    Error cause = {0};
    const bool ok = file_read(path, &bytes, error) &&
                    (card_unpack(buffer_str(&bytes), json, &cause) ||
                     FAIL(error, "%s is not a character card: %s", path, cause.message));
    error_clear(&cause);
    buffer_free(&bytes);
    return ok;
}

static bool has_card_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (strcasecmp(dot, ".png") == 0 || strcasecmp(dot, ".json") == 0 ||
                   strcasecmp(dot, ".charx") == 0);
}

static int is_card_entry(const struct dirent *entry) {
    return entry->d_name[0] != '.' && has_card_extension(entry->d_name);
}

Strings card_files_list(void) {
    static const char *const folders[] = {"", "cards/"};
    Strings paths = {0};
    for (size_t i = 0; i < COUNT(folders); i++) {
        char *folder = file_config_path(folders[i]);
        struct dirent **entries = NULL;
        const int count = scandir(folder, &entries, is_card_entry, alphasort);
        for (int entry = 0; entry < count; entry++) {
            strings_addf(&paths, "%s%s", folder, entries[entry]->d_name);
            free(entries[entry]);
        }
        free((void *)entries);
        free(folder);
    }
    return paths;
}

Str card_file_stem(const char *path) {
    const char *name = path_last_part(path);
    const char *dot = strrchr(name, '.');
    return dot ? (Str){name, (size_t)(dot - name)} : str(name);
}

char *card_file_find(const char *name) {
    const bool is_path = strchr(name, '/') || has_card_extension(name);
    if (is_path && access(name, F_OK) == 0)
        return xstrdup(name);
    Strings paths = card_files_list();
    char *found = NULL;
    for (size_t i = 0; i < paths.count && !found; i++) {
        const Str stem = card_file_stem(paths.items[i]);
        if (strcasecmp(stem.data, name) == 0 || str_equal_any_case(stem, str(name)))
            found = xstrdup(paths.items[i]);
    }
    strings_free(&paths);
    return found || !is_path ? found : xstrdup(name);
}
