#include "cli/ask_input.h"

#include <unistd.h>

#include "base/text.h"
#include "document/charset.h"
#include "document/source.h"
#include "os/file.h"

#define FALLBACK_MAX_BYTES (16 * MIB)
#define PIPED_MAX_BYTES (256 * MIB)
#define PIPED_NAME "the piped input"
enum { PARALLEL_DEFAULT = 4, PARALLEL_LIMIT = 64 };

typedef struct {
    AskInput *input;
    Error *error;
    bool done;
} Attaching;

// Of all attachments only piped input may be empty, since scripts often run with an empty one.
static void on_attached(void *context, const Attachment *attachment, const char *error) {
    Attaching *attaching = context;
    attaching->done = true;
    if (error)
        error_set(attaching->error, "%s", error);
    else if (str_trim(attachment->text).length)
        attachments_add(&attaching->input->attachments, *attachment);
}

// A NULL path is standard input.
static bool attach(AskInput *input, Loop *loop, const char *path, Error *error) {
    Attaching attaching = {.input = input, .error = error};
    const AttachSetup setup = {path ? path : PIPED_NAME, input->encoding, on_attached, &attaching};
    if (path)
        source_attach_file(loop, path, setup);
    else
        source_attach_descriptor(loop, STDIN_FILENO, setup);
    loop_run_until(loop, &attaching.done);
    return !error->message;
}

static bool attach_files(AskInput *input, Loop *loop, const Arguments *arguments, Error *error) {
    Strings paths = {0};
    arguments_all(arguments, "file", &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++)
        ok = attach(input, loop, paths.items[i], error);
    strings_free(&paths);
    return ok;
}

static bool read_piped_text(AskInput *input, Error *error) {
    Buffer bytes = buffer_make(PIPED_MAX_BYTES);
    const bool ok =
        file_read_descriptor(STDIN_FILENO, PIPED_NAME, &bytes, error) &&
        convert_plain(&(RawDocument){buffer_str(&bytes), PIPED_NAME, NULL, input->encoding},
                      &input->lines, error);
    const Str start = str_slice(buffer_str(&bytes), 0, 3);
    input->rows.has_mark = str_is(start, "\xEF\xBB\xBF") || str_starts(start, STR("\xFF\xFE")) ||
                           str_starts(start, STR("\xFE\xFF"));
    buffer_free(&bytes);
    return ok;
}

static bool read_batch(AskInput *input, Error *error) {
    if (!read_piped_text(input, error))
        return false;
    if (input->mode == ASK_EACH_LINE)
        return true;
    ask_rows_choose_columns(&input->rows, input->schema);
    const bool ok = csv_table_parse(buffer_str(&input->lines), &input->rows.table, error);
    buffer_free(&input->lines);
    return ok || FAIL(error, "the piped CSV: %s", error->message);
}

static bool read_mode(AskInput *input, const Arguments *arguments, Error *error) {
    const bool each_line = arguments_has(arguments, "each-line");
    const bool each_row = arguments_has(arguments, "each-row");
    if (each_line && each_row)
        return FAIL(error, "give either --each-line or --each-row");
    if (each_row && arguments_has(arguments, "json"))
        return FAIL(error, "--each-row writes CSV, so it does not go with --json");
    if (!each_line && !each_row)
        return !arguments_has(arguments, "parallel") ||
               FAIL(error, "--parallel goes with --each-line or --each-row");
    input->mode = each_row ? ASK_EACH_ROW : ASK_EACH_LINE;
    long parallel = PARALLEL_DEFAULT;
    const bool ok = arguments_integer(arguments, "parallel", 1, PARALLEL_LIMIT, &parallel, error);
    input->parallel = (size_t)parallel;
    return ok;
}

static bool read_prompt(AskInput *input, Loop *loop, const Arguments *arguments, Error *error) {
    const Strings *words = arguments_operands(arguments);
    const bool is_piped = !arguments_has(arguments, "no-stdin") && !isatty(STDIN_FILENO);
    input->prompt = words->count ? strings_join(words, " ") : NULL;
    if (input->prompt && !text_is_valid(str(input->prompt)))
        return FAIL(error, "the prompt is not UTF-8 text");

    if (input->mode != ASK_ONCE)
        return is_piped ? read_batch(input, error)
                        : FAIL(error, "--each-line and --each-row read from standard input");
    if (is_piped && input->prompt && !attach(input, loop, NULL, error))
        return false;
    if (is_piped && !input->prompt) {
        if (!read_piped_text(input, error))
            return false;
        input->prompt = str_copy(str_trim(buffer_str(&input->lines)));
        input->request.untyped = true;
    }
    return str_trim(str(input->prompt)).length ||
           FAIL(error,
                "there is no prompt; give one as in: chaperone ask \"why is the sky blue?\"");
}

static bool blame(const char *name, Error *error) {
    return FAIL(error, "%s: %s", name, error->message);
}

static bool read_schema(AskInput *input, const char *given, Error *error) {
    const bool is_file = access(given, F_OK) == 0 || !strpbrk(given, ":{[");
    Buffer text = buffer_make(SCHEMA_MAX_BYTES);
    if (is_file && !file_read_text(given, &text, error)) {
        buffer_free(&text);
        return false;
    }
    input->schema = is_file ? schema_from_text(buffer_str(&text), error)
                            : schema_from_argument(str(given), error);
    buffer_free(&text);
    return input->schema || blame(is_file ? given : "--schema", error);
}

static bool read_fallback(AskInput *input, const char *path, Error *error) {
    Buffer text = buffer_make(FALLBACK_MAX_BYTES);
    const bool was_read = file_read_text(path, &text, error);
    input->fallback = was_read ? json_parse(buffer_str(&text), error) : NULL;
    buffer_free(&text);
    if (!input->fallback)
        return was_read && blame(path, error);
    return schema_require(input->schema, json_root(input->fallback), path, error);
}

static bool read_format(AskInput *input, const Arguments *arguments, Error *error) {
    const char *schema = arguments_value(arguments, "schema");
    const char *fallback = arguments_value(arguments, "fallback");
    if (!schema)
        return (!fallback && !arguments_has(arguments, "retries")) ||
               FAIL(error, "--fallback and --retries go with --schema");
    long retries = REPAIR_DEFAULT_RETRIES;
    if (!arguments_integer(arguments, "retries", 0, REPAIR_MAX_RETRIES, &retries, error) ||
        !read_schema(input, schema, error) || (fallback && !read_fallback(input, fallback, error)))
        return false;
    input->request.schema = input->schema;
    input->request.fallback = input->fallback ? json_root(input->fallback) : NULL;
    input->request.retries = (int)retries;
    return true;
}

bool ask_input_read(AskInput *input, Loop *loop, const Arguments *arguments, Error *error) {
    *input = (AskInput){.lines = buffer_make(PIPED_MAX_BYTES),
                        .encoding = arguments_value(arguments, "encoding")};
    TurnRequest *request = &input->request;
    if (!read_mode(input, arguments, error) ||
        !arguments_sampling(arguments, &request->sampling, error) ||
        !charset_check(input->encoding, error) || !read_format(input, arguments, error) ||
        !attach_files(input, loop, arguments, error) || !read_prompt(input, loop, arguments, error))
        return false;
    arguments_all(arguments, "allow", &input->allowed);
    input->may_read = arguments_has(arguments, "allow-read");
    request->message = str(input->prompt);
    request->attachments = input->attachments.items;
    request->attachment_count = input->attachments.count;
    request->encoding = input->encoding;
    request->in_parts = arguments_has(arguments, "in-parts");
    request->unattended = true;
    request->allowed = &input->allowed;
    return true;
}

void ask_input_free(AskInput *input) {
    attachments_free(&input->attachments);
    free(input->prompt);
    buffer_free(&input->lines);
    csv_table_free(&input->rows.table);
    if (input->schema)
        schema_free(input->schema);
    json_free(input->fallback);
    strings_free(&input->allowed);
}
