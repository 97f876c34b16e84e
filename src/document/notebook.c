#include "document/notebook.h"

#include "json/json.h"

// Tracebacks and progress bars come with a terminal's colour codes.
static void add_without_colours(Buffer *out, Str text) {
    for (size_t at; (at = str_find(text, STR("\x1B["))) != NOT_FOUND;) {
        buffer_add(out, str_slice(text, 0, at));
        for (at += 2; at < text.length && text.data[at] < '@';)
            at++;
        text = str_from(text, at + 1);
    }
    buffer_add(out, text);
}

static void end_line(Buffer *out) {
    if (out->length && !str_ends(buffer_str(out), STR("\n")))
        buffer_add_char(out, '\n');
}

// Text is one string, or a list of them.
static void add_text(Buffer *out, const Json *text, Str separator) {
    if (text && text->type == JSON_STRING)
        add_without_colours(out, text->text);
    for (size_t i = 0; text && text->type == JSON_ARRAY && i < text->count; i++) {
        add_without_colours(out, text->items[i].text.data ? text->items[i].text : STR(""));
        buffer_add(out, separator);
    }
    end_line(out);
}

static void add_output(Buffer *out, const Json *output) {
    const Json *data = json_get(output, "data");
    const Json *markdown = json_get(data, "text/markdown");
    const bool is_picture = json_get(data, "image/png") || json_get(data, "image/jpeg") ||
                            json_get(data, "image/svg+xml");
    buffer_add(out, is_picture ? STR("Output: [a picture]\n") : STR("Output:\n"));
    add_text(out, markdown ? markdown : json_get(data, "text/plain"), STR(""));
    add_text(out, json_get(output, "text"), STR(""));
    const Json *traceback = json_get(output, "traceback");
    add_text(out, traceback, STR("\n"));
    if (json_get_string(output, "ename") && !(traceback && traceback->count))
        buffer_addf(out, "%s: %s\n", json_get_string(output, "ename"),
                    str(json_get_string(output, "evalue")).data);
}

// A picture that is pasted into a Markdown cell may stand there whole, as a URL.
static void add_markdown(Buffer *out, const Json *source) {
    Buffer cell = buffer_make(BUFFER_DERIVED);
    add_text(&cell, source, STR(""));
    Str rest = buffer_str(&cell);
    for (size_t at; (at = str_find(rest, STR("data:image/"))) != NOT_FOUND;) {
        buffer_addf(out, "%.*s[a picture]", (int)at, rest.data);
        rest = str_from(rest, at + strcspn(rest.data + at, ")\"' \n"));
    }
    buffer_add(out, rest);
    buffer_free(&cell);
}

static void add_cell(Buffer *out, const Json *cell, const char *language) {
    if (!str_is(str(json_get_string(cell, "cell_type")), "code")) {
        add_markdown(out, json_get(cell, "source"));
        return;
    }
    buffer_addf(out, "```%s\n", language);
    add_text(out, json_get(cell, "source"), STR(""));
    buffer_add(out, STR("```\n"));
    const Json *outputs = json_get(cell, "outputs");
    for (size_t i = 0; outputs && i < outputs->count; i++)
        add_output(out, &outputs->items[i]);
}

bool notebook_to_text(Str json, Buffer *out, Error *error) {
    JsonDocument *document = json_parse(json, error);
    if (!document)
        return false;
    const Json *cells = json_get(json_root(document), "cells");
    const Json *about = json_get(json_get(json_root(document), "metadata"), "language_info");
    const bool ok = (cells && cells->type == JSON_ARRAY) ||
                    FAIL(error, "it has no list of cells; open it in Jupyter and save it again");
    for (size_t i = 0; ok && i < cells->count; i++) {
        buffer_addf(out, "%s[Cell %zu]\n", i ? "\n" : "", i + 1);
        add_cell(out, &cells->items[i], str(json_get_string(about, "name")).data);
    }
    json_free(document);
    return ok;
}
