#include "ui/markdown/markdown.h"

#include "ui/markdown/block.h"
#include "ui/markdown/lexer.h"
#include "ui/markdown/span.h"
#include "ui/markdown/table.h"

#define RULE STR("─")

// Margins give way if they leave fewer columns than this.
enum { LEAST_ROOM = 12 };

// All that the layout of the next block depends on.
typedef struct {
    BlockReader reader;
    Lexer lexer;
    bool wants_gap;
    size_t row_count;
} Progress;

struct Markdown {
    size_t width;
    Lines lines;
    Progress settled; // up to the last block that more text cannot change
    Buffer scratch;
    Buffer rule;            // as wide as a row
    Line first, rest, body; // a block's margins and text
};

Markdown *markdown_new(size_t width) {
    Markdown *markdown = xcalloc(1, sizeof *markdown);
    markdown->width = width;
    markdown->scratch = buffer_make(BUFFER_DERIVED);
    markdown->rule = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < width; i++)
        buffer_add(&markdown->rule, RULE);
    return markdown;
}

void markdown_free(Markdown *markdown) {
    if (!markdown)
        return;
    lines_free(&markdown->lines);
    buffer_free(&markdown->scratch);
    buffer_free(&markdown->rule);
    line_free(&markdown->first);
    line_free(&markdown->rest);
    line_free(&markdown->body);
    free(markdown);
}

// The first `depth` containers, of which those from `continued` on show their bullet or number.
static void draw_margin(Line *margin, const BlockReader *reader, size_t depth, size_t continued) {
    static const char *const bullets[] = {"• ", "◦ ", "▪ "};
    line_clear(margin);
    size_t lists = 0;
    for (size_t i = 0; i < depth; i++) {
        const char *mark = reader->containers[i].mark;
        if (mark[0] == '>') {
            line_add(margin, STYLE_BORDER, STR("│ "));
            continue;
        }
        if (i < continued)
            line_pad(margin, margin->width + strlen(mark) + 1);
        else if (mark[1])
            line_addf(margin, STYLE_ACCENT, "%s ", mark);
        else
            line_add(margin, STYLE_ACCENT, str(bullets[lists % COUNT(bullets)]));
        lists++;
    }
}

static void draw_margins(Markdown *markdown, const BlockReader *reader, const Block *block) {
    draw_margin(&markdown->first, reader, reader->depth, block->continued);
    draw_margin(&markdown->rest, reader, reader->depth, reader->depth);
    line_clear(&markdown->body);
    if (markdown->rest.width + LEAST_ROOM <= markdown->width)
        return;
    if (block->continued < reader->depth)
        line_add_row(&markdown->body, line_row(&markdown->first), 0);
    line_clear(&markdown->first);
    line_clear(&markdown->rest);
}

static void wrap_body(Markdown *markdown) {
    lines_wrap(
        &markdown->lines, line_row(&markdown->body),
        (Wrap){markdown->width, line_row(&markdown->first), line_row(&markdown->rest), false});
    line_clear(&markdown->body);
}

static Style text_style(const BlockReader *reader) {
    for (size_t i = 0; i < reader->depth; i++)
        if (reader->containers[i].mark[0] == '>')
            return STYLE_QUOTE;
    return STYLE_PLAIN;
}

static void add_text(Markdown *markdown, const BlockReader *reader, const Block *block) {
    const bool done = str_starts(block->text, STR("[x] ")) || str_starts(block->text, STR("[X] "));
    const bool is_task =
        block->continued < reader->depth && (done || str_starts(block->text, STR("[ ] ")));
    const Str box = str_slice(block->text, 0, is_task ? strlen("[ ] ") : 0);
    line_add(&markdown->body, done ? STYLE_GOOD : STYLE_QUIET, box);
    markdown_span_add(&markdown->body, text_style(reader), str_from(block->text, box.length));
    wrap_body(markdown);
}

static void add_heading(Markdown *markdown, const Block *block) {
    static const Style styles[] = {STYLE_HEADING | STYLE_UNDERLINE, STYLE_HEADING, STYLE_BOLD,
                                   STYLE_BOLD | STYLE_ITALIC};
    markdown_span_add(&markdown->body, styles[size_min(block->level, COUNT(styles)) - 1],
                      block->text);
    wrap_body(markdown);
}

// Code has no margin and no frame at its sides, so that the mouse selects nothing else.
static void add_code_row(Markdown *markdown) {
    const Row row = line_row(&markdown->body);
    if (markdown->body.width <= markdown->width)
        lines_add(&markdown->lines, row);
    else
        lines_wrap(&markdown->lines, row, (Wrap){.width = markdown->width, .verbatim = true});
}

static void add_code_edge(Markdown *markdown, Str label) {
    Line *body = &markdown->body;
    if (label.length) {
        line_add(body, STYLE_BORDER, STR("── "));
        line_add(body, STYLE_QUIET, label);
        line_add(body, STYLE_BORDER, STR(" "));
    }
    line_add(body, STYLE_BORDER, str_from(buffer_str(&markdown->rule), body->width * RULE.length));
    add_code_row(markdown);
}

static void add_gap(Markdown *markdown, const BlockReader *reader, const Block *block) {
    draw_margin(&markdown->body, reader, block->continued, block->continued);
    if (markdown->body.width + LEAST_ROOM > markdown->width)
        line_clear(&markdown->body);
    lines_add(&markdown->lines, line_row(&markdown->body));
}

static void add_block(Markdown *markdown, Progress *progress, const Block *block) {
    const BlockReader *reader = &progress->reader;
    if (block->kind == BLOCK_BLANK) {
        progress->wants_gap = true;
        return;
    }
    const bool stands_apart =
        block->kind == BLOCK_TABLE_MORE || (block->kind == BLOCK_HEADING && reader->depth == 0);
    if ((progress->wants_gap || stands_apart) && lines_count(&markdown->lines))
        add_gap(markdown, reader, block);
    progress->wants_gap = false;

    draw_margins(markdown, reader, block);
    const bool takes_bullet = block->kind == BLOCK_TEXT || block->kind == BLOCK_HEADING;
    if (block->continued < reader->depth && !takes_bullet)
        wrap_body(markdown);
    switch (block->kind) {
    case BLOCK_BLANK:
    case BLOCK_TEXT:
        add_text(markdown, reader, block);
        break;
    case BLOCK_HEADING:
        add_heading(markdown, block);
        break;
    case BLOCK_RULE:
        line_add_row(&markdown->body, line_row(&markdown->rest), 0);
        add_code_edge(markdown, STR(""));
        break;
    case BLOCK_FENCE_OPEN:
    case BLOCK_FENCE_CLOSE:
        progress->lexer = lexer_make(block->text);
        add_code_edge(markdown, block->text);
        break;
    case BLOCK_CODE:
    case BLOCK_INDENTED:
        lexer_add(&progress->lexer, &markdown->body, block->text);
        add_code_row(markdown);
        break;
    case BLOCK_FORMULA:
        line_add(&markdown->body, STYLE_PLAIN, block->text);
        wrap_body(markdown);
        break;
    case BLOCK_TABLE:
    case BLOCK_TABLE_MORE:
        markdown_table_add(&markdown->lines, block->text, line_row(&markdown->rest),
                           markdown->width);
        break;
    }
}

const Lines *markdown_update(Markdown *markdown, Str text) {
    Progress progress = markdown->settled;
    lines_truncate(&markdown->lines, progress.row_count);
    for (Block block; markdown_block_read(&progress.reader, text, &markdown->scratch, &block);) {
        add_block(markdown, &progress, &block);
        progress.row_count = lines_count(&markdown->lines);
        if (!progress.reader.needs_more)
            markdown->settled = progress;
    }
    return &markdown->lines;
}

void markdown_code_blocks(Str text, Strings *out) {
    Buffer scratch = buffer_make(BUFFER_DERIVED);
    Buffer code = buffer_make(BUFFER_DERIVED);
    BlockReader reader = {0};
    for (Block block; markdown_block_read(&reader, text, &scratch, &block);) {
        if (block.kind == BLOCK_CODE) {
            buffer_add(&code, block.text);
            buffer_add(&code, str(reader.mid_line ? "" : "\n"));
        }
        if (block.kind == BLOCK_FENCE_CLOSE || (reader.fence && reader.at == text.length)) {
            strings_add(out, buffer_str(&code));
            buffer_truncate(&code, 0);
        }
    }
    buffer_free(&code);
    buffer_free(&scratch);
}
