#include "document/excerpt.h"

#include "base/text.h"

enum { NOTE_ROOM = 170, LEAST_ROOM = 200 };

static size_t room_beside_note(size_t room) {
    return size_max(room, NOTE_ROOM + LEAST_ROOM) - NOTE_ROOM;
}

// Takes up to `count` lines off `rest`, as long as they fit in `room`. Returns how many it took.
static size_t take_lines(Str *rest, size_t count, size_t width, size_t room) {
    size_t taken = 0;
    for (; taken < count && rest->length; taken++) {
        const Str head = text_head(*rest, width);
        const char *newline = memchr(head.data, '\n', head.length);
        const size_t length = newline ? (size_t)(newline - head.data) + 1 : head.length;
        if (length > room)
            break;
        room -= length;
        *rest = str_from(*rest, length);
    }
    return taken;
}

bool excerpt_lines(Str text, LineRange range, size_t room, const char *tool, Buffer *out,
                   LinesShown *lines, Error *error) {
    Str rest = text;
    const size_t total = take_lines(&rest, SIZE_MAX, range.width, SIZE_MAX);
    *lines = (LinesShown){1, total, total};
    if (range.first == 1 && range.last >= total && text.length <= room)
        return buffer_add(out, text.length ? text : STR("[It is empty.]"));
    if (range.first > total)
        return FAIL(error, "start_line is %zu, but the last line is %zu", range.first, total);
    if (range.last < range.first)
        return FAIL(error, "end_line comes before start_line");

    take_lines(&text, range.first - 1, range.width, SIZE_MAX);
    room = room_beside_note(room);
    rest = text;
    const size_t count = take_lines(&rest, range.last - range.first + 1, range.width, room);
    const Str shown = text_head(text, count ? text.length - rest.length : room);
    const size_t last = range.first + size_max(count, 1) - 1;
    *lines = (LinesShown){range.first, range.first + count - 1, total};

    buffer_add(out, shown);
    buffer_add(out, str_ends(shown, STR("\n")) ? STR("") : STR("\n"));
    if (count)
        buffer_addf(out, "[Lines %zu-%zu of %zu.", range.first, last, total);
    else
        buffer_addf(out,
                    "[Only the start of line %zu of %zu fits; for all of it, the user can "
                    "attach the file.",
                    last, total);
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

void excerpt_make_valid(Str bytes, Buffer *out) {
    while (bytes.length) {
        const Str piece = {bytes.data, strnlen(bytes.data, bytes.length)};
        if (text_is_valid(piece))
            buffer_add(out, piece);
        else
            text_add_valid(out, piece);
        if (piece.length < bytes.length)
            text_add(out, 0xFFFD);
        bytes = str_from(bytes, piece.length + 1);
    }
}
