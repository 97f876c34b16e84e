#include "cli/ask_output.h"

#include <errno.h>
#include <unistd.h>

#include "base/printable.h"
#include "chat/report.h"
#include "cli/meter.h"
#include "os/file.h"

struct AskOutput {
    AskForm form;
    char *place;
    int descriptor; // for the answer
    Report *report; // unless it streams
    PrintableStream stream;
    Buffer pending;
    bool mid_line, has_text, after_reply;
    bool broken;
    ExitStatus status;
};

AskOutput *ask_output_new(AskForm form, const char *place) {
    AskOutput *output = xcalloc(1, sizeof *output);
    *output = (AskOutput){.form = form,
                          .place = xstrdup(place),
                          .descriptor = STDOUT_FILENO,
                          .report = form == ASK_STREAM || form == ASK_NOTICES ? NULL : report_new(),
                          .pending = buffer_make(BUFFER_DERIVED)};
    return output;
}

void ask_output_free(AskOutput *output) {
    report_free(output->report);
    buffer_free(&output->pending);
    free(output->place);
    free(output);
}

static void write_out(AskOutput *output, int descriptor, Str bytes) {
    if (!output->broken && !file_write_descriptor(descriptor, bytes)) {
        output->broken = true;
        if (errno != EPIPE)
            printable_printf(stderr, "chaperone: cannot write the answer: %s\n", strerror(errno));
    }
}

bool ask_output_flush(AskOutput *output) {
    write_out(output, output->descriptor, buffer_str(&output->pending));
    buffer_truncate(&output->pending, 0);
    return !output->broken;
}

static void end_line(AskOutput *output) {
    printable_finish(&output->stream, &output->pending);
    if (output->mid_line)
        buffer_add_char(&output->pending, '\n');
    output->mid_line = false;
}

static void print_text(AskOutput *output, Str text) {
    if (text.length == 0)
        return;
    if (output->after_reply && output->has_text) {
        end_line(output);
        buffer_add_char(&output->pending, '\n');
    }
    printable_feed(&output->stream, &output->pending, text);
    output->after_reply = false;
    output->has_text = true;
    output->mid_line = text.data[text.length - 1] != '\n';
}

static void notify(AskOutput *output, const char *format, ...) PRINTF_LIKE(2, 3);

static void notify(AskOutput *output, const char *format, ...) {
    end_line(output);
    ask_output_flush(output);
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    if (output->place)
        printable_printf(stderr, "chaperone: %s: %s\n", output->place, text);
    else
        command_notice(text);
    free(text);
}

void ask_output_use_errors(AskOutput *output) {
    output->descriptor = STDERR_FILENO;
}

void ask_output_print_product(AskOutput *output, Str bytes) {
    end_line(output);
    ask_output_flush(output);
    write_out(output, STDOUT_FILENO, bytes);
}

void ask_output_fail(AskOutput *output, const char *why) {
    notify(output, "%s", why);
    output->broken = true;
}

static void tell_verdict(AskOutput *output, const Verdict *verdict) {
    const Outcome outcome = verdict->outcome;
    const bool is_routine =
        outcome == OUTCOME_VALID || outcome == OUTCOME_CLEARED ||
        (output->place && (outcome == OUTCOME_CLEANED || outcome == OUTCOME_REPAIRED));
    if (!is_routine)
        notify(output, "%s %s: %s", outcome_name(outcome), verdict->subject, verdict->reason);
}

static void print_result(AskOutput *output, const TurnEnd *end) {
    if (output->form == ASK_WHOLE) {
        print_text(output, report_reply(output->report));
    } else if (output->form == ASK_VALUE && end->extraction->value) {
        json_write(&output->pending, end->extraction->value);
        output->mid_line = true;
    } else if (output->form == ASK_JSON) {
        cJSON *object = report_json(output->report);
        json_write_cjson(&output->pending, object);
        output->mid_line = true;
        cJSON_Delete(object);
    }
    end_line(output);
}

static void conclude(AskOutput *output, const TurnEnd *end) {
    print_result(output, end);
    if (end->sources && output->form != ASK_JSON && output->form != ASK_NOTICES) {
        Buffer sources = buffer_make(BUFFER_DERIVED);
        buffer_add(&sources, str(end->sources));
        buffer_replace(&sources, STR("\n"), STR(", "));
        notify(output, "sources: %s", buffer_text(&sources));
        buffer_free(&sources);
    }
    if (end->wants_parts)
        notify(output, "%s; --in-parts reads a long document a part at a time", end->error);
    else if (end->error && !output->broken)
        notify(output, "%s", end->error);
    if (end->status != TURN_DONE)
        output->status = EXIT_FAILED;
    else
        output->status = end->guarded ? EXIT_GUARDED : EXIT_DONE;
}

static void show_progress(AskOutput *output, Str text) {
    if (output->place || !isatty(STDERR_FILENO))
        return;
    end_line(output);
    ask_output_flush(output);
    char *step = str_copy(text);
    meter_show(NULL, &(Progress){.step = step});
    free(step);
}

void ask_output_take(void *context, const Event *event) {
    AskOutput *output = context;
    meter_clear();
    if (output->report)
        report_take(output->report, event);
    switch (event->kind) {
    case EVENT_REPLY:
    case EVENT_WAS_REASONING:
        output->after_reply = true;
        break;
    case EVENT_WITHHELD:
    case EVENT_TEXT:
        output->after_reply = output->after_reply || event->kind == EVENT_WITHHELD;
        if (output->form == ASK_STREAM)
            print_text(output, event->text);
        break;
    case EVENT_VERDICT:
        tell_verdict(output, event->verdict);
        break;
    case EVENT_PROGRESS:
        show_progress(output, event->text);
        break;
    case EVENT_NOTICE:
        notify(output, "%.*s", STR_ARGS(event->text));
        break;
    case EVENT_END:
        conclude(output, event->end);
        break;
    default:
        break;
    }
}

ExitStatus ask_output_status(const AskOutput *output) {
    return output->broken ? EXIT_FAILED : output->status;
}
