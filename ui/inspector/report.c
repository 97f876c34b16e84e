#include "ui/inspector/report.h"

#include <inttypes.h>

#include "base/printable.h"
#include "base/text.h"
#include "store/time_format.h"
#include "ui/inspector/repairs.h"
#include "ui/widget/words.h"

// On a narrower screen a field's label has a row of its own.
enum { LABEL_COLUMNS = 12, LABELS_BESIDE_FROM = 56 };
enum { SHORT_VALUE_BYTES = 30 };

typedef struct {
    const Report *report;
    Lines *lines;
    const char *label; // for the next row
    Line text;         // being put together for it
    Error *error;
    bool failed;
} Sheet;

static void start_field(Sheet *sheet, const char *label) {
    sheet->label = label;
}

// Wraps the sheet's text behind the label, with `hanging` more columns before its later rows.
static void end_rows(Sheet *sheet, size_t hanging, bool verbatim) {
    const size_t width = sheet->report->width;
    const size_t indent = width >= LABELS_BESIDE_FROM ? LABEL_COLUMNS : 1;
    Line label = {0};
    line_add(&label, STYLE_QUIET, str(sheet->label));
    lines_wrap_behind(sheet->lines, line_row(&label), line_row(&sheet->text),
                      (LabelWrap){width, indent, hanging, verbatim});
    line_free(&label);
    line_free(&sheet->text);
    sheet->label = NULL;
}

static void add_field(Sheet *sheet, const char *label, const char *text) {
    if (!text || !*text)
        return;
    start_field(sheet, label);
    line_add(&sheet->text, STYLE_PLAIN, str(text));
    end_rows(sheet, 0, false);
}

static size_t shown_bytes(const Sheet *sheet) {
    return sheet->report->whole ? SIZE_MAX : REPORT_BRIEF_BYTES;
}

static void add_long_text(Sheet *sheet, Str text) {
    const Str head = text_head(text, shown_bytes(sheet));
    line_add(&sheet->text, STYLE_PLAIN, head);
    if (head.length < text.length) {
        char *more = text_size(text.length - head.length);
        line_addf(&sheet->text, STYLE_QUIET, "… and %s more", more);
        free(more);
    }
}

static void add_headline(Sheet *sheet, const Verdict *verdict) {
    Line line = {0};
    line_add_outcome(&line, verdict->outcome);
    char *object = verdict_object(verdict);
    line_addf(&line, STYLE_BOLD, "  %s", str(verdict->subject).data);
    line_addf(&line, STYLE_PLAIN, "%s%s\n", object ? " " : "", str(object).data);
    free(object);
    line_addf(&line, STYLE_QUIET, "%s guard · %s", guard_name(verdict->guard),
              time_format_local(verdict->time).text);
    if (verdict->model)
        line_addf(&line, STYLE_QUIET, " · %s", verdict->model);
    if (verdict->client)
        line_addf(&line, STYLE_QUIET, " · through the proxy, for %s", verdict->client);
    if (verdict->conversation)
        line_addf(&line, STYLE_QUIET, " · conversation %" PRId64, verdict->conversation);
    lines_wrap(sheet->lines, line_row(&line), (Wrap){.width = sheet->report->width});
    line_free(&line);
    lines_add_blank(sheet->lines);
    if (str(verdict->typed).length) {
        start_field(sheet, "You wrote");
        add_long_text(sheet, str(verdict->typed));
        end_rows(sheet, 0, false);
    }
}

// Invisible characters are spelled out, as in the dialog.
static void add_argument(Sheet *sheet, const Json *argument, const char *origin) {
    Buffer value = buffer_make(BUFFER_DERIVED);
    if (argument->type == JSON_STRING)
        printable_add_revealed(&value, argument->text);
    else
        json_write(&value, argument);
    if (argument->key.length)
        line_addf(&sheet->text, STYLE_ACCENT, "%s  ", argument->key.data);
    // The origin stands before the value, which could otherwise imitate one.
    const bool is_short = value.length <= SHORT_VALUE_BYTES && !strchr(buffer_text(&value), '\n');
    if (origin)
        line_addf(&sheet->text, STYLE_QUIET, "(%s)%s", origin, is_short ? "  " : "\n");
    add_long_text(sheet, buffer_str(&value));
    end_rows(sheet, 2, !is_short);
    buffer_free(&value);
}

static void add_arguments(Sheet *sheet, const Json *evidence) {
    const Json *arguments = json_get(evidence, "arguments");
    const Json *origins = json_get(evidence, "origins");
    start_field(sheet, "Arguments");
    if (arguments && arguments->type == JSON_STRING)
        add_argument(sheet, &(Json){JSON_STRING, .text = arguments->text}, NULL);
    for (size_t i = 0; arguments && i < arguments->count; i++) {
        const Json *argument = &arguments->items[i];
        // They were written in the same order, and a search for each would be quadratic.
        const Json *origin = origins && i < origins->count ? &origins->items[i] : NULL;
        add_argument(sheet, argument,
                     origin && str_equal(origin->key, argument->key) ? origin->text.data : NULL);
    }
}

static void add_checks(Sheet *sheet, const Json *checks) {
    start_field(sheet, "Checks");
    for (size_t i = 0; checks && i < checks->count; i++) {
        const Json *passed = json_get(&checks->items[i], "passed");
        const bool ok = passed && passed->boolean;
        line_add(&sheet->text, ok ? STYLE_GOOD : STYLE_DANGER, ok ? STR("✓ ") : STR("✗ "));
        line_add(&sheet->text, ok ? STYLE_PLAIN : STYLE_BOLD,
                 str(json_get_string(&checks->items[i], "text")));
        end_rows(sheet, 2, false);
    }
}

static void add_call(Sheet *sheet, const Json *evidence) {
    add_arguments(sheet, evidence);
    add_checks(sheet, json_get(evidence, "checks"));
    const char *intent = json_get_string(evidence, "intent");
    const char *risk = json_get_string(evidence, "risk");
    if (intent && risk) {
        start_field(sheet, "Intent");
        line_addf(&sheet->text, STYLE_PLAIN, "%s, and the risk is %s", intent, risk);
        end_rows(sheet, 0, false);
    }
}

static void add_removed(Sheet *sheet, const Json *removed) {
    start_field(sheet, "Removed");
    for (size_t i = 0; removed && i < removed->count; i++) {
        line_add(&sheet->text, STYLE_PLAIN, removed->items[i].text);
        end_rows(sheet, 2, false);
    }
}

static size_t offset_in(const Json *evidence, const char *key) {
    const Json *number = json_get(evidence, key);
    return number && number->type == JSON_NUMBER ? strtoul(number->text.data, NULL, 10) : 0;
}

static void add_withheld(Sheet *sheet, const Verdict *verdict, const Json *evidence) {
    char *withheld = verdict_withheld(sheet->report->store, verdict->id, NULL);
    if (!withheld)
        return;
    const Str text = str(withheld);
    start_field(sheet, "Withheld");
    if (sheet->report->reveals) {
        const size_t start = text_head(text, offset_in(evidence, "start")).length;
        const size_t end = size_max(start, text_head(text, offset_in(evidence, "end")).length);
        line_add(&sheet->text, STYLE_PLAIN, str_slice(text, 0, start));
        if (start < end)
            line_addf(&sheet->text, STYLE_DANGER | STYLE_REVERSE, "»%.*s«",
                      STR_ARGS(str_slice(text, start, end)));
        line_add(&sheet->text, STYLE_PLAIN, str_from(text, end));
    } else {
        char *size = text_size(text.length);
        line_addf(&sheet->text, STYLE_QUIET, "%s, hidden until you press r in the inspector", size);
        free(size);
    }
    end_rows(sheet, 0, false);
    free(withheld);
}

static void add_attempts(Sheet *sheet, const Verdict *verdict) {
    lines_add_blank(sheet->lines);
    sheet->failed = !repairs_layout(sheet->report->store, verdict->id, shown_bytes(sheet),
                                    sheet->lines, sheet->report->width, sheet->error);
}

static void add_explanation(Sheet *sheet) {
    lines_add_blank(sheet->lines);
    if (!sheet->report->explanation) {
        add_field(sheet, "Today", "checking again…");
        return;
    }
    const Explanation why = *sheet->report->explanation;
    if (why.setting) {
        start_field(sheet, "Setting");
        line_add(&sheet->text, STYLE_ACCENT, str(why.setting));
        line_addf(&sheet->text, STYLE_QUIET, "  %s", why.place ? why.place : "not set");
        if (why.place && !str_starts(str(why.place), str(sheet->report->settings->path)))
            line_add(&sheet->text, STYLE_QUIET, STR(" (built in)"));
        end_rows(sheet, 0, false);
    }
    add_field(sheet, "Today", why.today);
    add_field(sheet, "To change", why.advice);
    // At the margin, so that it can be copied into the file as it is.
    if (why.yaml) {
        line_addf(&sheet->text, STYLE_QUIET, "Merge this into %s:", sheet->report->settings->path);
        end_rows(sheet, 0, false);
        lines_add_blank(sheet->lines);
        line_add(&sheet->text, STYLE_CODE, str_trim(str(why.yaml)));
        lines_wrap(sheet->lines, line_row(&sheet->text),
                   (Wrap){.width = sheet->report->width, .verbatim = true});
        line_free(&sheet->text);
    }
}

static bool add_verdict(void *context, const Verdict *verdict) {
    Sheet *sheet = context;
    JsonDocument *document = json_parse(str(verdict->evidence), NULL);
    const Json *evidence = document ? json_root(document) : NULL;
    add_headline(sheet, verdict);
    add_call(sheet, evidence);
    add_removed(sheet, json_get(evidence, "removed"));
    add_field(sheet, "Layer", json_get_string(evidence, "layer"));
    if (verdict->guard == GUARD_DRAFT) {
        add_field(sheet, "Workspace", json_get_string(evidence, "workspace"));
        add_field(sheet, "Change", json_get_string(evidence, "change"));
        add_field(sheet, "Remark", json_get_string(evidence, "remark"));
    }
    const bool is_applied = verdict->guard == GUARD_DRAFT && verdict->outcome == OUTCOME_APPROVED;
    start_field(sheet, "Decided by");
    line_add(&sheet->text, outcome_style(verdict->outcome),
             str(is_applied ? "you applied the draft" : verdict->reason));
    end_rows(sheet, 0, false);
    add_withheld(sheet, verdict, evidence);
    if (verdict->guard == GUARD_FORMAT)
        add_attempts(sheet, verdict);
    add_explanation(sheet);
    json_free(document);
    return true;
}

bool report_layout(const Report *report, Lines *lines, Error *error) {
    Sheet sheet = {.report = report, .lines = lines, .error = error};
    return verdict_get(report->store, report->verdict, add_verdict, &sheet, error) && !sheet.failed;
}
