// Keys and pastes, from the bytes that a terminal sends.
#pragma once

#include "base/buffer.h"

#define KEY_PASTE_LIMIT (8 * MIB)
#define KEY_ASK_BACKGROUND "\x1b]11;?\a"

// A key's code is a code point, CONTROL of a letter, or one of these; with any of the WITH flags.
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 0x1B,
    PRESS_BACKSPACE = 0x7F,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_WHEEL_UP, // by one row
    PRESS_WHEEL_DOWN,
    PRESS_PASTE,
    PRESS_PASTE_TOO_LONG,
    PRESS_LIGHT_BACKGROUND, // no key: what the terminal answered to KEY_ASK_BACKGROUND

    WITH_SHIFT = 1 << 24,
    WITH_ALT = 1 << 25,
    WITH_CONTROL = 1 << 26, // only on the keys from PRESS_UP on
};

#define CONTROL(letter) ((letter)&0x1F)

typedef struct {
    int32_t code;
    Str text; // what it types or pastes, in UTF-8; empty for other keys. Valid during the call.
} Key;

// Starts zeroed.
typedef struct {
    Buffer pending, paste;
    bool pasting;
    size_t wheel_steps; // arrows still to come that a mouse wheel sent
} KeyReader;

void key_feed(KeyReader *reader, Str bytes);
// Takes the next whole key, which is valid until the next call on the reader. With `timed_out`, a
// lone Esc is a key, and other unfinished sequences are dropped.
bool key_next(KeyReader *reader, bool timed_out, Key *key);
// Whether a time-out would settle what is left.
bool key_is_unfinished(const KeyReader *reader);
void key_reader_free(KeyReader *reader);

// The rows by which the key scrolls a view that shows `page` of them; 0 if it is no such key.
long key_scroll(const Key *key, size_t page);
// `from` moved by so many rows, and kept from 0 to `last`.
size_t key_move(size_t from, long by, size_t last);
