// Markdown's blocks, read one at a time. md4c parses only whole documents, and reports neither list
// numbers nor surplus table cells, so it is left the text inside blocks. A reader is a plain value:
// a copy can go on from the same place once the text has grown.
#pragma once

#include "base/buffer.h"

enum {
    MARKDOWN_MAX_DEPTH = 8,    // of quotes and lists; deeper marks are text
    MARKDOWN_MAX_PIECE = 4096, // a longer line or paragraph comes as several blocks
    MARKDOWN_MAX_TABLE = 16384,
};

typedef enum {
    BLOCK_BLANK,
    BLOCK_TEXT,
    BLOCK_HEADING,
    BLOCK_RULE,
    BLOCK_FENCE_OPEN, // the text is its language
    BLOCK_CODE,       // one line
    BLOCK_FENCE_CLOSE,
    BLOCK_INDENTED,
    BLOCK_FORMULA,    // one line of TeX
    BLOCK_TABLE,      // the text is its head, its alignments and its rows, a line each
    BLOCK_TABLE_MORE, // the same, with the head of a table that was too long for one block
} BlockKind;

// A quote, or a list's item.
typedef struct {
    char mark[12]; // ">", "-" or "12."
    size_t indent; // the least that goes on in an item
} Container;

// It starts zeroed.
typedef struct {
    size_t at;
    bool needs_more; // a block depended on the end of the text, so more text may change it
    Container containers[MARKDOWN_MAX_DEPTH];
    size_t depth;
    BlockKind last;
    bool mid_line;
    int formulas; // that are open, by \[, $$ or \begin
    char fence;
    size_t fence_length, fence_indent;
    size_t table_at; // where the head of the last table stands
} BlockReader;

typedef struct {
    BlockKind kind;
    Str text;
    size_t level;     // of a heading
    size_t continued; // so many of the reader's containers were open before this block
} Block;

// False at the end. The block's text is valid until `scratch` or `text` changes.
bool markdown_block_read(BlockReader *reader, Str text, Buffer *scratch, Block *block);
