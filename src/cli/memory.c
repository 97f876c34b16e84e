// `remember` and `memory`.
#include <inttypes.h>
#include <limits.h>

#include "base/printable.h"
#include "cli/log/records.h"
#include "engine/memories.h"
#include "store/memories.h"
#include "store/time_format.h"

// Frees the words.
static bool tell(char *words) {
    if (!words)
        return false;
    printable_printf(stdout, "%s\n", words);
    free(words);
    return true;
}

static ExitStatus run_remember(const Arguments *arguments) {
    Error error = {0};
    OpenFailure failure = OPEN_BAD_INPUT;
    Loop *loop = loop_new();
    const EngineOptions options = arguments_engine(arguments, FRONTEND_ASK);
    Engine *engine = engine_open(loop, &options, (EngineSink){0}, &failure, &error);
    char *text = strings_join(arguments_operands(arguments), " ");
    const bool kept = engine && tell(memories_keep(engine, str(text), &error));
    const bool log_failed =
        engine ? store_has_failed(engine_store(engine)) : failure == OPEN_NO_LOG;
    free(text);
    engine_close(engine);
    loop_free(loop);
    return kept ? EXIT_DONE : command_fail(log_failed ? EXIT_FAILED : EXIT_USAGE, &error);
}

typedef struct {
    bool as_json;
    size_t printed;
} Listing;

static bool print_memory(void *context, const Memory *memory) {
    Listing *listing = context;
    listing->printed++;
    if (listing->as_json) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddNumberToObject(object, "id", (double)memory->id);
        cJSON_AddStringToObject(object, "time", time_format_utc(memory->time).text);
        json_add_text(object, "character", memory->character);
        json_add_text(object, "text", memory->text);
        command_print_json(object);
    } else {
        printable_printf(stdout, "%4" PRId64 "  %s  %s%s%s\n", memory->id,
                         time_format_local(memory->time).text, str(memory->character).data,
                         memory->character ? ": " : "", memory->text);
    }
    return !ferror(stdout);
}

static ExitStatus run_memory(const Arguments *arguments) {
    Error error = {0};
    long id = 0;
    if (!arguments_integer(arguments, "forget", 1, LONG_MAX, &id, &error))
        return command_fail(EXIT_USAGE, &error);
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    Listing listing = {.as_json = arguments_has(arguments, "json")};
    const bool ok = id ? tell(memories_drop(store, id, &error))
                       : memories_list(store, print_memory, &listing, &error);
    if (ok && !id && !listing.as_json && listing.printed == 0)
        command_notice("no memories yet; `chaperone remember TEXT` keeps one");
    return records_close(store, ok, &error);
}

const Command remember_command = {
    .name = "remember",
    .operands = "TEXT",
    .summary = "keep a fact for later conversations",
    .options =
        (const Option[]){
            {"persona", "NAME", "keep it for this persona or character card alone", 0},
            {0},
        },
    .shared = TAKES_CONFIG | TAKES_DB,
    .run = run_remember,
};

const Command memory_command = {
    .name = "memory",
    .summary = "list the memories, or drop one",
    .options =
        (const Option[]){
            {"forget", "ID", "drop this one, and remove its text from the log", 0},
            {"json", NULL, "one JSON object a line", 0},
            {0},
        },
    .shared = TAKES_DB,
    .run = run_memory,
};
