#include "chat/conversation/state.h"

enum { UNKNOWN_CONTEXT = 32768 };

void chat_note_typed(Chat *chat, const Message *message) {
    buffer_add(&chat->typed, str(message->text));
    buffer_add_char(&chat->typed, '\n');
    buffer_add(&chat->own_words, str(message->own_words ? message->own_words : message->text));
    buffer_add_char(&chat->own_words, '\n');
    if (message->own_words)
        origins_add(&chat->origins, "text that you pasted", str(message->text));
}

void chat_switch_tool(Chat *chat, const char *name, bool on) {
    strings_set(&chat->switched_off, str(name), !on);
}

bool chat_tool_is_on(const Chat *chat, const char *name) {
    return !strings_has(&chat->switched_off, str(name));
}

const char *chat_last_typed(const Chat *chat) {
    const size_t last = history_last_turn(&chat->history, chat->history.entries.count);
    return last == NOT_FOUND ? NULL : chat->history.entries.items[last].typed;
}

size_t chat_context_share(const Chat *chat, size_t parts) {
    const size_t context = engine_context_size(chat->engine, chat->engine->model);
    return (context ? context : UNKNOWN_CONTEXT) / parts;
}
