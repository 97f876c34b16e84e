// Markdown's rows as plain text, for tests and fuzz targets.
#pragma once

#include "base/text.h"
#include "ui/markdown/markdown.h"

// The text arrives `step` bytes at a time. With `styled`, each span that is not plain stands in
// braces behind the number of its style. The caller frees the result.
static inline char *rendered(Str text, size_t width, size_t step, bool styled) {
    Markdown *markdown = markdown_new(width);
    for (size_t length = step; length < text.length; length += step)
        markdown_update(markdown, text_head(text, length));
    const Lines *lines = markdown_update(markdown, text);
    Buffer out = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < lines_count(lines); i++) {
        Row row = lines_at(lines, i);
        for (Span span; row_next(&row, &span);) {
            if (styled && span.style != STYLE_PLAIN)
                buffer_addf(&out, "%u{%.*s}", span.style, STR_ARGS(span.text));
            else
                buffer_add(&out, span.text);
        }
        while (str_ends(buffer_str(&out), STR(" ")))
            buffer_truncate(&out, out.length - 1);
        buffer_add_char(&out, '\n');
    }
    markdown_free(markdown);
    return buffer_take(&out);
}
