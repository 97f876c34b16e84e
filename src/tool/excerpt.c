#include "tool/excerpt.h"

#include "base/text.h"

enum { NOTE_ROOM = 160, LEAST_ROOM = 200 };

static size_t room_beside_note(size_t room) {
    return size_max(room, NOTE_ROOM + LEAST_ROOM) - NOTE_ROOM;
}

// Takes up to `count` lines off `rest`, and returns how many there were.
static size_t skip_lines(Str *rest, size_t count) {
    size_t skipped = 0;
    for (Str line; skipped < count && str_split(rest, '\n', &line);)
        skipped++;
    return skipped;
}

static Str whole_lines(Str text) {
    while (text.length && text.data[text.length - 1] != '\n')
        text.length--;
    return text;
}

static size_t count_lines(Str text) {
    return skip_lines(&text, SIZE_MAX);
}

bool excerpt_lines(Str text, LineRange range, size_t room, const char *tool, Buffer *out,
                   Error *error) {
    const size_t total = count_lines(text);
    if (range.first == 1 && range.last >= total && text.length <= room)
        return buffer_add(out, text.length ? text : STR("[It is empty.]"));
    if (range.first > total)
        return FAIL(error, "start_line is %zu, but the last line is %zu", range.first, total);
    if (range.last < range.first)
        return FAIL(error, "end_line comes before start_line");

    skip_lines(&text, range.first - 1);
    Str after = text;
    skip_lines(&after, range.last - range.first + 1);
    const Str wanted = str_slice(text, 0, text.length - after.length);
    const Str head = text_head(wanted, room_beside_note(room));
    const bool cuts_line = head.length < wanted.length && whole_lines(head).length == 0;
    const Str shown = head.length == wanted.length || cuts_line ? head : whole_lines(head);
    const size_t last = range.first + count_lines(shown) - 1;

    buffer_add(out, shown);
    buffer_add(out, str_ends(shown, STR("\n")) ? STR("") : STR("\n"));
    if (cuts_line)
        buffer_addf(out, "[Only the start of line %zu of %zu: the rest does not fit.", last, total);
    else
        buffer_addf(out, "[Lines %zu-%zu of %zu.", range.first, last, total);
    if (last < total)
        buffer_addf(out, " For more, call %s with start_line %zu.", tool, last + 1);
    return buffer_add_char(out, ']');
}

void excerpt_ends(Str text, size_t room, Buffer *out) {
    const size_t half = room_beside_note(room) / 2;
    if (text.length <= 2 * half + NOTE_ROOM) {
        buffer_add(out, text);
        return;
    }
    const Str head = text_head(text, half);
    const Str tail = str_from(text, text_head(text, text.length - half).length);
    char *size = text_size(text.length - head.length - tail.length);
    buffer_addf(out, "%.*s\n[%s left out here, as they do not fit.]\n%.*s", STR_ARGS(head), size,
                STR_ARGS(tail));
    free(size);
}

void excerpt_mend(Str bytes, Buffer *out) {
    size_t copied = 0;
    for (size_t at = 0; at < bytes.length;) {
        const size_t start = at;
        if (text_next(bytes, &at) > 0)
            continue;
        buffer_add(out, str_slice(bytes, copied, start));
        text_add(out, 0xFFFD);
        copied = at;
    }
    buffer_add(out, str_from(bytes, copied));
}
