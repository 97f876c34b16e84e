// The one way for untrusted text to reach a terminal or a pipe. Control characters, direction
// overrides and bad bytes are spelled out, as in <U+001B>. Newline and tab stay; CRLF is a newline.
#pragma once

#include <stdio.h>

#include "base/buffer.h"

// Whether a terminal would obey the character instead of showing it. Newline and tab are not.
bool printable_is_control(int32_t code_point);

void printable_add(Buffer *out, Str text);
// For a value that someone must judge: every other invisible character is spelled out too.
void printable_add_revealed(Buffer *out, Str text);
// Formats, then prints the printable form of the result.
void printable_printf(FILE *file, const char *format, ...) PRINTF_LIKE(2, 3);

// For text that comes in pieces of whole characters. It starts zeroed.
typedef struct {
    bool after_return; // a CR is held until it is known whether a newline follows
} PrintableStream;

void printable_feed(PrintableStream *stream, Buffer *out, Str piece);
void printable_finish(PrintableStream *stream, Buffer *out);
