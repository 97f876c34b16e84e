#include "chat/conversation/state.h"

void chat_note_typed(Chat *chat, const Message *message) {
    buffer_add(&chat->typed, str(message->text));
    buffer_add_char(&chat->typed, '\n');
    buffer_add(&chat->own_words, str(message->own_words ? message->own_words : message->text));
    buffer_add_char(&chat->own_words, '\n');
    if (message->own_words)
        origins_add(&chat->origins, "text that you pasted", str(message->text));
}

void chat_switch_tool(Chat *chat, const char *name, bool on) {
    Strings off = {0};
    for (size_t i = 0; i < chat->switched_off.count; i++)
        if (strcmp(chat->switched_off.items[i], name) != 0)
            strings_add(&off, str(chat->switched_off.items[i]));
    if (!on)
        strings_add(&off, str(name));
    strings_free(&chat->switched_off);
    chat->switched_off = off;
}

bool chat_tool_is_on(const Chat *chat, const char *name) {
    return !strings_has(&chat->switched_off, str(name));
}
