#include "ui/term/key.h"

#include "base/text.h"

#define BACKGROUND_REPORT STR("\x1b]11;")
#define PASTE_END STR("\x1b[201~")

enum {
    NO_KEY = -1,
    PASTE_START = -2,
    SEQUENCE_LIMIT = 64,
    // The mouse is left to the terminal, for selecting text, so its wheel arrives as arrow keys:
    // several at once, which no finger does.
    WHEEL_BURST = 3,
};

typedef struct {
    int32_t code;
    size_t length; // 0 if more bytes are needed
} Decoded;

static int32_t sequence_key(char final, int number) {
    static const struct {
        char final;
        int number;
        int32_t code;
    } keys[] = {
        {'A', 0, PRESS_UP},        {'B', 0, PRESS_DOWN},    {'C', 0, PRESS_RIGHT},
        {'D', 0, PRESS_LEFT},      {'H', 0, PRESS_HOME},    {'F', 0, PRESS_END},
        {'P', 0, PRESS_F1},        {'~', 1, PRESS_HOME},    {'~', 7, PRESS_HOME},
        {'~', 4, PRESS_END},       {'~', 8, PRESS_END},     {'~', 5, PRESS_PAGE_UP},
        {'~', 6, PRESS_PAGE_DOWN}, {'~', 3, PRESS_DELETE},  {'~', 11, PRESS_F1},
        {'u', 13, PRESS_ENTER},    {'~', 200, PASTE_START}, {'Z', 0, PRESS_TAB | WITH_SHIFT},
    };
    for (size_t i = 0; i < COUNT(keys); i++)
        if (keys[i].final == final && (keys[i].number == 0 || keys[i].number == number))
            return keys[i].code;
    return NO_KEY;
}

// ESC [ or ESC O, numbers, and a final letter. The second number less one is a set of modifiers.
static Decoded decode_sequence(Str bytes) {
    if (str_starts(bytes, STR("\x1b[["))) // the Linux console's function keys
        return bytes.length < 4 ? (Decoded){0}
                                : (Decoded){bytes.data[3] == 'A' ? PRESS_F1 : NO_KEY, 4};
    size_t end = 2;
    while (end < bytes.length && end < SEQUENCE_LIMIT && bytes.data[end] >= ' ' &&
           bytes.data[end] < '@')
        end++;
    if (end == bytes.length)
        return (Decoded){0};
    char *rest = NULL;
    int32_t code = sequence_key(bytes.data[end], (int)strtol(bytes.data + 2, &rest, 10));
    const long modifiers = *rest == ';' ? strtol(rest + 1, NULL, 10) : 1;
    if (code >= 0 && modifiers > 0)
        code |= (int32_t)((modifiers - 1) & 7) * WITH_SHIFT;
    return (Decoded){code, end + 1};
}

// Such as ESC ] 11;rgb:ffff/ffff/dddd, up to BEL or ESC \. Green stands for the brightness.
static Decoded decode_background(Str bytes) {
    size_t end = BACKGROUND_REPORT.length;
    while (end < bytes.length && end < SEQUENCE_LIMIT && !strchr("\a\\", bytes.data[end]))
        end++;
    if (end >= bytes.length)
        return (Decoded){0};
    const char *green = memchr(bytes.data, '/', end);
    return (Decoded){green && green[1] >= '8' ? PRESS_LIGHT_BACKGROUND : NO_KEY, end + 1};
}

static Decoded decode_character(Str bytes) {
    size_t length = 0;
    const int32_t code_point = text_next(bytes, &length);
    if (code_point != TEXT_INVALID)
        return (Decoded){code_point == '\b' ? PRESS_BACKSPACE : code_point, length};
    while (length < bytes.length && (bytes.data[length] & 0xC0) == 0x80)
        length++;
    return (Decoded){NO_KEY, length == bytes.length && length < 4 ? 0 : length};
}

static Decoded decode(Str bytes) {
    if (bytes.data[0] != PRESS_ESCAPE)
        return decode_character(bytes);
    if (bytes.length == 1)
        return (Decoded){0};
    if (bytes.data[1] == PRESS_ESCAPE)
        return (Decoded){PRESS_ESCAPE, 1};
    if (bytes.data[1] == '[' || bytes.data[1] == 'O')
        return decode_sequence(bytes);
    if (str_starts(bytes, BACKGROUND_REPORT) || str_starts(BACKGROUND_REPORT, bytes))
        return decode_background(bytes);
    const Decoded key = decode_character(str_from(bytes, 1));
    return key.length ? (Decoded){key.code | WITH_ALT, key.length + 1} : key;
}

static int32_t arrow_or_wheel(KeyReader *reader, Decoded arrow) {
    const Str bytes = buffer_str(&reader->pending);
    if (reader->wheel_steps == 0) {
        size_t run = 1;
        while (str_starts(str_from(bytes, run * arrow.length), str_slice(bytes, 0, arrow.length)))
            run++;
        if (run < WHEEL_BURST)
            return arrow.code;
        reader->wheel_steps = run;
    }
    reader->wheel_steps--;
    return arrow.code == PRESS_UP ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN;
}

static bool take_paste(KeyReader *reader, Key *key) {
    const Str bytes = buffer_str(&reader->pending);
    const size_t end = str_find(bytes, PASTE_END);
    reader->pasting = end == NOT_FOUND;
    const size_t length =
        reader->pasting ? bytes.length - size_min(bytes.length, PASTE_END.length) : end;
    buffer_add(&reader->paste, str_slice(bytes, 0, length));
    buffer_drop_front(&reader->pending, reader->pasting ? length : end + PASTE_END.length);
    if (reader->pasting)
        return false;
    if (reader->paste.overflowed) {
        *key = (Key){PRESS_PASTE_TOO_LONG, STR("")};
        return true;
    }
    // Terminals send a pasted newline as Enter's CR.
    text_unify_newlines(&reader->paste);
    *key = (Key){PRESS_PASTE, buffer_str(&reader->paste)};
    return true;
}

void key_feed(KeyReader *reader, Str bytes) {
    reader->pending.limit = BUFFER_DERIVED;
    reader->paste.limit = KEY_PASTE_LIMIT;
    buffer_add(&reader->pending, bytes);
}

bool key_next(KeyReader *reader, bool timed_out, Key *key) {
    while (key_is_unfinished(reader)) {
        const Str bytes = buffer_str(&reader->pending);
        Decoded found = decode(bytes);
        if (found.length == 0 && !timed_out)
            return false;
        if (found.length == 0)
            found = (Decoded){str_is(bytes, "\x1b") ? PRESS_ESCAPE : NO_KEY, bytes.length};
        if (found.code == PRESS_UP || found.code == PRESS_DOWN)
            found.code = arrow_or_wheel(reader, found);

        buffer_truncate(&reader->paste, 0);
        if (found.code >= ' ' && found.code < PRESS_UP && found.code != PRESS_BACKSPACE)
            text_add(&reader->paste, found.code);
        buffer_drop_front(&reader->pending, found.length);
        reader->pasting = found.code == PASTE_START;
        *key = (Key){found.code, buffer_str(&reader->paste)};
        if (found.code >= 0)
            return true;
    }
    return reader->pasting && take_paste(reader, key);
}

bool key_is_unfinished(const KeyReader *reader) {
    return reader->pending.length > 0 && !reader->pasting;
}

void key_reader_free(KeyReader *reader) {
    buffer_free(&reader->pending);
    buffer_free(&reader->paste);
}

long key_scroll(const Key *key, size_t page) {
    const long most = page > 2 ? (long)page - 1 : 1;
    switch (key->code) {
    case PRESS_UP:
    case PRESS_WHEEL_UP:
        return -1;
    case PRESS_DOWN:
    case PRESS_WHEEL_DOWN:
        return 1;
    case PRESS_PAGE_UP:
        return -most;
    case PRESS_PAGE_DOWN:
        return most;
    default:
        return 0;
    }
}

size_t key_move(size_t from, long by, size_t last) {
    return size_min(by < 0 ? from - size_min(from, (size_t)-by) : from + (size_t)by, last);
}
