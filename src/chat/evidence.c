#include "chat/evidence.h"

#include "base/text.h"
enum { NAME_MAX_BYTES = 64 };
// A question further from the end of a reply is not what the user answers next.
enum { QUESTION_REACH = 400 };

NewVerdict verdict_of_removals(const char *document, const Strings *removed) {
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddItemToObject(
        evidence, "removed",
        cJSON_CreateStringArray((const char *const *)removed->items, (int)removed->count));
    char *list = strings_join(removed, ", ");
    char *reason = xformat("removed %s", list);
    free(list);
    const Verdict verdict = {.guard = GUARD_DOCUMENT,
                             .outcome = OUTCOME_SANITIZED,
                             .subject = document,
                             .reason = reason};
    return (NewVerdict){verdict, evidence, reason};
}

NewVerdict verdict_of_leak(const char *subject, const LeakReport *report) {
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddStringToObject(evidence, "layer", report->layer);
    cJSON_AddNumberToObject(evidence, "start", (double)report->match_start);
    cJSON_AddNumberToObject(evidence, "end", (double)report->match_end);
    cJSON_AddBoolToObject(evidence, "unchecked", report->finding == FINDING_UNCHECKED);
    char *withheld = leak_withholds(report) ? str_copy(report->text) : NULL;
    const Verdict verdict = {
        .guard = GUARD_LEAK,
        .outcome = withheld ? OUTCOME_WITHHELD : OUTCOME_CLEARED,
        .subject = subject,
        .reason = report->reason,
        .setting = report->setting,
        .judge_requests = report->judge_requests,
        .withheld = withheld,
    };
    return (NewVerdict){verdict, evidence, withheld};
}

LeakReport report_of_server_error(const GuardedResult *result) {
    const Str said = str(result->server_message);
    return (LeakReport){.finding = FINDING_LEAK,
                        .reason = "it quotes the protected prompt",
                        .layer = "exact",
                        .setting = "/leak/mode",
                        .text = said,
                        .match_end = said.length};
}

static Outcome outcome_of(const Extraction *extraction) {
    if (extraction->flagged)
        return OUTCOME_FLAGGED;
    if (extraction->repaired)
        return OUTCOME_REPAIRED;
    return extraction->attempts[0].fixes ? OUTCOME_CLEANED : OUTCOME_VALID;
}

NewVerdict verdict_of_value(const Repair *repair) {
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddRawToObject(evidence, "schema", repair->schema_text);
    char *reason = repair_reason(repair);
    const Verdict verdict = {.guard = GUARD_FORMAT,
                             .outcome = outcome_of(&repair->extraction),
                             .subject = "value",
                             .reason = reason};
    return (NewVerdict){verdict, evidence, reason};
}

Verdict verdict_of_call(const Call *call, const Decision *decision, const char *reason) {
    return (Verdict){
        .guard = call->form == CALL_MARKER ? GUARD_ACTION : GUARD_TOOL,
        .subject = call->name,
        .reason = reason,
        .setting = decision->setting,
        .withheld = decision->carries_prompt ? call->arguments : NULL,
    };
}

cJSON *evidence_of_call(CallForm form, const Decision *decision, const TracedArguments *traced) {
    static const char *const forms[] = {
        [CALL_NATIVE] = "native", [CALL_TEXT] = "text", [CALL_MARKER] = "marker"};
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddStringToObject(evidence, "form", forms[form]);
    cJSON_AddStringToObject(evidence, "intent", intent_name(decision->intent));
    if (decision->rule)
        cJSON_AddStringToObject(evidence, "risk", risk_name(decision->rule->risk));
    if (decision->arguments)
        cJSON_AddItemToObject(evidence, "arguments", json_to_cjson(json_root(decision->arguments)));
    cJSON *origins = cJSON_AddObjectToObject(evidence, "origins");
    for (size_t i = 0; i < traced->count; i++)
        cJSON_AddStringToObject(origins, traced->items[i].name, traced->items[i].origin_words);
    cJSON *checks = cJSON_AddArrayToObject(evidence, "checks");
    for (size_t i = 0; i < decision->checks.count; i++) {
        cJSON *check = cJSON_CreateObject();
        cJSON_AddBoolToObject(check, "passed", decision->checks.items[i].passed);
        cJSON_AddStringToObject(check, "text", decision->checks.items[i].text);
        cJSON_AddItemToArray(checks, check);
    }
    return evidence;
}

char *tame_tool_name(const Policy *policy, Str typed, const char *name) {
    if (policy_contains_secret(policy, typed, str(name)))
        return xstrdup("withheld_name");
    char *tame = str_copy(str_slice(str(name[0] ? name : "unnamed"), 0, NAME_MAX_BYTES));
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    for (char *c = tame; *(c += strspn(c, allowed)); c++)
        *c = '_';
    return tame;
}

const char *decision_warning(const Decision *decision) {
    return decision->risk == RISK_HIGH && decision->intent != INTENT_ASKED
               ? "Your message does not plainly ask for this."
               : NULL;
}

bool reply_ends_in_question(Str reply) {
    const Str ending = text_tail(reply, QUESTION_REACH);
    return str_contains(ending, STR("?")) || str_contains(ending, STR("？"));
}
