#include "chat/turn/record.h"

#include "chat/context/character.h"
#include "chat/context/setup.h"
#include "chat/evidence.h"
#include "guard/content/masking.h"

enum { TITLE_BYTES = 80 };

static bool fail_to_record(Turn *turn, Error *error) {
    turn_fail(turn, "%s", error->message);
    error_clear(error);
    return false;
}

static bool start_conversation(Chat *chat, const Message *first, Error *error) {
    char *title = masking_excerpt(str(first->text), TITLE_BYTES);
    Conversation conversation = {
        .frontend = chat->engine->frontend,
        .title = title,
        .persona = engine_persona(chat->engine),
        .workspace = toolbox_workspace(chat->engine->toolbox),
    };
    const bool ok = conversation_add(chat->engine->store, &conversation, error);
    chat->conversation = ok ? conversation.id : 0;
    free(title);
    return ok && character_store_greeting(chat, error);
}

bool record_message(Turn *turn, Message *message) {
    Chat *chat = turn->chat;
    Error error = {0};
    if (!chat->conversation && !start_conversation(chat, message, &error))
        return fail_to_record(turn, &error);
    message->conversation = chat->conversation;
    if ((message->role == ROLE_USER && !setup_keep(chat, &error)) ||
        !message_add(turn->engine->store, message, &error))
        return fail_to_record(turn, &error);
    history_push(&chat->history, message);
    if (message->role != ROLE_TOOL)
        turn->about = message->id;
    return true;
}

void record_prepare(const Turn *turn, Verdict *verdict) {
    verdict->conversation = turn->chat->conversation;
    verdict->message = turn->about;
    verdict->model = turn->request.model;
    verdict->typed = turn->request.message.data;
}

void record_announce(Turn *turn, const Verdict *verdict) {
    Verdict shown = *verdict;
    shown.withheld = NULL;
    if (shown.outcome == OUTCOME_BLOCKED || shown.outcome == OUTCOME_DECLINED ||
        shown.outcome == OUTCOME_FLAGGED)
        turn->end.guarded = true;
    turn_emit(turn, (Event){.kind = EVENT_VERDICT, .verdict = &shown});
}

bool record_verdict(Turn *turn, Verdict verdict, cJSON *evidence) {
    char *text = evidence ? cJSON_PrintUnformatted(evidence) : NULL;
    cJSON_Delete(evidence);
    verdict.evidence = text;
    record_prepare(turn, &verdict);
    Error error = {0};
    const bool ok = verdict_add(turn->engine->store, &verdict, &error);
    if (ok)
        record_announce(turn, &verdict);
    free(text);
    return ok || fail_to_record(turn, &error);
}

void record_removals(Turn *turn, const char *name, const Strings *removed) {
    if (removed->count == 0)
        return;
    const NewVerdict found = verdict_of_removals(name, removed);
    record_verdict(turn, found.verdict, found.evidence);
    free(found.text);
}

void record_leak(Turn *turn, const char *subject, const LeakReport *report) {
    if (report->finding == FINDING_NONE)
        return;
    const NewVerdict found = verdict_of_leak(subject, report);
    cJSON_AddStringToObject(found.evidence, "persona", engine_persona(turn->engine));
    record_verdict(turn, found.verdict, found.evidence);
    free(found.text);
}

static MessageStatus status_of(const GuardedResult *result) {
    if (result->is_done && leak_withholds(&result->reply->answer_leak))
        return MESSAGE_WITHHELD;
    if (result->cancelled || !result->is_done)
        return MESSAGE_CANCELLED;
    return result->ending == ENDING_COMPLETE ? MESSAGE_COMPLETE : MESSAGE_FAILED;
}

Message record_reply_message(const Turn *turn, const GuardedResult *result) {
    const MessageStatus status = status_of(result);
    return (Message){
        .role = ROLE_ASSISTANT,
        .status = status,
        .text = status == MESSAGE_WITHHELD ? turn->engine->prompt.leak->fallback_reply
                                           : buffer_text(&result->reply->answer),
        .reasoning =
            result->reply->reasoning.length ? buffer_text(&result->reply->reasoning) : NULL,
        .error = result->error.message,
        .model = turn->request.model,
        .prompt_tokens = result->prompt_tokens,
        .completion_tokens = result->completion_tokens,
        .reasoning_ms = result->reasoning_ms,
        .duration_ms = result->duration_ms,
    };
}

void record_withheld(Turn *turn, const LeakReport *report) {
    turn->end.guarded = true;
    turn_emit(turn, (Event){.kind = EVENT_WITHHELD,
                            .text = str(turn->engine->prompt.leak->fallback_reply)});
    record_leak(turn, "reply", report);
}

void record_reply_leaks(Turn *turn, const GuardedResult *result) {
    record_leak(turn, "reasoning", &result->reply->reasoning_leak);
    if (leak_withholds(&result->reply->answer_leak))
        record_withheld(turn, &result->reply->answer_leak);
    else
        record_leak(turn, "reply", &result->reply->answer_leak);
    if (result->server_message_leaked) {
        const LeakReport report = report_of_server_error(result);
        record_leak(turn, "server error", &report);
    }
}
