#include "tests/support/rendered.h"
#include "tests/support/test.h"

#include "ui/markdown/block.h"

#define EDGE "────────────────────────\n"

static const char *const layouts[][2] = {
    {"Some **bold**, *slanted* and `code`.", "Some bold, slanted and\ncode.\n"},
    {"one\ntwo **three\r\nfour**\n\n\n\nfive", "one\ntwo three\nfour\n\nfive\n"},
    {"text\n## Head\n#tag", "text\n\nHead\n#tag\n"},
    {"&#84;&amp; <b>x</b> <!-- c -->", "&#84;&amp; <b>x</b> <!--\nc -->\n"},
    {"[a](http://b \"c\") ![d](e)\n\n[f]: g", "a (http://b \"c\") d (e)\n\n[f]: g\n"},
    {"3. one two three four five six\n  - a\n    - b\n9) c",
     "3. one two three four\n   five six\n   ◦ a\n     ▪ b\n9) c\n"},
    {"- [x] done\n- [ ] open\n\n  more", "• [x] done\n• [ ] open\n\n  more\n"},
    {"> a\n>\n> > b\n\n***", "│ a\n│\n│ │ b\n\n" EDGE},
    {"1. ```sh x\n   a *b*\n     c\n   ```", "1.\n── sh x ────────────────\na *b*\n  c\n" EDGE},
    {"a\n\n    __init__ * 2", "a\n\n    __init__ * 2\n"},
    {"|a|b|\n|-|-:|\n|苹果|12|c|\n|`|`|3|",
     "a    │  b │\n─────┼────┼──\n苹果 │ 12 │ c\n|    │  3 │\n"},
    {"a|b\n-|-\nx|one two three four five", "a │ b\n──┼─────────────────────\n"
                                            "x │ one two three four\n  │ five\n"},
    {"Language|Paradigm|Typing\n-|-|-\nC|procedural|static\nGo|concurrent|static",
     "Language: C\nParadigm: procedural\nTyping: static\n\n"
     "Language: Go\nParadigm: concurrent\nTyping: static\n"},
    {"2*3*4 x**2 + y**2 (a)*b*(c)", "2*3*4 x**2 + y**2\n(a)*b*(c)\n"},
    {"__init__.py a/*.c,b/*.c", "__init__.py a/*.c,b/*.c\n"},
    {"\\(\\{a\\}\\) $*a*$ *b*\n\\[\nx \\\\ _y_\n\\]",
     "\\(\\{a\\}\\) $*a*$ b\n\\[\nx \\\\ _y_\n\\]\n"},
    {"C:\\a\\.b\\_c **\\\\nas\\x** 1\\.", "C:\\a\\.b\\_c \\\\nas\\x 1.\n"},
    {"\\begin{a}\n- \\{x\\} \\\\\n\\end{a}\n- *b*", "\\begin{a}\n- \\{x\\} \\\\\n\\end{a}\n• b\n"},
    {"**注意：**快。叫**“潮”**吧", "注意：快。叫“潮”吧\n"},
    {"|a|\n|-|\n|`b \\| c`|", "a\n─────\nb | c\n"},
    {"**$5** **$A** `$b` *c*$", "$5 $A $b c$\n"},
    {"**A**pple *(a)* __b c__ \\*", "Apple (a) b c *\n"},
    {"**a/** *b/*, 5$ *c* 6$", "a/ b/, 5$ c 6$\n"},
    {"a\x1b[2J *b*", "a<U+001B>[2J b\n"},
};

TEST(blocks_are_laid_out_however_they_arrive) {
    for (size_t i = 0; i < COUNT(layouts); i++) {
        for (size_t step = 1; step <= strlen(layouts[i][0]); step++) {
            char *rows = rendered(str(layouts[i][0]), 24, step, false);
            assert_string_equal(rows, layouts[i][1]);
            free(rows);
        }
    }
}

TEST(text_and_code_have_their_styles) {
    static const struct {
        const char *text;
        Style style;
        const char *span;
    } cases[] = {
        {"a ***b*** c", STYLE_BOLD | STYLE_ITALIC, "b"},
        {"## a `b`", STYLE_HEADING, "a "},
        {"see https://example.com/a.", STYLE_LINK, "https://example.com/a"},
        {"```C\nif (x) // y", STYLE_KEYWORD, "if"},
        {"```c\n/* a\nif */ x", STYLE_COMMENT, "if */"},
        {"```c\nx = \"a\\\"b\";", STYLE_STRING, "\"a\\\"b\""},
        {"```py\n\"\"\"a\nb\"\"\" + 1.5", STYLE_NUMBER, "1.5"},
        {"```rust\nfn f<'a>(x: u8, y: &'a T)", STYLE_TYPE, "u8"},
        {"```sh\necho $# # why", STYLE_COMMENT, "# why"},
        {"```sql\nSELECT 1", STYLE_KEYWORD, "SELECT"},
        {"```json\n{\"a\": \"b\"}", STYLE_TYPE, "\"a\""},
        {"```diff\n-a\n+b", STYLE_GOOD, "+b"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *rows = rendered(str(cases[i].text), 80, 1, true);
        char *wanted = xformat("%u{%s}", cases[i].style, cases[i].span);
        assert_contains(rows, wanted);
        free(wanted);
        free(rows);
    }
}

TEST(code_blocks_come_back_as_written) {
    Strings blocks = {0};
    markdown_code_blocks(STR("- a\n  ````md\n  \tx\n\n  ```\n  ````\n`b`\n~~~\nopen"), &blocks);
    assert_int_equal(blocks.count, 2);
    assert_string_equal(blocks.items[0], "\tx\n\n```\n");
    assert_string_equal(blocks.items[1], "open");
    strings_free(&blocks);
}

// What keeps streaming linear: however long one block grows, little of it is read again.
TEST(huge_open_blocks_settle_as_they_grow) {
    static const char *const shapes[][2] = {
        {"", "word "},     {"", "字"},        {"", "line\n"},          {"", "- item\n"},
        {"", "> quote\n"}, {"```\n", "x;\n"}, {"a|b\n-|-\n", "1|2\n"},
    };
    for (size_t i = 0; i < COUNT(shapes); i++) {
        Buffer text = buffer_make(MIB);
        buffer_add(&text, str(shapes[i][0]));
        while (text.length < 100 * KIB)
            buffer_add(&text, str(shapes[i][1]));
        Buffer scratch = buffer_make(MIB);
        BlockReader reader = {0};
        size_t settled = 0;
        for (Block block; markdown_block_read(&reader, buffer_str(&text), &scratch, &block);)
            settled = reader.needs_more ? settled : reader.at;
        assert_in_range(text.length - settled, 0, MARKDOWN_MAX_TABLE + MARKDOWN_MAX_PIECE);

        char *whole = rendered(buffer_str(&text), 40, SIZE_MAX, true);
        char *streamed = rendered(buffer_str(&text), 40, 7001, true);
        assert_true(strcmp(whole, streamed) == 0);
        free(streamed);
        free(whole);
        buffer_free(&scratch);
        buffer_free(&text);
    }
}

int main(void) {
    glyph_use_unicode();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_laid_out_however_they_arrive),
        cmocka_unit_test(text_and_code_have_their_styles),
        cmocka_unit_test(code_blocks_come_back_as_written),
        cmocka_unit_test(huge_open_blocks_settle_as_they_grow),
    };
    return cmocka_run_group_tests_name("markdown", tests, NULL, NULL);
}
