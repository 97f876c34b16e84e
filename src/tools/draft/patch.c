#include "tools/draft/patch.h"

#include "base/printable.h"
#include "base/text.h"
#include "tools/draft/git.h"

enum { BINARY_LINE_BYTES = 52, STORED_BLOCK_BYTES = 65535, ADLER_MODULUS = 65521 };

static bool may_be_printed(Str text) {
    for (size_t at = 0; at < text.length;) {
        const bool ends_line = str_starts(str_from(text, at), STR("\r\n"));
        const int32_t c = text_next(text, &at);
        if (c == TEXT_INVALID || (printable_is_control(c) && !ends_line))
            return false;
    }
    return true;
}

// In quotes, with octal escapes, unless it is plain ASCII.
static void add_name(Buffer *out, const char *side, const char *path) {
    Buffer escaped = buffer_make(BUFFER_DERIVED);
    for (const unsigned char *c = (const unsigned char *)path; *c; c++) {
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            buffer_addf(&escaped, "\\%03o", *c);
        else
            buffer_add_char(&escaped, (char)*c);
    }
    const char *quote = escaped.length > strlen(path) || strchr(path, ' ') ? "\"" : "";
    buffer_addf(out, "%s%s/%s%s", quote, side, escaped.data, quote);
    buffer_free(&escaped);
}

static void add_big_endian(Buffer *out, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(value >> shift));
}

// A zlib stream of blocks that are stored as they are.
static void add_zlib(Buffer *out, Str bytes) {
    buffer_add(out, STR("\x78\x01"));
    Str rest = bytes;
    do {
        const Str block = str_slice(rest, 0, STORED_BLOCK_BYTES);
        rest = str_from(rest, block.length);
        const char header[] = {(char)(rest.length == 0), (char)block.length,
                               (char)(block.length >> 8), (char)~block.length,
                               (char)(~block.length >> 8)};
        buffer_add(out, (Str){header, sizeof header});
        buffer_add(out, block);
    } while (rest.length);
    uint32_t sum = 1;
    uint32_t sum_of_sums = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        sum = (sum + (unsigned char)bytes.data[i]) % ADLER_MODULUS;
        sum_of_sums = (sum_of_sums + sum) % ADLER_MODULUS;
    }
    add_big_endian(out, sum_of_sums << 16 | sum);
}

static void add_base85_line(Buffer *out, Str bytes) {
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                 "!#$%&()*+-;<=>?@^_`{|}~";
    buffer_add_char(out, digits[9 + bytes.length]); // the length, from A for 1
    for (size_t at = 0; at < bytes.length; at += 4) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 4; i++)
            group = group << 8 | (i < bytes.length ? (unsigned char)bytes.data[i] : 0U);
        char encoded[5];
        for (size_t i = sizeof encoded; i-- > 0; group /= 85)
            encoded[i] = digits[group % 85];
        buffer_add(out, (Str){encoded, sizeof encoded});
    }
    buffer_add_char(out, '\n');
}

static void add_literal(Buffer *out, Str bytes) {
    Buffer stream = buffer_make(BUFFER_DERIVED);
    add_zlib(&stream, bytes);
    buffer_addf(out, "literal %zu\n", bytes.length);
    for (size_t at = 0; at < stream.length; at += BINARY_LINE_BYTES)
        add_base85_line(out, str_slice(buffer_str(&stream), at, at + BINARY_LINE_BYTES));
    buffer_add_char(out, '\n');
    buffer_free(&stream);
}

// One file before and after. Either side is NULL for nothing.
typedef struct {
    const char *path;
    const Snapshot *before, *after;
} FilePatch;

static Str bytes_of(const Snapshot *side) {
    return side ? buffer_str(&side->bytes) : STR("");
}

// Git checks a binary hunk against the ids of both sides. A side that is missing has zeros.
static bool add_binary(const Draft *draft, const FilePatch *patch, Buffer *out, Error *error) {
    const Snapshot *sides[] = {patch->before, patch->after};
    const Workspace *layers[] = {draft->overlay.real, &draft->overlay.upper};
    Buffer ids[] = {buffer_make(BUFFER_DERIVED), buffer_make(BUFFER_DERIVED)};
    bool ok = true;
    for (size_t i = 0; i < COUNT(sides) && ok; i++) {
        char *file = workspace_absolute(layers[i], patch->path);
        if (sides[i] && S_ISLNK(sides[i]->status.st_mode))
            ok = FAIL(error, "the target of the link %s cannot be printed", patch->path);
        else if (sides[i])
            ok = git_add_blob_id(draft, file, &ids[i], error);
        free(file);
    }
    for (size_t i = 0; i < COUNT(ids); i++)
        while (ids[i].length < ids[!i].length)
            buffer_add_char(&ids[i], '0');
    buffer_addf(out, "index %s..%s\nGIT binary patch\n", buffer_text(&ids[0]),
                buffer_text(&ids[1]));
    add_literal(out, bytes_of(patch->after));
    buffer_free(&ids[0]);
    buffer_free(&ids[1]);
    return ok;
}

static unsigned git_mode(const Snapshot *side) {
    if (!side)
        return 0;
    if (S_ISLNK(side->status.st_mode))
        return 0120000;
    return side->status.st_mode & S_IXUSR ? 0100755 : 0100644;
}

static void add_side(Buffer *out, const char *mark, const char *side, const char *path) {
    buffer_addf(out, "%s %s", mark, path ? "" : "/dev/null");
    if (path)
        add_name(out, side, path);
    buffer_add_char(out, '\n');
}

static bool add_file(const Draft *draft, FilePatch patch, Buffer *out, Error *error) {
    const unsigned old_mode = git_mode(patch.before);
    const unsigned new_mode = git_mode(patch.after);
    const bool same_bytes = str_equal(bytes_of(patch.before), bytes_of(patch.after));
    if (old_mode == new_mode && same_bytes)
        return true;
    buffer_add(out, STR("diff --git "));
    add_name(out, "a", patch.path);
    buffer_add_char(out, ' ');
    add_name(out, "b", patch.path);
    buffer_add_char(out, '\n');
    if (!old_mode || !new_mode)
        buffer_addf(out, "%s file mode %o\n", new_mode ? "new" : "deleted", old_mode | new_mode);
    else if (old_mode != new_mode)
        buffer_addf(out, "old mode %o\nnew mode %o\n", old_mode, new_mode);
    if (same_bytes)
        return true;
    if (!may_be_printed(bytes_of(patch.before)) || !may_be_printed(bytes_of(patch.after)))
        return add_binary(draft, &patch, out, error);
    add_side(out, "---", "a", patch.before ? patch.path : NULL);
    add_side(out, "+++", "b", patch.after ? patch.path : NULL);
    diff_write(bytes_of(patch.before), bytes_of(patch.after), out);
    return true;
}

static const Snapshot *unless_folder(const Snapshot *side) {
    return side->exists && !S_ISDIR(side->status.st_mode) ? side : NULL;
}

bool patch_write(const Draft *draft, const Review *review, Buffer *out, Error *error) {
    bool ok = true;
    for (size_t i = 0; i < review->rows.count && ok; i++) {
        const FileChange *change = &review->rows.items[i].change;
        if (review->rows.items[i].kind >= ROW_CONFLICT)
            continue;
        FilePatch patch = {change->path, unless_folder(&change->before),
                           unless_folder(&change->after)};
        // For git, a file that becomes a link is deleted and then made.
        if (patch.before && patch.after &&
            (git_mode(patch.before) ^ git_mode(patch.after)) > 0777) {
            ok = add_file(draft, (FilePatch){patch.path, patch.before, NULL}, out, error);
            patch.before = NULL;
        }
        ok = ok && add_file(draft, patch, out, error);
    }
    return ok;
}
