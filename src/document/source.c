#include "document/source.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "document/excerpt.h"
#include "document/html.h"
#include "os/child.h"
#include "os/file.h"

#define SOURCE_HTML_LIMIT (16 * MIB)
enum { SOURCE_HTML_TIME_LIMIT_MS = 10000, SOURCE_PDF_TIME_LIMIT_MS = 120000 };

struct SourceReading {
    Loop *loop;
    char *name;
    int pipe; // while one is being read, else -1
    Buffer bytes, text;
    Child *converter;
    Error error;
    Timer timer;
    SourceRead *done;
    void *context;
};

static const char *recognise(Str bytes) {
    static const char image[] = "an image, and only text can be read";
    static const struct {
        Str magic;
        const char *what;
    } kinds[] = {
        {{"\x89PNG", 4}, image},
        {{"\xFF\xD8\xFF", 3}, image},
        {{"GIF8", 4}, image},
        {{"II*\0", 4}, image},
        {{"MM\0*", 4}, image},
        {{"%PDF-", 5}, "a PDF, not a text file"},
        {{"PK\3\4", 4}, "an office document or an archive; export it as PDF or text"},
    };
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (str_starts(bytes, kinds[i].magic))
            return kinds[i].what;
    return str_is(str_slice(bytes, 8, 12), "WEBP") ? image : NULL;
}

bool source_decode(Str bytes, const char *name, const char *charset, Buffer *out, Error *error) {
    Error cause = {0};
    const bool decoded = text_decode(bytes, charset, out, &cause);
    const bool has_nul = str_contains(decoded ? buffer_str(out) : bytes, STR("\0"));
    if (decoded && !has_nul)
        return true;
    if (recognise(bytes))
        error_set(error, "%s is %s", name, recognise(bytes));
    else if (has_nul)
        error_set(error, "%s is binary, not UTF-8 text: it holds NUL bytes", name);
    else
        error_set(error, "%s: %s", name, cause.message);
    error_clear(&cause);
    return false;
}

static SourceReading *reading_new(Loop *loop, const char *name, SourceRead *done, void *context) {
    SourceReading *reading = xcalloc(1, sizeof *reading);
    *reading = (SourceReading){.loop = loop,
                               .name = xstrdup(name),
                               .pipe = -1,
                               .bytes = buffer_make(SOURCE_LIMIT),
                               .text = buffer_make(BUFFER_DERIVED),
                               .done = done,
                               .context = context};
    return reading;
}

static void close_pipe(SourceReading *reading) {
    if (reading->pipe < 0)
        return;
    loop_unwatch(reading->loop, reading->pipe);
    close(reading->pipe);
    reading->pipe = -1;
}

void source_cancel(SourceReading *reading) {
    if (!reading)
        return;
    loop_stop_timer(reading->loop, &reading->timer);
    close_pipe(reading);
    child_free(reading->converter);
    buffer_free(&reading->bytes);
    buffer_free(&reading->text);
    error_clear(&reading->error);
    free(reading->name);
    free(reading);
}

static void deliver(void *context) {
    SourceReading *reading = context;
    SourceRead *done = reading->done;
    void *listener = reading->context;
    text_unify_newlines(&reading->text);
    char *text = buffer_take(&reading->text);
    char *error = xstrdup(reading->error.message);
    source_cancel(reading);
    done(listener, str(error ? NULL : text), error);
    free(text);
    free(error);
}

static void finish(SourceReading *reading) {
    loop_start_timer(reading->loop, &reading->timer, 0, deliver, reading);
}

static void take_pdf_text(void *context, const ChildEnd *end) {
    SourceReading *reading = context;
    if (end->fate != CHILD_EXITED || end->code != 0) {
        char *said = text_excerpt(end->errors, 200);
        error_set(&reading->error, "cannot read the PDF %s: pdftotext %s%s%s", reading->name,
                  end->words, said[0] ? ": " : "", said);
        free(said);
    } else if (str_trim(end->output).length == 0) {
        error_set(&reading->error,
                  "%s has no text, so it is probably a scan; run OCR on it first, as with ocrmypdf",
                  reading->name);
    }
    Str pages = end->output;
    size_t number = 1;
    for (Str page; str_split(&pages, '\f', &page); number++) {
        if (str_trim(page).length == 0)
            buffer_addf(&reading->text, "[Page %zu has no text; it may be a scan.]", number);
        excerpt_make_valid(page, &reading->text);
        buffer_add_char(&reading->text, '\n');
    }
    finish(reading);
}

static void take_page_text(void *context, const ChildEnd *end) {
    SourceReading *reading = context;
    if (end->fate != CHILD_EXITED || end->code != 0)
        error_set(&reading->error, "the HTML of %s is too tangled to read; save the page as text",
                  reading->name);
    else if (end->output.length == 0)
        error_set(&reading->error, "%s shows no text; the page may need JavaScript", reading->name);
    buffer_truncate(&reading->text, 0);
    excerpt_make_valid(end->output, &reading->text);
    finish(reading);
}

static int print_page_text(void *context) {
    const SourceReading *reading = context;
    Buffer text = buffer_make(BUFFER_DERIVED);
    html_to_text(buffer_str(&reading->text), &text);
    const bool written = file_write_descriptor(STDOUT_FILENO, buffer_str(&text));
    buffer_free(&text);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void start_converter(SourceReading *reading, const char *command, ChildSetup setup) {
    Strings words = {0};
    Str rest = str(command);
    for (Str word; str_split(&rest, ' ', &word);)
        strings_add(&words, word);
    setup.command = &words;
    setup.bare = true;
    setup.output_limit = SOURCE_LIMIT;
    setup.context = reading;
    reading->converter = child_start(reading->loop, &setup, &reading->error);
    if (!reading->converter && errno == ENOENT)
        error_set(&reading->error,
                  "reading the PDF %s needs pdftotext; install poppler-utils (Homebrew: poppler)",
                  reading->name);
    strings_free(&words);
}

static void convert_pdf(SourceReading *reading, Str bytes) {
    start_converter(reading, "pdftotext -enc UTF-8 - -",
                    (ChildSetup){.takes_input = true,
                                 .time_limit_ms = SOURCE_PDF_TIME_LIMIT_MS,
                                 .ended = take_pdf_text});
    if (reading->converter) {
        child_send(reading->converter, bytes);
        child_end_input(reading->converter);
    }
}

static void convert_page(SourceReading *reading) {
    if (reading->text.length > SOURCE_HTML_LIMIT)
        error_set(&reading->error, "%s is larger than the limit of %zu MiB for HTML", reading->name,
                  SOURCE_HTML_LIMIT / MIB);
    else
        start_converter(reading, "the HTML reader",
                        (ChildSetup){.task = print_page_text,
                                     .time_limit_ms = SOURCE_HTML_TIME_LIMIT_MS,
                                     .ended = take_page_text});
}

static char *lower_case(Str text) {
    char *copy = str_copy(text);
    for (char *c = copy; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return copy;
}

static bool looks_like_page(const char *name, Str text) {
    char *extension = lower_case(str(strrchr(name, '.')));
    char *start = lower_case(str_slice(str_trim(text), 0, 16));
    // What is named as something else, such as a template, is wanted as it is.
    const bool unnamed = !extension[0] || strchr(extension, '/');
    const bool page = str_is(str(extension), ".html") || str_is(str(extension), ".htm") ||
                      str_is(str(extension), ".xhtml") ||
                      (unnamed && (str_starts(str(start), STR("<!doctype html")) ||
                                   str_starts(str(start), STR("<html"))));
    free(extension);
    free(start);
    return page;
}

static char *charset_of(const char *type) {
    const char *value = strstr(type, "charset=");
    if (!value)
        return NULL;
    value += strlen("charset=");
    value += strspn(value, "\"'");
    // No slash, which would pass options to iconv.
    return str_copy((Str){value, strcspn(value, "\"';, /")});
}

static void convert(SourceReading *reading, Str bytes, const char *content_type) {
    char *type = lower_case(str(content_type));
    char *charset = charset_of(type);
    if (str_starts(str_trim(bytes), STR("%PDF-"))) // servers send some with an empty line first
        convert_pdf(reading, bytes);
    else if (source_decode(bytes, reading->name, charset, &reading->text, &reading->error) &&
             (type[0] ? strstr(type, "html") != NULL
                      : looks_like_page(reading->name, buffer_str(&reading->text))))
        convert_page(reading);
    if (!reading->converter)
        finish(reading);
    free(charset);
    free(type);
}

static void read_whole(SourceReading *reading, int descriptor) {
    if (file_read_descriptor(descriptor, reading->name, &reading->bytes, &reading->error))
        convert(reading, buffer_str(&reading->bytes), NULL);
    else
        finish(reading);
}

static void read_pipe(void *context, int descriptor, unsigned ready) {
    (void)ready;
    SourceReading *reading = context;
    errno = 0;
    const bool whole =
        file_read_descriptor(descriptor, reading->name, &reading->bytes, &reading->error);
    if (!whole && !reading->bytes.overflowed && errno == EAGAIN) {
        error_clear(&reading->error);
        return;
    }
    close_pipe(reading);
    if (whole)
        convert(reading, buffer_str(&reading->bytes), NULL);
    else
        finish(reading);
}

SourceReading *source_read_file(Loop *loop, const char *path, SourceRead *done, void *context) {
    SourceReading *reading = reading_new(loop, path, done, context);
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat found;
    if (descriptor < 0 || fstat(descriptor, &found) != 0) {
        error_set(&reading->error, "cannot read %s: %s", path, strerror(errno));
    } else if (S_ISFIFO(found.st_mode)) { // as from the shell's <(command)
        reading->pipe = descriptor;
        loop_watch(loop, descriptor, LOOP_READ, read_pipe, reading);
        return reading;
    } else if (S_ISREG(found.st_mode)) {
        read_whole(reading, descriptor);
    } else {
        error_set(&reading->error, "%s is %s", path,
                  S_ISDIR(found.st_mode) ? "a folder; attach the files in it one by one"
                                         : "a device, not a file");
    }
    if (descriptor >= 0)
        close(descriptor);
    if (reading->error.message)
        finish(reading);
    return reading;
}

SourceReading *source_read_descriptor(Loop *loop, int descriptor, const char *name,
                                      SourceRead *done, void *context) {
    SourceReading *reading = reading_new(loop, name, done, context);
    read_whole(reading, descriptor);
    return reading;
}

SourceReading *source_read_bytes(Loop *loop, Str bytes, const char *name, const char *type,
                                 SourceRead *done, void *context) {
    SourceReading *reading = reading_new(loop, name, done, context);
    convert(reading, bytes, type);
    return reading;
}
