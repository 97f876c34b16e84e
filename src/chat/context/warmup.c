#include "chat/context/warmup.h"

#include "chat/calls/offer.h"
#include "chat/context/character.h"

struct Warmup {
    LlmRequest *request; // for the list of models, and then for the token
    bool is_sent;
    char *model, *documents;
    cJSON *messages, *tools;
    Think think;
    uint64_t fingerprint;
};

// Of all that comes before the history's turns. Those only grow, so the cache keeps up with them.
static uint64_t fingerprint(const Chat *chat, const TurnRequest *request, const char *model) {
    char *system = offer_system(chat, request);
    cJSON *tools = offer_tools(chat, request);
    char *offered = cJSON_PrintUnformatted(tools);
    char *all = xformat("%s %d %zu %s%s%s", model, (int)request->sampling.think,
                        chat->history.first, system, offered, str(chat->history.summary).data);
    const uint64_t hash = str_hash(str(all));
    free(all);
    free(offered);
    cJSON_Delete(tools);
    free(system);
    return hash;
}

void warmup_stop(Chat *chat) {
    Warmup *warmup = chat->warmup;
    if (!warmup)
        return;
    llm_cancel(warmup->request);
    cJSON_Delete(warmup->messages);
    cJSON_Delete(warmup->tools);
    free(warmup->model);
    free(warmup->documents);
    free(warmup);
    chat->warmup = NULL;
}

static void finish(Chat *chat) {
    warmup_stop(chat);
    if (chat->turn && chat->turn->awaits_warmup) {
        chat->turn->awaits_warmup = false;
        turn_goto(chat->turn, STATE_REQUESTING);
    }
}

static void ignore_token(void *context, Channel channel, Str text) {
    (void)context;
    (void)channel;
    (void)text;
}

static void on_ended(void *context, const CompletionEnd *end) {
    Chat *chat = context;
    (void)end;
    chat->warmup->request = NULL;
    finish(chat);
}

// The list is a fresh one, as servers unload an idle model, and a request would load it again.
static void on_models(void *context, Models models, const char *error) {
    Chat *chat = context;
    Warmup *warmup = chat->warmup;
    const Model *model = error ? NULL : models_choose(&models, warmup->model, NULL);
    warmup->request = NULL;
    warmup->is_sent = model && model->loaded == CLAIM_YES;
    models_free(&models);
    if (!warmup->is_sent) {
        finish(chat);
        return;
    }
    const CompletionRequest request = {.model = warmup->model,
                                       .messages = warmup->messages,
                                       .tools = warmup->tools,
                                       .sampling = {.max_tokens = 1, .think = warmup->think}};
    warmup->request = completion_start(
        chat->engine->client, &request,
        (CompletionSink){.delta = ignore_token, .ended = on_ended, .context = chat});
}

void warmup_start(Chat *chat, const TurnRequest *next, Str documents) {
    const Engine *engine = chat->engine;
    if (engine->model->loaded != CLAIM_YES || !llm_client_is_loopback(engine->client))
        return;
    const uint64_t start = fingerprint(chat, next, engine->model->name);
    const uint64_t whole = start + (documents.length ? str_hash(documents) : 0);
    if (whole == chat->cached)
        return;
    warmup_stop(chat);
    chat->cached = whole;
    char *system = offer_system(chat, next);
    cJSON *tools = offer_tools(chat, next);
    Warmup *warmup = chat->warmup = xcalloc(1, sizeof *warmup);
    *warmup = (Warmup){.model = xstrdup(engine->model->name),
                       .documents = str_copy(documents),
                       .messages = history_render(&chat->history, system),
                       .tools = cJSON_Duplicate(tools, true),
                       .think = next->sampling.think,
                       .fingerprint = start};
    // Templates want a user's turn at the end. It stands for the words that are being typed.
    char *message = xformat("%s.", warmup->documents);
    message_list_append(warmup->messages, "user", message);
    warmup->request = models_list(engine->client, on_models, chat);
    free(message);
    cJSON_Delete(tools);
    free(system);
}

// llama-server would give a second request a slot of its own, and read everything again there.
bool warmup_holds_turn(Turn *turn) {
    Chat *chat = turn->chat;
    const Warmup *warmup = chat->warmup;
    const History *history = &chat->history;
    turn->awaits_warmup =
        warmup && warmup->is_sent && turn->engine->models.server == SERVER_LLAMA &&
        warmup->fingerprint == fingerprint(chat, &turn->request, turn->request.model) &&
        str_starts(str(history->entries.items[history->entries.count - 1].content),
                   str(warmup->documents));
    if (!turn->awaits_warmup)
        warmup_stop(chat);
    return turn->awaits_warmup;
}

void warmup_note_request(Turn *turn) {
    if (turn->engine->frontend == FRONTEND_CHAT)
        turn->chat->cached = character_note_tokens(turn->chat)
                                 ? 0 // the next request lacks this one's notes
                                 : fingerprint(turn->chat, &turn->request, turn->request.model);
}
