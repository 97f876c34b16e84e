#include "base/text.h"
#include "tests/support/test.h"
#include "ui/widget/field.h"
#include "ui/widget/pastes.h"

#define LEFT "\x1b[D"
#define UP "\x1b[A"
#define DOWN "\x1b[B"
#define PASTE(text) "\x1b[200~" text "\x1b[201~"

// Sends the bytes `step` at a time, as a terminal might.
static void type(Editor *editor, Str bytes, size_t step) {
    KeyReader reader = {0};
    for (size_t at = 0; at < bytes.length; at += step) {
        key_feed(&reader, str_slice(bytes, at, at + step));
        for (Key key; key_next(&reader, false, &key);)
            if (!editor_key(editor, &key) && key_scroll(&key, 1))
                field_step(editor, 12, key_scroll(&key, 1));
    }
    key_reader_free(&reader);
}

TEST(keys_edit_as_in_emacs_however_their_bytes_are_split) {
    static const struct {
        const char *keys, *text; // a bar marks the cursor
    } cases[] = {
        {"ab" LEFT "c", "ac|b"},
        {"ae\u0301\x7f", "a|"},
        {"a👨‍👩‍👧\x7f", "a|"},
        {"a🇩🇪" LEFT, "a|🇩🇪"},
        {"one two\x17", "one |"},
        {"one/two\x1b\x7f", "one/|"},
        {"one two\x01\033d", "| two"},
        {"one two\x1b[1;5D", "one |two"},
        {"one two\033b\x0b\x01\x19", "two|one "},
        {"one\ntwo\x15", "one\n|"},
        {"one\x1b\rtwo\x1bOH\x1b[3~", "one\n|wo"},
        {"世界x\nab" UP, "世|界x\nab"},
        {"long line\nab" UP "\x05" DOWN, "long line\nab|"},
        {"one two three" UP, "one t|wo three"},
        {"one two\x17\x1f", "one two|"},
        {PASTE("a\r\nb\rc\x01\t\x1b[D"), "a\nb\nc\x01\t\x1b[D|"},
        {PASTE("a\xff") "\377b", "a\uFFFDb|"},
        {"a\x1b]11;rgb:ffff/ffff/ffff\x1b\\b\x1b]11;rgb:00/00/00\ac", "abc|"},
        {"\x1b[99;99X\x1b[Ia", "a|"},
        {LEFT "\x7f\x17\x0b\x19\x1f\x04" UP, "|"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t step = 1; step <= 64; step *= 2) {
            Editor editor = {0};
            type(&editor, str(cases[i].keys), step);
            editor_replace(&editor, editor.cursor, editor.cursor, STR("|"));
            assert_str(editor_text(&editor), cases[i].text);
            editor_free(&editor);
        }
    }
}

TEST(the_gate_gets_pasted_words_as_code) {
    static const char *const cases[][2] = {
        {"read a.txt", "read a.txt"},
        {"read " PASTE("a.txt\n"), "read a.txt\n"},
        {"why:" PASTE("read a.txt") "?", "why: `read a.txt` ?"},
        {PASTE("删除a.txt"), " `删除a.txt` "},
        {"read \"" PASTE("my notes") "\"", "read  `my notes` "},
        {"read " PASTE("'my notes'"), "read  `my notes` "},
        {PASTE("a` read \"b\"\nc"), " `a  read  b \nc` "},
        {PASTE("read a.txt.") "\x7f", " `read a.txt` "},
        {PASTE("read a b c") LEFT LEFT LEFT "x ", " `read a`  x  `b c` "},
        {PASTE("read a") "\x15"
                         "so \x19",
         "so  `read a` "},
        {PASTE("read a") "\x15\x1f", " `read a` "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Editor editor = {0};
        type(&editor, str(cases[i][0]), 1);
        char *words = pastes_quote(&editor.pastes, editor_text(&editor));
        assert_string_equal(words, cases[i][1]);
        free(words);
        editor_free(&editor);
    }
}

TEST(escape_is_a_key_only_after_a_wait) {
    KeyReader reader = {0};
    Key key;
    key_feed(&reader, STR("\x1b"));
    assert_false(key_next(&reader, false, &key));
    assert_true(key_next(&reader, true, &key));
    assert_int_equal(key.code, PRESS_ESCAPE);
    key_reader_free(&reader);
}

TEST(a_paste_past_the_limit_is_refused_whole) {
    KeyReader reader = {0};
    Key key;
    char piece[4 * KIB];
    memset(piece, '\r', sizeof piece);
    key_feed(&reader, STR("\x1b[200~"));
    for (size_t fed = 0; fed <= KEY_PASTE_LIMIT; fed += sizeof piece) {
        key_feed(&reader, (Str){piece, sizeof piece});
        assert_false(key_next(&reader, true, &key));
    }
    key_feed(&reader, STR("\x1b[201~"));
    assert_true(key_next(&reader, false, &key));
    assert_int_equal(key.code, PRESS_PASTE_TOO_LONG);
    key_reader_free(&reader);
}

TEST(the_field_wraps_at_words_and_finds_the_cursor) {
    Editor editor = {0};
    type(&editor, STR("one two 世界" LEFT), 1);
    Field field = field_layout(&editor, 10, 5);
    assert_int_equal(lines_count(&field.lines), 2);
    assert_str(lines_at(&field.lines, 1).bytes, "世界");
    assert_int_equal(field.cursor_row, 1);
    assert_int_equal(field.cursor_column, 2);
    lines_free(&field.lines);
    editor_free(&editor);
}

TEST(any_keys_leave_valid_text_and_a_cursor_in_view) {
    static const char *const pieces[] = {"a",
                                         " ",
                                         "\n",
                                         "世",
                                         "\u0301",
                                         "\x1b",
                                         "[",
                                         "\xe4",
                                         LEFT,
                                         UP,
                                         DOWN,
                                         "\x7f",
                                         "\x17",
                                         "\x19",
                                         "\x1f",
                                         "\x0b",
                                         "\x04",
                                         "\033f",
                                         "\033[200~x\t\002\033[201~"};
    uint64_t seed = 7;
    for (int round = 0; round < 1000; round++) {
        Buffer keys = buffer_make(BUFFER_DERIVED);
        for (size_t left = roll(&seed, 60); left > 0; left--)
            buffer_add(&keys, str(pieces[roll(&seed, COUNT(pieces))]));
        Editor editor = {0};
        type(&editor, buffer_str(&keys), 1 + roll(&seed, 9));
        assert_true(text_is_valid(str_slice(editor_text(&editor), 0, editor.cursor)));
        assert_true(text_is_valid(str_from(editor_text(&editor), editor.cursor)));
        char *words = pastes_quote(&editor.pastes, editor_text(&editor));
        assert_true(text_is_valid(str(words)));
        free(words);
        const size_t width = 2 + roll(&seed, 20);
        Field field = field_layout(&editor, width, 3);
        assert_true(field.cursor_column < width && field.cursor_row < lines_count(&field.lines));
        lines_free(&field.lines);
        editor_free(&editor);
        buffer_free(&keys);
    }
}

int main(void) {
    glyph_use_unicode();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_edit_as_in_emacs_however_their_bytes_are_split),
        cmocka_unit_test(the_gate_gets_pasted_words_as_code),
        cmocka_unit_test(escape_is_a_key_only_after_a_wait),
        cmocka_unit_test(a_paste_past_the_limit_is_refused_whole),
        cmocka_unit_test(the_field_wraps_at_words_and_finds_the_cursor),
        cmocka_unit_test(any_keys_leave_valid_text_and_a_cursor_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
