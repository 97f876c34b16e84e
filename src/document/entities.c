#include "document/entities.h"

#include <md4c-html.h>

#include "os/library.h"

static struct {
    LIBRARY_FUNCTION(md_html);
    bool was_sought;
} md4c;

static bool load(void) {
    const LibrarySymbol symbols[] = {LIBRARY_SYMBOL(md4c, md_html)};
    if (!md4c.was_sought)
        library_load("md4c-html", 0, symbols, COUNT(symbols), NULL);
    md4c.was_sought = true;
    return md4c.md_html != NULL;
}

static void collect(const MD_CHAR *text, MD_SIZE length, void *out) {
    buffer_add(out, (Str){text, length});
}

// The table is not exported, so the reference is rendered as a paragraph of Markdown.
bool entity_spell(Str reference, Buffer *html) {
    Buffer paragraph = buffer_make(KIB);
    const bool ok = load() && md4c.md_html(reference.data, (MD_SIZE)reference.length, collect,
                                           &paragraph, 0, 0) == 0;
    if (ok)
        buffer_add(html, str_slice(buffer_str(&paragraph), strlen("<p>"),
                                   paragraph.length - strlen("</p>\n")));
    buffer_free(&paragraph);
    return ok;
}
