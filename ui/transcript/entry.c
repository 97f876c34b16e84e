#include "ui/transcript/entry.h"

#include "base/text.h"
#include "store/time_format.h"
#include "ui/transcript/comparison.h"
#include "ui/transcript/output.h"
#include "json/json.h"

enum { FOLDED_MESSAGE_ROWS = 16, FOLDED_MESSAGE_BYTES = 8192 };

TranscriptEntry *entry_new(EntryKind kind, Str text) {
    TranscriptEntry *entry = xcalloc(1, sizeof *entry);
    *entry = (TranscriptEntry){.kind = kind, .text = buffer_make(BUFFER_DERIVED)};
    entry_append(entry, text);
    return entry;
}

void entry_append(TranscriptEntry *entry, Str text) {
    buffer_add(&entry->text, text);
}

void entry_invalidate(TranscriptEntry *entry) {
    lines_free(&entry->layout.own);
    if (entry->layout.markdown)
        markdown_free(entry->layout.markdown);
    memset(&entry->layout, 0, sizeof entry->layout);
}

void entry_free(TranscriptEntry *entry) {
    entry_invalidate(entry);
    for (size_t i = 0; i < entry->beside.count; i++)
        entry_free(entry->beside.items[i]);
    free((void *)entry->beside.items);
    buffer_free(&entry->text);
    free(entry->label);
    free(entry);
}

static void wrap_beside_bar(TranscriptEntry *entry, Style bar_style, Style style, Str text) {
    lines_wrap_barred(&entry->layout.own, entry->layout.width, bar_style, (Span){style, text},
                      false);
}

static void add_clipped(TranscriptEntry *entry, Line *line) {
    lines_take(&entry->layout.own, line, entry->layout.width);
}

static void add_reasoning_heading(TranscriptEntry *entry) {
    Line line = {0};
    line_add(&line, STYLE_QUIET | STYLE_ITALIC, entry->live ? STR("Thinking") : STR("Thought"));
    if (!entry->live && entry->duration_ms > 0)
        line_addf(&line, STYLE_QUIET | STYLE_ITALIC, " for %s",
                  time_format_span(entry->duration_ms).text);
    line_addf(&line, STYLE_QUIET, " · Ctrl-T %s", entry->layout.unfolded ? "folds" : "opens");
    add_clipped(entry, &line);
}

// Whole lines of reasoning are settled, and are not wrapped again.
static void layout_reasoning(TranscriptEntry *entry) {
    Lines *rows = &entry->layout.own;
    if (lines_count(rows) == 0) {
        add_reasoning_heading(entry);
        entry->layout.settled_rows = 1;
    }
    if (!entry->layout.unfolded)
        return;
    lines_truncate(rows, entry->layout.settled_rows);
    const Str text = str_trim(buffer_str(&entry->text));
    Str rest = str_from(text, entry->layout.settled_length);
    for (Str line; str_split(&rest, '\n', &line);) {
        entry->layout.settled_rows = lines_count(rows);
        entry->layout.settled_length = (size_t)(line.data - text.data);
        wrap_beside_bar(entry, STYLE_BORDER, STYLE_QUIET,
                        str_slice(line, 0, line.length - str_ends(line, STR("\r"))));
    }
}

// A long paste would push the conversation out of view.
static void layout_message(TranscriptEntry *entry) {
    Lines *rows = &entry->layout.own;
    const Str text = buffer_str(&entry->text);
    const Str shown = entry->layout.unfolded ? text : text_head(text, FOLDED_MESSAGE_BYTES);
    lines_wrap_labelled(rows, entry->layout.width, (Span){0}, (Span){STYLE_BOLD, shown});
    if (entry->layout.unfolded ||
        (lines_count(rows) <= FOLDED_MESSAGE_ROWS && shown.length == text.length))
        return;
    lines_truncate(rows, FOLDED_MESSAGE_ROWS / 2);
    char *size = text_size(text.length);
    Line line = {0};
    line_addf(&line, STYLE_QUIET, "… %s in all · Ctrl-T opens", size);
    add_clipped(entry, &line);
    free(size);
}

static void layout_note(TranscriptEntry *entry) {
    Line line = {0};
    line_add(&line, entry->mark.style, str(entry->label));
    if (entry->label && entry->text.length > 0)
        line_add(&line, STYLE_QUIET, STR(" · "));
    line_add(&line, STYLE_QUIET, buffer_str(&entry->text));
    if (entry->brief && !entry->layout.unfolded)
        add_clipped(entry, &line);
    else
        lines_wrap(&entry->layout.own, line_row(&line), (Wrap){.width = entry->layout.width});
    line_free(&line);
}

bool entry_is_json(Str reply) {
    if (!str_starts(reply, STR("{")) && !str_starts(reply, STR("[")))
        return false;
    JsonDocument *document = json_parse(reply, NULL);
    json_free(document);
    return document != NULL;
}

// Valid JSON with one member a line. Its digits and strings stay as they are.
static void add_indented(Buffer *out, Str json) {
    enum { DEEPEST_INDENT = 16 };
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < json.length; i++) {
        const char c = json.data[i];
        const int indent = 2 * (int)size_min((size_t)depth, DEEPEST_INDENT);
        if (in_string || c == '"') {
            buffer_add(out, str_slice(json, i, i + 1 + (c == '\\')));
            i += c == '\\';
            in_string ^= c == '"';
        } else if (c == '{' || c == '[' || c == ',') {
            depth += c != ',';
            buffer_addf(out, "%c\n%*s", c, c == ',' ? indent : indent + 2, "");
        } else if (c == '}' || c == ']') {
            depth--;
            buffer_truncate(out, str_trim(buffer_str(out)).length);
            if (strchr("{[", out->data[out->length - 1]))
                buffer_add_char(out, c);
            else
                buffer_addf(out, "\n%*s%c", indent - 2, "", c);
        } else if (c > ' ') {
            buffer_add(out, c == ':' ? STR(": ") : (Str){&c, 1});
        }
    }
}

static void layout_reply(TranscriptEntry *entry) {
    if (!entry->layout.markdown)
        entry->layout.markdown = markdown_new(entry->layout.width);
    Buffer code = buffer_make(BUFFER_DERIVED);
    if (entry->is_json) {
        buffer_add(&code, STR("```json\n"));
        add_indented(&code, buffer_str(&entry->text));
        buffer_add(&code, STR("\n```\n"));
    }
    entry->layout.rows =
        markdown_update(entry->layout.markdown, buffer_str(entry->is_json ? &code : &entry->text));
    buffer_free(&code);
}

static void layout(TranscriptEntry *entry) {
    const Str text = buffer_str(&entry->text);
    entry->layout.rows = &entry->layout.own;
    switch (entry->kind) {
    case ENTRY_USER:
        layout_message(entry);
        break;
    case ENTRY_REPLY:
        layout_reply(entry);
        break;
    case ENTRY_REASONING:
        layout_reasoning(entry);
        break;
    case ENTRY_NOTE:
        layout_note(entry);
        break;
    case ENTRY_PANEL:
        if (entry->label)
            wrap_beside_bar(entry, entry->mark.style, STYLE_BOLD, str(entry->label));
        wrap_beside_bar(entry, entry->mark.style, STYLE_PLAIN, text);
        break;
    case ENTRY_OUTPUT:
        output_layout(entry, &entry->layout.own, entry->layout.width, entry->layout.unfolded);
        break;
    case ENTRY_COMPARISON:
        comparison_layout(entry, &entry->layout.own, entry->layout.width, entry->layout.unfolded);
        break;
    }
}

const Lines *entry_rows(TranscriptEntry *entry, size_t width, bool unfolded) {
    unfolded = unfolded && entry->kind != ENTRY_REPLY;
    // The entries in a comparison change without its knowing.
    if (entry->layout.width != width || entry->layout.unfolded != unfolded ||
        entry->kind == ENTRY_COMPARISON)
        entry_invalidate(entry);
    if (!entry->layout.rows || entry->layout.length != entry->text.length) {
        entry->layout.width = width;
        entry->layout.unfolded = unfolded;
        entry->layout.length = entry->text.length;
        layout(entry);
    }
    return entry->layout.rows;
}
