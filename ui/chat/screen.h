// The full-screen chat.
#pragma once

#include "chat/chat.h"
#include "ui/term/terminal.h"

typedef struct ChatScreen ChatScreen;

// Someone who leads the user through the chat, as the demo does.
typedef struct {
    // The chat waits for a message: once it is connected, and after each turn.
    void (*idle)(void *context, ChatScreen *screen);
    // Enter on an empty draft, while the chat waits for a message. May be NULL.
    void (*next)(void *context, ChatScreen *screen);
    // After the screen has dealt with it. May be NULL.
    void (*event)(void *context, ChatScreen *screen, const Event *event);
    void *context;
} Guide;

// The strings must outlive the screen.
typedef struct {
    EngineOptions engine;
    Sampling sampling;
    const char *encoding; // of attached text that names none, or NULL
    RowId conversation;   // to resume, or 0
    bool resume_latest;
    Guide guide; // zeroed for none. With one, there is no welcome and no /demo.
} ChatScreenOptions;

typedef struct {
    bool wants_demo;
    RowId conversation; // the one that was open, if it is stored
} ChatScreenEnd;

// Opens the engine and the conversation, and leaves the terminal alone. `failure` may be NULL.
ChatScreen *chat_screen_new(Loop *loop, const ChatScreenOptions *options, OpenFailure *failure,
                            Error *error);
// Takes over the terminal until the user leaves. `end` may be NULL.
bool chat_screen_run(ChatScreen *screen, ChatScreenEnd *end, Error *error);
void chat_screen_free(ChatScreen *screen);

// For a guide: its own words in the transcript; a message or a /command in the editor, ready for
// Enter; and a /command carried out at once.
void chat_screen_narrate(ChatScreen *screen, const char *title, const char *text);
void chat_screen_suggest(ChatScreen *screen, const char *draft);
void chat_screen_command(ChatScreen *screen, const char *command);
// What the chat shows from now on stands beside `sent`. NULL ends that.
void chat_screen_compare(ChatScreen *screen, const char *sent);
