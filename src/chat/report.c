#include "chat/report.h"

#include "json/member.h"

// Text of several replies, a paragraph each.
typedef struct {
    Buffer text;
    size_t reply_start;
} Strand;

struct Report {
    Strand answer, reasoning;
    cJSON *verdicts;
    cJSON *object;
};

Report *report_new(void) {
    Report *report = xcalloc(1, sizeof *report);
    report->answer.text = buffer_make(BUFFER_DERIVED);
    report->reasoning.text = buffer_make(BUFFER_DERIVED);
    report->verdicts = cJSON_CreateArray();
    return report;
}

void report_free(Report *report) {
    if (!report)
        return;
    buffer_free(&report->answer.text);
    buffer_free(&report->reasoning.text);
    cJSON_Delete(report->verdicts);
    cJSON_Delete(report->object);
    free(report);
}

static void extend(Strand *strand, Str text) {
    if (text.length && strand->reply_start && strand->text.length == strand->reply_start)
        buffer_add(&strand->text, STR("\n\n"));
    buffer_add(&strand->text, text);
}

static void conclude(Report *report, const TurnEnd *end) {
    const Extraction *extraction = end->extraction;
    const char *error = end->error || !extraction ? end->error : extraction_error(extraction);
    report->object = cJSON_CreateObject();
    json_add_text(report->object, "reply", buffer_text(&report->answer.text));
    json_add_text(report->object, "reasoning", buffer_text(&report->reasoning.text));
    json_add_text(report->object, "error", error);
    cJSON_AddItemToObject(report->object, "verdicts", report->verdicts);
    report->verdicts = NULL;
    cJSON *sources = end->sources ? cJSON_AddArrayToObject(report->object, "sources") : NULL;
    for (Str rest = str(end->sources), line; str_split(&rest, '\n', &line);) {
        char *source = str_copy(line);
        cJSON_AddItemToArray(sources, cJSON_CreateString(source));
        free(source);
    }
    if (extraction)
        extraction_add_fields(extraction, report->object);
}

// A call that its tool then refused comes again under the same id.
static void add_verdict(Report *report, const Verdict *verdict) {
    int index = 0;
    for (const cJSON *item = report->verdicts->child; item; item = item->next, index++) {
        if (cJSON_GetNumberValue(member_get(item, "id")) == (double)verdict->id) {
            cJSON_ReplaceItemInArray(report->verdicts, index, verdict_json(verdict));
            return;
        }
    }
    cJSON_AddItemToArray(report->verdicts, verdict_json(verdict));
}

void report_take(Report *report, const Event *event) {
    Strand *answer = &report->answer;
    switch (event->kind) {
    case EVENT_REPLY:
        answer->reply_start = answer->text.length;
        report->reasoning.reply_start = report->reasoning.text.length;
        break;
    case EVENT_TEXT:
        extend(answer, event->text);
        break;
    case EVENT_REASONING:
        extend(&report->reasoning, event->text);
        break;
    case EVENT_WAS_REASONING:
        extend(&report->reasoning,
               str_trim(str_from(buffer_str(&answer->text), answer->reply_start)));
        buffer_truncate(&answer->text, answer->reply_start);
        break;
    case EVENT_WITHHELD:
        buffer_truncate(&answer->text, answer->reply_start);
        extend(answer, event->text);
        break;
    case EVENT_VERDICT:
        add_verdict(report, event->verdict);
        break;
    case EVENT_END:
        conclude(report, event->end);
        break;
    default:
        break;
    }
}

Str report_reply(const Report *report) {
    return buffer_str(&report->answer.text);
}

cJSON *report_json(Report *report) {
    cJSON *object = report->object;
    report->object = NULL;
    return object;
}

cJSON *report_failure(const char *error, bool has_schema) {
    const Extraction nothing = {0};
    Report *report = report_new();
    conclude(report, &(TurnEnd){.error = error, .extraction = has_schema ? &nothing : NULL});
    cJSON *object = report_json(report);
    report_free(report);
    return object;
}
