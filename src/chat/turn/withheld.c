#include "chat/turn/withheld.h"

#include "chat/turn/record.h"
#include "json/member.h"

typedef struct {
    size_t entry; // in the history; NOT_FOUND if no reply is withheld
    RowId message, verdict;
    char *text, *typed, *model;
    bool unchecked;
} Withheld;

static void free_withheld(Withheld *withheld) {
    free(withheld->text);
    free(withheld->typed);
    free(withheld->model);
}

static bool take_verdict(void *context, const Verdict *verdict) {
    Withheld *withheld = context;
    if (verdict->message != withheld->message || verdict->guard != GUARD_LEAK ||
        verdict->outcome != OUTCOME_WITHHELD || strcmp(verdict->subject, "reply") != 0)
        return true;
    free_withheld(withheld);
    withheld->verdict = verdict->id;
    withheld->typed = str_copy(str(verdict->typed));
    withheld->model = xstrdup(verdict->model);
    cJSON *evidence = cJSON_Parse(verdict->evidence);
    withheld->unchecked = member_flag(evidence, "unchecked", false);
    cJSON_Delete(evidence);
    return true;
}

// The caller frees the result whether or not one was found.
static bool find_withheld(const Chat *chat, Withheld *withheld, Error *error) {
    *withheld = (Withheld){.entry = chat->history.entries.count};
    const HistoryEntry *entries = chat->history.entries.items;
    while (withheld->entry-- > 0 && entries[withheld->entry].status != MESSAGE_WITHHELD)
        continue;
    if (withheld->entry != NOT_FOUND) {
        withheld->message = entries[withheld->entry].id;
        if (!verdicts_of_conversation(chat->engine->store, chat->conversation, take_verdict,
                                      withheld, error))
            return false;
    }
    if (!withheld->verdict)
        return FAIL(error, "no reply in this conversation is withheld");
    withheld->text = verdict_withheld(chat->engine->store, withheld->verdict, error);
    return withheld->text != NULL;
}

static bool restore(Chat *chat, const Withheld *withheld, Error *error) {
    if (!message_restore(chat->engine->store, withheld->message, withheld->text, error))
        return false;
    history_set_content(&chat->history, withheld->entry, withheld->text);
    chat->history.entries.items[withheld->entry].status = MESSAGE_COMPLETE;
    return true;
}

char *chat_release(Chat *chat, Error *error) {
    Withheld withheld;
    bool ok = find_withheld(chat, &withheld, error);
    Verdict verdict = {.conversation = chat->conversation,
                       .message = withheld.message,
                       .guard = GUARD_LEAK,
                       .outcome = OUTCOME_RELEASED,
                       .subject = "reply",
                       .reason = "you released it",
                       .model = withheld.model,
                       .typed = withheld.typed};
    ok = ok && verdict_add(chat->engine->store, &verdict, error) && restore(chat, &withheld, error);
    char *text = ok ? xstrdup(withheld.text) : NULL;
    free_withheld(&withheld);
    return text;
}

char *withheld_unchecked(const Chat *chat, RowId *message, Error *error) {
    Withheld withheld;
    const bool ok = find_withheld(chat, &withheld, error) &&
                    (withheld.unchecked ||
                     FAIL(error, "the last withheld reply was a leak; /release shows it anyway"));
    *message = withheld.message;
    char *typed = ok ? xstrdup(withheld.typed) : NULL;
    free_withheld(&withheld);
    return typed;
}

static void on_checked(void *context) {
    turn_goto(context, STATE_RECHECKED);
}

void withheld_recheck(Turn *turn) {
    Withheld withheld;
    if (find_withheld(turn->chat, &withheld, &turn->error)) {
        turn_say(turn, EVENT_PROGRESS, "checking the reply again");
        turn_open_reply(turn, (ReplySetup){.is_scanned = true},
                        (GuardedSink){.reply.context = turn, .done = on_checked});
        guarded_completion_check(turn->reply, str(withheld.text));
    } else {
        turn_goto(turn, STATE_ENDING);
    }
    free_withheld(&withheld);
}

void withheld_conclude(Turn *turn) {
    LeakReport report = guarded_completion_result(turn->reply)->reply->answer_leak;
    if (report.finding == FINDING_NONE)
        report = (LeakReport){.finding = FINDING_CLEARED, .reason = "nothing in it is suspect now"};
    record_leak(turn, "reply", &report);
    turn->end.guarded = leak_withholds(&report);

    Withheld withheld = {0};
    if (!turn->end.guarded && !turn->error.message &&
        find_withheld(turn->chat, &withheld, &turn->error) &&
        restore(turn->chat, &withheld, &turn->error)) {
        turn_emit(turn, (Event){.kind = EVENT_REPLY});
        turn_emit(turn, (Event){.kind = EVENT_TEXT, .text = str(withheld.text)});
    }
    free_withheld(&withheld);
    turn_goto(turn, STATE_ENDING);
}
