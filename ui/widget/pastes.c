#include "ui/widget/pastes.h"

#include <wchar.h>

#include "base/text.h"

enum { PASTES_KEPT = 100, FIRST_UNSPACED_SCRIPT = 0x2E80 };

static bool has_several_words(Str text) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        if (c <= ' ' || c == L'\u00A0' || (c >= L'\u2000' && c <= L'\u200B') ||
            c >= FIRST_UNSPACED_SCRIPT)
            return true;
    }
    return false;
}

static char *take_out(Strings *pastes, size_t index) {
    char *paste = pastes->items[index];
    LIST_REMOVE(*pastes, index);
    return paste;
}

void pastes_add(Strings *pastes, Str pasted) {
    if (!has_several_words(str_trim(pasted)))
        return;
    if (pastes->count == PASTES_KEPT)
        free(take_out(pastes, 0));
    strings_add(pastes, str_trim(pasted));
}

void pastes_cut(Strings *pastes, Str text, size_t from, size_t to) {
    Strings remains = {0};
    for (size_t i = pastes->count; i-- > 0;) {
        // Whatever is found this near reaches into the change.
        const Str paste = str(pastes->items[i]);
        const size_t near = from - size_min(from, paste.length - 1);
        const size_t found = str_find(str_slice(text, near, to + paste.length - 1), paste);
        if (found == NOT_FOUND)
            continue;
        const size_t start = near + found;
        const size_t end = start + paste.length;
        if (from <= start && end <= to)
            continue; // undo or the history may bring it back whole
        strings_add(&remains, str_slice(text, start, size_max(from, start)));
        strings_add(&remains, str_slice(text, size_min(to, end), end));
        free(take_out(pastes, i));
    }
    for (size_t i = 0; i < remains.count; i++)
        pastes_add(pastes, str(remains.items[i]));
    strings_free(&remains);
}

static bool is_quoted(Str text, size_t from, size_t to) {
    return to - from >= 2 && text.data[from] == text.data[to - 1] &&
           strchr("\"'`", text.data[from]);
}

// Quotation marks around a paste, typed or pasted with it, give way to the span's own.
static void mark(bool *pasted, Str message, size_t from, size_t to) {
    while (from > 0 && to < message.length && is_quoted(message, from - 1, to + 1)) {
        from--;
        to++;
    }
    memset(pasted + from, true, to - from);
}

// Nothing in it can close the span, or a quotation that the user opened before it.
static void add_span(Buffer *out, Str paste) {
    while (is_quoted(paste, 0, paste.length))
        paste = str_slice(paste, 1, paste.length - 1);
    buffer_add(out, STR(" `"));
    text_add_unquoted(out, paste);
    buffer_add(out, STR("` "));
}

char *pastes_quote(const Strings *pastes, Str message) {
    bool *pasted = xcalloc(message.length + 1, sizeof *pasted);
    for (size_t i = 0; i < pastes->count; i++) {
        const Str paste = str(pastes->items[i]);
        for (size_t at = 0, found = 0;
             (found = str_find(str_from(message, at), paste)) != NOT_FOUND;
             at += found + paste.length)
            mark(pasted, message, at + found, at + found + paste.length);
    }
    Buffer words = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0, end = 0; at < message.length; at = end) {
        while (end < message.length && pasted[end] == pasted[at])
            end++;
        if (pasted[at])
            add_span(&words, str_slice(message, at, end));
        else
            buffer_add(&words, str_slice(message, at, end));
    }
    free(pasted);
    return buffer_take(&words);
}
