#include "serve/proxy/consent.h"

static ConsentRequest remove_at(Consents *consents, size_t at) {
    const ConsentRequest request = consents->waiting.items[at];
    LIST_REMOVE(consents->waiting, at);
    consents->is_asking = consents->is_asking && at > 0;
    return request;
}

static void settle(Consents *consents, size_t at, ConsentResult result) {
    const ConsentRequest request = remove_at(consents, at);
    request.answered(request.context, result);
}

static void decline_unattended(Consents *consents, size_t at) {
    const Question *question = consents->waiting.items[at].question;
    char *reason = xformat("it needs a yes, and nobody is at chaperone's terminal; start it with "
                           "--allow %s, or write a rule under proxy.tools",
                           question->name);
    settle(consents, at, (ConsentResult){OUTCOME_DECLINED, reason, false});
    free(reason);
}

// Settles what needs no dialog, wherever it stands in the line, and asks about the first that does.
static void advance(void *context) {
    Consents *consents = context;
    for (size_t at = consents->is_asking; at < consents->waiting.count;) {
        if (strings_has(&consents->granted, str(consents->waiting.items[at].question->name)))
            settle(consents, at,
                   (ConsentResult){OUTCOME_ALLOWED, "you allowed this until serve stops", false});
        else if (!consents->observer->ask)
            decline_unattended(consents, at);
        else
            at++;
    }
    if (consents->is_asking || !consents->waiting.count)
        return;
    consents->is_asking = true;
    consents->observer->ask(consents->observer->context, consents->waiting.items[0].question);
}

static void wake(Consents *consents) {
    loop_start_timer(consents->loop, &consents->next, 0, advance, consents);
}

void consents_ask(Consents *consents, ConsentRequest request) {
    LIST_PUSH(consents->waiting, request);
    wake(consents);
}

bool consents_withdraw(Consents *consents, const Question *question) {
    size_t at = 0;
    while (consents->waiting.items[at].question != question)
        at++;
    const bool was_shown = at == 0 && consents->is_asking;
    if (was_shown)
        consents->observer->ask(consents->observer->context, NULL);
    remove_at(consents, at);
    wake(consents);
    return was_shown;
}

void consents_answer(Consents *consents, Answer answer, const char *reason) {
    if (!consents->is_asking)
        return;
    if (answer == ANSWER_GRANT)
        strings_add(&consents->granted, str(consents->waiting.items[0].question->name));
    const bool explains = str_trim(str(reason)).length > 0;
    char *words =
        answer == ANSWER_DENY
            ? xformat("you said no%s%s", explains ? ": " : "", explains ? reason : "")
            : xformat("you allowed it %s", answer == ANSWER_GRANT ? "until serve stops" : "once");
    settle(
        consents, 0,
        (ConsentResult){answer == ANSWER_DENY ? OUTCOME_DECLINED : OUTCOME_APPROVED, words, true});
    free(words);
    wake(consents);
}

void consents_review(Consents *consents) {
    consents->is_asking = false;
    wake(consents);
}

void consents_free(Consents *consents) {
    loop_stop_timer(consents->loop, &consents->next);
    free(consents->waiting.items);
    strings_free(&consents->granted);
}
