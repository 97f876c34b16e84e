// The credential masker on the text files of the folders given: how many lines it changes, and how
// fast. With -v it prints each. With no folder, it reads this project's source.
#include <ftw.h>
#include <stdio.h>
#include <time.h>

#include "base/printable.h"
#include "base/text.h"
#include "guard/content/credentials.h"
#include "os/file.h"

static struct {
    bool verbose;
    size_t files, changed_files, lines, found, bytes;
    clock_t time;
} totals;

static void print_line(const char *path, Str text, TextRange range) {
    size_t start = range.start;
    while (start && range.start - start < 40 && text.data[start - 1] != '\n')
        start--;
    printable_printf(stdout, "%s: %.*s«%.*s»\n", path,
                     STR_ARGS(str_slice(text, start, range.start)),
                     STR_ARGS(str_slice(text, range.start, size_min(range.end, range.start + 50))));
}

static void measure(const char *path, Str text) {
    TextRanges found = {0};
    const clock_t start = clock();
    credentials_find(text, &found);
    totals.time += clock() - start;
    totals.files++;
    totals.bytes += text.length;
    totals.changed_files += found.count > 0;
    totals.found += found.count;
    for (size_t i = 0; i < text.length; i++)
        totals.lines += text.data[i] == '\n';
    for (size_t i = 0; totals.verbose && i < found.count; i++)
        print_line(path, text, found.items[i]);
    free(found.items);
}

static int visit(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)walk;
    Buffer text = buffer_make(4 * MIB);
    if (kind == FTW_F && !strstr(path, "/.git/") && file_read(path, &text, NULL) &&
        strlen(buffer_text(&text)) == text.length && text_is_valid(buffer_str(&text)))
        measure(path, buffer_str(&text));
    buffer_free(&text);
    return 0;
}

int main(int count, char **arguments) {
    totals.verbose = count > 1 && strcmp(arguments[1], "-v") == 0;
    for (int i = 1 + totals.verbose; i < count; i++)
        nftw(arguments[i], visit, 16, FTW_PHYS);
    if (count == 1)
        nftw("src", visit, 16, FTW_PHYS);
    printf("credential masker: %zu masked in %zu lines, in %zu of %zu files; %.0f MB/s\n",
           totals.found, totals.lines, totals.changed_files, totals.files,
           (double)totals.bytes / 1e6 / ((double)totals.time / CLOCKS_PER_SEC));
    return 0;
}
