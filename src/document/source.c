#include "document/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "document/excerpt.h"
#include "document/image.h"
#include "os/child.h"
#include "os/file.h"
#include "os/worker.h"

#define QUICK_BYTES (512 * KIB) // are read or decoded within a frame
enum {
    SOURCE_HTML_TIME_LIMIT_MS = 10000,
    SOURCE_TIME_LIMIT_MS = 120000,
    STOP_POLL_MS = 20,
    CONVERTER_REFUSED = 3, // its exit status when its output is an error's message
};

struct SourceReading {
    Loop *loop;
    char *name, *type, *encoding;
    int pipe; // while one is being read, else -1
    int file; // for read_file, which closes it
    bool may_be_empty;
    Buffer bytes, text;
    AttachmentKind kind;
    uint64_t file_hash;
    bool is_extract;
    Child *converter;
    Str pdf_text; // the converter's
    Worker *worker;
    LoopCallback *after_work;
    Error error;
    bool was_interrupted, has_ended;
    Timer timer;
    SourceRead *read; // at most one of these two is set
    SourceAttached *attached;
    void *context;
};

static SourceReading *reading_new(Loop *loop, AttachSetup setup) {
    SourceReading *reading = xcalloc(1, sizeof *reading);
    *reading = (SourceReading){.loop = loop,
                               .name = xstrdup(setup.name),
                               .encoding = xstrdup(setup.encoding),
                               .pipe = -1,
                               .bytes = buffer_make(SOURCE_LIMIT),
                               .text = buffer_make(BUFFER_DERIVED),
                               .attached = setup.done,
                               .context = setup.context};
    return reading;
}

static void close_pipe(SourceReading *reading) {
    if (reading->pipe < 0)
        return;
    loop_unwatch(reading->loop, reading->pipe);
    close(reading->pipe);
    reading->pipe = -1;
}

static void free_reading(void *context) {
    SourceReading *reading = context;
    loop_stop_timer(reading->loop, &reading->timer);
    close_pipe(reading);
    child_free(reading->converter);
    buffer_free(&reading->bytes);
    buffer_free(&reading->text);
    error_clear(&reading->error);
    free(reading->name);
    free(reading->type);
    free(reading->encoding);
    free(reading);
}

void source_cancel(SourceReading *reading) {
    if (reading && reading->worker)
        worker_abandon(reading->worker, free_reading);
    else if (reading)
        free_reading(reading);
}

static void deliver(void *context) {
    SourceReading *reading = context;
    if (!reading->error.message && !reading->may_be_empty &&
        str_trim(buffer_str(&reading->text)).length == 0)
        error_set(&reading->error, "%s is empty", reading->name);
    SourceReading ended = *reading;
    reading->name = reading->error.message = reading->text.data = NULL;
    free_reading(reading);

    const char *error = ended.error.message;
    const Attachment attachment = {ended.name, buffer_str(&ended.text), ended.kind, ended.file_hash,
                                   ended.is_extract};
    if (ended.attached)
        ended.attached(ended.context, error ? NULL : &attachment, error);
    else
        ended.read(ended.context, error ? STR("") : attachment.text, error);
    free(ended.name);
    buffer_free(&ended.text);
    error_clear(&ended.error);
}

static void finish(void *context) {
    SourceReading *reading = context;
    reading->has_ended = true;
    if (reading->read || reading->attached)
        loop_start_timer(reading->loop, &reading->timer, 0, deliver, reading);
}

static void on_worked(void *context) {
    SourceReading *reading = context;
    reading->worker = NULL;
    reading->after_work(reading);
}

// On a thread if it has many bytes to go through.
static void work_then(SourceReading *reading, size_t bytes, LoopCallback *work,
                      LoopCallback *then) {
    reading->after_work = then;
    if (bytes > QUICK_BYTES) {
        reading->worker = worker_start(reading->loop, work, on_worked, reading);
    } else {
        work(reading);
        then(reading);
    }
}

static RawDocument raw_of(const SourceReading *reading) {
    return (RawDocument){buffer_str(&reading->bytes), reading->name, reading->type,
                         reading->encoding};
}

static void clean_pdf_text(void *context) {
    SourceReading *reading = context;
    Str pages = reading->pdf_text;
    size_t number = 1;
    for (Str page; str_split(&pages, '\f', &page); number++) {
        if (str_trim(page).length == 0)
            buffer_addf(&reading->text, "[Page %zu has no text; it may be a scan.]", number);
        excerpt_make_valid(page, &reading->text);
        buffer_add_char(&reading->text, '\n');
    }
    text_unify_newlines(&reading->text);
}

static bool is_interruption(const ChildEnd *end) {
    return end->fate == CHILD_TIMED_OUT || end->fate == CHILD_KILLED;
}

static void take_pdf_text(void *context, const ChildEnd *end) {
    SourceReading *reading = context;
    reading->was_interrupted = is_interruption(end);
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
    reading->pdf_text = reading->error.message ? STR("") : end->output;
    work_then(reading, reading->pdf_text.length, clean_pdf_text, finish);
}

static void take_converted(void *context, const ChildEnd *end) {
    SourceReading *reading = context;
    reading->was_interrupted = is_interruption(end);
    if (end->fate == CHILD_EXITED && end->code == 0)
        buffer_add(&reading->text, end->output);
    else if (end->fate == CHILD_EXITED && end->code == CONVERTER_REFUSED)
        error_set(&reading->error, "%.*s", STR_ARGS(end->output));
    else
        error_set(&reading->error, "%s is too tangled to read (its reader %s); save it as text",
                  reading->name, end->words);
    finish(reading);
}

static int print_converted(void *context) {
    const RawDocument raw = raw_of(context);
    Buffer text = buffer_make(SOURCE_LIMIT);
    Error error = {0};
    const bool ok = convert_to_text(&raw, &text, &error);
    const bool written =
        file_write_descriptor(STDOUT_FILENO, ok ? buffer_str(&text) : str(error.message));
    buffer_free(&text);
    error_clear(&error);
    if (!written)
        return EXIT_FAILURE;
    return ok ? EXIT_SUCCESS : CONVERTER_REFUSED;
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
    reading->was_interrupted = !reading->converter;
    if (!reading->converter)
        finish(reading);
    strings_free(&words);
}

static void convert_pdf(SourceReading *reading) {
    start_converter(reading, "pdftotext -enc UTF-8 - -",
                    (ChildSetup){.takes_input = true,
                                 .time_limit_ms = SOURCE_TIME_LIMIT_MS,
                                 .ended = take_pdf_text});
    if (reading->converter) {
        child_send(reading->converter, buffer_str(&reading->bytes));
        child_end_input(reading->converter);
    }
}

static void decode(void *context) {
    SourceReading *reading = context;
    const RawDocument raw = raw_of(reading);
    if (reading->kind == ATTACHMENT_IMAGE)
        image_to_url(raw.bytes, raw.name, &reading->text, &reading->error);
    else
        convert_to_text(&raw, &reading->text, &reading->error);
}

static void convert(SourceReading *reading) {
    const RawDocument raw = raw_of(reading);
    const DocumentKind kind = convert_kind(&raw);
    reading->is_extract = kind != DOCUMENT_PLAIN;
    if (kind == DOCUMENT_IMAGE && reading->attached)
        reading->kind = ATTACHMENT_IMAGE;
    if (kind == DOCUMENT_PDF) {
        convert_pdf(reading);
    } else if (kind != DOCUMENT_PLAIN && kind != DOCUMENT_IMAGE) {
        start_converter(reading, "the document reader",
                        (ChildSetup){.task = print_converted,
                                     .time_limit_ms = kind == DOCUMENT_HTML
                                                          ? SOURCE_HTML_TIME_LIMIT_MS
                                                          : SOURCE_TIME_LIMIT_MS,
                                     .ended = take_converted});
    } else {
        work_then(reading, raw.bytes.length, decode, finish);
    }
}

static void on_read(void *context) {
    SourceReading *reading = context;
    if (reading->error.message)
        finish(reading);
    else
        convert(reading);
}

static void read_file(void *context) {
    SourceReading *reading = context;
    file_read_descriptor(reading->file, reading->name, &reading->bytes, &reading->error);
    close(reading->file);
    if (reading->bytes.length <= QUICK_BYTES)
        reading->file_hash = str_hash(buffer_str(&reading->bytes));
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
    on_read(reading);
}

static void take_folder(SourceReading *reading, const char *path) {
    char *full = realpath(path, NULL);
    if (!full)
        error_set(&reading->error, "cannot read %s: %s", reading->name, strerror(errno));
    reading->kind = ATTACHMENT_FOLDER;
    buffer_add(&reading->text, str(full));
    free(full);
    finish(reading);
}

SourceReading *source_attach_file(Loop *loop, const char *path, AttachSetup setup) {
    SourceReading *reading = reading_new(loop, setup);
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat found;
    if (descriptor < 0 || fstat(descriptor, &found) != 0) {
        error_set(&reading->error, "cannot read %s: %s", path, strerror(errno));
        finish(reading);
    } else if (S_ISFIFO(found.st_mode)) { // as from the shell's <(command)
        reading->pipe = descriptor;
        loop_watch(loop, descriptor, LOOP_READ, read_pipe, reading);
        return reading;
    } else if (S_ISREG(found.st_mode)) {
        reading->file = descriptor;
        work_then(reading, (size_t)found.st_size, read_file, on_read);
        return reading;
    } else if (S_ISDIR(found.st_mode)) {
        take_folder(reading, path);
    } else {
        error_set(&reading->error, "%s is a device, not a file", path);
        finish(reading);
    }
    if (descriptor >= 0)
        close(descriptor);
    return reading;
}

SourceReading *source_attach_nothing(Loop *loop, const char *why, AttachSetup setup) {
    SourceReading *reading = reading_new(loop, setup);
    error_set(&reading->error, "%s", why);
    finish(reading);
    return reading;
}

SourceReading *source_attach_descriptor(Loop *loop, int descriptor, AttachSetup setup) {
    SourceReading *reading = reading_new(loop, setup);
    reading->may_be_empty = true;
    file_read_descriptor(descriptor, reading->name, &reading->bytes, &reading->error);
    on_read(reading);
    return reading;
}

static SourceReading *take_bytes(SourceReading *reading, Str bytes) {
    reading->bytes.limit = BUFFER_DERIVED; // the caller had its own
    buffer_add(&reading->bytes, bytes);
    convert(reading);
    return reading;
}

SourceReading *source_attach_bytes(Loop *loop, Str bytes, AttachSetup setup) {
    return take_bytes(reading_new(loop, setup), bytes);
}

SourceReading *source_read_bytes(Loop *loop, Str bytes, const char *name, const char *type,
                                 SourceRead *done, void *context) {
    SourceReading *reading = reading_new(loop, (AttachSetup){name, .context = context});
    reading->type = xstrdup(type);
    reading->read = done;
    reading->may_be_empty = true;
    return take_bytes(reading, bytes);
}

static void wake(void *context) {
    (void)context;
}

SourceOutcome source_convert(const RawDocument *raw, const atomic_bool *stop, Buffer *text,
                             Error *error) {
    Loop *loop = loop_new();
    SourceReading *reading = reading_new(loop, (AttachSetup){raw->name, .encoding = raw->encoding});
    reading->type = xstrdup(raw->type);
    take_bytes(reading, raw->bytes);
    while (!reading->has_ended && (reading->worker || !atomic_load(stop))) {
        loop_start_timer(loop, &reading->timer, STOP_POLL_MS, wake, NULL);
        loop_step(loop);
    }
    if (!reading->has_ended)
        error_set(&reading->error, "reading %s was stopped", reading->name);
    SourceOutcome outcome = SOURCE_CONVERTED;
    if (reading->error.message) {
        outcome =
            reading->was_interrupted || !reading->has_ended ? SOURCE_INTERRUPTED : SOURCE_REFUSED;
        error_set(error, "%s", reading->error.message);
    } else {
        buffer_add(text, buffer_str(&reading->text));
    }
    free_reading(reading);
    loop_free(loop);
    return outcome;
}
