// The speed of HTML to text, in CPU time: on a page that is mostly tags, or on the files given.
#include <stdio.h>
#include <time.h>

#include "document/convert.h"
#include "os/file.h"

enum { ROUNDS = 5, PAGE_BYTES = 10 * 1000 * 1000 };

static double best_seconds(Str page) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Buffer text = buffer_make(BUFFER_DERIVED);
        const clock_t started = clock();
        convert_to_text(&(RawDocument){.bytes = page, .name = "page.html"}, &text, NULL);
        const double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
        best = round == 0 || seconds < best ? seconds : best;
        buffer_free(&text);
    }
    return best;
}

int main(int count, char **paths) {
    Buffer page = buffer_make(BUFFER_DERIVED);
    while (count == 1 && page.length < PAGE_BYTES)
        buffer_add(&page, STR("<div class=\"entry\"><h2>Tides</h2><p>High water &amp; <b>low</b> "
                              "water at <a href=\"/ports/7\">the quay</a>.</p><ol><li>Check<li>Moor"
                              "</ol><table><tr><td>06:10<td>5.2</table></div>\n"));
    double seconds = count == 1 ? best_seconds(buffer_str(&page)) : 0;
    size_t bytes = page.length;
    for (int i = 1; i < count; i++) {
        buffer_truncate(&page, 0);
        file_read(paths[i], &page, NULL);
        seconds += best_seconds(buffer_str(&page));
        bytes += page.length;
    }
    printf("HTML to text: %.1f MB at %.0f MB/s\n", (double)bytes / 1e6,
           (double)bytes / 1e6 / seconds);
    buffer_free(&page);
    return 0;
}
