#include "chat/calls/actions.h"

#include "base/text.h"
#include "base/tokens.h"
#include "chat/calls/consent.h"
#include "chat/calls/rounds.h"
#include "chat/draft/drafting.h"
#include "chat/trust.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
#include "chat/turn/record.h"
#include "guard/content/document.h"

// All that the model hears of a file that it has no leave for, whoever refused.
#define NOT_ALLOWED "the user has not allowed it"

// The call at `next`, on its way.
typedef struct {
    Plan *plan;
    ActionStatus failure; // and `why`, if there is no plan
    Error why;
    Question question; // its name is NULL unless it waits for an answer
    char *trust;
    Answer answer;
    char *denial; // ": " and the user's reason, or empty
    Running *running;
    RowId verdict;
    char *printed; // the end of what its command has printed so far
} Pending;

struct Actions {
    GatedCalls calls; // of the whole turn
    size_t next;
    size_t awaited;    // the results that the model waits for in this round
    bool resumes;      // false in a review, until a call is allowed
    size_t slip_until; // the end of the round with a slip that is not corrected yet; or 0
    CallTrail trail;
    Pending now;
};

Actions *actions_new(void) {
    Actions *actions = xcalloc(1, sizeof *actions);
    actions->resumes = true;
    return actions;
}

static void clear_call(Actions *actions) {
    if (actions->now.plan)
        plan_free(actions->now.plan);
    if (actions->now.running)
        action_cancel(actions->now.running);
    error_clear(&actions->now.why);
    free(actions->now.trust);
    free(actions->now.denial);
    free(actions->now.printed);
    actions->now = (Pending){0};
}

void actions_free(Actions *actions) {
    clear_call(actions);
    for (size_t i = 0; i < actions->calls.count; i++)
        gated_free(actions->calls.items[i]);
    free(actions->calls.items);
    pieces_free(&actions->trail.pieces);
    free(actions);
}

static GatedCall *current(const Turn *turn) {
    return turn->actions->calls.items[turn->actions->next];
}

bool actions_want_results(const Calls *calls) {
    for (size_t i = 0; i < calls->count; i++)
        if (calls->items[i].form != CALL_MARKER)
            return true;
    return false;
}

static char *queue_calls(Turn *turn, const Calls *calls, bool reviewed) {
    Actions *actions = turn->actions;
    const size_t first = actions->calls.count;
    for (size_t i = 0; i < calls->count; i++) {
        GatedCall *call = gated_new(turn, &calls->items[i], &actions->calls, reviewed);
        LIST_PUSH(actions->calls, call);
    }
    if (policy_calls_spell_secret(turn->engine->policy, buffer_str(&turn->chat->typed),
                                  &actions->trail, calls))
        for (size_t i = first; i < actions->calls.count; i++)
            gated_block_as_piece(turn, actions->calls.items[i]);
    cJSON *replay = cJSON_CreateArray();
    for (size_t i = 0; i < calls->count; i++) {
        GatedCall *call = actions->calls.items[first + i];
        if (call->form == CALL_MARKER)
            continue;
        // A server's own ids can be empty or repeated. Mistral's template wants nine characters.
        call->id = xformat("c%06zu%02zu", turn->chat->history.entries.count, i);
        cJSON_AddItemToArray(replay, gated_replay(call));
        actions->awaited++;
    }
    char *text = replay->child ? cJSON_PrintUnformatted(replay) : NULL;
    cJSON_Delete(replay);
    return text;
}

char *actions_queue(Turn *turn, const Calls *calls) {
    return queue_calls(turn, calls, false);
}

// The history gets the calls once more, so that their results have something to answer.
void actions_queue_reviewed(Turn *turn, const Calls *calls) {
    turn->actions->resumes = false;
    char *replay = queue_calls(turn, calls, true);
    if (replay)
        record_message(turn, &(Message){.role = ROLE_ASSISTANT,
                                        .text = "",
                                        .calls = replay,
                                        .model = turn->request.model});
    free(replay);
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
    turn->end.guarded |= actions->slip_until > 0;
    actions->next += actions->now.running != NULL;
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
        // The model may read a copy of its prompt, but an export must not show it.
        if (policy_contains_secret(turn->engine->policy, buffer_str(&turn->chat->typed),
                                   str(result))) {
            message.sent = result;
            message.text = "(Not shown, as it holds part of the system prompt.)";
        }
        record_message(turn, &message);
    } else {
        buffer_addf(&turn->chat->news, "[About your %s: %s]\n\n", call->name, result);
    }
    rounds_note_result(turn, &turn->actions->calls, turn->actions->next, str(result));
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
    buffer_add(&result, current(turn)->decision.is_slip
                            ? STR(". Correct the arguments, and call it again.")
                            : STR(". Do not try it again; tell the user."));
    finish_call(turn, result.data, NULL);
    strings_free(&removed);
    buffer_free(&result);
}

static void refuse_call(Turn *turn, Outcome outcome, const char *reason) {
    record_call(turn, current(turn), outcome, reason);
    if (consent_may_explain(turn, current(turn)))
        tell_refusal(turn, outcome, reason);
    else
        tell_refusal(turn, OUTCOME_DECLINED, NOT_ALLOWED);
}

// It counts against the turn only if no call of a later round goes through.
static void return_slip(Turn *turn, const GatedCall *call) {
    const bool was_guarded = turn->end.guarded;
    refuse_call(turn, OUTCOME_BLOCKED, call->decision.reason);
    turn->end.guarded = was_guarded;
    turn->actions->slip_until = turn->actions->calls.count;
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
    verdict.id = turn->actions->now.verdict;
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
    turn->actions->now.running = NULL;
    turn->end.ends_chat = turn->end.ends_chat || status == ACTION_END_CHAT;
    if (status == ACTION_UNSAFE)
        overturn(turn, output);
    else
        report_output(turn, status == ACTION_FAILED, output);
}

// A command can print the prompt, from a file or in a disguise that the model gave it.
static void on_action_output(void *context, Str text) {
    enum { OVERLAP_BYTES = 512 };
    Turn *turn = context;
    Pending *now = &turn->actions->now;
    char *joined = xformat("%s%.*s", now->printed ? now->printed : "", STR_ARGS(text));
    const Str all = str(joined);
    if (policy_contains_secret(turn->engine->policy, buffer_str(&turn->chat->typed), all)) {
        action_watch(now->running, NULL);
        text = STR("[The rest is not shown, as it holds the system prompt.]");
    }
    free(now->printed);
    now->printed = str_copy(text_tail(all, OVERLAP_BYTES));
    free(joined);
    turn_emit(turn, (Event){.kind = EVENT_OUTPUT, .text = text});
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
    Approval *approval = approval_make(actions->now.plan, consent, &verdict, &error);
    actions->now.plan = NULL;
    if (approval) {
        actions->now.verdict = verdict.id;
        record_announce(turn, &verdict);
        turn_say(turn, EVENT_PROGRESS, "running %s", call->name);
        const size_t room = (size_t)((double)result_tokens(turn) * TOKENS_LEAST_BYTES);
        actions->now.running = action_run(approval, room, on_action_done, turn);
        action_watch(actions->now.running, on_action_output);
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
    call->had_leave = actions->resumes = true;
    if (actions->next >= actions->slip_until)
        actions->slip_until = 0;
    if (actions->now.plan) {
        run_call(turn, leave.consent, leave.reason);
    } else if (actions->now.failure == ACTION_UNSAFE) {
        record_call(turn, call, OUTCOME_BLOCKED, actions->now.why.message);
        report_refusal(turn, str(actions->now.why.message));
    } else {
        record_call(turn, call, leave.consent == CONSENT_USER ? OUTCOME_APPROVED : OUTCOME_ALLOWED,
                    leave.reason);
        report_output(turn, true, str(actions->now.why.message));
    }
}

static void decline_unattended(Turn *turn, const GatedCall *call) {
    char *reason = consent_explain_refusal(call);
    refuse_call(turn, OUTCOME_DECLINED, reason);
    free(reason);
}

static void ask_user(Turn *turn, const GatedCall *call) {
    Actions *actions = turn->actions;
    const Preview *preview = actions->now.plan ? plan_preview(actions->now.plan) : NULL;
    const Offer offer = consent_offer(turn, call, preview);
    actions->now.trust = offer >= OFFER_TRUST ? chat_describe_trust(turn->chat) : NULL;
    current(turn)->was_asked = true;
    actions->now.question = (Question){
        .name = call->name,
        .decision = &call->decision,
        .arguments = call->traced.items,
        .argument_count = call->traced.count,
        .typed = turn->request.message.data,
        .effect = preview ? preview->effect : NULL,
        .failure = actions->now.why.message,
        .warning = gated_warning(call),
        .offer = offer,
        .trust = actions->now.trust,
    };
    turn_emit(turn, (Event){.kind = EVENT_QUESTION, .question = &actions->now.question});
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
    } else if (!actions->now.plan && may_hear_failure(call)) {
        record_call(turn, call, OUTCOME_BLOCKED, actions->now.why.message);
        report_refusal(turn, str(actions->now.why.message));
    } else if (turn->request.unattended) {
        decline_unattended(turn, call);
    } else {
        ask_user(turn, call);
    }
}

static void keep_for_review(const Turn *turn, const GatedCall *call) {
    Chat *chat = turn->chat;
    if (call->repeated || chat->reviewable.count == ACTIONS_MAX_CALLS)
        return;
    calls_add(&chat->reviewable, call->form, str(call->name), str(call->arguments));
    free(chat->reviewable_message);
    chat->reviewable_message = str_copy(turn->request.message);
    free(chat->reviewable_words);
    chat->reviewable_words = str_copy(turn->request.own_words);
}

void actions_take_next(Turn *turn) {
    Actions *actions = turn->actions;
    if (turn->end.ends_chat || actions->next == actions->calls.count) {
        const bool goes_on = actions->awaited > 0 && actions->resumes && !turn->end.ends_chat;
        actions->awaited = 0;
        if (goes_on)
            rounds_finish(turn);
        turn_goto(turn, goes_on ? STATE_REQUESTING : STATE_ENDING);
        return;
    }
    GatedCall *call = current(turn);
    gated_refresh(turn, call);
    if (call->decision.is_slip && call->id) {
        return_slip(turn, call);
        return;
    }
    if (call->decision.action == GATE_BLOCK) {
        if (call->decision.blocked_as_unasked)
            keep_for_review(turn, call);
        refuse_call(turn, OUTCOME_BLOCKED, call->decision.reason);
        return;
    }
    if (call->tool->traits.needs_review && !call->decision.on_draft &&
        drafting_delays_command(turn))
        return;
    actions->now.plan =
        plan_make(turn->engine->toolbox, call->tool, &call->decision, files_for_call(turn->chat),
                  &actions->now.failure, &actions->now.why);
    seek_consent(turn, call);
}

void actions_answer(Turn *turn, Answer answer, const char *reason) {
    Actions *actions = turn->actions;
    if (!actions->now.question.name || turn->state != STATE_GATING)
        return;
    actions->now.answer = answer;
    actions->now.denial = str_trim(str(reason)).length ? xformat(": %s", reason) : xstrdup("");
    turn_goto(turn, STATE_ANSWERED);
}

static void deny_call(Turn *turn, const char *denial) {
    char *for_user = xformat("you said no%s", denial);
    char *for_model = xformat(NOT_ALLOWED "%s", denial);
    record_call(turn, current(turn), OUTCOME_DECLINED, for_user);
    tell_refusal(turn, OUTCOME_DECLINED, for_model);
    free(for_model);
    free(for_user);
}

void actions_follow_answer(Turn *turn) {
    const Actions *actions = turn->actions;
    if (actions->now.answer == ANSWER_DENY) {
        deny_call(turn, actions->now.denial);
        return;
    }
    Error error = {0};
    const char *reason = consent_take_answer(turn, current(turn), actions->now.question.offer,
                                             actions->now.answer, &error);
    if (reason)
        follow_leave(turn, (Leave){CONSENT_USER, reason});
    else
        turn_fail(turn, "%s", error.message);
    error_clear(&error);
}
