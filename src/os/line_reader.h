// Lines from a stream, each as soon as it has ended, for a caller that answers as it reads.
#pragma once

#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

// Starts zeroed but for `file`. The text is UTF-8, or UTF-16 with a byte-order mark.
typedef struct {
    FILE *file;
    const char *utf16; // its name, once the mark has been read
    bool started, after_return;
} LineReader;

// Replaces `line` with the next one as UTF-8. A line ends in LF, CRLF or CR. False at the end. A
// line that is too long for the buffer or is not valid UTF-16 is read to its end, and sets the
// error.
bool line_reader_next(LineReader *reader, Buffer *line, Error *error);
