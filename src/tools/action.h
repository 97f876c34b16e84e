// A call on its way to running. The types keep the order: a plan takes the gate's decision, an
// approval takes a plan and commits a verdict, and only an approval runs.
#pragma once

#include "tools/file_session.h"
#include "tools/status.h"
#include "tools/toolbox.h"

typedef struct Plan Plan;
typedef struct Approval Approval;
// An action under way. It frees itself just before it calls back.
typedef struct Running Running;

typedef struct {
    const char *effect;  // such as "moves 48 kB to the trash; /undo brings it back"
    bool grantable_tool; // a `low` tool of the user's own, or an MCP tool
} Preview;

// Looks, and changes nothing. `decision` must not be a block, and it and `files` must outlive the
// plan. With no plan, `*status` is ACTION_FAILED or ACTION_UNSAFE.
Plan *plan_make(Toolbox *toolbox, const Tool *tool, const Decision *decision, FileSession *files,
                ActionStatus *status, Error *error);
const Preview *plan_preview(const Plan *plan);
void plan_free(Plan *plan);

typedef enum {
    CONSENT_NONE,  // enough only if the gate said run
    CONSENT_GRANT, // an earlier answer about this tool, or --allow-read, which shows nothing hidden
    CONSENT_TRUST, // in the workspace, which shows nothing private
    CONSENT_USER,  // the dialog, or --allow
} Consent;

// Takes the plan. Sets the verdict's outcome and commits it. NULL if the consent is not enough or
// the verdict cannot be written.
Approval *approval_make(Plan *plan, Consent consent, Verdict *verdict, Error *error);

// `output` is the result or the reason, in UTF-8 with no NUL, valid only during the call. It has
// yet to pass the document guard. The call never comes from inside action_run.
typedef void ActionDone(void *context, ActionStatus status, Str output);

// Takes the approval. The output keeps within `room` bytes, though a few hundred are always given,
// and says what was left out and how to get it.
Running *action_run(Approval *approval, size_t room, ActionDone *done, void *context);
// More of what a command prints: UTF-8, mostly whole lines. It must not cancel the action.
typedef void ActionOutput(void *context, Str text);
// Has `show` called with the action's context until it is done.
void action_watch(Running *running, ActionOutput *show);
// No callback follows.
void action_cancel(Running *running);
