// UTF-8.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { TEXT_INVALID = -1 };

// The code point at `*at`, which moves past it. A bad byte is TEXT_INVALID, and is passed alone.
int32_t text_next(Str text, size_t *at);
void text_add(Buffer *out, int32_t code_point);
// Of Chinese, Japanese, Korean or Thai, where spaces do not mark off words.
bool text_is_unspaced(int32_t c);
bool text_is_valid(Str text);
// Appends the text with each bad byte as U+FFFD.
void text_add_valid(Buffer *out, Str text);
// Appends the text with a space for each backtick and double quotation mark.
void text_add_unquoted(Buffer *out, Str text);
// At most `length` bytes from the start, ending between characters.
Str text_head(Str text, size_t length);
// At most `length` bytes from the end, starting between characters.
Str text_tail(Str text, size_t length);
// One line of at most `length` bytes and an ellipsis, for titles and quotations. Caller frees.
char *text_excerpt(Str text, size_t length);
// NFC, with case folded if asked. The caller frees it. NULL if the text is not UTF-8.
char *text_normalise(Str text, bool fold_case);

// Appends `bytes` as UTF-8. A byte-order mark names the encoding and is dropped; without one it is
// `charset`, or UTF-8 if that is NULL. Bytes that do not fit the encoding are an error.
bool text_decode(Str bytes, const char *charset, Buffer *out, Error *error);
// Turns each CRLF and each lone CR into a newline.
void text_unify_newlines(Buffer *text);
// A size as people say it, such as "48 kB". The caller frees it.
char *text_size(size_t bytes);
