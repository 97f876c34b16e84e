#include "document/office/package.h"

#include "document/path_forms.h"

bool package_read(Package *package, const char *path, Buffer *out) {
    return !package->error.message && zip_read_file(package->zip, path, out, &package->error);
}

void package_stream(Package *package, const char *path, const char *name, XmlVisitor *visit,
                    void *context) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (path && package_read(package, path, &text))
        xml_stream(buffer_str(&text), name, visit, context, &package->error);
    buffer_free(&text);
}

static xmlNode *read_tree(Package *package, const char *path) {
    Buffer text = buffer_make(PACKAGE_TREE_LIMIT);
    xmlNode *root =
        package_read(package, path, &text) ? xml_parse(buffer_str(&text), &package->error) : NULL;
    buffer_free(&text);
    return root;
}

// With its last slash.
static Str folder_of(Str path) {
    while (path.length && path.data[path.length - 1] != '/')
        path.length--;
    return path;
}

Part part_open_links(Package *package, const char *path) {
    if (!path)
        return (Part){0};
    Part part = {.path = xstrdup(path)};
    const Str folder = folder_of(str(path));
    char *links = xformat("%.*s_rels/%s.rels", STR_ARGS(folder), path + folder.length);
    if (zip_has_file(package->zip, links))
        part.relationships = read_tree(package, links);
    free(links);
    return part;
}

Part part_open(Package *package, const char *path) {
    Part part = part_open_links(package, path);
    part.root = path ? read_tree(package, path) : NULL;
    return part;
}

void part_close(Part *part) {
    free(part->path);
    xml_free(part->root);
    xml_free(part->relationships);
}

char *part_resolve(const Part *from, const char *url) {
    char *relative = path_percent_decode((Str){url, strcspn(url, "#")});
    Buffer path = buffer_make(BUFFER_DERIVED);
    buffer_add(&path, *relative == '/' ? STR("") : folder_of(str(from->path)));
    Str rest = str(relative);
    for (Str step; str_split(&rest, '/', &step);) {
        if (str_is(step, ".."))
            buffer_truncate(&path,
                            folder_of(str_slice(buffer_str(&path), 0, path.length - 1)).length);
        else if (step.length && !str_is(step, "."))
            buffer_addf(&path, "%.*s%s", STR_ARGS(step), rest.length ? "/" : "");
    }
    free(relative);
    return buffer_take(&path);
}

const char *part_target(const Part *from, const char *id) {
    return xml_attribute(xml_child_with(from->relationships, NULL, "Id", id), "Target");
}

char *part_path_of_id(const Part *from, const char *id) {
    const char *target = part_target(from, id);
    return target ? part_resolve(from, target) : NULL;
}

// Transitional and strict documents differ only in how a type's URL starts.
char *part_path_of_type(const Part *from, const char *type) {
    XML_EACH(link, from->relationships, NULL) {
        const Str url = str(xml_attribute(link, "Type"));
        if (str_is(str_from(url, folder_of(url).length), type))
            return part_path_of_id(from, xml_attribute(link, "Id"));
    }
    return NULL;
}

static Part open_and_free(Package *package, char *path) {
    const Part part = part_open(package, path);
    free(path);
    return part;
}

Part part_open_id(Package *package, const Part *from, const char *id) {
    return open_and_free(package, part_path_of_id(from, id));
}

Part part_open_type(Package *package, const Part *from, const char *type) {
    return open_and_free(package, part_path_of_type(from, type));
}
