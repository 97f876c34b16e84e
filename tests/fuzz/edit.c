// An edit, as a file, the old text and the new, parted by '|'. The text stays valid, and its diff
// accounts for every line.
#include <assert.h>

#include "base/text.h"
#include "tools/file/diff.h"
#include "tools/file/text_format.h"
#include "ui/inspector/word_diff.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t count_lines(Str text, Str start) {
    size_t count = 0;
    for (Str line; str_split(&text, '\n', &line);)
        count += str_starts(line, start);
    return count;
}

static void check_diff(Str before, Str after) {
    Buffer diff = buffer_make(BUFFER_DERIVED);
    const DiffCount count = diff_write(before, after, &diff);
    assert((diff.length == 0) == str_equal(before, after));
    assert(count.added == count_lines(buffer_str(&diff), STR("+")));
    assert(count.removed == count_lines(buffer_str(&diff), STR("-")));
    assert(count_lines(before, STR("")) + count.added ==
           count_lines(after, STR("")) + count.removed);
    buffer_free(&diff);
}

static void mark_words(Str before, Str after) {
    Line left = {0};
    Line right = {0};
    word_diff(before, after, &left, &right);
    line_free(&left);
    line_free(&right);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str rest = {(const char *)data, size};
    Str file = STR("");
    Str old = STR("");
    str_split(&rest, '|', &file);
    str_split(&rest, '|', &old);
    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer edited = buffer_make(BUFFER_DERIVED);
    Buffer stored = buffer_make(BUFFER_DERIVED);
    if (text_decode(file, NULL, &text, NULL) && text_is_valid(old) && text_is_valid(rest) &&
        text_format_replace(buffer_str(&text), old, rest, &edited, NULL)) {
        assert(text_is_valid(buffer_str(&edited)));
        assert(text_format_encode(file, buffer_str(&edited), &stored));
        check_diff(buffer_str(&text), buffer_str(&edited));
    }
    check_diff(file, old);
    mark_words(old, rest);
    buffer_free(&text);
    buffer_free(&edited);
    buffer_free(&stored);
    return 0;
}
