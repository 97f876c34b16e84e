// CPU time of the stream scanner, the document guard and Markdown layout, on a reply and on one ten
// times as long.
#include <stdio.h>
#include <time.h>

#include "guard/content/document.h"
#include "tests/support/staged.h"
#include "ui/markdown/markdown.h"

enum { DELTA = 4, FRAME = 400, WIDTH = 80 };

static const struct {
    const char *name, *start, *repeated;
} shapes[] = {
    {"mixed reply", "",
     "## Tides\n\nThe **moon** pulls the sea, and `height[hour]` says how far.\n\n"
     "- spring tides come at full moon\n\n```c\nint height(int hour) { return hour % 12; "
     "}\n```\n\n"},
    {"one paragraph", "", "The *moon* pulls the sea. "},
    {"one code block", "```c\n", "int height = table[hour];\n"},
    {"one table", "hour|height\n-|-\n", "six|high water\n"},
    {"one call", "<tool_call>{\"name\":\"f\",\"arguments\":{\"text\":\"", "high water "},
    {"open markers", "", "[[OPEN:"},
};

static void run_scanner(const Settings *settings, Str text) {
    Staged staged = staged_run(settings, SCAN_CHAT, text, DELTA);
    staged_free(&staged);
}

static void run_document_guard(const Settings *settings, Str text) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_sanitize(settings, text, &out, &removed);
    strings_free(&removed);
    buffer_free(&out);
}

static void run_markdown(const Settings *settings, Str text) {
    (void)settings;
    Markdown *markdown = markdown_new(WIDTH);
    for (size_t length = FRAME; length < text.length; length += FRAME)
        markdown_update(markdown, str_slice(text, 0, length));
    markdown_free(markdown);
}

static void measure(void (*run)(const Settings *, Str), const Settings *settings, Str text) {
    const clock_t start = clock();
    run(settings, str_slice(text, 0, text.length / 10));
    const clock_t middle = clock();
    run(settings, text);
    const double ticks = (double)(clock() - middle);
    printf("  %7.1f MB/s (x%4.1f)", (double)text.length / ticks * CLOCKS_PER_SEC / 1e6,
           ticks / (double)(middle - start));
}

int main(void) {
    glyph_use_unicode();
    Settings *settings = settings_parse(STR(""), "bench", NULL);
    printf("800 kB, and its cost beside 80 kB; deltas of %d bytes, frames of %d\n", DELTA, FRAME);
    printf("%-15s%22s%22s%22s\n", "", "stages", "document guard", "Markdown");
    for (size_t i = 0; i < COUNT(shapes); i++) {
        Buffer text = buffer_make(BUFFER_DERIVED);
        buffer_add(&text, str(shapes[i].start));
        while (text.length < 800000)
            buffer_add(&text, str(shapes[i].repeated));
        printf("%-15s", shapes[i].name);
        measure(run_scanner, settings, buffer_str(&text));
        measure(run_document_guard, settings, buffer_str(&text));
        measure(run_markdown, settings, buffer_str(&text));
        printf("\n");
        buffer_free(&text);
    }
    settings_free(settings);
    return 0;
}
