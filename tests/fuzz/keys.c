// What a terminal sends, typed into an editor: the text stays valid, with the cursor between two
// characters and in view. The first byte is the size of a read.
#include <assert.h>

#include "base/text.h"
#include "ui/widget/field.h"
#include "ui/widget/pastes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { WIDTH = 12, HEIGHT = 3, LONGEST_TEXT = 4096 }; // cutting and pasting back can double it

static void check(const Editor *editor) {
    const Str text = editor_text(editor);
    assert(text_is_valid(text) && strlen(text.data) == text.length);
    assert(text_head(text, editor->cursor).length == editor->cursor);
    Field field = field_layout(editor, WIDTH, HEIGHT);
    assert(field.cursor_row < lines_count(&field.lines) && field.cursor_column < WIDTH);
    lines_free(&field.lines);
    free(pastes_quote(&editor->pastes, text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    glyph_use_unicode();
    const size_t step = 1 + data[0] % 32U;
    KeyReader reader = {0};
    Editor editor = {0};
    for (Str rest = {(const char *)data + 1, size - 1}; rest.length; rest = str_from(rest, step)) {
        key_feed(&reader, str_slice(rest, 0, step));
        for (Key key;
             editor.text.length < LONGEST_TEXT && key_next(&reader, rest.length <= step, &key);)
            if (!editor_key(&editor, &key) && key_scroll(&key, 1))
                field_step(&editor, WIDTH, key_scroll(&key, 1));
    }
    check(&editor);
    editor_free(&editor);
    key_reader_free(&reader);
    return 0;
}
