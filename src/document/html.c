#include "document/html.h"

#include <ctype.h>
#include <gumbo.h>
#include <unistd.h>

enum { HTML_DEPTH_LIMIT = 128 }; // for each kind of element
#define HTML_MEMORY_LIMIT (1024 * MIB)

typedef enum { INLINE, BLOCK, HEADING, ITEM, CELL, VERBATIM, UNSEEN } Role;

static Role role_of(GumboTag tag) {
    // clang-format off
    static const Role roles[GUMBO_TAG_LAST + 1] = {
        [GUMBO_TAG_ADDRESS] = BLOCK, [GUMBO_TAG_ARTICLE] = BLOCK, [GUMBO_TAG_ASIDE] = BLOCK,
        [GUMBO_TAG_BLOCKQUOTE] = BLOCK, [GUMBO_TAG_BR] = BLOCK, [GUMBO_TAG_CAPTION] = BLOCK,
        [GUMBO_TAG_CENTER] = BLOCK, [GUMBO_TAG_DD] = BLOCK, [GUMBO_TAG_DETAILS] = BLOCK,
        [GUMBO_TAG_DIV] = BLOCK, [GUMBO_TAG_DL] = BLOCK, [GUMBO_TAG_DT] = BLOCK,
        [GUMBO_TAG_FIELDSET] = BLOCK, [GUMBO_TAG_FIGCAPTION] = BLOCK, [GUMBO_TAG_FIGURE] = BLOCK,
        [GUMBO_TAG_FOOTER] = BLOCK, [GUMBO_TAG_FORM] = BLOCK, [GUMBO_TAG_HEADER] = BLOCK,
        [GUMBO_TAG_HR] = BLOCK, [GUMBO_TAG_LEGEND] = BLOCK, [GUMBO_TAG_MAIN] = BLOCK,
        [GUMBO_TAG_OL] = BLOCK, [GUMBO_TAG_OPTION] = BLOCK, [GUMBO_TAG_P] = BLOCK,
        [GUMBO_TAG_SECTION] = BLOCK, [GUMBO_TAG_SUMMARY] = BLOCK, [GUMBO_TAG_TABLE] = BLOCK,
        [GUMBO_TAG_TITLE] = BLOCK, [GUMBO_TAG_TR] = BLOCK, [GUMBO_TAG_UL] = BLOCK,
        [GUMBO_TAG_H1] = HEADING, [GUMBO_TAG_H2] = HEADING, [GUMBO_TAG_H3] = HEADING,
        [GUMBO_TAG_H4] = HEADING, [GUMBO_TAG_H5] = HEADING, [GUMBO_TAG_H6] = HEADING,
        [GUMBO_TAG_LI] = ITEM, [GUMBO_TAG_TD] = CELL, [GUMBO_TAG_TH] = CELL,
        [GUMBO_TAG_PRE] = VERBATIM, [GUMBO_TAG_TEXTAREA] = VERBATIM,
        [GUMBO_TAG_IFRAME] = UNSEEN, [GUMBO_TAG_NAV] = UNSEEN, [GUMBO_TAG_NOEMBED] = UNSEEN,
        [GUMBO_TAG_NOFRAMES] = UNSEEN, [GUMBO_TAG_SCRIPT] = UNSEEN, [GUMBO_TAG_STYLE] = UNSEEN,
        [GUMBO_TAG_SVG] = UNSEEN, [GUMBO_TAG_TEMPLATE] = UNSEEN,
    };
    // clang-format on
    return roles[tag];
}

// The others close themselves, or would change what is seen if they went.
static bool can_be_flattened(GumboTag tag) {
    const Role role = role_of(tag);
    return (role == INLINE || role == BLOCK || role == HEADING) && tag != GUMBO_TAG_TR;
}

static size_t measure_name(Str text) {
    size_t length = 0;
    while (length < text.length && (isalpha((unsigned char)text.data[length]) ||
                                    (length > 0 && strchr("0123456789-:_", text.data[length]))))
        length++;
    return length;
}

// gumbo's time grows with the square of the depth. So, as in browsers, what lies too deep is laid
// flat: its start tag is renamed to one that holds nothing.
static void flatten(Str html, Buffer *out) {
    size_t depths[GUMBO_TAG_LAST + 1] = {0};
    bool in_script = false;
    for (size_t at; (at = str_find(html, STR("<"))) != NOT_FOUND;) {
        const bool closes = str_starts(str_from(html, at), STR("</"));
        buffer_add(out, str_slice(html, 0, at + 1 + closes));
        html = str_from(html, at + 1 + closes);
        const size_t length = measure_name(html);
        if (length == 0)
            continue;
        const GumboTag tag = gumbo_tagn_enum(html.data, (unsigned)length);
        in_script = tag == GUMBO_TAG_SCRIPT ? !closes : in_script;
        if (in_script || !can_be_flattened(tag))
            continue;
        if (closes) {
            depths[tag] -= depths[tag] > 0;
        } else if (++depths[tag] > HTML_DEPTH_LIMIT) {
            buffer_add(out, role_of(tag) == INLINE ? STR("wbr") : STR("br"));
            html = str_from(html, length);
        }
    }
    buffer_add(out, html);
}

typedef struct {
    Buffer *out;
    const char *prefix; // for the next line that has text
    bool on_line, wants_space;
    size_t verbatim, cells; // how many such elements are open
} Writer;

static void end_line(Writer *writer) {
    if (writer->on_line)
        buffer_add_char(writer->out, '\n');
    writer->on_line = writer->wants_space = false;
}

static void write_text(Writer *writer, const char *text) {
    for (; *text; text++) {
        if (!writer->verbatim && strchr(" \t\n\f\r", *text)) {
            writer->wants_space = writer->on_line;
            continue;
        }
        if (!writer->on_line)
            buffer_add(writer->out, str(writer->prefix));
        if (writer->wants_space)
            buffer_add_char(writer->out, ' ');
        buffer_add_char(writer->out, *text);
        writer->prefix = NULL;
        writer->wants_space = false;
        writer->on_line = *text != '\n';
    }
}

static bool follows_cell(const GumboNode *node) {
    for (size_t i = node->index_within_parent; i-- > 0;)
        if (((const GumboNode *)node->parent->v.element.children.data[i])->type ==
            GUMBO_NODE_ELEMENT)
            return true;
    return false;
}

// A paragraph in a cell does not end the row's line.
static void break_at(Writer *writer, const GumboNode *node) {
    const GumboTag tag = node->v.element.tag;
    if (writer->cells && (tag == GUMBO_TAG_P || tag == GUMBO_TAG_DIV))
        writer->wants_space = writer->on_line;
    else if (role_of(tag) != INLINE && role_of(tag) != CELL)
        end_line(writer);
}

// False if the node has nothing inside to visit, and needs no leaving.
static bool enter(Writer *writer, const GumboNode *node) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE ||
        node->type == GUMBO_NODE_CDATA)
        write_text(writer, node->v.text.text);
    if (node->type != GUMBO_NODE_ELEMENT)
        return false;
    const GumboElement *element = &node->v.element;
    const Role role = role_of(element->tag);
    if (role == UNSEEN || gumbo_get_attribute(&element->attributes, "hidden"))
        return false;
    break_at(writer, node);
    if (role == HEADING || role == ITEM)
        writer->prefix = role == ITEM ? "- " : "# ";
    if (role == CELL && follows_cell(node))
        write_text(writer, " | ");
    if (element->tag == GUMBO_TAG_SUP)
        write_text(writer, "^"); // or 10² would read as 102
    writer->verbatim += role == VERBATIM;
    writer->cells += role == CELL;
    return true;
}

static void leave(Writer *writer, const GumboNode *node) {
    const Role role = role_of(node->v.element.tag);
    break_at(writer, node);
    if (role == HEADING || role == ITEM)
        writer->prefix = NULL;
    writer->verbatim -= role == VERBATIM;
    writer->cells -= role == CELL;
}

// Without recursion, as the depth is the page's choice.
static void write_tree(Writer *writer, const GumboNode *root) {
    typedef struct {
        const GumboNode *node;
        unsigned next;
    } Visit;
    LIST(Visit) path = {0};
    if (enter(writer, root))
        LIST_PUSH(path, (Visit){root, 0});
    while (path.count) {
        Visit *visit = &path.items[path.count - 1];
        const GumboVector *children = &visit->node->v.element.children;
        if (visit->next == children->length) {
            leave(writer, visit->node);
            path.count--;
            continue;
        }
        const GumboNode *child = children->data[visit->next++];
        if (enter(writer, child))
            LIST_PUSH(path, (Visit){child, 0});
    }
    free(path.items);
}

static void *allocate(void *spent, size_t size) {
    if ((*(size_t *)spent += size) > HTML_MEMORY_LIMIT)
        _exit(EXIT_FAILURE);
    return xrealloc(NULL, size_max(size, 1), 1);
}

void html_to_text(Str html, Buffer *out) {
    Buffer flat = buffer_make(BUFFER_DERIVED);
    flatten(html, &flat);
    size_t spent = 0;
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.userdata = &spent;
    options.max_errors = 0;
    // The tree is left to the end of the process, since gumbo frees it recursively.
    const GumboOutput *page = gumbo_parse_with_options(&options, buffer_text(&flat), flat.length);
    Writer writer = {.out = out};
    write_tree(&writer, page->root);
    end_line(&writer);
    buffer_free(&flat);
}
