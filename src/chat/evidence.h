// Turns what a guard found into a verdict for the log, in the same way for the chat and the proxy.
#pragma once

#include "chat/conversation/origin.h"
#include "completion/guarded_completion.h"

// A verdict that is not yet logged. Whoever gets it deletes `evidence` and frees `text`, to which
// the verdict may point.
typedef struct {
    Verdict verdict;
    cJSON *evidence;
    char *text;
} NewVerdict;

NewVerdict verdict_of_removals(const char *document, const Strings *removed);
// The report must have a finding.
NewVerdict verdict_of_leak(const char *subject, const LeakReport *report);
// For a result with `server_message_leaked`.
LeakReport report_of_server_error(const GuardedResult *result);
// The loop must be settled.
NewVerdict verdict_of_value(const Repair *repair);

// It points into its arguments, and has no outcome yet.
Verdict verdict_of_call(const Call *call, const Decision *decision, const char *reason);
cJSON *evidence_of_call(CallForm form, const Decision *decision, const TracedArguments *traced);
// The name of a tool that does not exist is the model's own text. The caller frees the safe form.
char *tame_tool_name(const Policy *policy, Str typed, const char *name);
// What a dialog warns of for any tool, or NULL.
const char *decision_warning(const Decision *decision);

// Whether the user's next message may be an answer to this reply.
bool reply_ends_in_question(Str reply);
