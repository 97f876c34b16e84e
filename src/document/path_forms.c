#include "document/path_forms.h"

#include <ctype.h>

#include "base/buffer.h"

char *path_percent_decode(Str text) {
    Buffer path = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0; at < text.length; at++) {
        const char *c = text.data + at;
        if (*c == '%' && at + 2 < text.length && isxdigit((unsigned char)c[1]) &&
            isxdigit((unsigned char)c[2])) {
            buffer_add_char(&path, (char)strtol((char[]){c[1], c[2], '\0'}, NULL, 16));
            at += 2;
        } else {
            buffer_add_char(&path, *c);
        }
    }
    return buffer_take(&path);
}

// What stands between "file://" and the next slash is this machine's name.
static char *take_file_url(Str *rest) {
    size_t end = 0;
    while (end < rest->length && !isspace((unsigned char)rest->data[end]))
        end++;
    const Str after_scheme = str_slice(*rest, strlen("file://"), end);
    *rest = str_from(*rest, end);
    return path_percent_decode(str_from(after_scheme, str_find(after_scheme, STR("/"))));
}

char *path_take_word(Str *rest) {
    *rest = str_trim(*rest);
    if (str_starts(*rest, STR("file://")))
        return take_file_url(rest);
    Buffer word = buffer_make(BUFFER_DERIVED);
    char quote = '\0';
    size_t at = 0;
    for (; at < rest->length && (quote || !isspace((unsigned char)rest->data[at])); at++) {
        const char c = rest->data[at];
        if (c == quote)
            quote = '\0';
        else if (!quote && (c == '\'' || c == '"'))
            quote = c;
        else if (c == '\\' && quote != '\'' && at + 1 < rest->length)
            buffer_add_char(&word, rest->data[++at]);
        else
            buffer_add_char(&word, c);
    }
    *rest = str_from(*rest, at);
    return buffer_take(&word);
}
