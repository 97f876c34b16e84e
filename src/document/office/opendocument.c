// OpenDocument texts, spreadsheets and presentations.
#include "document/office/package.h"

enum { LIST_LEVELS = 10, LABEL_LIMIT = 256, SPACES_LIMIT = 256, REPEAT_LIMIT = 16384 };

typedef struct {
    const xmlNode *style;
    long counts[LIST_LEVELS];
} Counter;

typedef struct {
    Writer *writer;
    const xmlNode *style_sets[2]; // the automatic ones, and the named ones
    Counter list, outline;
    size_t depth, slides;
    bool in_paragraph;
} Reader;

static void write_children(Reader *reader, const xmlNode *parent);

static const xmlNode *find_style(const Reader *reader, const char *element, const char *value) {
    const xmlNode *style = NULL;
    for (size_t i = 0; !style && i < COUNT(reader->style_sets); i++)
        style = xml_child_with(reader->style_sets[i], element, "name", value);
    return style;
}

static const char *text_property(const Reader *reader, const xmlNode *style, const char *name) {
    const char *own = xml_attribute(xml_child(style, "text-properties"), name);
    if (own)
        return own;
    style = find_style(reader, "style", xml_attribute(style, "parent-style-name"));
    return xml_attribute(xml_child(style, "text-properties"), name);
}

static void write_span(Reader *reader, const xmlNode *span) {
    const xmlNode *style = find_style(reader, "style", xml_attribute(span, "style-name"));
    const char *line = text_property(reader, style, "text-line-through-style");
    const Str height = str(text_property(reader, style, "text-position"));
    const long percent = strtol(height.data, NULL, 10);
    Marks *marks = &reader->writer->marks;
    const Marks outer = *marks;
    if (line)
        marks->struck = strcmp(line, "none") != 0;
    if (percent > 0 || str_starts(height, STR("super")))
        marks->script = SCRIPT_SUPER;
    else if (percent < 0 || str_starts(height, STR("sub")))
        marks->script = SCRIPT_SUB;
    if (!str_is(str(text_property(reader, style, "display")), "none"))
        write_children(reader, span);
    *marks = outer;
}

static const xmlNode *level_style(const Counter *counter, size_t level) {
    XML_EACH(style, counter->style, NULL) {
        if (xml_attribute_count(style, "level", 0) == level + 1)
            return style;
    }
    return NULL;
}

// Counts an item, and starts its line with the label. `bullet` is for a level with no numbers.
static void begin_item(Reader *reader, Counter *counter, size_t level, const xmlNode *item,
                       Str bullet) {
    level = size_min(level, LIST_LEVELS - 1);
    const xmlNode *style = level_style(counter, level);
    const size_t next = counter->counts[level] ? (size_t)counter->counts[level] + 1
                                               : xml_attribute_count(style, "start-value", 1);
    counter->counts[level] = (long)xml_attribute_count(item, "start-value", next);
    for (size_t i = level + 1; i < LIST_LEVELS; i++)
        counter->counts[i] = 0;
    Buffer label = buffer_make(LABEL_LIMIT);
    if (str(xml_attribute(style, "num-format")).length) {
        buffer_add(&label, str(xml_attribute(style, "num-prefix")));
        const size_t shown = size_max(xml_attribute_count(style, "display-levels", 1), 1);
        for (size_t i = level + 1 - size_min(shown, level + 1); i <= level; i++) {
            writer_add_number(&label, counter->counts[i],
                              str(xml_attribute(level_style(counter, i), "num-format")).data[0]);
            buffer_add(&label, i < level ? STR(".") : str(xml_attribute(style, "num-suffix")));
        }
    }
    writer_item(reader->writer, bullet.length ? level : 0,
                label.length ? buffer_str(&label) : bullet);
    buffer_free(&label);
}

static void write_paragraph(Reader *reader, const xmlNode *paragraph) {
    const size_t level = size_max(xml_attribute_count(paragraph, "outline-level", 1), 1);
    if (xml_is(paragraph, "h")) {
        writer_heading(reader->writer, level);
        if (reader->depth == 0 && !xml_attribute_is_true(paragraph, "is-list-header"))
            begin_item(reader, &reader->outline, level - 1, paragraph, STR(""));
    }
    const bool was_in_paragraph = reader->in_paragraph;
    reader->in_paragraph = true;
    write_span(reader, paragraph);
    reader->in_paragraph = was_in_paragraph;
    writer_end_block(reader->writer);
}

static void write_list(Reader *reader, const xmlNode *list) {
    const xmlNode *style = find_style(reader, "list-style", xml_attribute(list, "style-name"));
    const bool goes_on =
        xml_attribute_is_true(list, "continue-numbering") || xml_attribute(list, "continue-list");
    if (!goes_on && reader->depth < LIST_LEVELS)
        reader->list.counts[reader->depth] = 0;
    const xmlNode *outer = reader->list.style;
    reader->list.style = style ? style : outer;
    reader->depth++;
    XML_EACH(item, list, NULL) {
        // An item that only holds a deeper list shows no label.
        if (xml_is(item, "list-item") && !xml_is(xml_child(item, NULL), "list"))
            begin_item(reader, &reader->list, reader->depth - 1, item, STR("-"));
        write_children(reader, item);
    }
    reader->depth--;
    reader->list.style = outer;
}

static void write_cells(Reader *reader, const xmlNode *row) {
    size_t column = 0;
    XML_EACH(cell, row, NULL) {
        const size_t count =
            size_min(xml_attribute_count(cell, "number-columns-repeated", 1), REPEAT_LIMIT);
        for (size_t i = 0; xml_is(cell, "table-cell") && cell->children && i < count; i++) {
            writer_begin_cell(reader->writer,
                              (CellPlace){column + i,
                                          xml_attribute_count(cell, "number-columns-spanned", 1),
                                          xml_attribute_count(cell, "number-rows-spanned", 1)});
            write_span(reader, cell);
        }
        column += count;
    }
    writer_end_row(reader->writer);
}

// A sheet ends in an empty row that is repeated a million times.
static void write_row(Reader *reader, const xmlNode *row) {
    const size_t count = xml_attribute_count(row, "number-rows-repeated", 1);
    size_t length = SIZE_MAX;
    for (size_t i = 0; i < count && length != reader->writer->out->length; i++) {
        length = reader->writer->out->length;
        write_cells(reader, row);
    }
}

static void write_table(Reader *reader, const xmlNode *table) {
    if (xml_is(table->parent, "spreadsheet")) {
        writer_item(reader->writer, 0, STR("# Sheet:"));
        writer_words(reader->writer, str(xml_attribute(table, "name")));
    }
    writer_begin_table(reader->writer);
    write_children(reader, table);
    writer_end_table(reader->writer);
}

static void write_slide(Reader *reader, const xmlNode *slide) {
    buffer_addf(reader->writer->out, "# Slide %zu\n", ++reader->slides);
    write_children(reader, slide);
    writer_end_block(reader->writer);
}

static void write_link(Reader *reader, const xmlNode *link) {
    const size_t start = reader->writer->out->length;
    write_children(reader, link);
    writer_link(reader->writer, start, xml_attribute(link, "href"));
}

// A footnote or a comment stands in its sentence, in brackets.
static void write_note(Reader *reader, const xmlNode *note) {
    Buffer text = buffer_make(reader->writer->out->limit);
    Writer writer = writer_make(&text);
    Reader inner = *reader;
    inner.writer = &writer;
    inner.in_paragraph = false;
    write_children(&inner, note);
    writer_close(&writer);
    writer_words(reader->writer, STR(" "));
    writer_note(reader->writer, xml_is(note, "annotation") ? "comment" : "note", buffer_str(&text));
    buffer_free(&text);
}

static void write_space(Reader *reader, const xmlNode *space) {
    for (size_t i = size_min(xml_attribute_count(space, "c", 1), SPACES_LIMIT); i > 0; i--)
        writer_verbatim(reader->writer, xml_is(space, "tab") ? STR("\t") : STR(" "));
}

static void write_break(Reader *reader, const xmlNode *node) {
    (void)node;
    writer_end_line(reader->writer);
}

static void write_description(Reader *reader, const xmlNode *node) {
    writer_note(reader->writer, "image", xml_text(node));
}

static void write_object(Reader *reader, const xmlNode *node) {
    (void)node;
    writer_words(reader->writer, STR("[formula or chart]"));
}

// One with no function is left out, and any other is only its children.
static const struct {
    const char *name;
    void (*write)(Reader *reader, const xmlNode *node);
} elements[] = {
    {"p", write_paragraph},     {"h", write_paragraph},  {"span", write_span},
    {"s", write_space},         {"tab", write_space},    {"line-break", write_break},
    {"a", write_link},          {"list", write_list},    {"table", write_table},
    {"table-row", write_row},   {"page", write_slide},   {"note", write_note},
    {"annotation", write_note}, {"notes", write_note},   {"desc", write_description},
    {"tracked-changes", NULL},  {"note-citation", NULL}, {"binary-data", NULL},
    {"number", NULL},           {"page-number", NULL},   {"object", write_object},
};

static void write_children(Reader *reader, const xmlNode *parent) {
    for (const xmlNode *node = parent ? parent->children : NULL; node; node = node->next) {
        if (!xml_is(node, NULL)) {
            writer_words(reader->writer, reader->in_paragraph ? xml_text(node) : STR(""));
            continue;
        }
        size_t i = 0;
        while (i < COUNT(elements) && !xml_is(node, elements[i].name))
            i++;
        if (i == COUNT(elements))
            write_children(reader, node);
        else if (elements[i].write)
            elements[i].write(reader, node);
    }
}

void opendocument_write(Package *package, const Part *content) {
    Part styles =
        part_open(package, zip_has_file(package->zip, "styles.xml") ? "styles.xml" : NULL);
    const xmlNode *named = xml_child(styles.root, "styles");
    Reader reader = {.writer = &package->writer,
                     .style_sets = {xml_child(content->root, "automatic-styles"), named},
                     .outline = {.style = xml_child(named, "outline-style")}};
    write_children(&reader, xml_child(content->root, "body"));
    part_close(&styles);
}
