#include "chat/turn/loading.h"

#include "base/tokens.h"
#include "chat/turn/budget.h"
#include "llm/manage.h"

struct Loading {
    size_t input_tokens; // of the message and its attachments
    LlmRequest *request;
};

Loading *loading_new(const Turn *turn, const Model *model, const TurnRequest *request) {
    if (!model || model->loaded != CLAIM_NO || turn->engine->settings->context ||
        !manage_is_supported(turn->engine->models.server, MANAGE_WAKE))
        return NULL;
    Loading *loading = xcalloc(1, sizeof *loading);
    loading->input_tokens = tokens_estimate(request->message);
    for (size_t i = 0; i < request->attachment_count; i++)
        loading->input_tokens += tokens_estimate(request->attachments[i].text);
    return loading;
}

void loading_free(Loading *loading) {
    if (loading)
        llm_cancel(loading->request);
    free(loading);
}

static void go_on(Turn *turn) {
    free(turn->loading);
    turn->loading = NULL;
    turn_goto(turn, turn->state);
}

static void on_listed(void *context, Models models, const char *error) {
    (void)error;
    Turn *turn = context;
    const Model *model = models_find(&models, turn->request.model);
    if (model && model->context) {
        turn->context = model->context;
        models_update(&turn->engine->models, model);
    }
    models_free(&models);
    go_on(turn);
}

static void list(Turn *turn) {
    turn->loading->request = models_list(turn->engine->client, on_listed, turn);
}

static void on_progress(void *context, const Progress *progress) {
    turn_say(context, EVENT_PROGRESS, "%s", progress->step);
}

// After a failure the turn's own request will fail too, and say why.
static void on_loaded(void *context, const char *error) {
    if (error)
        go_on(context);
    else
        list(context);
}

static bool may_not_fit(const Turn *turn) {
    const size_t tokens = turn->loading->input_tokens + turn->chat->history.tokens;
    return tokens > budget_for_history(turn) / 4 * 3;
}

bool loading_delays(Turn *turn) {
    Loading *loading = turn->loading;
    if (!loading)
        return false;
    if (turn->cancelled) {
        loading_free(loading);
        turn->loading = NULL;
        return false;
    }
    if (turn->state == STATE_OPENING && may_not_fit(turn))
        loading->request = manage_start(turn->engine->client, MANAGE_WAKE, turn->request.model, 0,
                                        (ProgressSink){on_progress, on_loaded, turn});
    // The reply has loaded the model, and the results of its calls are cut to the context.
    else if (turn->state == STATE_GATING && turn->thoughts.has_calls)
        list(turn);
    return loading->request != NULL;
}
