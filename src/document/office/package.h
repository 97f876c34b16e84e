// What the readers of this folder share: the parts of an archive, and the links between them.
#pragma once

#include "document/writer.h"
#include "document/xml.h"
#include "document/zip.h"

#define PACKAGE_TREE_LIMIT (64 * MIB) // for a part that is parsed as one tree

// After the first failure, nothing more is read and every part seems empty.
typedef struct {
    Zip *zip;
    Writer writer;
    Error error;
} Package;

typedef struct {
    char *path;
    xmlNode *root, *relationships; // either may be NULL
} Part;

// The part at `path`, or an empty one for NULL.
Part part_open(Package *package, const char *path);
// The same with only its relationships. Those of "" are the package's own.
Part part_open_links(Package *package, const char *path);
// The part with the relationship `id`, or the first of a `type` such as "styles". May be empty.
Part part_open_id(Package *package, const Part *from, const char *id);
Part part_open_type(Package *package, const Part *from, const char *type);
void part_close(Part *part);

// The target of a relationship as it is written, such as a URL; or NULL.
const char *part_target(const Part *from, const char *id);
// The paths of the same parts, for the caller to free; or NULL.
char *part_path_of_id(const Part *from, const char *id);
char *part_path_of_type(const Part *from, const char *type);
// The path that a relative URL in the part leads to. The caller frees it.
char *part_resolve(const Part *from, const char *url);

// Appends the bytes of a part.
bool package_read(Package *package, const char *path, Buffer *out);
// As xml_stream. A NULL path has no elements.
void package_stream(Package *package, const char *path, const char *name, XmlVisitor *visit,
                    void *context);

// Each takes the package's main part.
void docx_write(Package *package, const Part *document);
void xlsx_write(Package *package, const Part *workbook);
void pptx_write(Package *package, const Part *presentation);
void opendocument_write(Package *package, const Part *content);
