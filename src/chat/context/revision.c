#include "chat/context/revision.h"

#include "chat/context.h"
#include "chat/context/summary.h"
#include "chat/context/warmup.h"

#define GO_ON                                                                                      \
    "Your reply was cut off. Go on from exactly where it stopped. Repeat nothing, and add no "     \
    "introduction."

bool revision_retract(Chat *chat, size_t first, Error *error) {
    if (!messages_retract(chat->engine->store, chat->conversation,
                          chat->history.entries.items[first].id, error))
        return false;
    summary_stop(chat);
    warmup_stop(chat);
    history_truncate(&chat->history, first);
    summary_restore(chat);
    return true;
}

const char *chat_last_reply(const Chat *chat) {
    const History *history = &chat->history;
    if (history->entries.count == 0)
        return NULL;
    const HistoryEntry *last = &history->entries.items[history->entries.count - 1];
    return last->role == ROLE_ASSISTANT && !last->calls && str_trim(str(last->content)).length
               ? last->content
               : NULL;
}

bool chat_has_reply_to_continue(const Chat *chat) {
    const History *history = &chat->history;
    return chat_last_reply(chat) &&
           history->entries.items[history->entries.count - 1].status != MESSAGE_WITHHELD;
}

static bool replace_reply(Chat *chat, const char *text, Error *error) {
    Message message = {.conversation = chat->conversation, .role = ROLE_ASSISTANT, .text = text};
    if (!revision_retract(chat, chat->history.entries.count - 1, error) ||
        !message_add(chat->engine->store, &message, error))
        return false;
    history_push(&chat->history, &message);
    return true;
}

bool chat_edit_reply(Chat *chat, const char *text, Error *error) {
    if (!chat_last_reply(chat))
        return FAIL(error, "the conversation does not end in a reply");
    Buffer redacted = buffer_make(BUFFER_DERIVED);
    engine_redact(chat->engine, str(text), &redacted);
    engine_note_typed(chat->engine, buffer_str(&redacted));
    bool edited = true;
    if (chat_greeting(chat))
        history_set_content(&chat->history, 0, buffer_text(&redacted));
    else if (!str_is(str_trim(str(chat_last_reply(chat))), text))
        edited = replace_reply(chat, buffer_text(&redacted), error);
    chat->cached = 0;
    buffer_free(&redacted);
    return edited;
}

// llama-server goes on with a last message of the assistant's. Others may start a new one, or
// refuse the request, so they are asked in words.
void revision_request_rest(Turn *turn, CompletionRequest *request, cJSON *messages) {
    const bool is_seamless = turn->engine->models.server == SERVER_LLAMA;
    if (!is_seamless)
        message_list_append(messages, "user", GO_ON);
    request->sampling.think = THINK_OFF;
    guarded_completion_continue(turn->reply, request, str(turn->continued), is_seamless);
}

bool revision_take_rest(Turn *turn, const GuardedResult *result) {
    const CheckedReply *reply = result->reply;
    const bool has_more =
        str_trim(buffer_str(&reply->answer)).length > str_trim(str(turn->continued)).length ||
        reply->calls.count || leak_withholds(&reply->answer_leak);
    if (!has_more && result->ending == ENDING_COMPLETE)
        turn_say(turn, EVENT_NOTICE, "the model had nothing to add");
    if (!has_more ||
        !revision_retract(turn->chat, turn->chat->history.entries.count - 1, &turn->error)) {
        turn_give_up(turn, result);
        return false;
    }
    free(turn->continued);
    turn->continued = NULL;
    return true;
}
