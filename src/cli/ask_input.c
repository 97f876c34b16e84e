#include "cli/ask_input.h"

#include <unistd.h>

#include "base/text.h"
#include "document/source.h"
#include "os/file.h"

#define FALLBACK_MAX_BYTES (16 * MIB)
#define PIPED_MAX_BYTES (256 * MIB)
#define PIPED_NAME "the piped input"

typedef struct {
    AskInput *input;
    const char *name;
    Error *error;
    bool done, ok;
} Attaching;

static void on_source(void *context, Str text, const char *error) {
    Attaching *attaching = context;
    attaching->done = true;
    attaching->ok = !error || FAIL(attaching->error, "%s", error);
    if (!error)
        LIST_PUSH(attaching->input->attachments,
                  (Attachment){xstrdup(attaching->name), {str_copy(text), text.length}});
}

static bool attach_files(AskInput *input, Loop *loop, const Arguments *arguments, Error *error) {
    Strings paths = {0};
    arguments_all(arguments, "file", &paths);
    Attaching attaching = {.ok = true};
    for (size_t i = 0; attaching.ok && i < paths.count; i++) {
        attaching = (Attaching){.input = input, .name = paths.items[i], .error = error};
        source_read_file(loop, paths.items[i], on_source, &attaching);
        loop_run_until(loop, &attaching.done);
    }
    strings_free(&paths);
    return attaching.ok;
}

static void free_attachment(const Attachment *attachment) {
    free((char *)attachment->name);
    free((char *)attachment->text.data);
}

static bool attach_piped(AskInput *input, Loop *loop, Error *error) {
    Attaching attaching = {.input = input, .name = PIPED_NAME, .error = error};
    source_read_descriptor(loop, STDIN_FILENO, PIPED_NAME, on_source, &attaching);
    loop_run_until(loop, &attaching.done);
    if (attaching.ok &&
        !str_trim(input->attachments.items[input->attachments.count - 1].text).length)
        free_attachment(&input->attachments.items[--input->attachments.count]);
    return attaching.ok;
}

static bool read_piped_text(Buffer *text, Error *error) {
    return file_read_descriptor_text(STDIN_FILENO, PIPED_NAME, text, error);
}

static bool read_prompt(AskInput *input, Loop *loop, const Arguments *arguments, Error *error) {
    const Strings *words = arguments_operands(arguments);
    const bool is_piped = !arguments_has(arguments, "no-stdin") && !isatty(STDIN_FILENO);
    input->prompt = words->count ? strings_join(words, " ") : NULL;
    if (input->prompt && !text_is_valid(str(input->prompt)))
        return FAIL(error, "the prompt is not UTF-8 text");

    if (arguments_has(arguments, "each-line"))
        return is_piped ? read_piped_text(&input->lines, error)
                        : FAIL(error, "--each-line reads its lines from standard input");
    if (is_piped && input->prompt && !attach_piped(input, loop, error))
        return false;
    if (is_piped && !input->prompt) {
        if (!read_piped_text(&input->lines, error))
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
    Faults faults = {0};
    const bool fits = schema_validate(input->schema, json_root(input->fallback), &faults);
    if (!fits) {
        char *why = faults_join(&faults, "; ");
        error_set(error, "%s does not fit the schema: %s", path, why);
        free(why);
    }
    faults_free(&faults);
    return fits;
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
    *input = (AskInput){.lines = buffer_make(PIPED_MAX_BYTES)};
    TurnRequest *request = &input->request;
    if (!arguments_sampling(arguments, &request->sampling, error) ||
        !read_format(input, arguments, error) || !attach_files(input, loop, arguments, error) ||
        !read_prompt(input, loop, arguments, error))
        return false;
    arguments_all(arguments, "allow", &input->allowed);
    request->message = str(input->prompt);
    request->attachments = input->attachments.items;
    request->attachment_count = input->attachments.count;
    request->in_parts = arguments_has(arguments, "in-parts");
    request->unattended = true;
    request->allowed = &input->allowed;
    return true;
}

void ask_input_free(AskInput *input) {
    for (size_t i = 0; i < input->attachments.count; i++)
        free_attachment(&input->attachments.items[i]);
    free(input->attachments.items);
    free(input->prompt);
    buffer_free(&input->lines);
    if (input->schema)
        schema_free(input->schema);
    json_free(input->fallback);
    strings_free(&input->allowed);
}
