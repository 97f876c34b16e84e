#include "guard/private_files.h"

#include <ctype.h>
#include <fnmatch.h>
#include <limits.h>

#include "base/asset.h"
#include "base/bytes.h"
#include "base/path.h"

typedef struct {
    char *glob;     // in lower case, without the "!" and the slashes at its ends
    size_t parts;   // how many parts of a path it spans
    Str head, tail; // its literal start and end, which rule out most names without fnmatch
    bool folder, exception;
} PrivatePattern;

// The first or the last few bytes of a name, hashed.
enum { EDGE_BYTES = 3, EDGE_BITS = 13 };
typedef struct {
    uint8_t bits[(1 << EDGE_BITS) / CHAR_BIT];
} Edges;

// What editors and people add to the name of a copy.
static const struct {
    const char *head, *tail;
} copies[] = {{"", "~"},     {"", ".bak"},  {"", ".backup"}, {"", ".old"},
              {"", ".orig"}, {"", ".save"}, {".", ".swp"},   {"#", "#"}};

struct PrivateFiles {
    // A name that a pattern matches has one of these, unless some pattern has neither.
    Edges starts, ends;
    bool has_open_pattern;
    bool ends_copy[UINT8_MAX + 1]; // by a byte: the marks of copies that are too short for `ends`
    LIST(PrivatePattern) patterns;
    char *workspace;
    char *hidden_in_home; // "/home/me/."; NULL if the workspace starts like that
};

static void lower_case(char *text) {
    for (; *text; text++)
        if (byte_is_upper(*text))
            *text = (char)tolower(*text);
}

// Two bytes that differ only in case get the same place.
static uint32_t edge_place(const char *bytes) {
    uint32_t key = 0;
    for (size_t i = 0; i < EDGE_BYTES; i++)
        key = key << CHAR_BIT | (uint8_t)bytes[i] | ('a' - 'A');
    return key * UINT32_C(0x9E3779B1) >> (32 - EDGE_BITS);
}

static void edges_add(Edges *edges, const char *bytes) {
    const uint32_t place = edge_place(bytes);
    edges->bits[place / CHAR_BIT] |= (uint8_t)(1U << place % CHAR_BIT);
}

static bool edges_have(const Edges *edges, const char *bytes) {
    const uint32_t place = edge_place(bytes);
    return edges->bits[place / CHAR_BIT] >> place % CHAR_BIT & 1;
}

static void note_edge(PrivateFiles *files, const PrivatePattern *pattern) {
    const Str tail = str(path_last_part(pattern->tail.data));
    const bool is_literal = !strpbrk(pattern->glob, "*?[\\");
    if (pattern->parts == 1 && pattern->head.length >= EDGE_BYTES)
        edges_add(&files->starts, pattern->head.data);
    else if (tail.length >= EDGE_BYTES)
        edges_add(&files->ends, tail.data + tail.length - EDGE_BYTES);
    else if (!is_literal) // else only a name too short to have edges matches
        files->has_open_pattern = true;
}

static void add_pattern(PrivateFiles *files, Str line) {
    PrivatePattern pattern = {
        .parts = 1, .exception = str_starts(line, STR("!")), .folder = str_ends(line, STR("/"))};
    line = str_slice(line, pattern.exception, line.length - pattern.folder);
    if (str_ends(line, STR("/**"))) {
        line.length -= 3;
        pattern.folder = true;
    }
    static const char *const anywhere[] = {"~/", "./", "/", "**/"};
    for (size_t i = 0; i < COUNT(anywhere); i++)
        if (str_starts(line, str(anywhere[i])))
            line = str_from(line, strlen(anywhere[i]));
    pattern.glob = str_copy(line);
    lower_case(pattern.glob);
    pattern.head = (Str){pattern.glob, strcspn(pattern.glob, "*?[\\")};
    pattern.tail = str(pattern.glob);
    for (const char *c = pattern.glob; *c; c++) {
        pattern.parts += *c == '/';
        if (strchr("*?]\\", *c))
            pattern.tail = str(c + 1);
    }
    LIST_PUSH(files->patterns, pattern);
    if (!pattern.exception)
        note_edge(files, &pattern);
}

PrivateFiles *private_files_new(const Settings *settings, const char *workspace) {
    PrivateFiles *files = xcalloc(1, sizeof *files);
    files->workspace = xstrdup(strcmp(workspace, "/") == 0 ? "" : workspace);
    Str rest = asset_text("data/private-files.txt");
    for (Str line; str_split(&rest, '\n', &line);)
        if (line.length && line.data[0] != '#')
            add_pattern(files, line);
    for (size_t i = 0; i < settings->private_files.count; i++) {
        const Str own = str(settings->private_files.items[i]);
        add_pattern(files, own);
        // As in .gitignore, people expect a bare name to cover a folder too.
        char *as_folder = xformat("%.*s/", STR_ARGS(own));
        if (!str_ends(own, STR("/")))
            add_pattern(files, str(as_folder));
        free(as_folder);
    }

    for (size_t i = 0; i < COUNT(copies); i++) {
        const Str tail = str(copies[i].tail);
        if (tail.length >= EDGE_BYTES)
            edges_add(&files->ends, tail.data + tail.length - EDGE_BYTES);
        else if (tail.length)
            files->ends_copy[(uint8_t)tail.data[tail.length - 1]] = true;
    }

    char *home = path_home()[0] ? path_resolve("/", path_home()) : NULL;
    char *hidden = home ? xformat("%s/.", home[1] ? home : "") : NULL;
    if (hidden && !str_starts(str(workspace), str(hidden)))
        files->hidden_in_home = xstrdup(hidden);
    free(hidden);
    free(home);
    return files;
}

void private_files_free(PrivateFiles *files) {
    if (!files)
        return;
    for (size_t i = 0; i < files->patterns.count; i++)
        free(files->patterns.items[i].glob);
    free(files->patterns.items);
    free(files->workspace);
    free(files->hidden_in_home);
    free(files);
}

// Whether the pattern matches the parts of `path` that end just before `end`.
static bool matches_up_to(const PrivatePattern *pattern, const char *path, char *end) {
    const Str tail = pattern->tail;
    if (tail.length &&
        ((size_t)(end - path) < tail.length || end[-1] != tail.data[tail.length - 1] ||
         memcmp(end - tail.length, tail.data, tail.length) != 0))
        return false;
    char *start = end;
    for (size_t parts = pattern->parts; start > path; start--)
        if (start[-1] == '/' && --parts == 0)
            break;
    if (!str_starts((Str){start, (size_t)(end - start)}, pattern->head))
        return false;
    const char kept = *end;
    *end = '\0';
    const bool matched = fnmatch(pattern->glob, start, FNM_PATHNAME) == 0;
    *end = kept;
    return matched;
}

static bool matches(const PrivatePattern *pattern, char *path, char *end) {
    if (!pattern->folder)
        return end[-1] != '/' && matches_up_to(pattern, path, end);
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;)
        if (matches_up_to(pattern, path, slash))
            return true;
    return false;
}

static bool is_listed(const PrivateFiles *files, char *path, char *end) {
    for (size_t i = files->patterns.count; i-- > 0;)
        if (matches(&files->patterns.items[i], path, end))
            return !files->patterns.items[i].exception;
    return false;
}

// Turns the path of a backup, or of an editor's copy, into that of its original. Returns the new
// end, or NULL if it is no such copy.
static char *cut_to_original(char *path, const char *end) {
    char *name = strrchr(path, '/') + 1;
    for (size_t i = 0; i < COUNT(copies); i++) {
        Str rest = {name, (size_t)(end - name)};
        const Str tail = str(copies[i].tail);
        if (!str_ends(rest, tail) || !str_take_prefix(&rest, str(copies[i].head)) ||
            rest.length <= tail.length)
            continue;
        rest.length -= tail.length;
        memmove(name, rest.data, rest.length);
        name[rest.length] = '\0';
        return name + rest.length;
    }
    return NULL;
}

bool private_files_may_match_name(const PrivateFiles *files, Str name) {
    return files->has_open_pattern || name.length < EDGE_BYTES || name.data[0] == '.' ||
           edges_have(&files->starts, name.data) ||
           edges_have(&files->ends, name.data + name.length - EDGE_BYTES) ||
           files->ends_copy[(uint8_t)name.data[name.length - 1]];
}

bool private_files_match(const PrivateFiles *files, const char *path) {
    char full[2 * PATH_MAX];
    if (strlen(files->workspace) + strlen(path) + 2 > sizeof full)
        return true;
    const bool is_root = strcmp(path, ".") == 0 || strcmp(path, "./") == 0;
    char *end = path[0] == '/' ? full : stpcpy(stpcpy(full, files->workspace), "/");
    end = stpcpy(end, is_root ? "" : path);
    if (files->hidden_in_home && str_starts(str(full), str(files->hidden_in_home)))
        return true;
    bool may_match = false;
    for (Str rest = {full + 1, (size_t)(end - full) - 1}, name;
         !may_match && str_split(&rest, '/', &name);)
        may_match = private_files_may_match_name(files, name);
    if (!may_match)
        return false;

    lower_case(full);
    if (is_listed(files, full, end))
        return true;
    end = cut_to_original(full, end);
    return end && is_listed(files, full, end);
}

bool private_files_check_link(const PrivateFiles *files, const char *path, Error *error) {
    char *link = path_read_link(NULL, path);
    char *target = link ? path_resolve("/", path) : NULL;
    const bool ok = !target || !private_files_match(files, target) ||
                    private_files_match(files, path) ||
                    FAIL(error, "%s is a link to the private file %s; to send that, name it",
                         strrchr(path, '/') + 1, target);
    free(target);
    free(link);
    return ok;
}
