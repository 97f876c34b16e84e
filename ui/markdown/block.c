#include "ui/markdown/block.h"

#include "base/bytes.h"
#include "base/text.h"

enum { CODE_INDENT = 4, MAX_HEADING_LEVEL = 6, MAX_DIGITS = 9, SHORTEST_RUN = 3 };

static size_t run_of(Str text) {
    return text.length ? bytes_skip(text, 0, (char[]){text.data[0], '\0'}) : 0;
}

static bool is_blank(Str text) {
    return bytes_skip(text, 0, " \t") == text.length;
}

static size_t indent_of(Str line) {
    size_t columns = 0;
    for (size_t i = 0, end = bytes_skip(line, 0, " \t"); i < end; i++)
        columns += line.data[i] == '\t' ? CODE_INDENT : 1;
    return columns;
}

static Str unindent(Str line, size_t columns) {
    while (columns > 0 && byte_in(byte_at(line, 0), " \t")) {
        columns -= size_min(columns, line.data[0] == '\t' ? CODE_INDENT : 1);
        line = str_from(line, 1);
    }
    return line;
}

// A line, or as much of it as one piece holds.
static Str take_line(BlockReader *reader, Str text) {
    const Str rest = str_from(text, reader->at);
    const Str window = str_slice(rest, 0, MARKDOWN_MAX_PIECE);
    const char *newline = memchr(window.data, '\n', window.length);
    reader->mid_line = !newline;
    if (newline) {
        const Str line = str_slice(window, 0, (size_t)(newline - window.data));
        reader->at += line.length + 1;
        return str_slice(line, 0, line.length - str_ends(line, STR("\r")));
    }
    size_t length = window.length;
    if (rest.length > window.length) {
        while (length > 0 && window.data[length - 1] != ' ')
            length--;
        length = length ? length : size_max(text_head(rest, window.length).length, 1);
    } else {
        reader->needs_more = true;
    }
    reader->at += length;
    return str_slice(rest, 0, length);
}

static bool take_quote_mark(Str *line) {
    const Str rest = unindent(*line, CODE_INDENT - 1);
    if (!str_starts(rest, STR(">")))
        return false;
    *line = unindent(str_from(rest, 1), 1);
    return true;
}

// Returns how many containers the line goes on in.
static size_t continue_containers(const BlockReader *reader, Str *line) {
    for (size_t i = 0; i < reader->depth; i++) {
        const Container *container = &reader->containers[i];
        if (container->mark[0] == '>') {
            if (!take_quote_mark(line))
                return i;
            continue;
        }
        if (!reader->fence && !is_blank(*line) && indent_of(*line) < container->indent)
            return i;
        *line = unindent(*line, container->indent);
    }
    return reader->depth;
}

static bool is_rule(Str line) {
    line = str_trim(line);
    if (!byte_in(byte_at(line, 0), "-*_="))
        return false;
    size_t marks = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.data[i] != line.data[0] && line.data[i] != ' ')
            return false;
        marks += line.data[i] != ' ';
    }
    return marks >= SHORTEST_RUN;
}

static bool take_container(Str *line, Container *container) {
    *container = (Container){.mark = ">"};
    if (take_quote_mark(line))
        return true;
    const Str rest = str_from(*line, bytes_skip(*line, 0, " \t"));
    const size_t digits = bytes_skip(rest, 0, "0123456789");
    const bool marked = byte_in(byte_at(rest, digits), digits ? ".)" : "-*+");
    if (!marked || digits > MAX_DIGITS || !str_starts(str_from(rest, digits + 1), STR(" ")) ||
        is_rule(rest))
        return false;
    memcpy(container->mark, rest.data, digits + 1);
    container->indent = indent_of(*line) + 2; // models often indent by only two under "1. "
    *line = str_from(rest, digits + 2);
    return true;
}

static size_t fence_length_of(Str line) {
    const size_t length = byte_in(byte_at(line, 0), "`~") ? run_of(line) : 0;
    return length >= SHORTEST_RUN ? length : 0;
}

static Block read_in_fence(BlockReader *reader, Str line) {
    continue_containers(reader, &line);
    const Str bare = str_trim(line);
    if (fence_length_of(bare) >= reader->fence_length && run_of(bare) == bare.length &&
        bare.data[0] == reader->fence) {
        reader->fence = '\0';
        return (Block){BLOCK_FENCE_CLOSE, STR(""), 0, reader->depth};
    }
    return (Block){BLOCK_CODE, unindent(line, reader->fence_indent), 0, reader->depth};
}

// How many more TeX blocks the line opens than it closes. A $$ does whichever is due.
static int formula_change(Str line, bool is_open) {
    int change = 0;
    for (; line.length; line = str_from(line, 1 + str_starts(line, STR("\\")))) {
        change += str_starts(line, STR("\\[")) || str_starts(line, STR("\\begin{"));
        change -= str_starts(line, STR("\\]")) || str_starts(line, STR("\\end{"));
        if (str_starts(line, STR("$$")))
            change += is_open + change > 0 ? -1 : 1;
    }
    return change;
}

static bool opens_formula(Str line) {
    return (str_is(line, "\\[") || str_starts(line, STR("$$")) ||
            str_starts(line, STR("\\begin{"))) &&
           formula_change(line, false) > 0;
}

// TeX allows no empty line in a formula, so one ends a formula that is never closed.
static Block read_in_formula(BlockReader *reader, Str line) {
    continue_containers(reader, &line);
    reader->formulas = is_blank(line) ? 0 : reader->formulas + formula_change(line, true);
    return (Block){is_blank(line) ? BLOCK_BLANK : BLOCK_FORMULA, line, 0, reader->depth};
}

static Block read_line(BlockReader *reader, Str text) {
    const bool is_rest = reader->mid_line;
    Str line = take_line(reader, text);
    if (is_rest)
        return (Block){reader->fence ? BLOCK_CODE : BLOCK_TEXT, line, 0, reader->depth};
    if (reader->fence)
        return read_in_fence(reader, line);
    if (reader->formulas > 0)
        return read_in_formula(reader, line);

    Block block = {BLOCK_TEXT, .continued = continue_containers(reader, &line)};
    reader->depth = block.continued;
    while (reader->depth < MARKDOWN_MAX_DEPTH &&
           take_container(&line, &reader->containers[reader->depth]))
        reader->depth++;

    const Str bare = str_trim(line);
    const size_t fence = fence_length_of(bare);
    const size_t hashes = bytes_skip(bare, 0, "#");
    block.text = reader->depth ? unindent(line, SIZE_MAX) : line;
    if (is_blank(line)) {
        block.kind = reader->depth > block.continued ? BLOCK_TEXT : BLOCK_BLANK;
    } else if (fence && (bare.data[0] == '~' || !str_contains(str_from(bare, fence), STR("`")))) {
        reader->fence = bare.data[0];
        reader->fence_length = fence;
        reader->fence_indent = indent_of(line);
        for (size_t i = block.continued; i < reader->depth; i++)
            reader->fence_indent += strlen(reader->containers[i].mark) - 1;
        block = (Block){BLOCK_FENCE_OPEN, str_trim(str_from(bare, fence)), 0, block.continued};
    } else if (opens_formula(bare)) {
        reader->formulas = formula_change(bare, false);
        block.kind = BLOCK_FORMULA;
    } else if (reader->depth == 0 && indent_of(line) >= CODE_INDENT &&
               (reader->last == BLOCK_BLANK || reader->last == BLOCK_INDENTED)) {
        block.kind = BLOCK_INDENTED;
    } else if (hashes && hashes <= MAX_HEADING_LEVEL && byte_in(byte_at(bare, hashes), " \t")) {
        block = (Block){BLOCK_HEADING, str_trim(str_from(bare, hashes)), hashes, block.continued};
    } else if (is_rule(line)) {
        block.kind = BLOCK_RULE;
    }
    return block;
}

// Reads the next line if it is more text in the same containers, and `fits` it.
static bool take_more(BlockReader *reader, Str text, bool (*fits)(Str line), Str *line) {
    if (reader->mid_line)
        return false;
    BlockReader ahead = *reader;
    const Block block = read_line(&ahead, text);
    reader->needs_more |= ahead.needs_more;
    if (block.kind != BLOCK_TEXT || block.continued != reader->depth ||
        ahead.depth != reader->depth || (fits && !fits(block.text)))
        return false;
    *reader = ahead;
    *line = block.text;
    return true;
}

static bool is_row(Str line) {
    return str_contains(line, STR("|"));
}

static bool is_no_row(Str line) {
    return !is_row(line);
}

static bool is_alignments(Str line) {
    return bytes_skip(line, 0, "|-: \t") == line.length && is_row(line) &&
           str_contains(line, STR("-"));
}

static void gather(Buffer *lines, Str line) {
    buffer_add(lines, line);
    buffer_add_char(lines, '\n');
}

static void gather_more(BlockReader *reader, Str text, bool (*fits)(Str line), size_t limit,
                        Buffer *lines) {
    limit += lines->length;
    for (Str line; lines->length < limit && take_more(reader, text, fits, &line);)
        gather(lines, line);
}

// Gathers the head and the alignments of the last table again.
static void gather_head(const BlockReader *reader, Str text, Buffer *lines) {
    BlockReader head = *reader;
    head.at = reader->table_at;
    head.mid_line = false;
    gather(lines, read_line(&head, text).text);
    gather(lines, read_line(&head, text).text);
}

bool markdown_block_read(BlockReader *reader, Str text, Buffer *scratch, Block *block) {
    const size_t start = reader->at;
    if (start >= text.length)
        return false;
    const bool in_table = reader->last == BLOCK_TABLE || reader->last == BLOCK_TABLE_MORE;
    buffer_truncate(scratch, 0);
    Str line;
    if (in_table && take_more(reader, text, is_row, &line)) {
        *block = (Block){BLOCK_TABLE_MORE, .continued = reader->depth};
        gather_head(reader, text, scratch);
        gather(scratch, line);
        gather_more(reader, text, is_row, MARKDOWN_MAX_TABLE, scratch);
    } else {
        *block = read_line(reader, text);
        reader->last = block->kind;
        if (block->kind != BLOCK_TEXT)
            return true;
        gather(scratch, block->text);
        if (is_row(block->text) && take_more(reader, text, is_alignments, &line)) {
            block->kind = BLOCK_TABLE;
            reader->table_at = start;
            gather(scratch, line);
            gather_more(reader, text, is_row, MARKDOWN_MAX_TABLE, scratch);
        } else {
            gather_more(reader, text, is_no_row, MARKDOWN_MAX_PIECE, scratch);
        }
    }
    reader->last = block->kind;
    block->text = str_slice(buffer_str(scratch), 0, scratch->length - 1);
    return true;
}
