#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "base/printable.h"
#include "base/text.h"
#include "cli/log/records.h"
#include "store/report/export.h"
#include "store/time_format.h"

enum { TITLE_BYTES = 200 };

typedef struct {
    bool as_json;
    long limit, printed;
} Listing;

static bool print_conversation(void *context, const Conversation *conversation) {
    Listing *listing = context;
    if (listing->as_json) {
        command_print_json(export_heading(conversation));
    } else {
        char *title = text_excerpt(str(conversation->title), TITLE_BYTES);
        printable_printf(stdout, "%5" PRId64 "  %s  %-5s  %s\n", conversation->id,
                         time_format_local(conversation->updated).text,
                         frontend_name(conversation->frontend), title);
        if (conversation->excerpt && strcmp(conversation->excerpt, title) != 0)
            printable_printf(stdout, "       %s\n", conversation->excerpt);
        free(title);
    }
    return ++listing->printed < listing->limit && !ferror(stdout);
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    Listing listing = {.as_json = arguments_has(arguments, "json"), .limit = LONG_MAX};
    if (!arguments_integer(arguments, "limit", 1, LONG_MAX, &listing.limit, &error))
        return command_fail(EXIT_USAGE, &error);
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    char *words = strings_join(arguments_operands(arguments), " ");
    const bool ok = conversations_list_all(store, words, print_conversation, &listing, &error);
    if (ok && !listing.as_json && listing.printed == 0)
        command_notice("no conversations to show");
    free(words);
    return records_close(store, ok, &error);
}

static const Option options[] = {
    {"limit", "N", "only the latest N", 'n'},
    {"json", NULL, "one JSON object a line", 0},
    {0},
};

const Command history_command = {
    .name = "history",
    .operands = "[WORDS]",
    .summary = "list or search the conversations, with their IDs",
    .options = options,
    .shared = TAKES_DB,
    .run = run,
};
