#include "os/line_reader.h"

#include "base/text.h"

// No UTF-8 starts with either byte of UTF-16's mark.
static void read_byte_order_mark(LineReader *reader) {
    const int first = getc_unlocked(reader->file);
    reader->started = true;
    if (first == 0xFF || first == 0xFE)
        reader->utf16 = getc_unlocked(reader->file) == 0xFE ? "UTF-16LE" : "UTF-16BE";
    else if (first != EOF)
        ungetc(first, reader->file);
}

static bool is_little_endian(const LineReader *reader) {
    return str_ends(str(reader->utf16), STR("LE"));
}

// A byte or a unit of UTF-16, or EOF. Its bytes go to `bytes`.
static int read_unit(const LineReader *reader, char bytes[2]) {
    const int first = getc_unlocked(reader->file);
    bytes[0] = (char)first;
    if (!reader->utf16 || first == EOF)
        return first;
    const int second = getc_unlocked(reader->file);
    bytes[1] = (char)second;
    if (second == EOF)
        return EOF;
    return is_little_endian(reader) ? second << 8 | first : first << 8 | second;
}

static void decode(const LineReader *reader, Buffer *line, Error *error) {
    const Str mark = STR("\xEF\xBB\xBF");
    if (line->overflowed) {
        error_set(error, "it is longer than the limit of %zu MiB", line->limit / MIB);
    } else if (reader->utf16) {
        Buffer bytes = *line;
        *line = buffer_make(bytes.limit);
        text_decode(buffer_str(&bytes), reader->utf16, line, error);
        buffer_drop_front(line, line->length > 0);
        buffer_free(&bytes);
    }
    if (!line->overflowed && str_starts(buffer_str(line), mark))
        buffer_drop_front(line, mark.length);
}

bool line_reader_next(LineReader *reader, Buffer *line, Error *error) {
    if (!reader->started)
        read_byte_order_mark(reader);
    buffer_truncate(line, 0);
    char bytes[2];
    int unit = read_unit(reader, bytes);
    if (unit == '\n' && reader->after_return)
        unit = read_unit(reader, bytes);
    if (unit == EOF)
        return false;
    // Behind a space, which `decode` drops, no start of a line passes for another encoding's mark.
    if (reader->utf16)
        buffer_add(line, is_little_endian(reader) ? STR(" \0") : STR("\0 "));
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = read_unit(reader, bytes))
        buffer_add(line, (Str){bytes, reader->utf16 ? 2 : 1});
    reader->after_return = unit == '\r';
    decode(reader, line, error);
    return true;
}
