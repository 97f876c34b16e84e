#include "document/html.h"

#include <ctype.h>

#include "base/text.h"
#include "document/writer.h"
#include "document/xml.h"

enum { NUMBER_LIMIT = 1000000000, COLUMN_SPAN_LIMIT = 1000, STRUCK_CLASS_LIMIT = 64 };

typedef enum {
    INLINE,
    BLOCK,
    UNSEEN,
    STYLE,
    VERBATIM,
    HEADING,
    QUOTATION,
    BULLETS,
    NUMBERS,
    ITEM,
    TABLE,
    ROW_GROUP,
    ROW,
    CELL,
    LINK,
    IMAGE,
    INPUT,
    STRUCK,
    SUPER,
    SUB,
    BRACKETED,
    MATH_POWER,
    MATH_INDEX,
    MATH_BOTH,
    MATH_FRACTION,
    MATH_ROOT,
} Role;

typedef struct {
    const char *name;
    Role role;
} Tag;

// clang-format off
static const Tag tags[] = { // sorted
    {"a", LINK}, {"address", BLOCK}, {"annotation", UNSEEN}, {"annotation-xml", UNSEEN},
    {"article", BLOCK}, {"aside", BLOCK}, {"blockquote", QUOTATION}, {"br", BLOCK},
    {"caption", BLOCK}, {"center", BLOCK}, {"dd", BLOCK}, {"del", STRUCK}, {"details", BLOCK},
    {"dialog", BLOCK}, {"div", BLOCK}, {"dl", BLOCK}, {"dt", BLOCK}, {"fieldset", BLOCK},
    {"figcaption", BLOCK}, {"figure", BLOCK}, {"footer", BLOCK}, {"form", BLOCK}, {"h1", HEADING},
    {"h2", HEADING}, {"h3", HEADING}, {"h4", HEADING}, {"h5", HEADING}, {"h6", HEADING},
    {"header", BLOCK}, {"hr", BLOCK}, {"iframe", UNSEEN}, {"img", IMAGE}, {"input", INPUT},
    {"legend", BLOCK}, {"li", ITEM}, {"main", BLOCK}, {"menu", BULLETS}, {"mfrac", MATH_FRACTION},
    {"msqrt", MATH_ROOT}, {"msub", MATH_INDEX}, {"msubsup", MATH_BOTH}, {"msup", MATH_POWER},
    {"nav", UNSEEN}, {"noembed", UNSEEN}, {"noframes", UNSEEN}, {"ol", NUMBERS}, {"option", BLOCK},
    {"p", BLOCK}, {"pre", VERBATIM}, {"rp", UNSEEN}, {"rt", BRACKETED}, {"s", STRUCK},
    {"script", UNSEEN}, {"section", BLOCK}, {"strike", STRUCK}, {"style", STYLE}, {"sub", SUB},
    {"summary", BLOCK}, {"sup", SUPER}, {"svg", UNSEEN}, {"table", TABLE}, {"tbody", ROW_GROUP},
    {"td", CELL}, {"template", UNSEEN}, {"textarea", VERBATIM}, {"tfoot", ROW_GROUP}, {"th", CELL},
    {"thead", ROW_GROUP}, {"title", BLOCK}, {"tr", ROW}, {"ul", BULLETS},
};
// clang-format on

typedef struct {
    Role role;
    Marks outer_marks;
    size_t children;
    char *target; // of a link
    size_t start; // of its words
} Element;

typedef struct {
    char style; // 0 for bullets
    long next, step;
    size_t counted; // its place in `lengths`, if it counts down from its length; else NOT_FOUND
} ItemList;

typedef struct {
    Writer writer;
    LIST(Element) path;
    LIST(ItemList) lists;
    size_t unseen; // how deep we are in what is not shown
    size_t verbatim;
    Buffer styles;
    Strings struck_classes;
    // A reversed list's length is known only at its end, so such a page is read twice.
    LIST(long) lengths;
    size_t reversed_lists;
    bool knows_lengths;
} Page;

typedef const char *const *Attributes;

static int compare_tags(const void *name, const void *tag) {
    return strcmp(name, ((const Tag *)tag)->name);
}

static Role role_of(const char *name) {
    const Tag *tag = bsearch(name, tags, COUNT(tags), sizeof *tags, compare_tags);
    return tag ? tag->role : INLINE;
}

static const char *attribute(Attributes attributes, const char *name) {
    for (; attributes && *attributes; attributes += 2)
        if (attributes[0][0] == name[0] && strcmp(attributes[0], name) == 0)
            return attributes[1] ? attributes[1] : "";
    return NULL;
}

static long number_attribute(Attributes attributes, const char *name, long otherwise) {
    const char *digits = attribute(attributes, name);
    char *end = NULL;
    const long number = digits ? strtol(digits, &end, 10) : 0;
    return end != digits && number > -NUMBER_LIMIT && number < NUMBER_LIMIT ? number : otherwise;
}

// Whether CSS has `part`, which is in lower case and has no spaces.
static bool declares(Str css, Str part) {
    Buffer bare = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < css.length; i++)
        if (!isspace((unsigned char)css.data[i]))
            buffer_add_char(&bare, (char)tolower((unsigned char)css.data[i]));
    const bool found = str_contains(buffer_str(&bare), part);
    buffer_free(&bare);
    return found;
}

// Of a style sheet, only rules for a plain class count, as in `.old, span.was {…line-through}`.
static void learn_struck_classes(Page *page) {
    Str rest = buffer_str(&page->styles);
    for (Str rule, selectors; str_split(&rest, '}', &rule);) {
        if (!str_split(&rule, '{', &selectors) || !str_contains(rule, STR("line-through")))
            continue;
        for (Str selector, tag; str_split(&selectors, ',', &selector);) {
            selector = str_trim(selector);
            if (str_split(&selector, '.', &tag) && selector.length &&
                !str_contains(tag, STR(" ")) && page->struck_classes.count < STRUCK_CLASS_LIMIT)
                strings_add(&page->struck_classes, selector);
        }
    }
    buffer_truncate(&page->styles, 0);
}

static bool is_struck(const Page *page, Attributes attributes) {
    Str classes = str(attribute(attributes, "class"));
    for (Str name; str_split(&classes, ' ', &name);)
        if (str_is(name, "line-through") || str_is(name, "text-decoration-line-through") ||
            strings_has(&page->struck_classes, name))
            return true;
    return declares(str(attribute(attributes, "style")), STR("line-through"));
}

// A footnote's number is raised by a style sheet, and must not join the number before it.
static Script script_of(Attributes attributes, Script otherwise) {
    const Str style = str(attribute(attributes, "style"));
    if (str_ends(str(attribute(attributes, "epub:type")), STR("noteref")) ||
        str_is(str(attribute(attributes, "role")), "doc-noteref") ||
        declares(style, STR("vertical-align:super")))
        return SCRIPT_SUPER;
    return declares(style, STR("vertical-align:sub")) ? SCRIPT_SUB : otherwise;
}

static bool is_hidden(Attributes attributes) {
    const char *hidden = attribute(attributes, "hidden");
    return (hidden && strcmp(hidden, "until-found") != 0) ||
           declares(str(attribute(attributes, "style")), STR("display:none"));
}

static char number_style(Attributes attributes, char otherwise) {
    static const char *const names[] = {"a:lower-alpha", "a:lower-latin", "A:upper-alpha",
                                        "A:upper-latin", "i:lower-roman", "I:upper-roman"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (declares(str(attribute(attributes, "style")), str(names[i] + 1)))
            return names[i][0];
    const Str type = str(attribute(attributes, "type"));
    return (char)(type.length == 1 ? type.data[0] : otherwise);
}

static void begin_list(Page *page, Role role, Attributes attributes) {
    const bool reversed = attribute(attributes, "reversed") != NULL;
    ItemList list = {.next = number_attribute(attributes, "start", 1),
                     .step = reversed ? -1 : 1,
                     .counted = NOT_FOUND};
    if (role == NUMBERS)
        list.style = number_style(attributes, '1');
    if (reversed && !attribute(attributes, "start")) {
        list.counted = page->reversed_lists++;
        if (!page->knows_lengths)
            LIST_PUSH(page->lengths, 0);
        list.next = page->lengths.items[list.counted];
    }
    LIST_PUSH(page->lists, list);
    writer_end_line(&page->writer);
}

static void begin_item(Page *page, Attributes attributes) {
    ItemList *list = page->lists.count ? &page->lists.items[page->lists.count - 1] : NULL;
    Buffer label = buffer_make(KIB);
    if (list && list->style) {
        const long number = number_attribute(attributes, "value", list->next);
        list->next = number + list->step;
        if (list->counted != NOT_FOUND && !page->knows_lengths)
            page->lengths.items[list->counted]++;
        writer_add_number(&label, number, number_style(attributes, list->style));
    }
    buffer_add(&label, label.length ? STR(".") : STR("-"));
    writer_item(&page->writer, page->lists.count - (list != NULL), buffer_str(&label));
    buffer_free(&label);
}

static void begin_cell(Page *page, Attributes attributes) {
    const long columns = number_attribute(attributes, "colspan", 1);
    const long rows = number_attribute(attributes, "rowspan", 1);
    writer_begin_cell(&page->writer,
                      (CellPlace){.columns = size_min((size_t)labs(columns), COLUMN_SPAN_LIMIT),
                                  .rows = rows ? (size_t)labs(rows) : NUMBER_LIMIT});
}

static void write_input(Page *page, Attributes attributes) {
    const Str type = str(attribute(attributes, "type"));
    if (str_is(type, "checkbox") || str_is(type, "radio"))
        writer_words(&page->writer, attribute(attributes, "checked") ? STR("[x] ") : STR("[ ] "));
    else if (!str_is(type, "hidden") && !str_is(type, "password"))
        writer_note(&page->writer, "field", str(attribute(attributes, "value")));
}

// In MathML, an element's place in its parent says what it is.
static void mark_in_formula(Page *page, Element *parent) {
    const size_t place = parent->children++;
    if (parent->role == MATH_FRACTION) {
        writer_words(&page->writer, place ? STR(")/(") : STR(""));
    } else if (place > 0 && parent->role >= MATH_POWER && parent->role <= MATH_BOTH) {
        const bool raised = parent->role == MATH_POWER || place == 2;
        page->writer.marks.script = raised ? SCRIPT_SUPER : SCRIPT_SUB;
    }
}

static void enter(Page *page, Element *element, const char *name, Attributes attributes) {
    Writer *writer = &page->writer;
    switch (element->role) {
    case BLOCK:
        writer_end_line(writer);
        break;
    case VERBATIM:
        writer_end_line(writer);
        page->verbatim++;
        break;
    case HEADING:
        writer_heading(writer, (size_t)(name[1] - '0'));
        break;
    case QUOTATION:
        writer_item(writer, 0, STR(">"));
        break;
    case BULLETS:
    case NUMBERS:
        begin_list(page, element->role, attributes);
        break;
    case ITEM:
        begin_item(page, attributes);
        break;
    case TABLE:
    case ROW_GROUP: // which no cell spans out of
        writer_begin_table(writer);
        break;
    case CELL:
        begin_cell(page, attributes);
        break;
    case LINK:
        element->target = xstrdup(attribute(attributes, "href"));
        element->start = writer->out->length;
        break;
    case IMAGE:
        writer_note(writer, "image", str(attribute(attributes, "alt")));
        break;
    case INPUT:
        write_input(page, attributes);
        break;
    case SUPER:
    case SUB:
        writer->marks.script = element->role == SUPER ? SCRIPT_SUPER : SCRIPT_SUB;
        break;
    case BRACKETED:
    case MATH_FRACTION:
    case MATH_ROOT:
        writer_words(writer, element->role == MATH_ROOT ? STR("√(") : STR("("));
        break;
    default:
        break;
    }
}

static void leave(Page *page, const Element *element) {
    Writer *writer = &page->writer;
    switch (element->role) {
    case STYLE:
        learn_struck_classes(page);
        break;
    case BLOCK:
    case VERBATIM:
    case BULLETS:
    case NUMBERS:
        page->verbatim -= element->role == VERBATIM;
        page->lists.count -= element->role == BULLETS || element->role == NUMBERS;
        writer_end_line(writer);
        break;
    case HEADING:
    case QUOTATION:
    case ITEM:
    case CELL:
        writer_end_block(writer);
        break;
    case ROW:
        writer_end_row(writer);
        break;
    case TABLE:
    case ROW_GROUP:
        writer_end_table(writer);
        break;
    case LINK:
        writer_link(writer, element->start, element->target);
        break;
    case BRACKETED:
    case MATH_FRACTION:
    case MATH_ROOT:
        writer_words(writer, STR(")"));
        break;
    default:
        break;
    }
}

static void on_start(void *context, const char *name, Attributes attributes) {
    Page *page = context;
    Element element = {.role = role_of(name), .outer_marks = page->writer.marks};
    if (page->unseen || element.role == UNSEEN || (attributes && is_hidden(attributes))) {
        page->unseen++;
        return;
    }
    if (page->path.count)
        mark_in_formula(page, &page->path.items[page->path.count - 1]);
    if (element.role == STRUCK || (attributes && is_struck(page, attributes)))
        page->writer.marks.struck = true;
    if (attributes)
        page->writer.marks.script = script_of(attributes, page->writer.marks.script);
    enter(page, &element, name, attributes);
    LIST_PUSH(page->path, element);
}

static void on_end(void *context) {
    Page *page = context;
    if (page->unseen) {
        page->unseen--;
    } else if (page->path.count) {
        const Element *element = &page->path.items[--page->path.count];
        leave(page, element);
        page->writer.marks = element->outer_marks;
        free(element->target);
    }
}

static void on_text(void *context, Str text) {
    Page *page = context;
    if (page->unseen)
        return;
    // As in browsers, &#150; and its like are windows-1252, and no control characters.
    Buffer meant = buffer_make(KIB);
    if (text.length == 2 && text.data[0] == '\xC2' && (unsigned char)text.data[1] < 0xA0 &&
        text_decode(str_from(text, 1), "CP1252", &meant, NULL))
        text = buffer_str(&meant);
    if (page->path.count && page->path.items[page->path.count - 1].role == STYLE)
        buffer_add(&page->styles, text);
    else if (page->verbatim)
        writer_verbatim(&page->writer, text);
    else
        writer_words(&page->writer, text);
    buffer_free(&meant);
}

static bool read_page(Page *page, Str html, Buffer *out, Error *error) {
    page->writer = writer_make(out);
    page->writer.has_layout_tables = true;
    page->reversed_lists = 0;
    const bool ok = xml_parse_html(html, (HtmlEvents){on_start, on_end, on_text, page}, error);
    while (page->unseen || page->path.count)
        on_end(page);
    writer_close(&page->writer);
    strings_free(&page->struck_classes);
    return ok;
}

bool html_to_text(Str html, Buffer *out, Error *error) {
    const size_t start = out->length;
    Page page = {.styles = buffer_make(BUFFER_DERIVED)};
    bool ok = read_page(&page, html, out, error);
    if (ok && page.lengths.count && !out->overflowed) {
        buffer_truncate(out, start);
        page.knows_lengths = true;
        ok = read_page(&page, html, out, error);
    }
    free(page.path.items);
    free(page.lists.items);
    free(page.lengths.items);
    buffer_free(&page.styles);
    return ok;
}
