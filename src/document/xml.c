#include "document/xml.h"

#include <ctype.h>
#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>
#include <strings.h>

#include "document/entities.h"
#include "os/library.h"

enum {
    LIBXML_FILE_VERSION = LIBXML_VERSION >= 21400 ? 16 : 2,
    QUIET = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING,
    TREE_OPTIONS = QUIET | XML_PARSE_NOCDATA | XML_PARSE_COMPACT,
    LONGEST_ENTITY = 31,
    COUNT_LIMIT = 1000000000,
};

static struct {
    LIBRARY_FUNCTION(xmlReadMemory);
    LIBRARY_FUNCTION(xmlFreeDoc);
    LIBRARY_FUNCTION(xmlReaderForMemory);
    LIBRARY_FUNCTION(xmlTextReaderRead);
    LIBRARY_FUNCTION(xmlTextReaderNext);
    LIBRARY_FUNCTION(xmlTextReaderCurrentNode);
    LIBRARY_FUNCTION(xmlTextReaderExpand);
    LIBRARY_FUNCTION(xmlFreeTextReader);
    LIBRARY_FUNCTION(htmlEntityLookup);
    LIBRARY_FUNCTION(htmlNewParserCtxt);
    LIBRARY_FUNCTION(htmlCtxtReadMemory);
    LIBRARY_FUNCTION(htmlFreeParserCtxt);
} libxml;

static bool load(Error *error) {
    const LibrarySymbol symbols[] = {
        LIBRARY_SYMBOL(libxml, xmlReadMemory),
        LIBRARY_SYMBOL(libxml, xmlFreeDoc),
        LIBRARY_SYMBOL(libxml, xmlReaderForMemory),
        LIBRARY_SYMBOL(libxml, xmlTextReaderRead),
        LIBRARY_SYMBOL(libxml, xmlTextReaderNext),
        LIBRARY_SYMBOL(libxml, xmlTextReaderCurrentNode),
        LIBRARY_SYMBOL(libxml, xmlTextReaderExpand),
        LIBRARY_SYMBOL(libxml, xmlFreeTextReader),
        LIBRARY_SYMBOL(libxml, htmlEntityLookup),
        LIBRARY_SYMBOL(libxml, htmlNewParserCtxt),
        LIBRARY_SYMBOL(libxml, htmlCtxtReadMemory),
        LIBRARY_SYMBOL(libxml, htmlFreeParserCtxt),
    };
    return library_load("xml2", LIBXML_FILE_VERSION, symbols, COUNT(symbols), error);
}

xmlNode *xml_parse(Str text, Error *error) {
    if (!load(error))
        return NULL;
    xmlDoc *document = libxml.xmlReadMemory(text.data, (int)text.length, NULL, NULL, TREE_OPTIONS);
    for (xmlNode *node = document ? document->children : NULL; node; node = node->next)
        if (node->type == XML_ELEMENT_NODE)
            return node;
    libxml.xmlFreeDoc(document);
    error_set(error, "its XML is damaged");
    return NULL;
}

void xml_free(xmlNode *root) {
    if (root)
        libxml.xmlFreeDoc(root->doc);
}

bool xml_stream(Str text, const char *name, XmlVisitor *visit, void *context, Error *error) {
    if (!load(error))
        return false;
    xmlTextReader *reader =
        libxml.xmlReaderForMemory(text.data, (int)text.length, NULL, NULL, TREE_OPTIONS);
    int status = libxml.xmlTextReaderRead(reader);
    while (status == 1) {
        if (xml_is(libxml.xmlTextReaderCurrentNode(reader), name)) {
            const xmlNode *element = libxml.xmlTextReaderExpand(reader);
            if (element)
                visit(context, element);
            status = element ? libxml.xmlTextReaderNext(reader) : -1;
        } else {
            status = libxml.xmlTextReaderRead(reader);
        }
    }
    libxml.xmlFreeTextReader(reader);
    return status == 0 || FAIL(error, "its XML is damaged");
}

bool xml_is(const xmlNode *node, const char *name) {
    return node && node->type == XML_ELEMENT_NODE &&
           (!name || strcmp((const char *)node->name, name) == 0);
}

static const xmlNode *first_from(const xmlNode *node, const char *name) {
    while (node && !xml_is(node, name))
        node = node->next;
    return node;
}

const xmlNode *xml_child(const xmlNode *node, const char *name) {
    return node ? first_from(node->children, name) : NULL;
}

const xmlNode *xml_next(const xmlNode *node, const char *name) {
    return node ? first_from(node->next, name) : NULL;
}

const xmlNode *xml_descendant(const xmlNode *node, const char *name) {
    XML_EACH(child, node, NULL) {
        const xmlNode *found = xml_is(child, name) ? child : xml_descendant(child, name);
        if (found)
            return found;
    }
    return NULL;
}

static const char *find_attribute(const xmlNode *node, const char *name, bool needs_prefix) {
    for (const xmlAttr *found = node ? node->properties : NULL; found; found = found->next)
        if ((found->ns || !needs_prefix) && strcmp((const char *)found->name, name) == 0)
            return xml_text(found->children).data;
    return NULL;
}

const char *xml_attribute(const xmlNode *node, const char *name) {
    return find_attribute(node, name, false);
}

const char *xml_prefixed_attribute(const xmlNode *node, const char *name) {
    return find_attribute(node, name, true);
}

bool xml_attribute_is(const xmlNode *node, const char *name, const char *value) {
    const char *found = xml_attribute(node, name);
    return found && value && strcmp(found, value) == 0;
}

bool xml_attribute_is_true(const xmlNode *node, const char *name) {
    return xml_attribute_is(node, name, "1") || xml_attribute_is(node, name, "true");
}

size_t xml_attribute_count(const xmlNode *node, const char *name, size_t otherwise) {
    const char *digits = xml_attribute(node, name);
    const long count = str(digits).length ? strtol(digits, NULL, 10) : -1;
    return count >= 0 && count <= COUNT_LIMIT ? (size_t)count : otherwise;
}

const xmlNode *xml_child_with(const xmlNode *node, const char *name, const char *key,
                              const char *value) {
    XML_EACH(child, value ? node : NULL, name) {
        if (xml_attribute_is(child, key, value))
            return child;
    }
    return NULL;
}

Str xml_text(const xmlNode *node) {
    if (xml_is(node, NULL))
        node = node->children;
    return str(node && node->type == XML_TEXT_NODE ? (const char *)node->content : NULL);
}

static void on_start(void *context, const xmlChar *name, const xmlChar **attributes) {
    const HtmlEvents *events = context;
    events->start(events->context, (const char *)name, (const char *const *)attributes);
}

static void on_end(void *context, const xmlChar *name) {
    (void)name;
    const HtmlEvents *events = context;
    events->end(events->context);
}

static void on_text(void *context, const xmlChar *text, int length) {
    const HtmlEvents *events = context;
    events->text(events->context, (Str){(const char *)text, (size_t)length});
}

// The reference at the start of the text, if it has a name that HTML 4 lacks. Otherwise empty.
static Str new_entity(Str text) {
    char name[LONGEST_ENTITY + 1] = {0};
    size_t length = 0;
    for (; length < LONGEST_ENTITY && length + 1 < text.length &&
           isalnum((unsigned char)text.data[length + 1]);
         length++)
        name[length] = text.data[length + 1];
    const bool is_new = length && str_starts(str_from(text, length + 1), STR(";")) &&
                        !libxml.htmlEntityLookup((const xmlChar *)name);
    return str_slice(text, 0, is_new ? length + 2 : 0);
}

// False if there is none, and the page will do as it is.
static bool spell_new_entities(Str html, Buffer *out) {
    size_t copied = 0;
    for (const char *at = html.data;
         (at = memchr(at, '&', html.length - (size_t)(at - html.data))) != NULL; at++) {
        const size_t start = (size_t)(at - html.data);
        const Str reference = new_entity(str_from(html, start));
        if (!reference.length)
            continue;
        buffer_add(out, str_slice(html, copied, start));
        copied = start + (entity_spell(reference, out) ? reference.length : 0);
    }
    return copied && buffer_add(out, str_from(html, copied));
}

// Before 2.14, libxml2 follows HTML 4: it shows Word's <![if …]> as text, and ends <s> and <strike>
// at a paragraph. They are respelled as what it reads as browsers do.
static void respell(Str html, Buffer *out) {
    size_t copied = 0;
    for (const char *at = html.data;
         (at = memchr(at, '<', html.length - (size_t)(at - html.data))) != NULL;) {
        size_t start = (size_t)(++at - html.data);
        start += str_starts(str_from(html, start), STR("/"));
        size_t length = 0;
        while (start + length < html.length && isalnum((unsigned char)html.data[start + length]))
            length++;
        const bool strikes =
            (length == 1 || length == 6) && strncasecmp(html.data + start, "strike", length) == 0;
        if (!strikes && !str_starts(str_from(html, start), STR("![")))
            continue;
        buffer_add(out, str_slice(html, copied, start));
        buffer_add(out, strikes ? STR("del") : STR("?x"));
        copied = start + length;
    }
    buffer_add(out, str_from(html, copied));
}

bool xml_parse_html(Str utf8, HtmlEvents events, Error *error) {
    if (!load(error))
        return false;
    htmlParserCtxt *parser = libxml.htmlNewParserCtxt();
    if (!parser)
        return FAIL(error, "out of memory");
    *parser->sax = (htmlSAXHandler){.startElement = on_start,
                                    .endElement = on_end,
                                    .characters = on_text,
                                    .ignorableWhitespace = on_text};
    parser->userData = &events;
    Buffer html = buffer_make(BUFFER_DERIVED);
    Buffer spelled = buffer_make(BUFFER_DERIVED);
    respell(spell_new_entities(utf8, &spelled) ? buffer_str(&spelled) : utf8, &html);
    buffer_free(&spelled);
    libxml.htmlCtxtReadMemory(parser, buffer_text(&html), (int)html.length, NULL, "UTF-8",
                              QUIET | HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    libxml.htmlFreeParserCtxt(parser);
    buffer_free(&html);
    return true;
}
