// Word documents.
#include <strings.h>

#include "document/office/docx_numbering.h"
#include "document/office/package.h"

enum { STYLE_CHAIN_LIMIT = 16, LABEL_LIMIT = 256 };

typedef struct {
    Writer *writer;
    const Part *part; // the one being written
    const xmlNode *styles;
    Numbering numbering;
    char *link;        // the target of an open HYPERLINK field
    size_t link_start; // of its words
    Buffer field;      // the code of the open field
} Reader;

static void write_children(Reader *reader, const xmlNode *parent);

static const char *value_of(const xmlNode *node) {
    return xml_attribute(node, "val");
}

static bool is_on(const xmlNode *property) {
    const Str value = str(value_of(property));
    return property && !str_is(value, "0") && !str_is(value, "false") && !str_is(value, "off");
}

static const xmlNode *style_named_by(const Reader *reader, const xmlNode *reference) {
    return xml_child_with(reader->styles, "style", "styleId", value_of(reference));
}

// A property of a paragraph's pPr or a run's rPr: its own, or else that of its styles.
static const xmlNode *property(const Reader *reader, const xmlNode *own, const char *name) {
    const bool of_run = xml_is(own, "rPr");
    const xmlNode *found = xml_child(own, name);
    const xmlNode *style = style_named_by(reader, xml_child(own, of_run ? "rStyle" : "pStyle"));
    for (int i = 0; !found && style && i < STYLE_CHAIN_LIMIT; i++) {
        found = xml_child(xml_child(style, of_run ? "rPr" : "pPr"), name);
        style = style_named_by(reader, xml_child(style, "basedOn"));
    }
    return found;
}

// 0 for none. Styles keep their English names in every language.
static size_t heading_level(const Reader *reader, const xmlNode *properties) {
    const xmlNode *style = style_named_by(reader, xml_child(properties, "pStyle"));
    const char *name = str(value_of(xml_child(style, "name"))).data;
    if (strncasecmp(name, "heading ", 8) == 0)
        return strtoul(name + 8, NULL, 10);
    const size_t level = xml_attribute_count(property(reader, properties, "outlineLvl"), "val", 9);
    return level < 9 ? level + 1 : strcasecmp(name, "title") == 0;
}

static void write_paragraph(Reader *reader, const xmlNode *paragraph) {
    const xmlNode *properties = xml_child(paragraph, "pPr");
    const size_t heading = heading_level(reader, properties);
    const xmlNode *list = property(reader, properties, "numPr");
    const size_t level = xml_attribute_count(xml_child(list, "ilvl"), "val", 0);
    const bool is_deleted = xml_child(xml_child(properties, "rPr"), "del") != NULL;
    if (heading)
        writer_heading(reader->writer, heading);
    Buffer label = buffer_make(LABEL_LIMIT);
    if (!is_deleted &&
        numbering_next(&reader->numbering, value_of(xml_child(list, "numId")), level, &label))
        writer_item(reader->writer, heading ? 0 : level, buffer_str(&label));
    buffer_free(&label);
    write_children(reader, paragraph);
    writer_end_block(reader->writer);
}

static void write_marked(Reader *reader, const xmlNode *node, bool struck, Script script) {
    const Marks outer = reader->writer->marks;
    reader->writer->marks = (Marks){outer.struck || struck, script ? script : outer.script};
    write_children(reader, node);
    reader->writer->marks = outer;
}

static void write_run(Reader *reader, const xmlNode *run) {
    const xmlNode *own = xml_child(run, "rPr");
    if (is_on(property(reader, own, "vanish")))
        return;
    const Str height = str(value_of(property(reader, own, "vertAlign")));
    Script script = str_is(height, "subscript") ? SCRIPT_SUB : SCRIPT_NONE;
    if (str_is(height, "superscript") && xml_child(run, "t"))
        script = SCRIPT_SUPER;
    write_marked(reader, run,
                 is_on(property(reader, own, "strike")) || is_on(property(reader, own, "dstrike")),
                 script);
}

// Content controls may stand around rows and cells.
static const xmlNode *unwrap(const xmlNode *node, const char *name) {
    if (xml_is(node, "sdt") || xml_is(node, "customXml"))
        return xml_descendant(node, name);
    return xml_is(node, name) ? node : NULL;
}

static size_t first_column(const xmlNode *row) {
    return xml_attribute_count(xml_child(xml_child(row, "trPr"), "gridBefore"), "val", 0);
}

static size_t width_of(const xmlNode *cell) {
    return xml_attribute_count(xml_child(xml_child(cell, "tcPr"), "gridSpan"), "val", cell != NULL);
}

static bool continues_cell_above(const xmlNode *cell) {
    const xmlNode *merge = xml_child(xml_child(cell, "tcPr"), "vMerge");
    return merge && !xml_attribute_is(merge, "val", "restart");
}

static bool is_continued_in(const xmlNode *row, size_t column) {
    size_t at = first_column(row);
    XML_EACH(child, row, NULL) {
        const xmlNode *cell = unwrap(child, "tc");
        if (cell && at == column)
            return continues_cell_above(cell);
        at += width_of(cell);
    }
    return false;
}

static void write_row(Reader *reader, const xmlNode *row) {
    size_t column = first_column(row);
    XML_EACH(child, row, NULL) {
        const xmlNode *cell = unwrap(child, "tc");
        CellPlace place = {column, width_of(cell), 1};
        column += place.columns;
        if (!cell || (continues_cell_above(cell) && !xml_descendant(cell, "t")))
            continue;
        for (const xmlNode *below = row;
             is_continued_in(below = xml_next(below, "tr"), place.column);)
            place.rows++;
        writer_begin_cell(reader->writer, place);
        write_children(reader, cell);
    }
    writer_end_row(reader->writer);
}

static void write_table(Reader *reader, const xmlNode *table) {
    writer_begin_table(reader->writer);
    write_children(reader, table);
    writer_end_table(reader->writer);
}

static void write_link(Reader *reader, const xmlNode *link) {
    const size_t start = reader->writer->out->length;
    write_children(reader, link);
    writer_link(reader->writer, start, part_target(reader->part, xml_attribute(link, "id")));
}

// A field is its code and then its result, of which Word shows only the result.
static void follow_field(Reader *reader, const xmlNode *mark) {
    Str code = str_trim(buffer_str(&reader->field));
    Str target;
    if (xml_attribute_is(mark, "fldCharType", "separate") &&
        str_starts(code, STR("HYPERLINK \"")) && str_split(&code, '"', &target) &&
        str_split(&code, '"', &target)) {
        free(reader->link);
        reader->link = str_copy(target);
        reader->link_start = reader->writer->out->length;
    } else if (xml_attribute_is(mark, "fldCharType", "end")) {
        writer_link(reader->writer, reader->link_start, reader->link);
        free(reader->link);
        reader->link = NULL;
    }
    buffer_truncate(&reader->field, 0);
}

static void write_field_code(Reader *reader, const xmlNode *code) {
    buffer_add(&reader->field, xml_text(code));
}

static void write_text(Reader *reader, const xmlNode *text) {
    writer_verbatim(reader->writer, xml_text(text));
}

static void write_deleted(Reader *reader, const xmlNode *node) {
    write_marked(reader, node, true, SCRIPT_NONE);
}

static void write_script(Reader *reader, const xmlNode *node) {
    write_marked(reader, node, false, xml_is(node, "sup") ? SCRIPT_SUPER : SCRIPT_SUB);
}

static void write_picture(Reader *reader, const xmlNode *about) {
    writer_note(reader->writer, "image", str(xml_attribute(about, "descr")));
}

// "footnoteReference" and "footnote" are both [footnote 1].
static void write_note_label(Reader *reader, const xmlNode *node) {
    const Str name = str((const char *)node->name);
    char *label = xformat("[%.*s %s]", STR_ARGS(str_slice(name, 0, str_find(name, STR("Ref")))),
                          str(xml_attribute(node, "id")).data);
    if (str_ends(name, STR("Reference")))
        writer_words(reader->writer, str(label));
    else
        writer_item(reader->writer, 0, str(label));
    free(label);
}

static void write_note(Reader *reader, const xmlNode *note) {
    if (xml_attribute(note, "type") && !xml_attribute_is(note, "type", "normal"))
        return; // the line above the notes
    write_note_label(reader, note);
    writer_note(reader->writer, "by", str(xml_attribute(note, "author")));
    writer_words(reader->writer, STR(" "));
    write_children(reader, note);
}

static void write_checkbox(Reader *reader, const xmlNode *box) {
    const xmlNode *checked = xml_child(box, "checked");
    writer_words(reader->writer,
                 is_on(checked ? checked : xml_child(box, "default")) ? STR("[x]") : STR("[ ]"));
}

static void write_field_mark(Reader *reader, const xmlNode *mark) {
    follow_field(reader, mark);
    if (xml_descendant(mark, "checkBox"))
        write_checkbox(reader, xml_descendant(mark, "checkBox"));
}

// Symbol fonts have their own codes, of which these say the most.
static void write_symbol(Reader *reader, const xmlNode *symbol) {
    static const char *const known[][2] = {{"F0FC", "✓"}, {"F0FB", "✗"}, {"F0FE", "☑"},
                                           {"F0FD", "☒"}, {"F0A8", "☐"}, {"F06F", "☐"}};
    Str shown = STR("[symbol]");
    for (size_t i = 0; xml_attribute_is(symbol, "font", "Wingdings") && i < COUNT(known); i++)
        if (strcasecmp(str(xml_attribute(symbol, "char")).data, known[i][0]) == 0)
            shown = str(known[i][1]);
    writer_words(reader->writer, shown);
}

// An element has a function, or stands for text before and after its children, or with neither is
// left out. Any other is only its children.
static const struct {
    const char *name;
    void (*write)(Reader *reader, const xmlNode *node);
    const char *before, *after;
} elements[] = {
    {"t", .write = write_text},
    {"r", .write = write_run},
    {.name = "rPr"},
    {"p", .write = write_paragraph},
    {.name = "pPr"},
    {.name = "Fallback"}, // the same again, for older programs
    {.name = "moveFrom"},
    {.name = "sdtPr"},
    {.name = "rt"},
    {"tab", .before = "\t"},
    {"ptab", .before = "\t"},
    {"br", .before = "\n"},
    {"cr", .before = "\n"},
    {"noBreakHyphen", .before = "-"},
    {"sym", .write = write_symbol},
    {"del", .write = write_deleted},
    {"delText", .write = write_text},
    {"tbl", .write = write_table},
    {"tr", .write = write_row},
    {"hyperlink", .write = write_link},
    {"fldChar", .write = write_field_mark},
    {"instrText", .write = write_field_code},
    {"docPr", .write = write_picture},
    {"txbxContent", .before = "\n"},
    {"footnoteReference", .write = write_note_label},
    {"endnoteReference", .write = write_note_label},
    {"commentReference", .write = write_note_label},
    {"footnote", .write = write_note},
    {"endnote", .write = write_note},
    {"comment", .write = write_note},
    {"sup", .write = write_script},
    {"sub", .write = write_script},
    {"num", .before = "(", .after = ")/"},
    {"den", .before = "(", .after = ")"},
    {"rad", .before = "√(", .after = ")"},
    {"d", .before = "(", .after = ")"},
};

static void write_children(Reader *reader, const xmlNode *parent) {
    XML_EACH(node, parent, NULL) {
        size_t i = 0;
        while (i < COUNT(elements) && !xml_is(node, elements[i].name))
            i++;
        if (i == COUNT(elements)) {
            write_children(reader, node);
        } else if (elements[i].write) {
            elements[i].write(reader, node);
        } else if (elements[i].before) {
            writer_verbatim(reader->writer, str(elements[i].before));
            write_children(reader, node);
            writer_verbatim(reader->writer, str(elements[i].after));
        }
    }
}

// Closes the part.
static void write_part(Reader *reader, Part part, const char *label) {
    reader->part = &part;
    if (label)
        writer_item(reader->writer, 0, str(label));
    write_children(reader, part.root);
    writer_end_block(reader->writer);
    reader->part = NULL;
    part_close(&part);
}

void docx_write(Package *package, const Part *document) {
    Part styles = part_open_type(package, document, "styles");
    Part numbering = part_open_type(package, document, "numbering");
    Reader reader = {.writer = &package->writer,
                     .part = document,
                     .styles = styles.root,
                     .numbering = {.root = numbering.root},
                     .field = buffer_make(BUFFER_DERIVED)};
    write_children(&reader, document->root);
    static const char *const notes[] = {"footnotes", "endnotes", "comments"};
    for (size_t i = 0; i < COUNT(notes); i++)
        write_part(&reader, part_open_type(package, document, notes[i]), NULL);
    XML_EACH(link, document->relationships, NULL) {
        const Str type = str(xml_attribute(link, "Type"));
        if (str_ends(type, STR("/header")) || str_ends(type, STR("/footer")))
            write_part(&reader, part_open_id(package, document, xml_attribute(link, "Id")),
                       str_ends(type, STR("/header")) ? "[page header]" : "[page footer]");
    }
    buffer_free(&reader.field);
    free(reader.link);
    numbering_free(&reader.numbering);
    part_close(&numbering);
    part_close(&styles);
}
