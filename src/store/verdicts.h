// What the guards decided, and each attempt of the format guard. Strings may be NULL.
#pragma once

#include <cJSON.h>

#include "schema/schema.h"
#include "store/conversations.h"
#include "json/attempt.h"

typedef enum {
    GUARD_TOOL,
    GUARD_ACTION,
    GUARD_LEAK,
    GUARD_DOCUMENT,
    GUARD_FORMAT,
    GUARD_DRAFT
} Guard;
enum { GUARD_COUNT = GUARD_DRAFT + 1 };

typedef enum {
    OUTCOME_ALLOWED,
    OUTCOME_APPROVED,
    OUTCOME_DECLINED,
    OUTCOME_BLOCKED,
    OUTCOME_WITHHELD,
    OUTCOME_CLEARED,
    OUTCOME_RELEASED,
    OUTCOME_SANITIZED,
    OUTCOME_VALID,
    OUTCOME_CLEANED,
    OUTCOME_REPAIRED,
    OUTCOME_FLAGGED,
} Outcome;
enum { OUTCOME_COUNT = OUTCOME_FLAGGED + 1 };

typedef struct {
    RowId id, conversation;
    RowId message; // the assistant message that it is about, or else the user's
    int64_t time;
    Guard guard;
    Outcome outcome;
    const char *subject; // the tool, marker, document or file; "reply" or "reasoning"; "value"
    const char *reason, *model;
    const char *typed;   // the user's message
    const char *setting; // JSON pointer of the setting that decided
    // A JSON object. For a call: form, intent, risk, arguments, origins {argument: words} and
    // checks [{passed, text}]. For a leak: layer, persona, and the match's start and end in
    // `withheld`. For a document: removed [...]. For a value: schema. For a file of a draft:
    // workspace, change and remark.
    const char *evidence;
    const char *withheld;  // never read back with the rest: see verdict_withheld
    const char *client;    // the proxy's client that it is about, or NULL
    bool was_asked;        // the user got a dialog about it
    size_t judge_requests; // that it took
} Verdict;

typedef bool VerdictVisitor(void *context, const Verdict *verdict);
typedef bool AttemptVisitor(void *context, const Attempt *attempt);

// Zeroed, it lets all through.
typedef struct {
    unsigned guards, outcomes; // sets, with a bit for each value
    const char *model, *client;
    int64_t since;
    RowId conversation;
    const char *text; // words in the subject, the reason or the user's message
} VerdictFilter;

typedef LIST(RowId) RowIds;

extern const char *const guard_names[GUARD_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];

const char *guard_name(Guard guard);
const char *outcome_name(Outcome outcome);
// The set of those that the guard can give.
unsigned guard_outcomes(Guard guard);
// FAULT_NONE for NULL.
FaultKind failure_named(const char *name);
// What a call was about: its path if it has one, else its first argument if that is text. NULL for
// other verdicts. The caller frees it.
char *verdict_object(const Verdict *verdict);
// The form that `log --json` and `ask --json` print. The caller deletes it.
cJSON *verdict_json(const Verdict *verdict);

// Fills in the id and the time. A verdict that lets an action run is on the disk when this returns.
bool verdict_add(Store *store, Verdict *verdict, Error *error);
// The same for several, all or none.
bool verdicts_add(Store *store, Verdict *verdicts, size_t count, Error *error);
// Makes approved changes declined, since they could not be applied after all.
bool verdicts_withdraw(Store *store, const Verdict *verdicts, size_t count, const char *reason,
                       Error *error);
// A format verdict and its attempts, together. With a NULL `verdict`, the attempts of a turn that
// ended before there was one.
bool attempts_add(Store *store, Verdict *verdict, RowId message, const Attempt *attempts,
                  size_t count, Error *error);
// For a call that was let through, and that the tool itself then refused as unsafe.
bool verdict_overturn(Store *store, RowId id, const char *reason, Error *error);

// Counts a request of the proxy as a turn. A stored reply to the user counts by itself.
bool turn_count_add(Store *store, const char *model, const char *client, Error *error);

// Oldest first.
bool verdicts_of_conversation(Store *store, RowId conversation, VerdictVisitor *visit,
                              void *context, Error *error);
// Appends the ids of those that pass the filter, oldest first.
bool verdicts_find(Store *store, const VerdictFilter *filter, RowIds *ids, Error *error);
// Visits the last `limit` that pass the filter, or all for 0, oldest first.
bool verdicts_list(Store *store, const VerdictFilter *filter, size_t limit, VerdictVisitor *visit,
                   void *context, Error *error);
// Appends the name of every model that has a verdict, in order.
bool verdicts_models(Store *store, Strings *models, Error *error);
// That there is no such verdict is an error.
bool verdict_get(Store *store, RowId id, VerdictVisitor *visit, void *context, Error *error);
// The text that the verdict kept from the user, for the caller to free. That there is none is an
// error.
char *verdict_withheld(Store *store, RowId id, Error *error);
// In the order they were made.
bool attempts_list(Store *store, RowId verdict, AttemptVisitor *visit, void *context, Error *error);
