#include "ui/approval/question.h"

#include <strings.h>

#include "base/bytes.h"
#include "base/printable.h"
#include "base/text.h"

enum {
    LABEL_COLUMNS = 12,
    NARROW_LABEL_COLUMNS = 10,
    NARROW = 50,
    SHORT_VALUE = 200, // bytes; longer arguments come last, so that they push nothing out of view
    TYPED_EXCERPT = 200,
};

typedef struct {
    Lines *lines;
    size_t width, indent;
} Page;

static void add_labelled(const Page *page, const char *label, Row text, bool verbatim) {
    Line name = {0};
    line_addf(&name, STYLE_QUIET, "%s ", label);
    lines_wrap_behind(page->lines, line_row(&name), text,
                      (LabelWrap){page->width, page->indent, .verbatim = verbatim});
    line_free(&name);
}

// Fields share a row as long as they fit, and each stays in one piece if it can.
static void add_field(const Page *page, Line *row, Style style, const char *mark,
                      const char *text) {
    const Str gap = STR("  ");
    const size_t width = gap.length + glyph_width(str(mark)) + glyph_width(str(text));
    if (row->width > 0)
        line_add(row, STYLE_PLAIN,
                 page->indent + row->width + width > page->width ? STR("\n") : gap);
    line_addf(row, style, "%s%s", mark, text);
}

static void add_revealed(Line *line, Style style, Str text) {
    Buffer revealed = buffer_make(BUFFER_DERIVED);
    printable_add_revealed(&revealed, text);
    line_add(line, style, buffer_str(&revealed));
    buffer_free(&revealed);
}

static bool is_plain_name(const char *name) {
    static const char *const own_labels[] = {"checks", "effect", "trust", "warning"};
    for (size_t i = 0; i < COUNT(own_labels); i++)
        if (strcasecmp(name, own_labels[i]) == 0)
            return false;
    return byte_is_lower(*name) &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")];
}

// The model writes an argument's name too. An odd one stands in quotes with its blank space spelled
// out, so that neither it nor a part of it can pass for a row of the dialog's own.
static void add_argument_row(const Page *page, const char *name, Row text, bool verbatim) {
    if (is_plain_name(name)) {
        add_labelled(page, name, text, verbatim);
        return;
    }
    Buffer label = buffer_make(BUFFER_DERIVED);
    buffer_add_char(&label, '"');
    for (size_t at = 0, length = strlen(name); at < length;) {
        const size_t start = at;
        const int32_t c = text_next((Str){name, length}, &at);
        if (c >= 0 && c <= ' ')
            buffer_addf(&label, "<U+%04X>", (unsigned)c);
        else
            printable_add_revealed(&label, (Str){name + start, at - start});
    }
    buffer_add_char(&label, '"');
    add_labelled(page, label.data, text, verbatim);
    buffer_free(&label);
}

static void add_origin(const Page *page, Line *row, const QuestionArgument *argument) {
    if (argument->origin == ORIGIN_DOCUMENT)
        add_field(page, row, STYLE_WARNING, "⚠ ", argument->origin_words);
    else
        add_field(page, row, STYLE_QUIET, "", argument->origin_words);
}

static bool is_long(const QuestionArgument *argument) {
    return argument->value.length > SHORT_VALUE || str_contains(argument->value, STR("\n"));
}

static void add_short_argument(const Page *page, const QuestionArgument *argument) {
    // Quotes show what blank space would hide.
    const Str value = argument->value;
    const Str quote =
        value.length == 0 || str_trim(value).length < value.length ? STR("\"") : STR("");
    Line row = {0};
    line_add(&row, STYLE_QUIET, quote);
    Str rest = value;
    for (size_t tab = 0; (tab = str_find(rest, STR("\t"))) != NOT_FOUND;
         rest = str_from(rest, tab + 1)) {
        add_revealed(&row, STYLE_BOLD, str_slice(rest, 0, tab));
        line_add(&row, STYLE_BOLD, STR("<U+0009>"));
    }
    add_revealed(&row, STYLE_BOLD, rest);
    line_add(&row, STYLE_QUIET, quote);
    Line origin = {0};
    add_origin(page, &origin, argument);
    const bool share_a_row = page->indent + row.width + 2 + origin.width <= page->width;
    if (share_a_row)
        add_origin(page, &row, argument);
    add_argument_row(page, argument->name, line_row(&row), true);
    if (!share_a_row)
        add_labelled(page, "", line_row(&origin), false);
    line_free(&origin);
    line_free(&row);
}

// Behind a bar, so that no text can pass for the dialog's own words.
static void add_block(const Page *page, Str text) {
    Line first = {0};
    Line rest = {0};
    Line row = {0};
    line_add(&first, STYLE_BORDER, STR("│ "));
    line_add(&rest, STYLE_BORDER, STR("┊ "));
    for (Str line; str_split(&text, '\n', &line);) {
        line_clear(&row);
        add_revealed(&row, STYLE_PLAIN, line);
        lines_wrap(page->lines, line_row(&row),
                   (Wrap){page->width, line_row(&first), line_row(&rest), true});
    }
    line_free(&first);
    line_free(&rest);
    line_free(&row);
}

static void add_long_argument(const Page *page, const QuestionArgument *argument) {
    Line origin = {0};
    add_origin(page, &origin, argument);
    lines_add_blank(page->lines);
    add_argument_row(page, argument->name, line_row(&origin), false);
    add_block(page, argument->value);
    line_free(&origin);
}

// Says where a long argument came from, and that it is further down.
static void announce_long_argument(const Page *page, const QuestionArgument *argument) {
    char *size = text_size(argument->value.length);
    Line row = {0};
    line_addf(&row, STYLE_ITALIC, "%s, shown below", size);
    add_origin(page, &row, argument);
    add_argument_row(page, argument->name, line_row(&row), false);
    line_free(&row);
    free(size);
}

static void add_sentence(const Page *page, const char *label, Style style, const char *text) {
    if (!text || !*text)
        return;
    Line row = {0};
    line_add(&row, style, str(text));
    add_labelled(page, label, line_row(&row), false);
    line_free(&row);
}

static void add_summary(const Page *page, const Question *question) {
    char *excerpt = text_excerpt(str(question->typed), TYPED_EXCERPT);
    char *quoted = xformat("\"%s\"", excerpt);
    add_sentence(page, "You wrote", STYLE_PLAIN, quoted);
    free(quoted);
    free(excerpt);

    Line checks = {0};
    for (size_t i = 0; i < question->decision->checks.count; i++) {
        const GateCheck *check = &question->decision->checks.items[i];
        add_field(page, &checks, check->passed ? STYLE_GOOD : STYLE_DANGER,
                  check->passed ? "✓ " : "✗ ", check->text);
    }
    if (checks.width > 0)
        add_labelled(page, "Checks", line_row(&checks), false);
    line_free(&checks);
    add_sentence(page, "Effect", STYLE_PLAIN, question->effect);
    add_sentence(page, "Will fail", STYLE_PLAIN, question->failure);
    add_sentence(page, "Trust", STYLE_QUIET, question->trust);
    add_sentence(page, "Warning", STYLE_WARNING | STYLE_BOLD, question->warning);
}

void question_layout(const Question *question, Lines *lines, size_t width) {
    const size_t indent = width < NARROW ? NARROW_LABEL_COLUMNS : LABEL_COLUMNS;
    const Page page = {lines, width, size_min(indent, width / 2)};
    for (size_t i = 0; i < question->argument_count; i++) {
        if (is_long(&question->arguments[i]))
            announce_long_argument(&page, &question->arguments[i]);
        else
            add_short_argument(&page, &question->arguments[i]);
    }
    if (question->argument_count > 0)
        lines_add_blank(lines);
    add_summary(&page, question);
    for (size_t i = 0; i < question->argument_count; i++)
        if (is_long(&question->arguments[i]))
            add_long_argument(&page, &question->arguments[i]);
}
