#include "ui/transcript/transcript.h"

enum { RIGHT_MARGIN = 1 };

static TranscriptEntry *open_comparison(const Transcript *transcript) {
    const size_t count = transcript->entries.count;
    TranscriptEntry *last = count ? transcript->entries.items[count - 1] : NULL;
    return last && last->kind == ENTRY_COMPARISON && last->live ? last : NULL;
}

TranscriptEntry *transcript_add(Transcript *transcript, TranscriptEntry *entry) {
    TranscriptEntry *comparison = open_comparison(transcript);
    if (comparison)
        LIST_PUSH(comparison->beside, entry);
    else
        LIST_PUSH(transcript->entries, entry);
    return entry;
}

void transcript_compare(Transcript *transcript, const char *sent) {
    TranscriptEntry *last = open_comparison(transcript);
    if (last)
        last->live = false;
    if (!sent)
        return;
    TranscriptEntry *next = transcript_add(transcript, entry_new(ENTRY_COMPARISON, str(sent)));
    next->live = true;
    next->brief = last != NULL;
}

size_t transcript_last(const Transcript *transcript, EntryKind kind) {
    for (size_t i = transcript->entries.count; i-- > 0;) {
        const TranscriptEntry *entry = transcript->entries.items[i];
        if (entry->kind == kind && str_trim(buffer_str(&entry->text)).length > 0)
            return i;
    }
    return NOT_FOUND;
}

void transcript_truncate(Transcript *transcript, size_t count) {
    while (transcript->entries.count > count)
        entry_free(transcript->entries.items[--transcript->entries.count]);
    transcript->scrolled = false;
}

void transcript_free(Transcript *transcript) {
    transcript_truncate(transcript, 0);
    free((void *)transcript->entries.items);
    *transcript = (Transcript){0};
}

static const Lines *rows_of(const Transcript *transcript, size_t index) {
    const size_t margins = ENTRY_GUTTER + RIGHT_MARGIN;
    return entry_rows(transcript->entries.items[index],
                      size_max(transcript->width, margins + 1) - margins, transcript->unfolded);
}

// A blank row stands above each entry, but notes keep close to each other and to a message.
static size_t gap_above(const Transcript *transcript, size_t index) {
    const TranscriptEntry *entry = transcript->entries.items[index];
    if (entry->kind == ENTRY_OUTPUT)
        return 0;
    if (index == 0 || entry->kind != ENTRY_NOTE)
        return !entry->brief;
    const TranscriptEntry *above = transcript->entries.items[index - 1];
    return above->kind != ENTRY_NOTE && above->kind != ENTRY_OUTPUT && above->kind != ENTRY_USER;
}

static size_t height_of(const Transcript *transcript, size_t index) {
    const size_t rows = lines_count(rows_of(transcript, index));
    return rows > 0 ? gap_above(transcript, index) + rows : 0;
}

static TranscriptPlace go_up(const Transcript *transcript, TranscriptPlace place, size_t rows) {
    while (rows > place.row && place.entry > 0) {
        rows -= place.row;
        place.row = height_of(transcript, --place.entry);
    }
    place.row -= size_min(place.row, rows);
    return place;
}

// Past the last row, `entry` is the count of entries.
static TranscriptPlace go_down(const Transcript *transcript, TranscriptPlace place, size_t rows) {
    place.row += rows;
    while (place.entry < transcript->entries.count &&
           place.row >= height_of(transcript, place.entry))
        place.row -= height_of(transcript, place.entry++);
    return place;
}

// Follows the end again once it is in view.
static void settle(Transcript *transcript) {
    const TranscriptPlace end = {transcript->entries.count, 0};
    if (transcript->scrolled)
        transcript->scrolled =
            go_down(transcript, transcript->top, transcript->height).entry < end.entry;
    if (!transcript->scrolled)
        transcript->top = go_up(transcript, end, transcript->height);
}

void transcript_scroll(Transcript *transcript, long rows) {
    settle(transcript);
    transcript->top = rows < 0 ? go_up(transcript, transcript->top, (size_t)-rows)
                               : go_down(transcript, transcript->top, (size_t)rows);
    transcript->scrolled = true;
    settle(transcript);
}

void transcript_scroll_to(Transcript *transcript, size_t entry) {
    transcript->top = (TranscriptPlace){.entry = entry};
    transcript->scrolled = true;
}

// Keeps about the same words at the top when they are wrapped anew.
static void resize(Transcript *transcript, Canvas canvas) {
    TranscriptPlace *top = &transcript->top;
    const bool has_place = transcript->scrolled && top->entry < transcript->entries.count;
    const size_t old_height = has_place ? height_of(transcript, top->entry) : 0;
    transcript->width = canvas.width;
    transcript->height = canvas.height;
    if (old_height > 0)
        top->row =
            size_min(top->row, old_height - 1) * height_of(transcript, top->entry) / old_height;
}

static void draw_mark(const Transcript *transcript, const TranscriptEntry *entry, Canvas canvas,
                      size_t y) {
    if (entry->kind == ENTRY_USER)
        canvas_put_text(canvas, 0, y, STYLE_ACCENT | STYLE_BOLD, "›");
    else if (entry->kind == ENTRY_REASONING)
        canvas_put_text(canvas, 0, y, STYLE_QUIET, transcript->unfolded ? "▾" : "▸");
    else
        canvas_put_text(canvas, 0, y, entry->mark.style, entry->mark.text.data);
}

Canvas transcript_draw(Transcript *transcript, Canvas canvas) {
    resize(transcript, canvas);
    settle(transcript);
    TranscriptPlace place = go_down(transcript, transcript->top, 0);
    size_t y = 0;
    for (; y < canvas.height && place.entry < transcript->entries.count; y++) {
        const size_t gap = gap_above(transcript, place.entry);
        if (place.row == gap)
            draw_mark(transcript, transcript->entries.items[place.entry], canvas, y);
        if (place.row >= gap)
            canvas_put(canvas, ENTRY_GUTTER, y,
                       lines_at(rows_of(transcript, place.entry), place.row - gap));
        place = go_down(transcript, place, 1);
    }
    canvas_take_top(&canvas, y);
    return canvas;
}
