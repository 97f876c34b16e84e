#include "schema/uri.h"

#include <ctype.h>

size_t uri_scheme_length(Str uri) {
    for (size_t i = 0; i < uri.length; i++) {
        const int c = (unsigned char)uri.data[i];
        if (c == ':')
            return i ? i + 1 : 0;
        if (c >= 0x80 || !(isalpha(c) || (i && (isdigit(c) || c == '+' || c == '-' || c == '.'))))
            break;
    }
    return 0;
}

static size_t path_start(Str uri) {
    size_t at = uri_scheme_length(uri);
    if (str_starts(str_from(uri, at), STR("//")))
        for (at += 2; at < uri.length && uri.data[at] != '/';)
            at++;
    return at;
}

// Leaves `uri` ending in a slash, or with an empty path.
static void drop_last_segment(Buffer *uri, size_t path) {
    size_t end = uri->length;
    while (end > path && uri->data[end - 1] != '/')
        end--;
    buffer_truncate(uri, end);
}

char *uri_resolve(Str base, Str reference) {
    if (!reference.length || uri_scheme_length(reference))
        return str_copy(reference.length ? reference : base);
    if (str_starts(reference, STR("//")))
        return xformat("%.*s%.*s", (int)uri_scheme_length(base), base.data, STR_ARGS(reference));
    const size_t path = path_start(base);
    Buffer uri = buffer_make(BUFFER_DERIVED);
    buffer_add(&uri, reference.data[0] == '/' ? str_slice(base, 0, path) : base);
    drop_last_segment(&uri, path);
    if (reference.data[0] != '/' && uri.length == path && path > uri_scheme_length(base))
        buffer_add_char(&uri, '/');
    while (reference.length) {
        const size_t slash = str_find(reference, STR("/"));
        const Str segment = slash == NOT_FOUND ? reference : str_slice(reference, 0, slash + 1);
        reference = str_from(reference, segment.length);
        const bool goes_up = str_is(segment, "../") || str_is(segment, "..");
        if (goes_up && uri.length > path + 1) {
            buffer_truncate(&uri, uri.length - 1);
            drop_last_segment(&uri, path);
        } else if (!goes_up && !str_is(segment, "./") && !str_is(segment, ".")) {
            buffer_add(&uri, segment);
        }
    }
    return buffer_take(&uri);
}

int uri_escape(Str text) {
    if (text.length < 3 || text.data[0] != '%' || !isxdigit((unsigned char)text.data[1]) ||
        !isxdigit((unsigned char)text.data[2]))
        return -1;
    return (int)strtol((char[]){text.data[1], text.data[2], '\0'}, NULL, 16);
}

void uri_add_decoded(Buffer *out, Str text) {
    for (size_t i = 0; i < text.length; i++) {
        const int byte = uri_escape(str_from(text, i));
        buffer_add_char(out, (char)(byte < 0 ? text.data[i] : byte));
        i += byte < 0 ? 0 : 2;
    }
}
