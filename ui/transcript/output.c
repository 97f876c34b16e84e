#include "ui/transcript/output.h"

#include "base/text.h"

// All that is kept can be laid out within a frame.
#define KEPT_HEAD (16 * KIB)
#define KEPT_TAIL (48 * KIB)
#define GAP "\n[…]\n"
enum { BRIEF_ROWS = 5, FULL_ROWS = 16 };

TranscriptEntry *output_new(bool brief) {
    TranscriptEntry *entry = entry_new(ENTRY_OUTPUT, STR(""));
    entry->brief = brief;
    return entry;
}

void output_append(TranscriptEntry *entry, Str text) {
    entry_append(entry, text);
    const Str all = buffer_str(&entry->text);
    if (all.length <= KEPT_HEAD + 2 * KEPT_TAIL)
        return;
    Buffer kept = buffer_make(BUFFER_DERIVED);
    buffer_add(&kept, text_head(all, KEPT_HEAD));
    buffer_add(&kept, STR(GAP));
    buffer_add(&kept, text_tail(all, KEPT_TAIL));
    buffer_free(&entry->text);
    entry->text = kept;
    entry_invalidate(entry);
}

void output_layout(const TranscriptEntry *entry, Lines *rows, size_t width, bool unfolded) {
    Str text = buffer_str(&entry->text);
    while (str_ends(text, STR("\n")))
        text.length--;
    const Style style = entry->brief ? STYLE_QUIET : STYLE_PLAIN;
    lines_truncate(rows, 0);
    if (unfolded) {
        lines_wrap_barred(rows, width, STYLE_BORDER, (Span){style, text}, true);
        return;
    }
    const size_t most = entry->brief ? BRIEF_ROWS : FULL_ROWS;
    const Str tail = text_tail(text, 4 * width * (most + 1));
    Lines last = {0};
    lines_wrap_barred(&last, width, STYLE_BORDER, (Span){style, tail}, true);
    const size_t count = lines_count(&last);
    const bool is_folded = count > most + 1 || tail.length < text.length;
    if (is_folded) {
        Line line = {0};
        line_add(&line, STYLE_BORDER, STR("│ "));
        line_add(&line, STYLE_QUIET | STYLE_ITALIC, STR("… Ctrl-T shows more"));
        lines_take(rows, &line, width);
    }
    for (size_t i = is_folded ? count - size_min(count, most) : 0; i < count; i++)
        lines_add(rows, lines_at(&last, i));
    lines_free(&last);
}
