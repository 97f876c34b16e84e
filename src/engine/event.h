// Events from the engine to a frontend. Pointers are valid only during the callback, except
// `question` and `review`, which last until they are answered. Text has passed the guards but is
// not yet printable.
#pragma once

#include "guard/content/repair.h"
#include "guard/gate/gate.h"
#include "store/verdicts.h"
#include "tools/draft/review.h"

typedef enum { ORIGIN_TYPED, ORIGIN_DOCUMENT, ORIGIN_MODEL } Origin;

typedef struct {
    const char *name;
    Str value; // a string's own text, or else JSON
    Origin origin;
    const char *origin_words; // such as "found in inbox.txt, not typed"
} QuestionArgument;

// What the dialog offers besides "once".
typedef enum {
    OFFER_NOTHING,
    OFFER_TOOL,          // ANSWER_GRANT allows the tool for the conversation
    OFFER_UNTIL_STOPPED, // ANSWER_GRANT allows the tool for as long as the proxy runs
    OFFER_TRUST,         // ANSWER_GRANT trusts the workspace for the conversation
    OFFER_LASTING_TRUST, // and ANSWER_TRUST trusts it for good
} Offer;

// What the dialog shows.
typedef struct {
    const char *name;
    const Decision *decision; // the risk, the intent and the checks
    const QuestionArgument *arguments;
    size_t argument_count;
    const char *typed;
    const char *effect;  // or NULL
    const char *failure; // why it cannot work, which the model hears only if it is allowed; or NULL
    const char *warning; // or NULL
    Offer offer;
    const char *trust; // what trust would allow, if it is offered
} Question;

typedef enum { ANSWER_DENY, ANSWER_ALLOW, ANSWER_GRANT, ANSWER_TRUST } Answer;

typedef enum {
    TURN_DONE,
    TURN_CANCELLED,
    TURN_FAILED,
    TURN_TOO_LONG, // nothing was sent or stored: the message and its documents do not fit
} TurnStatus;

typedef struct {
    TurnStatus status;
    const char *error; // unless it is done: the cause and the way out
    bool guarded; // a guard withheld the reply, blocked or declined a call, or flagged the value
    bool wants_parts;     // it did not fit, and its documents could be read in parts
    bool failed_on_files; // the reply was complete, but applying or undoing failed
    bool ends_chat;       // [[SHUTDOWN]] ran
    const char
        *sources; // the passages of folders that were sent, as FILE:LINES, one a line; or NULL
    const Extraction *extraction; // in a schema turn
    size_t completion_tokens;
    int64_t generating_ms; // from the first token to the last, over all replies of the turn
} TurnEnd;

typedef enum {
    EVENT_STORED,        // the message and its attachments are in the log
    EVENT_REPLY,         // a request went out, and a new reply begins
    EVENT_TEXT,          // `text`: more of the answer
    EVENT_REASONING,     // `text`: more of the reasoning
    EVENT_WAS_REASONING, // this reply's answer so far was reasoning
    EVENT_HELD,          // `held` bytes of the answer wait for the leak guard; 0 when none do
    EVENT_WITHHELD,      // `text`, the fallback, replaces this reply's answer
    EVENT_VERDICT,       // `verdict` was committed; it comes again if the tool then refuses
    EVENT_QUESTION,      // `question` waits for chat_answer
    EVENT_REVIEW,        // `review` of the draft waits for chat_answer_review
    EVENT_UNDONE,        // `text`: what an undo did
    EVENT_ATTEMPT,       // `attempt` of a schema turn was checked
    EVENT_OUTPUT,        // `text`: more of what the running command prints
    EVENT_PROGRESS,      // `text`: what is being waited for, until the next event
    EVENT_NOTICE,        // `text`: something to tell the user, such as that turns were dropped
    EVENT_END,           // `end`: the turn is over, and the chat takes another
} EventKind;

typedef struct {
    EventKind kind;
    Str text;
    size_t held;
    const Verdict *verdict;
    const Question *question;
    Review *review; // the frontend may select among its rows
    const Attempt *attempt;
    const TurnEnd *end;
} Event;

// A listener may call chat_answer or chat_cancel at any event. Only at EVENT_END may it start
// another turn or free the chat. No event comes from inside a call that the frontend made.
typedef void Listener(void *context, const Event *event);
