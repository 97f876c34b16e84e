#include "ui/widget/editor.h"

#include <ctype.h>

#include "base/text.h"
#include "ui/term/glyph.h"
#include "ui/widget/pastes.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

Str editor_text(const Editor *editor) {
    return buffer_str(&editor->text);
}

size_t editor_line_start(Str text, size_t at) {
    while (at > 0 && text.data[at - 1] != '\n')
        at--;
    return at;
}

size_t editor_line_end(Str text, size_t at) {
    const char *end = memchr(text.data + at, '\n', text.length - at);
    return end ? (size_t)(end - text.data) : text.length;
}

static size_t glyph_before(Str text, size_t at) {
    return at > 0 ? glyph_start(text, at) : at;
}

static size_t glyph_after(Str text, size_t at) {
    return at < text.length ? glyph_end(text, at) : at;
}

static bool is_letter(char c) {
    return (unsigned char)c >= 0x80 || isalnum((unsigned char)c);
}

static bool is_not_space(char c) {
    return c != ' ' && c != '\n' && c != '\t';
}

static size_t run_before(Str text, size_t at, bool (*belongs)(char)) {
    while (at > 0 && !belongs(text.data[at - 1]))
        at--;
    while (at > 0 && belongs(text.data[at - 1]))
        at--;
    return at;
}

static size_t word_before(Str text, size_t at) {
    return run_before(text, at, is_letter);
}

static size_t space_before(Str text, size_t at) {
    return run_before(text, at, is_not_space);
}

static size_t word_after(Str text, size_t at) {
    while (at < text.length && !is_letter(text.data[at]))
        at++;
    while (at < text.length && is_letter(text.data[at]))
        at++;
    return at;
}

static size_t rest_of_line(Str text, size_t at) {
    return size_max(editor_line_end(text, at), glyph_after(text, at));
}

typedef enum { MOVE, DELETE, KILL } Effect;

static const struct {
    size_t (*target)(Str text, size_t at);
    Effect effect;
    int32_t keys[3];
} bindings[] = {
    {glyph_before, MOVE, {PRESS_LEFT, CONTROL('B')}},
    {glyph_after, MOVE, {PRESS_RIGHT, CONTROL('F')}},
    {word_before, MOVE, {WITH_ALT | 'b', WITH_ALT | PRESS_LEFT, WITH_CONTROL | PRESS_LEFT}},
    {word_after, MOVE, {WITH_ALT | 'f', WITH_ALT | PRESS_RIGHT, WITH_CONTROL | PRESS_RIGHT}},
    {editor_line_start, MOVE, {PRESS_HOME, CONTROL('A')}},
    {editor_line_end, MOVE, {PRESS_END, CONTROL('E')}},
    {glyph_before, DELETE, {PRESS_BACKSPACE}},
    {glyph_after, DELETE, {PRESS_DELETE, CONTROL('D')}},
    {space_before, KILL, {CONTROL('W')}},
    {word_before, KILL, {WITH_ALT | PRESS_BACKSPACE}},
    {word_after, KILL, {WITH_ALT | 'd'}},
    {editor_line_start, KILL, {CONTROL('U')}},
    {rest_of_line, KILL, {CONTROL('K')}},
};

// A NUL or a bad byte becomes U+FFFD. What lies between them is copied at once.
static void add_clean(Buffer *out, Str text) {
    size_t start = 0;
    for (size_t at = 0; at < text.length;) {
        const size_t here = at;
        const unsigned char byte = (unsigned char)text.data[at];
        if (byte > 0 && byte < 0x80) {
            at++;
        } else if (text_next(text, &at) <= 0) {
            buffer_add(out, str_slice(text, start, here));
            text_add(out, REPLACEMENT_CHARACTER);
            start = at;
        }
    }
    buffer_add(out, str_from(text, start));
}

bool editor_replace(Editor *editor, size_t from, size_t to, Str text) {
    const Str old = editor_text(editor);
    Buffer changed = buffer_make(EDITOR_LIMIT);
    buffer_add(&changed, str_slice(old, 0, from));
    add_clean(&changed, text);
    const size_t cursor = changed.length;
    if (!buffer_add(&changed, str_from(old, to))) {
        buffer_free(&changed);
        return false;
    }
    pastes_cut(&editor->pastes, old, from, to);
    if (!editor->typing) {
        free(editor->undone);
        editor->undone = buffer_take(&editor->text);
        editor->undone_cursor = editor->cursor;
    }
    buffer_free(&editor->text);
    editor->text = changed;
    editor->cursor = cursor;
    return true;
}

void editor_set(Editor *editor, Str text) {
    editor->typing = false;
    editor_replace(editor, 0, editor->text.length, text);
}

static void apply(Editor *editor, size_t target, Effect effect) {
    const size_t from = size_min(target, editor->cursor);
    const size_t to = size_max(target, editor->cursor);
    if (effect == KILL && from < to) {
        free(editor->killed);
        editor->killed = str_copy(str_slice(editor_text(editor), from, to));
    }
    if (effect == MOVE)
        editor->cursor = target;
    else if (from < to)
        editor_replace(editor, from, to, STR(""));
}

static void insert(Editor *editor, Str text) {
    editor_replace(editor, editor->cursor, editor->cursor, text);
}

static void undo(Editor *editor) {
    const size_t cursor = editor->undone_cursor;
    if (!editor->undone)
        return;
    editor_set(editor, str(editor->undone));
    editor->cursor = cursor;
}

bool editor_key(Editor *editor, const Key *key) {
    const bool typed = key->text.length > 0 && key->code != PRESS_PASTE;
    editor->typing &= typed;
    if (key->text.length > 0) {
        const size_t from = editor->cursor;
        insert(editor, key->text);
        if (!typed)
            pastes_add(&editor->pastes, str_slice(editor_text(editor), from, editor->cursor));
        editor->typing = typed;
        return true;
    }
    switch (key->code) {
    case CONTROL('@'): // the table's empty places
        return false;
    case CONTROL('J'):
    case WITH_ALT | PRESS_ENTER:
    case WITH_SHIFT | PRESS_ENTER:
        insert(editor, STR("\n"));
        return true;
    case CONTROL('Y'):
        insert(editor, str(editor->killed));
        return true;
    case CONTROL('_'):
        undo(editor);
        return true;
    default:
        break;
    }
    for (size_t i = 0; i < COUNT(bindings); i++) {
        for (size_t k = 0; k < COUNT(bindings[i].keys); k++) {
            if (bindings[i].keys[k] == key->code) {
                apply(editor, bindings[i].target(editor_text(editor), editor->cursor),
                      bindings[i].effect);
                return true;
            }
        }
    }
    return false;
}

void editor_free(Editor *editor) {
    buffer_free(&editor->text);
    free(editor->killed);
    free(editor->undone);
    strings_free(&editor->pastes);
    *editor = (Editor){0};
}
