// Commands that choose the model's prompt and how it writes.
#include <unistd.h>

#include "chat/context.h"
#include "ui/chat/commands/slash.h"
#include "ui/widget/pager.h"

#define HOTTEST 2.0
enum { MOST_TOKENS = 100000000 };

static bool reopen(ChatScreen *screen, const PromptChoice *prompt, const char *label,
                   const char *text, Error *error) {
    const bool had_greeting = chat_greeting(screen->session.chat);
    if (!session_reopen(&screen->session, prompt, error))
        return false;
    chat_screen_keep_setup(screen);
    if (had_greeting)
        chat_screen_replay(screen, NULL);
    chat_screen_add(screen, note_new(TONE_GOOD, label, text));
    return true;
}

bool slash_system(ChatScreen *screen, const char *argument, Error *error) {
    if (!*argument) {
        pager_show(screen->terminal, "System prompt", str(engine_prompt(screen->session.engine)));
        return true;
    }
    // A mistyped file name must not become the prompt.
    char *path = chat_screen_path(screen, argument);
    const bool is_file =
        access(path, F_OK) == 0 || (!strpbrk(argument, " \n") && strpbrk(argument, "./"));
    const PromptChoice prompt = {.file = is_file ? path : NULL, .text = is_file ? NULL : argument};
    const bool set =
        reopen(screen, &prompt, "system prompt", is_file ? argument : "as typed", error);
    free(path);
    return set;
}

bool slash_reload(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    return reopen(screen, NULL, "reloaded", "the settings and the prompt", error);
}

static bool is_auto(const char *argument) {
    return strcmp(argument, "auto") == 0;
}

static bool confirm_sampling(ChatScreen *screen, const char *label, const char *argument) {
    screen->outbox.chosen_sampling = screen->outbox.sampling;
    chat_screen_keep_setup(screen);
    chat_screen_add(
        screen, note_new(TONE_GOOD, label, is_auto(argument) ? "left to the server" : argument));
    return true;
}

bool slash_temperature(ChatScreen *screen, const char *argument, Error *error) {
    char *end = NULL;
    const double temperature = strtod(argument, &end);
    if (!is_auto(argument) && (*end || !(temperature >= 0 && temperature <= HOTTEST)))
        return FAIL(error, "the temperature is a number from 0 to %g, or auto", HOTTEST);
    screen->outbox.sampling.has_temperature = !is_auto(argument);
    screen->outbox.sampling.temperature = temperature;
    return confirm_sampling(screen, "temperature", argument);
}

bool slash_max_tokens(ChatScreen *screen, const char *argument, Error *error) {
    char *end = NULL;
    const long tokens = strtol(argument, &end, 10);
    if (!is_auto(argument) && (*end || tokens < 1 || tokens > MOST_TOKENS))
        return FAIL(error, "the token limit is a whole number from 1 to %d, or auto", MOST_TOKENS);
    screen->outbox.sampling.max_tokens = (size_t)tokens;
    return confirm_sampling(screen, "token limit", argument);
}

bool slash_think(ChatScreen *screen, const char *argument, Error *error) {
    static const char *const words[] = {
        [THINK_DEFAULT] = "auto", [THINK_ON] = "on", [THINK_OFF] = "off"};
    for (size_t think = 0; think < COUNT(words); think++) {
        if (strcmp(argument, words[think]) == 0) {
            screen->outbox.sampling.think = (Think)think;
            return confirm_sampling(screen, "thinking", argument);
        }
    }
    return FAIL(error, "thinking is on, off or auto");
}
