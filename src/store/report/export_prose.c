#include "store/report/export_prose.h"

#include "base/bytes.h"

// With more, a line is code or part of a list, and never a heading of the document's own.
enum { DEEPEST_INDENT = 3 };

typedef struct {
    Str marks; // empty outside a block of code
    size_t indent;
} Fence;

// The run of three or more backticks or tildes that the text starts with; or empty.
static Str fence_marks(Str text) {
    const size_t length = size_max(bytes_skip(text, 0, "`"), bytes_skip(text, 0, "~"));
    return str_slice(text, 0, length >= 3 ? length : 0);
}

static bool is_blank(Str text) {
    return bytes_skip(text, 0, " \t\r") == text.length;
}

static void close_fence(Buffer *out, Fence *fence) {
    if (fence->marks.length)
        buffer_addf(out, "%*s%.*s\n", (int)fence->indent, "", STR_ARGS(fence->marks));
    *fence = (Fence){STR(""), 0};
}

// Such a tag draws a heading or a note anywhere in a line, or hides all that follows.
static bool starts_forging_tag(Str text) {
    static const char *const tags[] = {"<h1", "<h2", "<blockquote", "<!--", "<style", "<script"};
    for (size_t i = 0; i < COUNT(tags); i++)
        if (str_starts_any_case(text, str(tags[i])))
            return true;
    return false;
}

// A character reference, since a backslash could be undone by another.
static void add_without_tags(Buffer *out, Str text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '<' && (i == 0 || starts_forging_tag(str_from(text, i))))
            buffer_add(out, STR("&lt;"));
        else
            buffer_add_char(out, text.data[i]);
    }
}

static void add_text_line(Buffer *out, Str line, size_t indent, bool follows_text) {
    const Str body = str_from(line, indent);
    const size_t level = bytes_skip(body, 0, "#");
    const size_t rule = size_max(bytes_skip(body, 0, "="), bytes_skip(body, 0, "-"));
    const bool is_outermost = indent <= DEEPEST_INDENT;
    if (is_outermost && follows_text && rule && is_blank(str_from(body, rule)))
        buffer_add_char(out, '\n'); // else it would make a heading of the line before
    buffer_add(out, str_slice(line, 0, indent));
    if (is_outermost && level > 0 && level <= 4 && is_blank(str_slice(body, level, level + 1)))
        buffer_add(out, STR("##"));
    if (is_outermost && str_starts(body, STR(">")) &&
        byte_in(byte_at(body, bytes_skip(body, 0, "> \t")), "*_<"))
        buffer_add_char(out, '\\');
    if (is_outermost || follows_text)
        add_without_tags(out, body);
    else
        buffer_add(out, body);
    buffer_add_char(out, '\n');
}

void export_add_prose(Buffer *out, Str text) {
    Fence fence = {STR(""), 0};
    bool follows_text = false;
    for (Str line; str_split(&text, '\n', &line);) {
        const size_t indent = bytes_skip(line, 0, " ");
        const Str marks = indent <= DEEPEST_INDENT ? fence_marks(str_from(line, indent)) : STR("");
        const Str after = str_from(line, indent + marks.length);
        const bool closes = fence.marks.length && str_starts(marks, fence.marks) && is_blank(after);
        // An indented block may be part of a list, and then ends with it.
        if (closes || (indent < fence.indent && !is_blank(line)))
            close_fence(out, &fence);
        if (closes)
            continue;
        if (!fence.marks.length && marks.length &&
            !(marks.data[0] == '`' && str_contains(after, STR("`"))))
            fence = (Fence){marks, indent};
        if (fence.marks.length)
            buffer_addf(out, "%.*s\n", STR_ARGS(line));
        else
            add_text_line(out, line, indent, follows_text);
        follows_text = !fence.marks.length && !is_blank(line);
    }
    close_fence(out, &fence);
}
