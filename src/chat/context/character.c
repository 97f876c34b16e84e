#include "chat/context/character.h"

#include "base/tokens.h"
#include "chat/context.h"
#include "json/member.h"

enum { LORE_SHARE = 8, CLOSING_SHARE = 16 }; // 1/8 and 1/16 of the context

void character_greet(Chat *chat) {
    const Card *card = chat->engine->prompt.card;
    if (card && card->greetings.count && chat->engine->frontend == FRONTEND_CHAT)
        history_push(&chat->history, &(Message){.role = ROLE_ASSISTANT,
                                                .text = card->greetings.items[chat->greeting]});
}

const char *chat_greeting(const Chat *chat) {
    const History *history = &chat->history;
    return history->entries.count && !history->entries.items[0].id
               ? history->entries.items[0].content
               : NULL;
}

bool chat_next_greeting(Chat *chat) {
    const Card *card = chat->engine->prompt.card;
    if (!chat_greeting(chat) || card->greetings.count < 2)
        return false;
    chat->greeting = (chat->greeting + 1) % card->greetings.count;
    history_set_content(&chat->history, 0, card->greetings.items[chat->greeting]);
    chat->cached = 0;
    return true;
}

bool character_store_greeting(Chat *chat, Error *error) {
    Message greeting = {
        .conversation = chat->conversation, .role = ROLE_ASSISTANT, .text = chat_greeting(chat)};
    if (!greeting.text)
        return true;
    const bool stored = message_add(chat->engine->store, &greeting, error);
    chat->history.entries.items[0].id = greeting.id;
    return stored;
}

static Str closing_instructions(const Chat *chat, const Card *card) {
    return tokens_head(str(card->post_history), chat_context_share(chat, CLOSING_SHARE));
}

size_t character_note_tokens(const Chat *chat) {
    const Card *card = chat->engine->prompt.card;
    if (!card)
        return 0;
    return tokens_estimate(closing_instructions(chat, card)) +
           (card->lorebook.entries.count ? chat_context_share(chat, LORE_SHARE) : 0);
}

static void add_lore(const Chat *chat, const Lorebook *book, Buffer *out) {
    const History *history = &chat->history;
    Buffer recent = buffer_make(BUFFER_DERIVED);
    const size_t count = history->entries.count;
    for (size_t i = count - size_min(count, book->scan_depth); i < count; i++)
        buffer_addf(&recent, "%s\n", history->entries.items[i].content);
    lorebook_add_matching(book, buffer_str(&recent), chat_context_share(chat, LORE_SHARE), out);
    buffer_free(&recent);
}

// A message with pictures has its text in one of its parts.
static cJSON *last_user_text(cJSON *messages) {
    cJSON *content = NULL;
    for (cJSON *message = messages->child; message; message = message->next)
        if (str_is(str(member_text(message, "role")), "user"))
            content = member_get(message, "content");
    cJSON *text = cJSON_IsString(content) ? content : NULL;
    for (cJSON *part = content ? content->child : NULL; part; part = part->next)
        if (member_text(part, "text"))
            text = member_get(part, "text");
    return text;
}

size_t character_add_notes(const Chat *chat, cJSON *messages) {
    const Card *card = chat->engine->prompt.card;
    cJSON *text = card ? last_user_text(messages) : NULL;
    if (!text)
        return 0;
    Buffer lore = buffer_make(BUFFER_DERIVED);
    add_lore(chat, &card->lorebook, &lore);
    const Str closing = closing_instructions(chat, card);
    Buffer noted = buffer_make(BUFFER_DERIVED);
    if (lore.length)
        buffer_addf(&noted, "[Background:\n%s]\n\n", lore.data);
    buffer_add(&noted, str(text->valuestring));
    if (closing.length)
        buffer_addf(&noted, "\n\n[%.*s]", STR_ARGS(closing));
    cJSON_SetValuestring(text, buffer_text(&noted));
    const size_t tokens = tokens_estimate(buffer_str(&lore)) + tokens_estimate(closing);
    buffer_free(&noted);
    buffer_free(&lore);
    return tokens;
}
