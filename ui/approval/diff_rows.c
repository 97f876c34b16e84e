#include "ui/approval/diff_rows.h"

#include "base/printable.h"
#include "base/text.h"
#include "ui/inspector/word_diff.h"

enum {
    PIECE_BYTES = 4096,  // of a long line, laid out at a time
    MARKED_BYTES = 1000, // longer lines get no marks
    MARKED_LINES = 100,  // nor do longer runs of changed lines
    ENDING_SAMPLE = 8192,
};

static Style style_of(char sign) {
    if (sign == '+')
        return STYLE_GOOD;
    return sign == '-' ? STYLE_DANGER : STYLE_PLAIN;
}

static bool has_returns(const Snapshot *side) {
    const Str start = str_slice(buffer_str(&side->bytes), 0, ENDING_SAMPLE);
    return !str_contains(start, STR("\n")) || str_contains(start, STR("\r"));
}

// A carriage return is shown only where the line endings are what changes.
static Buffer revealed(const ReviewRow *file, Str text) {
    if (str_ends(text, STR("\r")) && has_returns(&file->change.before) &&
        has_returns(&file->change.after))
        text.length--;
    Buffer out = buffer_make(BUFFER_DERIVED);
    printable_add_revealed(&out, text);
    return out;
}

// A `sign` of 0 goes on with a line.
static void add_row(DiffRows *rows, char sign, Row text) {
    Line first = {0};
    Line rest = {0};
    line_add(&rest, STYLE_BORDER, STR("┊ "));
    line_addf(&first, style_of(sign) | STYLE_BOLD, "%c ", sign ? sign : ' ');
    lines_wrap(&rows->lines, text,
               (Wrap){rows->width, line_row(sign ? &first : &rest), line_row(&rest), true});
    line_free(&first);
    line_free(&rest);
}

static void add_note(DiffRows *rows, Style style, const char *mark, const char *words) {
    lines_wrap_labelled(&rows->lines, rows->width, (Span){style, str(mark)},
                        (Span){style, str(words)});
}

// Marks help only where a good part of the line stays.
static Line coloured(Row words, Style style) {
    size_t kept = 0;
    size_t all = 0;
    Span span;
    for (Row rest = words; row_next(&rest, &span); all += str_trim(span.text).length)
        kept += span.style == STYLE_PLAIN ? str_trim(span.text).length : 0;
    Line line = {0};
    for (Row rest = words; row_next(&rest, &span);) {
        const bool is_marked = span.style != STYLE_PLAIN && 4 * kept >= all;
        const Str word = str_trim(span.text);
        const size_t end = word.length ? (size_t)(word.data - span.text.data) + word.length : 0;
        line_add(&line, is_marked ? style | STYLE_REVERSE : style, str_slice(span.text, 0, end));
        line_add(&line, style, str_from(span.text, end));
    }
    return line;
}

// Takes the lines with this sign off `rest`, without their signs. It stops at a long one.
static size_t take_run(Str *rest, char sign, Str *lines) {
    size_t count = 0;
    while (count < MARKED_LINES && rest->length && rest->data[0] == sign) {
        const size_t end = str_find(str_slice(*rest, 0, MARKED_BYTES), STR("\n"));
        if (end == NOT_FOUND)
            break;
        lines[count++] = str_slice(*rest, 1, end);
        *rest = str_from(*rest, end + 1);
    }
    return count;
}

// Removed lines and the added ones after them, paired in order. False if there are no such lines.
static bool add_replacement(DiffRows *rows, const ReviewRow *file, Str rest) {
    Str old[MARKED_LINES];
    Str new[MARKED_LINES];
    const size_t old_count = take_run(&rest, '-', old);
    const size_t new_count = old_count ? take_run(&rest, '+', new) : 0;
    Line added[MARKED_LINES] = {0};
    for (size_t i = 0; i < size_max(old_count, new_count); i++) {
        Buffer before = revealed(file, i < old_count ? old[i] : STR(""));
        Buffer after = revealed(file, i < new_count ? new[i] : STR(""));
        Line words[2] = {0};
        word_diff(buffer_str(&before), buffer_str(&after), &words[0], &words[1]);
        Line removed = coloured(line_row(&words[0]), STYLE_DANGER);
        added[i] = coloured(line_row(&words[1]), STYLE_GOOD);
        if (i < old_count)
            add_row(rows, '-', line_row(&removed));
        line_free(&removed);
        line_free(&words[0]);
        line_free(&words[1]);
        buffer_free(&before);
        buffer_free(&after);
    }
    for (size_t i = 0; i < size_max(old_count, new_count); i++) {
        if (i < new_count)
            add_row(rows, '+', line_row(&added[i]));
        line_free(&added[i]);
    }
    rows->done = file->diff.length - rest.length;
    return old_count > 0;
}

static void add_hunk_start(DiffRows *rows, const ReviewRow *file, Str header) {
    const unsigned long line = strtoul(header.data + str_find(header, STR("+")) + 1, NULL, 10);
    char *words = xformat("line %lu", line);
    if (line > 1 && file->change.after.exists)
        add_note(rows, STYLE_QUIET, "⋮ ", words);
    free(words);
}

static void add_next(DiffRows *rows, const ReviewRow *file) {
    const Str rest = str_from(buffer_str(&file->diff), rows->done);
    const char sign = (char)(rows->is_within ? 0 : rest.data[0]);
    if (sign == '-' && add_replacement(rows, file, rest))
        return;
    const Str head = text_head(rest, PIECE_BYTES);
    const Str piece = str_slice(head, 0, str_find(head, STR("\n")));
    rows->is_within = rest.data[piece.length] != '\n';
    rows->done += piece.length + !rows->is_within;
    if (sign == '@') {
        add_hunk_start(rows, file, piece);
    } else if (sign == '\\') {
        if (file->change.before.exists && S_ISREG(snapshot_mode(&file->change.after)))
            add_note(rows, STYLE_QUIET, "⋮ ", "no newline at the end");
    } else {
        rows->within_style = sign ? style_of(sign) : rows->within_style;
        Buffer text = revealed(file, str_from(piece, sign != 0));
        Line line = {0};
        line_add(&line, rows->within_style, buffer_str(&text));
        add_row(rows, sign, line_row(&line));
        line_free(&line);
        buffer_free(&text);
    }
}

static void add_start(DiffRows *rows, const ReviewRow *file) {
    static const char *const consequences[] = {[ROW_WARNED] = "; left out unless you tick it",
                                               [ROW_CONFLICT] = ", so your version stays",
                                               [ROW_REFUSED] = ", so it cannot be applied"};
    char *facts = review_row_facts(file);
    if (file->kind != ROW_PLAIN) {
        char *warning = xformat("%s%s", file->remark, consequences[file->kind]);
        add_note(rows, STYLE_WARNING, "⚠ ", warning);
        free(warning);
    }
    if (*facts)
        add_note(rows, STYLE_QUIET, "⋮ ", facts);
    free(facts);
}

const Lines *diff_rows(DiffRows *rows, const ReviewRow *file, size_t width, size_t wanted) {
    if (rows->width != width) {
        lines_free(&rows->lines);
        *rows = (DiffRows){.width = width};
        add_start(rows, file);
    }
    while (lines_count(&rows->lines) < wanted && rows->done < file->diff.length)
        add_next(rows, file);
    return &rows->lines;
}
