#include "chat/turn/actions.h"

#include "chat/trust.h"
#include "chat/turn/budget.h"
#include "chat/turn/consent.h"
#include "chat/turn/input.h"
#include "chat/turn/record.h"
#include "guard/content/document.h"

// A tool stops reading by bytes, and ordinary text or code takes at least so many a token.
static const double bytes_per_token = 2.5;

struct Actions {
    GatedCalls calls; // of the whole turn
    size_t next;
    size_t awaited; // the results that the model waits for in this round

    // The call at `next`, on its way:
    Plan *plan;
    ActionStatus failure; // and `why`, if there is no plan
    Error why;
    Question question; // its name is NULL unless it waits for an answer
    char *trust;
    Answer answer;
    char *denial; // ": " and the user's reason, or empty
    Running *running;
    RowId verdict;
};

Actions *actions_new(void) {
    return xcalloc(1, sizeof(Actions));
}

static void clear_call(Actions *actions) {
    if (actions->plan)
        plan_free(actions->plan);
    if (actions->running)
        action_cancel(actions->running);
    error_clear(&actions->why);
    free(actions->trust);
    free(actions->denial);
    *actions =
        (Actions){.calls = actions->calls, .next = actions->next, .awaited = actions->awaited};
}

void actions_free(Actions *actions) {
    clear_call(actions);
    for (size_t i = 0; i < actions->calls.count; i++)
        gated_free(actions->calls.items[i]);
    free(actions->calls.items);
    free(actions);
}

static GatedCall *current(const Turn *turn) {
    return turn->actions->calls.items[turn->actions->next];
}

static GatedCall *enqueue(Turn *turn, const Call *call, bool reviewed) {
    GatedCall *gated = gated_new(turn, call, &turn->actions->calls, reviewed);
    LIST_PUSH(turn->actions->calls, gated);
    return gated;
}

bool actions_want_results(const Calls *calls) {
    for (size_t i = 0; i < calls->count; i++)
        if (calls->items[i].form != CALL_MARKER)
            return true;
    return false;
}

char *actions_queue(Turn *turn, const Calls *calls) {
    cJSON *replay = cJSON_CreateArray();
    for (size_t i = 0; i < calls->count; i++) {
        GatedCall *call = enqueue(turn, &calls->items[i], false);
        if (call->form == CALL_MARKER)
            continue;
        // A server's own ids can be empty or repeated. Mistral's template wants nine characters.
        call->id = xformat("c%06zu%02zu", turn->chat->history.entries.count, i);
        cJSON_AddItemToArray(replay, gated_replay(call));
        turn->actions->awaited++;
    }
    char *text = replay->child ? cJSON_PrintUnformatted(replay) : NULL;
    cJSON_Delete(replay);
    return text;
}

void actions_queue_reviewed(Turn *turn, const Call *call) {
    enqueue(turn, call, true);
}

static bool record_call(Turn *turn, const GatedCall *call, Outcome outcome, const char *reason) {
    Verdict verdict = gated_verdict(call, reason);
    verdict.outcome = outcome;
    return record_verdict(turn, verdict, gated_evidence(turn, call));
}

void actions_refuse(Turn *turn, const Calls *calls, const char *why) {
    for (size_t i = 0; i < size_min(calls->count, ACTIONS_MAX_CALLS); i++) {
        GatedCall *call = gated_new(turn, &calls->items[i], &(GatedCalls){0}, false);
        // Its arguments may be the rest of what was withheld.
        Verdict verdict = gated_verdict(call, why);
        verdict.outcome = OUTCOME_BLOCKED;
        verdict.setting = NULL;
        verdict.withheld = call->arguments;
        record_verdict(turn, verdict, NULL);
        gated_free(call);
    }
}

void actions_abandon(Turn *turn) {
    Actions *actions = turn->actions;
    actions->next += actions->running != NULL;
    clear_call(actions);
    for (; actions->next < actions->calls.count && !turn->error.message; actions->next++) {
        const GatedCall *call = current(turn);
        if (call->decision.action == GATE_BLOCK)
            record_call(turn, call, OUTCOME_BLOCKED, call->decision.reason);
        else
            record_call(turn, call, OUTCOME_DECLINED, "the turn ended first");
    }
}

// Gives the model the call's result, now or next turn, and goes on to the next call.
static void finish_call(Turn *turn, const char *result, const char *source) {
    const GatedCall *call = current(turn);
    if (call->id) {
        Message message = {
            .role = ROLE_TOOL, .text = result, .sources = source, .call_id = call->id};
        record_message(turn, &message);
    } else {
        buffer_addf(&turn->chat->news, "[About your %s: %s]\n\n", call->name, result);
    }
    clear_call(turn->actions);
    turn->actions->next++;
    turn_goto(turn, STATE_GATING);
}

// The reason may quote an argument, which must not come back as an order.
static void tell_refusal(Turn *turn, Outcome outcome, const char *reason) {
    Buffer result = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    buffer_addf(&result, "Not done (%s): ", outcome_name(outcome));
    document_sanitize(turn->engine->settings, str(reason), &result, &removed);
    buffer_add(&result, STR(". Do not try it again; tell the user."));
    finish_call(turn, result.data, NULL);
    strings_free(&removed);
    buffer_free(&result);
}

static void refuse_call(Turn *turn, Outcome outcome, const char *reason) {
    record_call(turn, current(turn), outcome, reason);
    tell_refusal(turn, outcome, reason);
}

static size_t result_tokens(const Turn *turn) {
    return budget_for_result(turn, size_max(turn->actions->awaited, 1));
}

static void report_output(Turn *turn, bool failed, Str output) {
    const GatedCall *call = current(turn);
    char *source = failed ? xformat("the error of %s", call->name) : gated_source(call);
    Buffer result = buffer_make(BUFFER_DERIVED);
    if (failed) {
        const Str first_line = str_slice(output, 0, str_find(output, STR("\n")));
        turn_say(turn, EVENT_NOTICE, "%s failed: %.*s", call->name, STR_ARGS(first_line));
        buffer_add(&result, STR("It failed.\n"));
    }
    if (call->tool->traits.reads_files)
        grants_lapse(&turn->chat->grants);
    if (output.length)
        input_result(turn, source, output, result_tokens(turn), &result);
    finish_call(turn, result.length ? result.data : "Done.", source);
    buffer_free(&result);
    free(source);
}

// A tool's reason may quote a file or a page, so it passes the document guard.
static void report_refusal(Turn *turn, Str why) {
    Buffer result = buffer_make(BUFFER_DERIVED);
    buffer_add(&result, STR("Not done (blocked).\n"));
    input_result(turn, "the reason", why, result_tokens(turn), &result);
    finish_call(turn, result.data, NULL);
    buffer_free(&result);
}

static void overturn(Turn *turn, Str why) {
    char *reason = str_copy(why);
    Error error = {0};
    Verdict verdict = gated_verdict(current(turn), reason);
    record_prepare(turn, &verdict);
    verdict.id = turn->actions->verdict;
    verdict.outcome = OUTCOME_BLOCKED;
    if (verdict_overturn(turn->engine->store, verdict.id, reason, &error))
        record_announce(turn, &verdict);
    else
        turn_fail(turn, "%s", error.message);
    report_refusal(turn, why);
    error_clear(&error);
    free(reason);
}

static void on_action_done(void *context, ActionStatus status, Str output) {
    Turn *turn = context;
    turn->actions->running = NULL;
    turn->end.ends_chat = turn->end.ends_chat || status == ACTION_END_CHAT;
    if (status == ACTION_UNSAFE)
        overturn(turn, output);
    else
        report_output(turn, status == ACTION_FAILED, output);
}

static void run_call(Turn *turn, Consent consent, const char *reason) {
    Actions *actions = turn->actions;
    const GatedCall *call = current(turn);
    cJSON *evidence = gated_evidence(turn, call);
    char *evidence_text = cJSON_PrintUnformatted(evidence);
    Verdict verdict = gated_verdict(call, reason);
    verdict.evidence = evidence_text;
    record_prepare(turn, &verdict);

    Error error = {0};
    Approval *approval = approval_make(actions->plan, consent, &verdict, &error);
    actions->plan = NULL;
    if (approval) {
        actions->verdict = verdict.id;
        record_announce(turn, &verdict);
        turn_say(turn, EVENT_PROGRESS, "running %s", call->name);
        const size_t room = (size_t)((double)result_tokens(turn) * bytes_per_token);
        actions->running = action_run(approval, room, on_action_done, turn);
    } else {
        turn_fail(turn, "%s did not run: %s", call->name, error.message);
    }
    error_clear(&error);
    free(evidence_text);
    cJSON_Delete(evidence);
}

// Runs the call, or says why it could not be planned.
static void follow_leave(Turn *turn, Leave leave) {
    Actions *actions = turn->actions;
    GatedCall *call = current(turn);
    call->had_leave = true;
    if (actions->plan) {
        run_call(turn, leave.consent, leave.reason);
    } else if (actions->failure == ACTION_UNSAFE) {
        record_call(turn, call, OUTCOME_BLOCKED, actions->why.message);
        report_refusal(turn, str(actions->why.message));
    } else {
        record_call(turn, call, leave.consent == CONSENT_USER ? OUTCOME_APPROVED : OUTCOME_ALLOWED,
                    leave.reason);
        report_output(turn, true, str(actions->why.message));
    }
}

static void decline_unattended(Turn *turn, const GatedCall *call) {
    char *reason = consent_explain_refusal(call);
    refuse_call(turn, OUTCOME_DECLINED, reason);
    free(reason);
}

static void ask_user(Turn *turn, const GatedCall *call) {
    Actions *actions = turn->actions;
    const Preview *preview = actions->plan ? plan_preview(actions->plan) : NULL;
    const Offer offer = consent_offer(turn, call, preview);
    actions->trust = offer >= OFFER_TRUST ? chat_describe_trust(turn->chat) : NULL;
    current(turn)->was_asked = true;
    actions->question = (Question){
        .name = call->name,
        .decision = &call->decision,
        .arguments = call->traced.items,
        .argument_count = call->traced.count,
        .typed = turn->request.message.data,
        .effect = preview ? preview->effect : NULL,
        .diff = preview ? preview->diff : NULL,
        .failure = actions->why.message,
        .warning = gated_warning(call),
        .offer = offer,
        .trust = actions->trust,
    };
    turn_emit(turn, (Event){.kind = EVENT_QUESTION, .question = &actions->question});
}

// Why a call cannot work may tell what a file holds, or that it exists. So that needs the same
// leave as the call, unless the user asked for this very file.
static bool may_hear_failure(const GatedCall *call) {
    const ToolTraits *traits = &call->tool->traits;
    return !(traits->reads_files || traits->path_argument) ||
           (call->decision.intent == INTENT_ASKED && !call->decision.needs_dialog);
}

static void seek_consent(Turn *turn, const GatedCall *call) {
    const Actions *actions = turn->actions;
    const Leave leave = consent_find(turn, call, &actions->calls);
    if (leave.reason) {
        follow_leave(turn, leave);
    } else if (!actions->plan && may_hear_failure(call)) {
        record_call(turn, call, OUTCOME_BLOCKED, actions->why.message);
        report_refusal(turn, str(actions->why.message));
    } else if (turn->request.unattended) {
        decline_unattended(turn, call);
    } else {
        ask_user(turn, call);
    }
}

static void keep_for_review(const Turn *turn, const GatedCall *call) {
    Chat *chat = turn->chat;
    calls_free(&chat->reviewable);
    calls_add(&chat->reviewable, call->form, str(call->name), str(call->arguments));
    free(chat->reviewable_message);
    chat->reviewable_message = str_copy(turn->request.message);
    free(chat->reviewable_words);
    chat->reviewable_words = str_copy(turn->request.own_words);
}

void actions_take_next(Turn *turn) {
    Actions *actions = turn->actions;
    if (turn->end.ends_chat || actions->next == actions->calls.count) {
        const bool goes_on = actions->awaited > 0 && !turn->end.ends_chat;
        actions->awaited = 0;
        turn->rounds += goes_on;
        turn_goto(turn, goes_on ? STATE_REQUESTING : STATE_ENDING);
        return;
    }
    GatedCall *call = current(turn);
    gated_refresh(turn, call);
    if (call->decision.action == GATE_BLOCK) {
        if (call->decision.blocked_as_unasked)
            keep_for_review(turn, call);
        refuse_call(turn, OUTCOME_BLOCKED, call->decision.reason);
        return;
    }
    actions->plan = plan_make(turn->engine->toolbox, call->tool, &call->decision, &actions->failure,
                              &actions->why);
    seek_consent(turn, call);
}

void actions_answer(Turn *turn, Answer answer, const char *reason) {
    Actions *actions = turn->actions;
    if (!actions->question.name || turn->state != STATE_GATING)
        return;
    actions->answer = answer;
    actions->denial = str_trim(str(reason)).length ? xformat(": %s", reason) : xstrdup("");
    turn_goto(turn, STATE_ANSWERED);
}

static void deny_call(Turn *turn, const char *denial) {
    char *for_user = xformat("you said no%s", denial);
    char *for_model = xformat("the user said no%s", denial);
    record_call(turn, current(turn), OUTCOME_DECLINED, for_user);
    tell_refusal(turn, OUTCOME_DECLINED, for_model);
    free(for_model);
    free(for_user);
}

void actions_follow_answer(Turn *turn) {
    const Actions *actions = turn->actions;
    if (actions->answer == ANSWER_DENY) {
        deny_call(turn, actions->denial);
        return;
    }
    Error error = {0};
    const char *reason =
        consent_take_answer(turn, current(turn), actions->question.offer, actions->answer, &error);
    if (reason)
        follow_leave(turn, (Leave){CONSENT_USER, reason});
    else
        turn_fail(turn, "%s", error.message);
    error_clear(&error);
}
