// The state that the parts of the chat screen share.
#pragma once

#include "document/source.h"
#include "os/child.h"
#include "tools/command/job.h"
#include "ui/approval/dialog.h"
#include "ui/approval/review_view.h"
#include "ui/chat/screen.h"
#include "ui/chat/session.h"
#include "ui/transcript/note.h"
#include "ui/transcript/transcript.h"
#include "ui/widget/menu.h"
#include "ui/widget/picker.h"

// What is being typed.
typedef struct {
    Editor editor;
    Menu menu;
    Strings history; // while the user goes through it: their draft is its last item
    size_t history_at;
    Strings unmasked; // what was entered in this run with credentials, which the log lacks
    size_t width;     // of the text, as last drawn
    Timer saving;
} Composer;

// What goes with the next message.
typedef struct {
    Attachments ready;
    size_t sending; // the first so many of them went with the turn that is under way
    Strings paths;  // read one at a time, from `next` on
    size_t next;
    SourceReading *reading;
    Child *clipboard;
    char *name; // of what is being read
    const char *encoding;
    RowId conversation; // the one that the folders belong to
} Attaching;

// What the editor's text will replace.
typedef enum { EDITING_NOTHING, EDITING_MESSAGE, EDITING_REPLY, EDITING_SUMMARY } Editing;

// What waits to be sent, and how.
typedef struct {
    Strings queue;
    Attaching attaching;
    bool has_mentions;        // the files that the first queued message names are attached
    Sampling sampling;        // of this conversation
    Sampling chosen_sampling; // what a new one starts with
    Schema *schema;
    bool in_parts; // the attachments are too long, and the user was told what Enter will do
    Editing editing;
    bool follows_turn; // a turn has been taken since the conversation was opened
} Outbox;

// The user's own commands.
typedef struct {
    bool is_typed;   // the "!" at the editor's start was typed, not pasted
    Strings history; // the lines that were entered as commands
    char *line;      // of the last one that ran
    Job *job;        // NULL unless it is running
} Shell;

typedef enum { SENDING_NOTHING, SENDING_NEW, SENDING_REPLACEMENT } Sending;

// The turn under way, as the screen shows it.
typedef struct {
    Sending sending; // until the engine has taken the message
    char *message;   // as it was typed, to give back if it cannot be sent; or NULL
    TranscriptEntry *reply, *reasoning; // in the transcript; NULL until they have text
    TranscriptEntry *output;            // of the command that is running; NULL until it has text
    size_t held, received;              // bytes of the reply
    int64_t waiting_since, first_token_at, reasoning_since;
    char *progress;
    RowId last_verdict;
    TranscriptEntry *last_verdict_note;
    const Question *question;
    Dialog *dialog; // NULL while the question waits behind a half-typed message
    Review *review;
    ReviewView *review_view; // the same for the review
    bool rewinds; // it takes files back, and then the conversation goes to `rewind_target`
    char *undone; // what it took back
    Timer tick;
} LiveTurn;

static inline bool live_turn_waits(const LiveTurn *turn) {
    return turn->question || turn->review;
}

typedef struct Copying Copying;
typedef struct Erasure Erasure;

struct ChatScreen {
    Terminal *terminal; // NULL unless it is running
    Guide guide;
    Session session;
    Transcript transcript;
    Composer composer;
    Outbox outbox;
    Shell shell;
    LiveTurn turn;
    ContextUse context_use;
    double tokens_per_second;  // of the last turn; 0 if unknown
    Connection connection;     // the last result that was reported
    uint64_t connection_cause; // a hash of its error
    Picker *model_picker;      // while it is open
    RowId rewind_target;
    Copying *copying; // while a clipboard program runs
    Erasure *erasure; // while the log is being rewritten
    Timer reconnect, advance;
    // The screen's dispatchers, which its parts reach only through these.
    LoopCallback *on_advance;
    bool (*run_command)(ChatScreen *screen, const char *text);
    bool guide_is_due, wants_demo;
};

const char *chat_screen_workspace(const ChatScreen *screen);
void chat_screen_redraw(ChatScreen *screen);
// Takes the entry.
void chat_screen_add(ChatScreen *screen, TranscriptEntry *entry);
void chat_screen_tell(ChatScreen *screen, const char *format, ...) PRINTF_LIKE(2, 3);
// Shows the error, and clears it.
void chat_screen_complain(ChatScreen *screen, Error *error);
// Shows the session's conversation in place of the transcript.
bool chat_screen_replay(ChatScreen *screen, Error *error);
// Goes to a stored conversation, or with 0 to a new one, and shows it.
bool chat_screen_go_to(ChatScreen *screen, RowId conversation, Error *error);
bool chat_screen_go_to_branch(ChatScreen *screen, RowId last, Error *error);
// Call when the user has changed the prompt or the sampling.
void chat_screen_keep_setup(ChatScreen *screen);
// Something has changed that may let a queued message go. It is looked at from the loop.
void chat_screen_advance(ChatScreen *screen);
// Keeps the spinner and the elapsed time going, unless a question waits. Its context is the screen.
void chat_screen_tick(void *context);
// Call when a turn has been started. `message` is what the user typed for it, or NULL.
void chat_screen_begin_turn(ChatScreen *screen, Sending sending, const char *message);
// The file that an argument names, from the workspace. The caller frees it.
char *chat_screen_path(const ChatScreen *screen, const char *argument);
// Runs a slash command as if it were typed.
void chat_screen_run_command(ChatScreen *screen, const char *name, const char *argument);
