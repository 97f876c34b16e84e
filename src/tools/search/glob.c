#include "tools/search/glob.h"

#include <ctype.h>

#include "base/buffer.h"

static void add_literal(Buffer *source, char c) {
    if (ispunct((unsigned char)c))
        buffer_add_char(source, '\\');
    buffer_add_char(source, c);
}

// Returns how much of `rest`, which starts with "[", is a class; 0 if it is never closed.
static size_t add_class(Buffer *source, Str rest) {
    const bool negated = str_starts(rest, STR("[!")) || str_starts(rest, STR("[^"));
    const size_t first = 1 + negated;
    const size_t length = str_find(str_from(rest, first + 1), STR("]"));
    if (length == NOT_FOUND)
        return 0;
    // Folders such as app/[slug] are common, so the class also matches itself.
    const size_t end = first + 1 + length;
    buffer_add(source, STR("(?:"));
    for (size_t i = 0; i <= end; i++)
        add_literal(source, rest.data[i]);
    buffer_add(source, negated ? STR("|[^/") : STR("|["));
    for (size_t i = first; i < end; i++) {
        if (rest.data[i] == '-' && i > first && i + 1 < end && rest.data[i - 1] <= rest.data[i + 1])
            buffer_add_char(source, '-');
        else
            add_literal(source, rest.data[i]);
    }
    buffer_add(source, STR("])"));
    return end + 1;
}

// Returns how much of `rest` it took.
static size_t add_next(Buffer *source, Str rest, size_t *open_braces) {
    static const struct {
        const char *glob, *source;
    } wildcards[] = {{"**/", "(?:.*/)?"}, {"**", ".*"}, {"*", "[^/]*"}, {"?", "[^/]"}};
    for (size_t i = 0; i < COUNT(wildcards); i++) {
        if (str_starts(rest, str(wildcards[i].glob))) {
            buffer_add(source, str(wildcards[i].source));
            return strlen(wildcards[i].glob);
        }
    }
    const char c = rest.data[0];
    const size_t class_length = c == '[' ? add_class(source, rest) : 0;
    if (class_length)
        return class_length;
    if (c == '{') {
        buffer_add(source, STR("(?:"));
        ++*open_braces;
    } else if ((c == ',' || c == '}') && *open_braces) {
        buffer_add_char(source, c == ',' ? '|' : ')');
        *open_braces -= c == '}';
    } else {
        const bool is_escape = c == '\\' && rest.length > 1;
        add_literal(source, rest.data[is_escape]);
        return 1 + is_escape;
    }
    return 1;
}

Pattern *glob_compile(Str glob, Error *error) {
    glob.length -= str_ends(glob, STR("/"));
    const bool is_anchored = str_contains(glob, STR("/"));
    glob = str_from(glob, str_starts(glob, STR("./")) ? 2 : str_starts(glob, STR("/")));
    if (str_is(glob, ".") || glob.length == 0)
        glob = STR("**");
    Buffer source = buffer_make(BUFFER_DERIVED);
    buffer_add(&source, is_anchored ? STR("(?i)^") : STR("(?i)(?:^|/)"));
    size_t open_braces = 0;
    for (Str rest = glob; rest.length;)
        rest = str_from(rest, add_next(&source, rest, &open_braces));
    // "src/*" means the files of src alone.
    buffer_add(&source, str_contains(glob, STR("*")) ? STR("$") : STR("(?:/|$)"));
    Pattern *pattern =
        open_braces ? NULL : pattern_compile(buffer_str(&source), PATTERN_UNICODE, NULL);
    if (!pattern)
        error_set(error, "the glob is not well formed; an example is src/**/*.{c,h}");
    buffer_free(&source);
    return pattern;
}

// Whether ripgrep reads it alike: no classes, and braces with neither nesting nor empty choices.
static bool is_simple(Str name) {
    bool in_braces = false;
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (c == '{' && !in_braces)
            in_braces = true;
        else if ((c == ',' || c == '}') && in_braces && !strchr("{,", name.data[i - 1]))
            in_braces = c == ',';
        else if (!isascii(c) || !(isalnum(c) || strchr("*._-", c)))
            return false;
    }
    return !in_braces && !str_contains(name, STR("**"));
}

char *glob_for_names(Str glob) {
    Str name = STR("");
    for (Str rest = glob; str_split(&rest, '/', &name);)
        continue;
    // With no star, it may name a folder.
    if (!str_contains(glob, STR("*")) || !name.length || !is_simple(name))
        return NULL;
    Buffer names = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (isalpha(c))
            buffer_addf(&names, "[%c%c]", tolower(c), toupper(c));
        else
            buffer_add_char(&names, c);
    }
    return buffer_take(&names);
}
