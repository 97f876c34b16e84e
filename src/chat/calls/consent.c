#include "chat/calls/consent.h"

#include "chat/trust.h"

// A read or a sandboxed command, unless the user's rule asks for a dialog each time.
static bool is_within_trust(const GatedCall *call) {
    return call->tool->traits.reads_files && call->decision.risk != RISK_HIGH &&
           (call->decision.on_draft || !call->tool->traits.changes_files) &&
           !call->target.is_private && !call->decision.needs_dialog;
}

static bool is_plain_read(const GatedCall *call) {
    return is_within_trust(call) && !call->decision.on_draft && !call->target.is_hidden;
}

static bool is_allowed_by_option(const Turn *turn, const GatedCall *call) {
    const Strings *allowed = turn->request.allowed;
    return allowed && strings_has(allowed, str(call->name)) &&
           call->decision.intent == INTENT_ASKED && !call->decision.needs_dialog;
}

// The model has had this file's text in this turn, so editing the draft shows it nothing new.
static bool edits_known_file(const GatedCall *call, const GatedCalls *earlier) {
    if (!call->decision.on_draft || !call->target.path || !is_within_trust(call))
        return false;
    for (size_t i = 0; i < earlier->count; i++) {
        const GatedCall *other = earlier->items[i];
        if (other->had_leave && other->tool->traits.reads_files &&
            str_is(str(other->target.path), call->target.path))
            return true;
    }
    return false;
}

Leave consent_find(const Turn *turn, const GatedCall *call, const GatedCalls *earlier) {
    const Grants *grants = &turn->chat->grants;
    if (call->decision.action == GATE_RUN)
        return (Leave){CONSENT_NONE, call->decision.reason};
    if (is_within_trust(call) && chat_trust(turn->chat) != TRUST_NONE)
        return (Leave){CONSENT_TRUST, "you trust this workspace"};
    if (edits_known_file(call, earlier))
        return (Leave){CONSENT_TRUST, "you let the model read this file"};
    if (is_plain_read(call) && grants->reading)
        return (Leave){CONSENT_GRANT, "you gave --allow-read"};
    if (!call->decision.needs_dialog && strings_has(&grants->tools, str(call->name)))
        return (Leave){CONSENT_GRANT, "you allowed this for the conversation"};
    if (is_allowed_by_option(turn, call))
        return (Leave){CONSENT_USER, "you asked for it, and gave --allow"};
    return (Leave){CONSENT_NONE, NULL};
}

bool consent_may_explain(const Turn *turn, const GatedCall *call) {
    const Decision *decision = &call->decision;
    // These are decided before any path is looked at, or by the user's words alone.
    if (!call->tool || !call->tool->traits.path_argument || !decision->arguments ||
        decision->is_slip || (decision->on_draft && decision->blocked_as_unasked))
        return true;
    return decision->intent == INTENT_ASKED || turn->chat->grants.reading ||
           chat_trust(turn->chat) != TRUST_NONE;
}

char *consent_explain_refusal(const GatedCall *call) {
    if (call->decision.intent == INTENT_ASKED && !call->decision.needs_dialog)
        return xformat("it needs a yes; give --allow %s", call->name);
    return xformat("%s, and nobody is there to ask", call->decision.reason);
}

Offer consent_offer(const Turn *turn, const GatedCall *call, const Preview *preview) {
    if (is_within_trust(call))
        return chat_may_trust_for_good(turn->chat) ? OFFER_LASTING_TRUST : OFFER_TRUST;
    return preview && preview->grantable_tool && !call->decision.needs_dialog ? OFFER_TOOL
                                                                              : OFFER_NOTHING;
}

const char *consent_take_answer(Turn *turn, const GatedCall *call, Offer offer, Answer answer,
                                Error *error) {
    if (answer == ANSWER_TRUST && offer == OFFER_LASTING_TRUST)
        return chat_set_trust(turn->chat, TRUST_FOR_GOOD, error)
                   ? "you trusted this workspace for good"
                   : NULL;
    if (answer != ANSWER_GRANT || offer == OFFER_NOTHING)
        return "you allowed it once";
    if (offer == OFFER_TOOL) {
        strings_add(&turn->chat->grants.tools, str(call->name));
        return "you allowed it for this conversation";
    }
    return chat_set_trust(turn->chat, TRUST_CONVERSATION, error)
               ? "you trusted this workspace for this conversation"
               : NULL;
}
