#include "os/line_reader.h"

#include "tests/support/test.h"

TEST(a_line_cannot_change_the_byte_order) {
    char bytes[] = "\xFE\xFF"
                   "\xFF\xFE\x0A\0"
                   "\0\n"
                   "\xFE\xFF\0z";
    LineReader reader = {.file = fmemopen(bytes, sizeof bytes - 1, "r")};
    Buffer line = buffer_make(KIB);
    assert_true(line_reader_next(&reader, &line, NULL));
    assert_string_equal(buffer_text(&line), "\xEF\xBF\xBE\xE0\xA8\x80"); // U+FFFE, U+0A00
    assert_true(line_reader_next(&reader, &line, NULL));
    assert_string_equal(buffer_text(&line), "z");
    assert_false(line_reader_next(&reader, &line, NULL));
    buffer_free(&line);
    fclose(reader.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_line_cannot_change_the_byte_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
