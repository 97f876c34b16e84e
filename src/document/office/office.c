#include "document/office/office.h"

#include "base/text.h"
#include "document/charset.h"
#include "document/html.h"
#include "document/office/package.h"

static void write_chapter(Package *package, const char *path) {
    Buffer bytes = buffer_make(PACKAGE_TREE_LIMIT);
    Buffer html = buffer_make(BUFFER_DERIVED);
    if (package_read(package, path, &bytes)) {
        char *charset = charset_of_markup(buffer_str(&bytes));
        if (text_decode(buffer_str(&bytes), charset, &html, NULL))
            html_to_text(buffer_str(&html), package->writer.out, &package->error);
        else
            error_set(&package->error, "its chapter %s is not text; the book may have DRM", path);
        buffer_add_char(package->writer.out, '\n');
        free(charset);
    }
    buffer_free(&html);
    buffer_free(&bytes);
}

static void write_epub(Package *package, const Part *container) {
    Part book =
        part_open(package, xml_attribute(xml_descendant(container->root, "rootfile"), "full-path"));
    XML_EACH(about, xml_child(book.root, "metadata"), NULL) {
        if (xml_is(about, "title") || xml_is(about, "creator"))
            writer_note(&package->writer, xml_is(about, "title") ? "title" : "by", xml_text(about));
        writer_end_line(&package->writer);
    }
    XML_EACH(reference, xml_child(book.root, "spine"), "itemref") {
        const xmlNode *item = xml_child_with(xml_child(book.root, "manifest"), "item", "id",
                                             xml_attribute(reference, "idref"));
        if (!str_contains(str(xml_attribute(item, "media-type")), STR("html")))
            continue;
        char *path = part_resolve(&book, str(xml_attribute(item, "href")).data);
        write_chapter(package, path);
        free(path);
    }
    part_close(&book);
}

static Part open_main_part(Package *package) {
    static const char *const fixed[] = {"META-INF/container.xml", "content.xml"};
    for (size_t i = 0; i < COUNT(fixed); i++)
        if (zip_has_file(package->zip, fixed[i]))
            return part_open(package, fixed[i]);
    Part top = part_open_links(package, "");
    const Part part = part_open_type(package, &top, "officeDocument");
    part_close(&top);
    return part;
}

bool office_to_text(Str bytes, Buffer *out, Error *error) {
    static const struct {
        const char *root;
        void (*write)(Package *package, const Part *part);
    } readers[] = {
        {"document", docx_write},     {"workbook", xlsx_write},
        {"presentation", pptx_write}, {"document-content", opendocument_write},
        {"container", write_epub},
    };
    Package package = {.zip = zip_from_bytes(bytes, error), .writer = writer_make(out)};
    if (!package.zip)
        return false;
    Part part = open_main_part(&package);
    size_t kind = 0;
    while (kind < COUNT(readers) && !xml_is(part.root, readers[kind].root))
        kind++;
    if (kind < COUNT(readers))
        readers[kind].write(&package, &part);
    else if (!package.error.message)
        error_set(&package.error, "it is an archive, or a document of an unknown kind; unpack it "
                                  "and attach the folder, or export it as PDF");
    writer_close(&package.writer);
    part_close(&part);
    zip_free(package.zip);
    const bool ok = !package.error.message || FAIL(error, "%s", package.error.message);
    error_clear(&package.error);
    return ok;
}
