// A whole reply put through the stream scanner, for tests and fuzz targets.
#pragma once

#include "base/buffer.h"
#include "base/text.h"
#include "guard/scan/scanner.h"

typedef struct {
    Buffer answer, reasoning;
    Buffer calls; // a line of name and arguments for each
} Staged;

static inline void staged_take(void *context, Channel channel, Str text) {
    Staged *staged = context;
    if (!text_is_valid(text))
        abort();
    buffer_add(channel == CHANNEL_ANSWER ? &staged->answer : &staged->reasoning, text);
}

static inline void staged_move(void *context) {
    Staged *staged = context;
    buffer_add(&staged->reasoning, buffer_str(&staged->answer));
    buffer_truncate(&staged->answer, 0);
}

static inline Scanner *staged_start(Staged *staged, const Settings *settings, ScanMode mode) {
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    *staged = (Staged){empty, empty, empty};
    return scanner_new(settings, mode, (ScanSink){staged_take, staged_move, staged});
}

// Frees the scanner.
static inline void staged_finish(Staged *staged, Scanner *scanner) {
    Calls calls = {0};
    scanner_finish(scanner, &calls);
    for (size_t i = 0; i < calls.count; i++)
        buffer_addf(&staged->calls, "%s%s %s", i ? "\n" : "", calls.items[i].name,
                    calls.items[i].arguments);
    calls_free(&calls);
    scanner_free(scanner);
}

// In deltas of `step` bytes, or as many more as end a character.
static inline Staged staged_run(const Settings *settings, ScanMode mode, Str text, size_t step) {
    Staged staged;
    Scanner *scanner = staged_start(&staged, settings, mode);
    while (text.length) {
        size_t length = size_min(step, text.length);
        while (length < text.length && (text.data[length] & 0xC0) == 0x80)
            length++;
        scanner_feed(scanner, CHANNEL_ANSWER, str_slice(text, 0, length));
        text = str_from(text, length);
    }
    staged_finish(&staged, scanner);
    return staged;
}

static inline bool staged_equal(const Staged *a, const Staged *b) {
    return str_equal(buffer_str(&a->answer), buffer_str(&b->answer)) &&
           str_equal(buffer_str(&a->reasoning), buffer_str(&b->reasoning)) &&
           str_equal(buffer_str(&a->calls), buffer_str(&b->calls));
}

static inline void staged_free(Staged *staged) {
    buffer_free(&staged->answer);
    buffer_free(&staged->reasoning);
    buffer_free(&staged->calls);
}
