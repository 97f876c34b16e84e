// /trust: shows, gives or ends trust in the workspace.
#include "chat/trust.h"

#include "ui/chat/commands/slash.h"

static const struct {
    const char *argument, *title;
} levels[] = {
    [TRUST_NONE] = {"off", "not trusted"},
    [TRUST_CONVERSATION] = {"on", "trusted for this conversation"},
    [TRUST_FOR_GOOD] = {"always", "trusted for good"},
};

static bool set_trust(Chat *chat, const char *argument, Error *error) {
    for (Trust trust = TRUST_NONE; trust <= TRUST_FOR_GOOD; trust++)
        if (strcmp(argument, levels[trust].argument) == 0)
            return chat_set_trust(chat, trust, error);
    return FAIL(error, "/trust takes on (for this conversation), always or off");
}

bool slash_trust(ChatScreen *screen, const char *argument, Error *error) {
    Chat *chat = screen->session.chat;
    if (*argument && !set_trust(chat, argument, error))
        return false;
    const Trust trust = chat_trust(chat);
    char *scope = chat_describe_trust(chat);
    char *text = trust == TRUST_NONE ? xformat("/trust on %s", scope)
                                     : xformat("this %s; /trust off ends it", scope);
    chat_screen_add(screen, note_new(TONE_GOOD, levels[trust].title, text));
    free(text);
    free(scope);
    return true;
}
