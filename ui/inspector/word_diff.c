#include "ui/inspector/word_diff.h"

#include <ctype.h>

enum { WORD_DIFF_MAX_WORDS = 1000 };

typedef struct {
    Str text;
    bool changed;
} Word;

typedef LIST(Word) Words;

static bool is_word_byte(char c) {
    return (unsigned char)c >= 0x80 || isalnum((unsigned char)c) || c == '_';
}

// A word is a run of letters and digits, or one other character, with the white space after it.
static Words split(Str text) {
    Words words = {0};
    for (size_t at = 0, start = 0; at < text.length; start = at) {
        const bool is_run = is_word_byte(text.data[at++]);
        while (is_run && at < text.length && is_word_byte(text.data[at]))
            at++;
        while (at < text.length && strchr(" \t\r\n", text.data[at]))
            at++;
        LIST_PUSH(words, (Word){str_slice(text, start, at), true});
    }
    return words;
}

static bool are_alike(const Word *a, const Word *b) {
    return str_equal(str_trim(a->text), str_trim(b->text));
}

static bool pair_up(Word *a, Word *b) {
    if (!are_alike(a, b))
        return false;
    a->changed = b->changed = false;
    return true;
}

// Unmarks a longest common subsequence.
static void pair_middles(Word *a, size_t a_count, Word *b, size_t b_count) {
    const size_t row = b_count + 1;
    uint16_t *common = xcalloc((a_count + 1) * row, sizeof *common); // of a[i..] and b[j..]
    for (size_t i = a_count; i-- > 0;)
        for (size_t j = b_count; j-- > 0;) {
            uint16_t *here = &common[i * row + j];
            *here = (uint16_t)(are_alike(&a[i], &b[j]) ? here[row + 1] + 1U
                                                       : size_max(here[row], here[1]));
        }
    for (size_t i = 0, j = 0; i < a_count && j < b_count;) {
        const bool paired = pair_up(&a[i], &b[j]);
        const bool drops_a = common[(i + 1) * row + j] >= common[i * row + j + 1];
        i += paired || drops_a;
        j += paired || !drops_a;
    }
    free(common);
}

static void add_words(Line *line, const Words *words, Style changed) {
    for (size_t i = 0; i < words->count; i++)
        line_add(line, words->items[i].changed ? changed | STYLE_UNDERLINE : STYLE_PLAIN,
                 words->items[i].text);
}

void word_diff(Str before, Str after, Line *left, Line *right) {
    Words a = split(before);
    Words b = split(after);
    size_t start = 0;
    size_t a_end = a.count;
    size_t b_end = b.count;
    while (start < a_end && start < b_end && pair_up(&a.items[start], &b.items[start]))
        start++;
    while (start < a_end && start < b_end && pair_up(&a.items[a_end - 1], &b.items[b_end - 1])) {
        a_end--;
        b_end--;
    }
    if (start < size_min(a_end, b_end) && size_max(a_end, b_end) - start < WORD_DIFF_MAX_WORDS)
        pair_middles(a.items + start, a_end - start, b.items + start, b_end - start);
    add_words(left, &a, STYLE_DANGER);
    add_words(right, &b, STYLE_GOOD);
    free(a.items);
    free(b.items);
}
