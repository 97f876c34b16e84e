#include "document/convert.h"

#include <strings.h>

#include "base/text.h"
#include "document/charset.h"
#include "document/excerpt.h"
#include "document/html.h"
#include "document/image.h"
#include "document/notebook.h"
#include "document/office/office.h"
#include "document/zip.h"

#define HTML_LIMIT (16 * MIB)

// With its dot; empty if there is none.
static const char *extension_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

static bool is_page(const RawDocument *raw) {
    if (str(raw->type).length)
        return str_starts_any_case(str(raw->type), STR("text/html")) ||
               str_starts_any_case(str(raw->type), STR("application/xhtml"));
    // What is named as something else, such as a template, is wanted as it is.
    const char *extension = extension_of(raw->name);
    if (*extension)
        return strcasecmp(extension, ".html") == 0 || strcasecmp(extension, ".htm") == 0 ||
               strcasecmp(extension, ".xhtml") == 0;
    Buffer decoded = buffer_make(KIB);
    text_decode(str_slice(raw->bytes, 0, KIB / 4), NULL, &decoded, NULL);
    const Str start = str_trim(buffer_str(&decoded));
    const bool page = str_starts_any_case(start, STR("<!doctype html")) ||
                      str_starts_any_case(start, STR("<html"));
    buffer_free(&decoded);
    return page;
}

static bool is_pdf(Str bytes) {
    return str_starts(str_trim(bytes), STR("%PDF-")); // servers send some with an empty line first
}

DocumentKind convert_kind(const RawDocument *raw) {
    if (is_pdf(raw->bytes))
        return DOCUMENT_PDF;
    if (zip_has_signature(raw->bytes))
        return DOCUMENT_OFFICE;
    if (image_format(raw->bytes))
        return DOCUMENT_IMAGE;
    if (str_trim(raw->bytes).length == 0)
        return DOCUMENT_PLAIN;
    if (is_page(raw))
        return DOCUMENT_HTML;
    return strcasecmp(extension_of(raw->name), ".ipynb") == 0 ? DOCUMENT_NOTEBOOK : DOCUMENT_PLAIN;
}

static const char *binary_kind(Str bytes) {
    if (image_format(bytes))
        return "an image, which a model sees only if the user attaches it";
    if (is_pdf(bytes))
        return "a PDF, not a text file";
    if (zip_has_signature(bytes))
        return "an office document or an archive, not a text file";
    if (str_starts(bytes, STR("\xD0\xCF\x11\xE0")))
        return "in an old Office format, or has a password; save it as .docx, .xlsx or .pptx "
               "without one";
    return NULL;
}

bool source_decode(Str bytes, const char *name, const char *charset, Buffer *out, Error *error) {
    Error cause = {0};
    const bool decoded = text_decode(bytes, charset, out, &cause);
    const bool has_nul = str_contains(decoded ? buffer_str(out) : bytes, STR("\0"));
    if (decoded && !has_nul)
        return true;
    if (binary_kind(bytes))
        error_set(error, "%s is %s", name, binary_kind(bytes));
    else if (has_nul)
        error_set(error, "%s is binary, not UTF-8 text: it holds NUL bytes", name);
    else
        error_set(error, "%s: %s", name, cause.message);
    error_clear(&cause);
    return false;
}

static bool decode(const RawDocument *raw, DocumentKind kind, Buffer *out, Error *error) {
    char *charset = charset_of_content_type(raw->type);
    if (!charset && (kind == DOCUMENT_HTML || str_starts(raw->bytes, STR("<?xml "))))
        charset = charset_of_markup(raw->bytes);
    const bool ok =
        source_decode(raw->bytes, raw->name, charset ? charset : raw->encoding, out, error);
    if (!ok && !raw->type && !charset && str_ends(str(error->message), STR("save it as UTF-8")))
        error_set(error, "%s, or name its encoding with --encoding", error->message);
    free(charset);
    text_unify_newlines(out);
    return ok;
}

bool convert_plain(const RawDocument *raw, Buffer *out, Error *error) {
    return decode(raw, DOCUMENT_PLAIN, out, error);
}

static bool extract(Str source, DocumentKind kind, Buffer *text, Error *error) {
    if (kind == DOCUMENT_OFFICE)
        return office_to_text(source, text, error);
    if (kind == DOCUMENT_NOTEBOOK)
        return notebook_to_text(source, text, error);
    return source.length <= HTML_LIMIT
               ? html_to_text(source, text, error)
               : FAIL(error, "it is larger than the limit of %zu MiB for HTML", HTML_LIMIT / MIB);
}

bool convert_to_text(const RawDocument *raw, Buffer *out, Error *error) {
    const DocumentKind kind = convert_kind(raw);
    if (kind == DOCUMENT_IMAGE || kind == DOCUMENT_PDF)
        return FAIL(error, "%s is %s", raw->name, binary_kind(raw->bytes));
    if (kind == DOCUMENT_PLAIN)
        return decode(raw, kind, out, error);

    Buffer decoded = buffer_make(BUFFER_DERIVED);
    Buffer text = buffer_make(out->limit);
    bool ok = kind == DOCUMENT_OFFICE || decode(raw, kind, &decoded, error);
    if (ok &&
        !extract(kind == DOCUMENT_OFFICE ? raw->bytes : buffer_str(&decoded), kind, &text, error))
        ok = FAIL(error, "cannot read %s: %s", raw->name, error->message);
    excerpt_make_valid(buffer_str(&text), out);
    if (ok && (text.overflowed || out->overflowed))
        ok = FAIL(error, "%s has more text than the limit of %zu MiB", raw->name, out->limit / MIB);
    if (ok && str_trim(buffer_str(out)).length == 0)
        ok = FAIL(error, "%s shows no text%s", raw->name,
                  kind == DOCUMENT_HTML ? "; the page may need JavaScript" : "");
    text_unify_newlines(out);
    buffer_free(&text);
    buffer_free(&decoded);
    return ok;
}
