#include "guard/scan/lookahead.h"

#include "base/text.h"

enum { BACK_LIMIT = 64 };

static bool is_in(const char *set, int byte) {
    return byte > 0 && strchr(set, byte) != NULL;
}

Lookahead lookahead_within(const Lookahead *scan, size_t length) {
    Lookahead inner = {scan->text, scan->at, scan->open, false};
    if (scan->text.length - scan->at >= length) {
        inner.text = text_head(scan->text, scan->at + length);
        inner.open = false;
    }
    return inner;
}

bool lookahead_join(Lookahead *scan, const Lookahead *inner, bool found) {
    scan->needs_more |= inner->needs_more;
    if (found)
        scan->at = inner->at;
    return found;
}

bool lookahead_sees_any(Lookahead *scan, const char *set) {
    return is_in(set, lookahead_peek(scan));
}

bool lookahead_sees(Lookahead *scan, const char *word) {
    Lookahead ahead = *scan;
    for (; *word && lookahead_peek(&ahead) == (unsigned char)*word; word++)
        ahead.at++;
    scan->needs_more = ahead.needs_more;
    return *word == '\0';
}

bool lookahead_take(Lookahead *scan, const char *word) {
    const bool found = lookahead_sees(scan, word);
    if (found)
        scan->at += strlen(word);
    return found;
}

Str lookahead_skip(Lookahead *scan, const char *set) {
    const size_t from = scan->at;
    while (lookahead_sees_any(scan, set))
        scan->at++;
    return lookahead_since(scan, from);
}

bool lookahead_past(Lookahead *scan, const char *word, Str *before) {
    const Str rest = str_from(scan->text, scan->at);
    const size_t offset = str_find(rest, str(word));
    const bool found = offset != NOT_FOUND;
    *before = str_slice(rest, 0, offset);
    scan->at += before->length + (found ? strlen(word) : 0);
    scan->needs_more |= !found && scan->open;
    return found;
}

Str lookahead_since(const Lookahead *scan, size_t from) {
    return str_slice(scan->text, from, scan->at);
}

int lookahead_back(const Lookahead *scan, const char *set) {
    for (size_t at = scan->at; at > 0; at--) {
        const int byte = (unsigned char)scan->text.data[at - 1];
        if (!is_in(set, byte))
            return byte;
        if (scan->at - at == BACK_LIMIT)
            return ' ';
    }
    return LOOKAHEAD_END;
}
