// One turn, from the user's message to EVENT_END. Each state is entered from the event loop, never
// from inside another, so a listener can answer or cancel at any event.
//
//   OPENING ─► (READING_PARTS) ─► REQUESTING ─► REPLIED ─► ENDING
//                                   ▲   ▲         │ │
//                                   │   └─────────┼─┘ a repair
//                                   └─ GATING ◄───┘ calls
//                                       │  ▲
//                                       └─► (ANSWERED) ─► the tool runs
//
// REQUESTING may wait for a summary, or for the cache's warm-up, and is then entered again.
// After a request that was refused, REPLIED may also go back to REQUESTING or READING_PARTS.
#pragma once

#include "chat/conversation/state.h"
#include "chat/turn/thoughts.h"
#include "completion/guarded_completion.h"

typedef enum {
    STATE_OPENING,       // guard the documents, and store the message
    STATE_READING_PARTS, // take notes on the next part of a long document
    STATE_REQUESTING,    // fit the history to the context, and ask the model
    STATE_REPLIED,       // the reply has ended, and the leak guard has decided
    STATE_GATING,        // take the next call
    STATE_ANSWERED,      // the user has answered the dialog
    STATE_RECHECKING,    // /recheck: screen a withheld reply again
    STATE_RECHECKED,
    STATE_COMPACTING, // /compact: only summarise
    STATE_ENDING,
} TurnState;

typedef struct Folders Folders;
typedef struct Input Input;
typedef struct Loading Loading;
typedef struct Parts Parts;
typedef struct Actions Actions;
typedef struct Drafting Drafting;

struct Turn {
    Chat *chat;
    Engine *engine;
    TurnState state;
    LoopCallback *enter_state; // see states.c
    Timer step, stop;
    bool cancelled;

    TurnRequest request; // its texts and model are ours; the attachments are in `input`
    char *earlier;       // the user's last message, if the model answered it with a question
    OwnWords own_words;
    size_t context; // tokens; 0 if nobody knows
    RowId about;    // the message that verdicts are about

    size_t rounds;   // of calls, so far
    size_t estimate; // of the last request's tokens
    bool offered_tools, awaits_warmup, awaits_summary;
    char *continued; // /continue: the reply that the first request goes on with
    bool is_looping; // the model repeats a call to no effect
    GuardedCompletion *reply;
    Thoughts thoughts;
    Loading *loading; // while the context is a guess
    Folders *folders;
    Input *input;
    Parts *parts;
    Actions *actions;
    Drafting *drafting;
    Repair *repair; // in a schema turn
    bool dropped_native_format, stored_attempts;

    TurnEnd end;
    Error error;
};

void turn_goto(Turn *turn, TurnState state);
// Goes to STATE_ENDING. The first failure is the one reported.
void turn_fail(Turn *turn, const char *format, ...) PRINTF_LIKE(2, 3);
// Ends the turn over a reply that did not end well.
void turn_give_up(Turn *turn, const GuardedResult *result);
void turn_cancel(Turn *turn);

// Replaces `reply` with one that is yet to be started. Fills in what the user typed.
void turn_open_reply(Turn *turn, ReplySetup setup, GuardedSink sink);
void turn_close_reply(Turn *turn);

void turn_emit(const Turn *turn, Event event);
// Emits EVENT_NOTICE or EVENT_PROGRESS.
void turn_say(const Turn *turn, EventKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
// Copies them into the request, less any API key.
void turn_set_message(Turn *turn, Str message, Str own_words);
// What the gate may take as the user's request: nothing, unless it was typed.
Str turn_typed(const Turn *turn);
// The request's own words if they differ from its message, else NULL.
const char *turn_quoted_words(const Turn *turn);
