// What is done between turns.
#include "base/tokens.h"
#include "chat/context.h"
#include "chat/context/summary.h"
#include "chat/context/warmup.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
#include "engine/sampling.h"

#define PREVIEW_MAX_BYTES (512 * KIB) // more would take the document guard longer than a frame

void chat_refresh(Chat *chat) {
    background_refresh(chat, &(TurnRequest){0});
}

// Documents that will not fit are refused or read in parts, so they are not worth sending ahead.
static bool could_fit(const TurnRequest *next, size_t room) {
    size_t bytes = 0;
    size_t tokens = 0;
    for (size_t i = 0; i < next->attachment_count; i++) {
        if (next->attachments[i].kind != ATTACHMENT_TEXT)
            continue;
        bytes += next->attachments[i].text.length;
        if (bytes > PREVIEW_MAX_BYTES)
            return false;
        tokens += tokens_estimate(next->attachments[i].text);
    }
    return tokens <= room;
}

void chat_prepare(Chat *chat, const TurnRequest *next) {
    const Engine *engine = chat->engine;
    if (engine_connection(engine) != CONNECTION_READY || engine->model->loaded == CLAIM_NO)
        return;
    TurnRequest request = *next;
    request.sampling = engine_sampling(engine, next->sampling);
    const size_t room = budget_between_turns(chat, &request);
    if (!could_fit(&request, room))
        request.attachment_count = 0;
    background_refresh(chat, &request);
    Buffer documents = buffer_make(BUFFER_DERIVED);
    input_preview(chat, &request, &documents);
    const size_t left = room - size_min(tokens_estimate(buffer_str(&documents)), room);
    if (!summary_prepare(chat, left) && chat->history.tokens <= left)
        warmup_start(chat, &request, buffer_str(&documents));
    buffer_free(&documents);
}

void chat_stop_summarising(Chat *chat) {
    summary_stop(chat);
}
