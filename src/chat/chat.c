#include "chat/calls/actions.h"
#include "chat/calls/offer.h"
#include "chat/context.h"
#include "chat/context/character.h"
#include "chat/context/summary.h"
#include "chat/context/warmup.h"
#include "chat/draft/drafting.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
#include "chat/turn/states.h"
#include "chat/turn/withheld.h"
#include "store/branches.h"

Chat *chat_new(Engine *engine, Listener *listener, void *context) {
    Chat *chat = xcalloc(1, sizeof *chat);
    *chat = (Chat){
        .engine = engine,
        .listener = listener,
        .context = context,
        .typed = buffer_make(BUFFER_DERIVED),
        .own_words = buffer_make(BUFFER_DERIVED),
        .news = buffer_make(BUFFER_DERIVED),
    };
    for (size_t i = 0; i < engine->api_keys.count; i++)
        placeholders_add_secret(&chat->files.session.placeholders, str(engine->api_keys.items[i]));
    character_greet(chat);
    return chat;
}

static bool recall_message(void *context, const Message *message) {
    Chat *chat = context;
    history_push(&chat->history, message);
    if (message->role == ROLE_USER)
        chat_note_typed(chat, message);
    files_recall_result(chat, message);
    placeholders_reserve(&chat->files.session.placeholders,
                         str(message->sent ? message->sent : message->text));
    if (message->sources)
        origins_add(&chat->origins, message->sources,
                    str(message->sent ? message->sent : message->text));
    return true;
}

static bool ignore_conversation(void *context, const Conversation *conversation) {
    (void)context;
    (void)conversation;
    return true;
}

static bool recall_branch(Chat *chat, Error *error) {
    history_truncate(&chat->history, 0);
    if (!messages_list(chat->engine->store, chat->conversation, OLDEST_FIRST, recall_message, chat,
                       error))
        return false;
    summary_restore(chat);
    return true;
}

Chat *chat_resume(Engine *engine, RowId conversation, Listener *listener, void *context,
                  Error *error) {
    Chat *chat = chat_new(engine, listener, context);
    chat->conversation = conversation;
    if (conversation_get(engine->store, conversation, ignore_conversation, NULL, error) &&
        recall_branch(chat, error))
        return chat;
    chat_free(chat);
    return NULL;
}

void chat_free(Chat *chat) {
    if (!chat)
        return;
    if (chat->turn)
        turn_abandon(chat->turn);
    placeholders_free(&chat->files.session.placeholders);
    files_leave(chat);
    summary_stop(chat);
    warmup_stop(chat);
    background_free(&chat->background);
    history_free(&chat->history);
    buffer_free(&chat->typed);
    buffer_free(&chat->own_words);
    buffer_free(&chat->news);
    origins_free(&chat->origins);
    grants_free(&chat->grants);
    strings_free(&chat->switched_off);
    calls_free(&chat->reviewable);
    free(chat->reviewable_message);
    free(chat->reviewable_words);
    free(chat);
}

RowId chat_conversation(const Chat *chat) {
    return chat->conversation;
}

bool chat_is_busy(const Chat *chat) {
    return chat->turn != NULL;
}

static void open_turn(Chat *chat, const TurnRequest *request, size_t replaced) {
    calls_free(&chat->reviewable);
    if (request->attachment_count)
        grants_lapse(&chat->grants);
    for (size_t i = 0; i < request->attachment_count; i++)
        files_note_attached(chat, &request->attachments[i]);
    Turn *turn = turn_new(chat, request);
    turn->input = input_new(request, replaced);
    if (replaced != NOT_FOUND)
        drafting_plan(turn->drafting, ERRAND_NONE, chat->history.entries.items[replaced].id);
    turn_goto(turn, STATE_OPENING);
}

void chat_send(Chat *chat, const TurnRequest *request) {
    open_turn(chat, request, NOT_FOUND);
}

void chat_answer(Chat *chat, Answer answer, const char *reason) {
    if (chat->turn)
        actions_answer(chat->turn, answer, reason);
}

void chat_cancel(Chat *chat) {
    if (chat->turn)
        turn_cancel(chat->turn);
}

bool chat_retry(Chat *chat, const TurnRequest *request, Error *error) {
    if (!chat_last_typed(chat))
        return FAIL(error, "there is no message to send again");
    const size_t last = history_last_turn(&chat->history, chat->history.entries.count);
    TurnRequest again = *request;
    if (again.message.length == 0) {
        again.message = str(chat->history.entries.items[last].typed);
        again.own_words = str(chat->history.entries.items[last].own_words);
    }
    open_turn(chat, &again, last);
    return true;
}

bool chat_review(Chat *chat, const TurnRequest *request, Error *error) {
    if (chat->reviewable.count == 0)
        return FAIL(error, "no call of the last turn was blocked as unasked");
    const TurnRequest again = {.message = str(chat->reviewable_message),
                               .own_words = str(chat->reviewable_words),
                               .sampling = request->sampling,
                               .take_message = request->take_message};
    Turn *turn = turn_new(chat, &again);
    turn->input = input_new(&again, NOT_FOUND);
    turn->about = chat->history.entries.items[chat->history.entries.count - 1].id;
    actions_queue_reviewed(turn, &chat->reviewable);
    calls_free(&chat->reviewable);
    turn_goto(turn, STATE_GATING);
    return true;
}

bool chat_recheck(Chat *chat, Error *error) {
    RowId message = 0;
    char *typed = withheld_unchecked(chat, &message, error);
    if (!typed)
        return false;
    Turn *turn = turn_new(chat, &(TurnRequest){.message = str(typed)});
    turn->about = message;
    turn_goto(turn, STATE_RECHECKING);
    free(typed);
    return true;
}

bool chat_compact(Chat *chat, const char *focus, Error *error) {
    const size_t last = history_last_turn(&chat->history, chat->history.entries.count);
    if (last == NOT_FOUND || last < chat->history.summarised)
        return FAIL(error, "there is nothing new to summarise");
    Turn *turn = turn_new(chat, &(TurnRequest){.message = str(focus), .sampling = chat->sampling});
    turn_goto(turn, STATE_COMPACTING);
    return true;
}

bool chat_continue(Chat *chat, Sampling sampling, Error *error) {
    const History *history = &chat->history;
    const size_t opening = history_last_turn(history, history->entries.count);
    if (!chat_has_reply_to_continue(chat) || opening == NOT_FOUND)
        return FAIL(error, "there is no reply to go on with");
    if (opening < history->summarised)
        return FAIL(error, "the last reply has been summarised; ask the model to go on instead");
    const HistoryEntry *message = &history->entries.items[opening];
    Turn *turn = turn_new(chat, &(TurnRequest){.message = str(message->typed),
                                               .own_words = str(message->own_words),
                                               .sampling = sampling});
    turn->input = input_new(&(TurnRequest){0}, NOT_FOUND);
    turn->continued = xstrdup(chat_last_reply(chat));
    turn_goto(turn, STATE_REQUESTING);
    return true;
}

static bool follow_new_branch(Chat *chat, Error *error) {
    summary_stop(chat);
    warmup_stop(chat);
    chat->cached = 0;
    buffer_truncate(&chat->typed, 0);
    buffer_truncate(&chat->own_words, 0);
    buffer_truncate(&chat->news, 0);
    origins_free(&chat->origins);
    calls_free(&chat->reviewable);
    return recall_branch(chat, error);
}

bool chat_switch_branch(Chat *chat, RowId last, Error *error) {
    return branch_switch(chat->engine->store, chat->conversation, last, error) &&
           follow_new_branch(chat, error);
}

bool chat_rewind(Chat *chat, RowId message, Error *error) {
    return messages_retract(chat->engine->store, chat->conversation, message, error) &&
           follow_new_branch(chat, error);
}

void chat_grant_reading(Chat *chat) {
    chat->grants.reading = true;
}

ContextUse chat_context_use(const Chat *chat) {
    const size_t estimate = chat->history.tokens + offer_tokens(chat, &(TurnRequest){0});
    const size_t used = budget_real_tokens(chat->engine, estimate);
    const size_t size = engine_context_size(chat->engine, chat->engine->model);
    return (ContextUse){size ? size_min(used, size) : used, size};
}

size_t chat_tool_cost(const Chat *chat, const Tool *tool) {
    return tool->offer ? budget_real_tokens(chat->engine, offer_json_tokens(tool->offer)) : 0;
}
