#include "ui/chat/rewind.h"

#include "chat/context.h"
#include "ui/chat/input/composer.h"
#include "ui/widget/pastes.h"

typedef struct {
    RowId id;
    char *text;
    bool has_pastes;
} Wanted;

static bool take_text(void *context, const Message *message) {
    Wanted *wanted = context;
    if (message->id == wanted->id)
        *wanted = (Wanted){message->id, xstrdup(message->text), message->own_words != NULL};
    return !wanted->text;
}

void rewind_to(ChatScreen *screen, RowId message) {
    Store *store = session_store(&screen->session);
    const RowId conversation = chat_conversation(screen->session.chat);
    Wanted wanted = {.id = message};
    Error error = {0};
    if (messages_list(store, conversation, NEWEST_FIRST, take_text, &wanted, &error) &&
        chat_rewind(screen->session.chat, message, &error) && chat_screen_replay(screen, &error)) {
        chat_screen_add(screen, note_new(TONE_GOOD, "rewound", "/branches leads back"));
        if (wanted.has_pastes)
            pastes_add(&screen->composer.editor.pastes, str(wanted.text));
        composer_give_back(screen, str(wanted.text));
    } else {
        chat_screen_complain(screen, &error);
    }
    free(wanted.text);
}
