#include "guard/scan/lookahead.h"

#include "base/text.h"

enum { BACK_LIMIT = 64 };

static bool is_in(const char *set, int byte) {
    return byte > 0 && strchr(set, byte) != NULL;
}

Look look_within(const Look *look, size_t length) {
    Look inner = {look->text, look->at, look->open, false};
    if (look->text.length - look->at >= length) {
        inner.text = text_head(look->text, look->at + length);
        inner.open = false;
    }
    return inner;
}

bool look_join(Look *look, const Look *inner, bool found) {
    look->starved |= inner->starved;
    if (found)
        look->at = inner->at;
    return found;
}

bool look_sees_any(Look *look, const char *set) {
    return is_in(set, look_peek(look));
}

bool look_sees(Look *look, const char *word) {
    Look ahead = *look;
    for (; *word && look_peek(&ahead) == (unsigned char)*word; word++)
        ahead.at++;
    look->starved = ahead.starved;
    return *word == '\0';
}

bool look_take(Look *look, const char *word) {
    const bool found = look_sees(look, word);
    if (found)
        look->at += strlen(word);
    return found;
}

Str look_skip(Look *look, const char *set) {
    const size_t from = look->at;
    while (look_sees_any(look, set))
        look->at++;
    return look_since(look, from);
}

bool look_past(Look *look, const char *word, Str *before) {
    const Str rest = str_from(look->text, look->at);
    const size_t offset = str_find(rest, str(word));
    const bool found = offset != NOT_FOUND;
    *before = str_slice(rest, 0, offset);
    look->at += before->length + (found ? strlen(word) : 0);
    look->starved |= !found && look->open;
    return found;
}

Str look_since(const Look *look, size_t from) {
    return str_slice(look->text, from, look->at);
}

int look_back(const Look *look, const char *set) {
    for (size_t at = look->at; at > 0; at--) {
        const int byte = (unsigned char)look->text.data[at - 1];
        if (!is_in(set, byte))
            return byte;
        if (look->at - at == BACK_LIMIT)
            return ' ';
    }
    return LOOK_END;
}
