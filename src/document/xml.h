// XML trees and a stream of HTML tags, from libxml2. Elements and attributes go by their local
// names. Entities that a document defines are not expanded, and nothing is fetched.
#pragma once

#include <libxml/tree.h>

#include "base/buffer.h"
#include "base/error.h"

// The root element, for xml_free. Trees are at most 256 deep.
xmlNode *xml_parse(Str text, Error *error);
void xml_free(xmlNode *root);

// Visits each element called `name` as a tree of its own, so that a huge file takes little memory.
typedef void XmlVisitor(void *context, const xmlNode *element);
bool xml_stream(Str text, const char *name, XmlVisitor *visit, void *context, Error *error);

// All of these take a NULL node, and find nothing in it. A NULL name stands for any element.
bool xml_is(const xmlNode *node, const char *name);
const xmlNode *xml_child(const xmlNode *node, const char *name);
const xmlNode *xml_next(const xmlNode *node, const char *name);
const xmlNode *xml_descendant(const xmlNode *node, const char *name);
const char *xml_attribute(const xmlNode *node, const char *name);
// Only an attribute with a prefix: r:id, and not id.
const char *xml_prefixed_attribute(const xmlNode *node, const char *name);
bool xml_attribute_is(const xmlNode *node, const char *name, const char *value);
// For "1" and "true".
bool xml_attribute_is_true(const xmlNode *node, const char *name);
// `otherwise`, unless the attribute is a number from 0 to a billion.
size_t xml_attribute_count(const xmlNode *node, const char *name, size_t otherwise);
// The first child with that name whose attribute `key` is `value`, which may be NULL.
const xmlNode *xml_child_with(const xmlNode *node, const char *name, const char *key,
                              const char *value);
// The text of a text node, or of an element that holds only text.
Str xml_text(const xmlNode *node);

#define XML_EACH(child, parent, name)                                                              \
    for (const xmlNode *(child) = xml_child(parent, name); (child); (child) = xml_next(child, name))

// Names are in lower case, and every element is closed. `attributes` is NULL, or holds names and
// values in turn and ends in NULL.
typedef struct {
    void (*start)(void *context, const char *name, const char *const *attributes);
    void (*end)(void *context);
    void (*text)(void *context, Str text);
    void *context;
} HtmlEvents;

bool xml_parse_html(Str utf8, HtmlEvents events, Error *error);
