// PowerPoint presentations.
#include "document/office/package.h"

enum { LIST_LEVELS = 9, LABEL_LIMIT = 64 };

typedef struct {
    Package *package;
    Writer *writer;
    const Part *part;
} Slide;

static void write_shapes(const Slide *slide, const xmlNode *parent);

static void write_run(const Slide *slide, const xmlNode *run) {
    const xmlNode *looks = xml_child(run, "rPr");
    const long height = strtol(str(xml_attribute(looks, "baseline")).data, NULL, 10);
    const size_t start = slide->writer->out->length;
    slide->writer->marks.struck =
        xml_attribute(looks, "strike") && !xml_attribute_is(looks, "strike", "noStrike");
    if (height)
        slide->writer->marks.script = height > 0 ? SCRIPT_SUPER : SCRIPT_SUB;
    writer_verbatim(slide->writer, xml_text(xml_child(run, "t")));
    slide->writer->marks = (Marks){0};
    const xmlNode *link = xml_child(looks, "hlinkClick");
    if (!xml_attribute(link, "action")) // such as a jump to a slide
        writer_link(slide->writer, start, part_target(slide->part, xml_attribute(link, "id")));
}

// A numbering's type is such as "arabicPeriod" or "romanUcParenR".
static void add_number(Buffer *label, const xmlNode *numbering, size_t place) {
    const Str type = str(xml_attribute(numbering, "type"));
    const char *styles = str_starts(type, STR("alpha")) ? "aA" : "11";
    if (str_starts(type, STR("roman")))
        styles = "iI";
    writer_add_number(label, (long)(xml_attribute_count(numbering, "startAt", 1) + place),
                      styles[str_contains(type, STR("Uc"))]);
    buffer_add_char(label, str_contains(type, STR("Paren")) ? ')' : '.');
}

static void write_text_body(const Slide *slide, const xmlNode *body) {
    size_t places[LIST_LEVELS] = {0};
    XML_EACH(paragraph, body, "p") {
        const xmlNode *looks = xml_child(paragraph, "pPr");
        const xmlNode *numbering = xml_child(looks, "buAutoNum");
        const size_t level = size_min(xml_attribute_count(looks, "lvl", 0), LIST_LEVELS - 1);
        if (!xml_descendant(paragraph, "t"))
            continue;
        Buffer label = buffer_make(LABEL_LIMIT);
        if (numbering)
            add_number(&label, numbering, places[level]++);
        else if (level || xml_child(looks, "buChar"))
            buffer_add_char(&label, '-');
        for (size_t i = level + (numbering != NULL); i < LIST_LEVELS; i++)
            places[i] = 0;
        writer_item(slide->writer, level, buffer_str(&label));
        buffer_free(&label);
        XML_EACH(run, paragraph, NULL) {
            if (xml_is(run, "br"))
                writer_end_line(slide->writer);
            else if (xml_descendant(run, "oMath"))
                writer_words(slide->writer, STR("[formula]"));
            else
                write_run(slide, run);
        }
        writer_end_block(slide->writer);
    }
}

static void write_table(const Slide *slide, const xmlNode *table) {
    writer_begin_table(slide->writer);
    XML_EACH(row, table, "tr") {
        XML_EACH(cell, row, "tc") {
            if (xml_attribute_is_true(cell, "hMerge") || xml_attribute_is_true(cell, "vMerge"))
                continue;
            writer_begin_cell(slide->writer,
                              (CellPlace){.columns = xml_attribute_count(cell, "gridSpan", 1),
                                          .rows = xml_attribute_count(cell, "rowSpan", 1)});
            write_shapes(slide, cell);
        }
        writer_end_row(slide->writer);
    }
    writer_end_table(slide->writer);
}

static void write_points(Writer *writer, Str name, const xmlNode *values) {
    const xmlNode *first = xml_descendant(values, "pt");
    writer_begin_cell(writer, (CellPlace){0});
    writer_words(writer, name);
    for (const xmlNode *point = first; point; point = xml_next(point, "pt")) {
        writer_begin_cell(writer, (CellPlace){.column = 1 + xml_attribute_count(point, "idx", 0)});
        writer_words(writer, xml_text(xml_child(point, "v")));
    }
    writer_end_row(writer);
}

// A chart becomes the table that it was drawn from.
static void write_plot(Writer *writer, const xmlNode *plot) {
    const xmlNode *first = xml_child(plot, "ser");
    if (!first)
        return;
    writer_begin_table(writer);
    write_points(writer, STR("Chart"), xml_child(first, xml_child(first, "cat") ? "cat" : "xVal"));
    XML_EACH(series, plot, "ser") {
        write_points(writer, xml_text(xml_descendant(xml_child(series, "tx"), "v")),
                     xml_child(series, xml_child(series, "val") ? "val" : "yVal"));
    }
    writer_end_table(writer);
}

// Closes the part.
static void write_part(Package *package, Part part) {
    write_shapes(&(Slide){package, &package->writer, &part}, part.root);
    writer_end_block(&package->writer);
    part_close(&part);
}

static void write_shapes(const Slide *slide, const xmlNode *parent) {
    const bool is_slide = xml_is(slide->part->root, "sld");
    XML_EACH(node, parent, NULL) {
        const xmlNode *placeholder = xml_descendant(xml_child(node, "nvSpPr"), "ph");
        if (xml_is(node, "Fallback") || xml_attribute_is(placeholder, "type", "sldNum"))
            continue;
        if (xml_child(node, "p"))
            write_text_body(slide, node);
        else if (xml_is(node, "tbl"))
            write_table(slide, node);
        else if (xml_child(node, "ser"))
            write_plot(slide->writer, node);
        else if (is_slide && (xml_is(node, "chart") || xml_is(node, "relIds"))) // or SmartArt
            write_part(slide->package,
                       part_open_id(slide->package, slide->part,
                                    xml_attribute(node, xml_is(node, "chart") ? "id" : "dm")));
        else
            write_shapes(slide, node);
        if (xml_is(node, "pic")) {
            writer_note(slide->writer, "image",
                        str(xml_attribute(xml_descendant(node, "cNvPr"), "descr")));
            writer_end_line(slide->writer);
        }
    }
}

void pptx_write(Package *package, const Part *presentation) {
    Writer *writer = &package->writer;
    size_t number = 0;
    XML_EACH(entry, xml_child(presentation->root, "sldIdLst"), "sldId") {
        Part slide = part_open_id(package, presentation, xml_prefixed_attribute(entry, "id"));
        const Part notes = part_open_type(package, &slide, "notesSlide");
        const bool hidden =
            xml_attribute(slide.root, "show") && !xml_attribute_is_true(slide.root, "show");
        buffer_addf(writer->out, "# Slide %zu%s\n", ++number, hidden ? " (hidden)" : "");
        write_part(package, slide);
        writer_item(writer, 0, STR("[speaker's notes]"));
        write_part(package, notes);
    }
}
