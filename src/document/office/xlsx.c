// Excel workbooks.
#include <ctype.h>

#include "base/text.h"
#include "document/office/number_format.h"
#include "document/office/package.h"

typedef struct {
    const char *code; // of its number format
    bool struck;
} CellStyle;

typedef struct {
    Writer *writer;
    Strings strings;
    LIST(CellStyle) styles;
    bool from_1904;
    Buffer value; // of the current cell
} Workbook;

// What XML cannot hold is written as in _x000D_.
static void add_unescaped(Buffer *out, Str text) {
    for (size_t at; (at = str_find(text, STR("_x"))) != NOT_FOUND;) {
        const char *digits = text.data + at + 2;
        const bool is_escape = strspn(digits, "0123456789ABCDEFabcdef") == 4 && digits[4] == '_';
        buffer_add(out, str_slice(text, 0, is_escape ? at : at + 2));
        const long code = is_escape ? strtol(digits, NULL, 16) : 0;
        if (code >= ' ' || code == '\n' || code == '\t')
            text_add(out, (int32_t)code);
        text = str_from(text, at + (is_escape ? 7 : 2));
    }
    buffer_add(out, text);
}

static bool is_struck(const xmlNode *font) {
    const xmlNode *strike = xml_child(font, "strike");
    return strike && (!xml_attribute(strike, "val") || xml_attribute_is_true(strike, "val"));
}

// A string is plain, or in runs with their own fonts. Its phonetic guide is left out.
static void add_string(Buffer *out, const xmlNode *string) {
    add_unescaped(out, xml_text(xml_child(string, "t")));
    Writer writer = writer_make(out);
    Buffer text = buffer_make(BUFFER_DERIVED);
    XML_EACH(run, string, "r") {
        const xmlNode *font = xml_child(run, "rPr");
        const bool raised = xml_child_with(font, "vertAlign", "val", "superscript") != NULL;
        writer.marks = (Marks){is_struck(font), raised ? SCRIPT_SUPER : SCRIPT_NONE};
        buffer_truncate(&text, 0);
        add_unescaped(&text, xml_text(xml_child(run, "t")));
        writer_verbatim(&writer, buffer_str(&text));
    }
    writer_close(&writer);
    buffer_free(&text);
}

static void keep_string(void *context, const xmlNode *string) {
    Workbook *book = context;
    buffer_truncate(&book->value, 0);
    add_string(&book->value, string);
    strings_add(&book->strings, str_trim(buffer_str(&book->value)));
}

static void read_styles(Workbook *book, const xmlNode *root) {
    LIST(bool) struck_fonts = {0};
    XML_EACH(font, xml_child(root, "fonts"), "font") {
        LIST_PUSH(struck_fonts, is_struck(font));
    }
    XML_EACH(style, xml_child(root, "cellXfs"), "xf") {
        const char *own =
            xml_attribute(xml_child_with(xml_child(root, "numFmts"), "numFmt", "numFmtId",
                                         xml_attribute(style, "numFmtId")),
                          "formatCode");
        const size_t font = xml_attribute_count(style, "fontId", 0);
        LIST_PUSH(book->styles,
                  (CellStyle){
                      own ? own : number_format_builtin(xml_attribute_count(style, "numFmtId", 0)),
                      font < struck_fonts.count && struck_fonts.items[font]});
    }
    free(struck_fonts.items);
}

static void add_value(Workbook *book, const xmlNode *cell, const char *format) {
    const Str type = str(xml_attribute(cell, "t"));
    const Str value = xml_text(xml_child(cell, "v"));
    const Str formula = xml_text(xml_child(cell, "f"));
    if (str_is(type, "inlineStr")) {
        add_string(&book->value, xml_child(cell, "is"));
    } else if (value.length == 0) {
        // Libraries write formulas without working them out.
        if (formula.length && !str_is(type, "str"))
            buffer_addf(&book->value, "=%s", formula.data);
    } else if (str_is(type, "s")) {
        const size_t index = strtoul(value.data, NULL, 10);
        buffer_add(&book->value,
                   str(index < book->strings.count ? book->strings.items[index] : NULL));
    } else if (str_is(type, "b")) {
        buffer_add(&book->value, str_is(value, "0") ? STR("FALSE") : STR("TRUE"));
    } else if (type.length == 0 || str_is(type, "n")) {
        number_format_add(&book->value, strtod(value.data, NULL), format, book->from_1904);
    } else {
        add_unescaped(&book->value, value);
    }
}

// From an address such as "AB12", counting from 0.
static size_t column_of(const char *address) {
    size_t column = 0;
    for (const char *c = str(address).data; isalpha((unsigned char)*c); c++)
        column = 26 * column + (size_t)(toupper((unsigned char)*c) - 'A') + 1;
    return column - (column > 0);
}

static void write_row(void *context, const xmlNode *row) {
    Workbook *book = context;
    XML_EACH(cell, row, "c") {
        const size_t index = xml_attribute_count(cell, "s", 0);
        const CellStyle style =
            index < book->styles.count ? book->styles.items[index] : (CellStyle){.code = "General"};
        buffer_truncate(&book->value, 0);
        add_value(book, cell, style.code);
        writer_begin_cell(book->writer, (CellPlace){.column = column_of(xml_attribute(cell, "r"))});
        book->writer->marks.struck = style.struck;
        writer_verbatim(book->writer, buffer_str(&book->value));
    }
    book->writer->marks.struck = false;
    writer_end_row(book->writer);
}

static void write_comment(void *context, const xmlNode *comment) {
    Workbook *book = context;
    char *kind = xformat("comment on %s", str(xml_attribute(comment, "ref")).data);
    buffer_truncate(&book->value, 0);
    add_string(&book->value, xml_child(comment, "text"));
    writer_note(book->writer, kind, buffer_str(&book->value));
    writer_end_line(book->writer);
    free(kind);
}

static void write_sheet(Package *package, Workbook *book, const char *path) {
    writer_begin_table(book->writer);
    package_stream(package, path, "row", write_row, book);
    writer_end_table(book->writer);
    Part sheet = part_open_links(package, path);
    char *comments = part_path_of_type(&sheet, "comments");
    package_stream(package, comments, "comment", write_comment, book);
    free(comments);
    part_close(&sheet);
}

void xlsx_write(Package *package, const Part *workbook) {
    Workbook book = {.writer = &package->writer,
                     .from_1904 =
                         xml_attribute_is_true(xml_child(workbook->root, "workbookPr"), "date1904"),
                     .value = buffer_make(BUFFER_DERIVED)};
    Part styles = part_open_type(package, workbook, "styles");
    read_styles(&book, styles.root);
    char *strings = part_path_of_type(workbook, "sharedStrings");
    package_stream(package, strings, "si", keep_string, &book);
    XML_EACH(sheet, xml_child(workbook->root, "sheets"), "sheet") {
        const bool hidden = str_ends(str(xml_attribute(sheet, "state")), STR("idden"));
        writer_item(book.writer, 0, hidden ? STR("# Hidden sheet:") : STR("# Sheet:"));
        writer_words(book.writer, str(xml_attribute(sheet, "name")));
        char *path = part_path_of_id(workbook, xml_prefixed_attribute(sheet, "id"));
        write_sheet(package, &book, path);
        free(path);
    }
    free(strings);
    part_close(&styles);
    strings_free(&book.strings);
    free(book.styles.items);
    buffer_free(&book.value);
}
