#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "base/printable.h"
#include "base/text.h"
#include "cli/log/records.h"
#include "store/time_format.h"
#include "store/verdicts.h"

enum { SUBJECT_BYTES = 200, REASON_BYTES = 2000 };

static bool add_name(Str name, const char *option, const char *const *names, size_t count,
                     unsigned *set, Error *error) {
    Strings known = {0};
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        strings_add(&known, str(names[i]));
        if (str_is(name, names[i])) {
            *set |= 1U << i;
            found = true;
        }
    }
    char *choices = strings_join(&known, ", ");
    if (!found)
        error_set(error, "there is no %s \"%.*s\": --%s takes %s", option, STR_ARGS(name), option,
                  choices);
    free(choices);
    strings_free(&known);
    return found;
}

// The option may be repeated, or list names between commas.
static bool read_set(const Arguments *arguments, const char *option, const char *const *names,
                     size_t count, unsigned *set, Error *error) {
    Strings values = {0};
    arguments_all(arguments, option, &values);
    bool ok = true;
    for (size_t i = 0; ok && i < values.count; i++) {
        Str rest = str(values.items[i]);
        do {
            Str name = STR("");
            str_split(&rest, ',', &name);
            ok = add_name(str_trim(name), option, names, count, set, error);
        } while (ok && rest.length);
    }
    strings_free(&values);
    return ok;
}

static bool read_filter(const Arguments *arguments, VerdictFilter *filter, Error *error) {
    long conversation = 0;
    const bool ok =
        records_since(arguments, &filter->since, error) &&
        read_set(arguments, "guard", guard_names, GUARD_COUNT, &filter->guards, error) &&
        read_set(arguments, "outcome", outcome_names, OUTCOME_COUNT, &filter->outcomes, error) &&
        arguments_integer(arguments, "conversation", 1, LONG_MAX, &conversation, error);
    filter->conversation = conversation;
    filter->model = arguments_value(arguments, "model");
    filter->client = arguments_value(arguments, "client");
    filter->text = arguments_value(arguments, "search");
    return ok;
}

static bool print_json(void *context, const Verdict *verdict) {
    (void)context;
    command_print_json(verdict_json(verdict));
    return !ferror(stdout);
}

static bool print_line(void *context, const Verdict *verdict) {
    *(bool *)context = true;
    char *subject = text_excerpt(str(verdict->subject), SUBJECT_BYTES);
    char *reason = text_excerpt(str(verdict->reason), REASON_BYTES);
    char *client = verdict->client ? xformat("[%s] ", verdict->client) : NULL;
    char *object = verdict_object(verdict);
    printable_printf(stdout, "%5" PRId64 "  %s  %-8s  %-9s  %s%s%s%s: %s\n", verdict->id,
                     time_format_local(verdict->time).text, guard_name(verdict->guard),
                     outcome_name(verdict->outcome), str(client).data, subject, object ? " " : "",
                     str(object).data, reason);
    free(object);
    free(client);
    free(subject);
    free(reason);
    return !ferror(stdout);
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    VerdictFilter filter = {0};
    long limit = 0;
    if (!read_filter(arguments, &filter, &error) ||
        !arguments_integer(arguments, "limit", 1, LONG_MAX, &limit, &error))
        return command_fail(EXIT_USAGE, &error);
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    const bool as_json = arguments_has(arguments, "json");
    bool printed = false;
    const bool ok = verdicts_list(store, &filter, (size_t)limit, as_json ? print_json : print_line,
                                  &printed, &error);
    if (ok && !as_json && !printed)
        command_notice("no verdicts to show");
    return records_close(store, ok, &error);
}

static const Option options[] = {
    {"since", "TIME", "from then on: 30m, 2h, 7d, today, 2026-03-01", 0},
    {"guard", "GUARD", "tool, action, leak, document, format or draft; repeatable", 0},
    {"outcome", "OUTCOME", "such as blocked, withheld or flagged; may be repeated", 0},
    {"model", "NAME", "of this model", 0},
    {"client", "NAME", "of this client of the proxy", 0},
    {"conversation", "ID", "of this conversation", 0},
    {"search", "WORDS", "with these in the subject, the reason or your message", 0},
    {"limit", "N", "only the last N", 'n'},
    {"json", NULL, "one JSON object a line", 0},
    {0},
};

const Command log_command = {
    .name = "log",
    .summary = "list the guards' verdicts, oldest first",
    .options = options,
    .shared = TAKES_DB,
    .run = run,
};
