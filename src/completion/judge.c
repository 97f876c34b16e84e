#include "completion/judge.h"

#include "guard/content/format.h"
#include "llm/completion.h"
#include "llm/models.h"

#define JUDGE_ANSWER_LIMIT (64 * KIB)

enum { THINKING_MAX_TOKENS = 2048 };

struct JudgeRequest {
    LlmClient *client;
    char *model;
    cJSON *messages;
    JudgeCallback *on_result;
    void *context;

    bool schema_refused; // by the server
    bool must_think;     // the model thought, though it was asked not to
    LlmRequest *request;
    Buffer content, reasoning;
};

void judge_cancel(JudgeRequest *judge) {
    if (!judge)
        return;
    if (judge->request)
        llm_cancel(judge->request);
    buffer_free(&judge->content);
    buffer_free(&judge->reasoning);
    cJSON_Delete(judge->messages);
    free(judge->model);
    free(judge);
}

static void finish(JudgeRequest *judge, JudgeResult result, const char *why) {
    const JudgeRequest ended = *judge;
    judge_cancel(judge);
    ended.on_result(ended.context, result, why);
}

static void take_delta(void *context, Channel channel, Str text) {
    JudgeRequest *judge = context;
    if (!buffer_add(channel == CHANNEL_ANSWER ? &judge->content : &judge->reasoning, text))
        finish(judge, JUDGE_FAILED, "it would not stop talking");
}

static void ask(JudgeRequest *judge);

static void take_end(void *context, const CompletionEnd *end) {
    JudgeRequest *judge = context;
    judge->request = NULL;
    if (end->ending == ENDING_REFUSED && !judge->schema_refused) {
        judge->schema_refused = true;
        ask(judge);
    } else if (end->ending == ENDING_TOKEN_LIMIT && judge->reasoning.length && !judge->must_think) {
        judge->must_think = true;
        buffer_truncate(&judge->content, 0);
        buffer_truncate(&judge->reasoning, 0);
        ask(judge);
    } else if (end->ending == ENDING_TOKEN_LIMIT) {
        finish(judge, JUDGE_FAILED,
               "it ran out of tokens; name one that need not think in leak.judge_model");
    } else if (end->ending != ENDING_COMPLETE) {
        finish(judge, JUDGE_FAILED, end->error);
    } else {
        // Given a schema, some thinking models put their whole answer in the reasoning.
        const Str content = str_trim(buffer_str(&judge->content));
        const Str reasoning = buffer_str(&judge->reasoning);
        const bool is_in_reasoning = !content.length && format_is_bare(reasoning);
        finish(judge, judge_read_answer(is_in_reasoning ? reasoning : content),
               "its answer was unreadable");
    }
}

static void ask(JudgeRequest *judge) {
    Schema *schema = judge_prompt_schema();
    const CompletionRequest request = {
        .model = judge->model,
        .messages = judge->messages,
        .schema = judge->schema_refused ? NULL : schema_json(schema),
        .sampling = {.has_temperature = true,
                     .max_tokens = judge->must_think ? THINKING_MAX_TOKENS : JUDGE_MAX_TOKENS,
                     .think = judge->must_think ? THINK_BRIEFLY : THINK_OFF},
    };
    judge->request = completion_start(judge->client, &request,
                                      (CompletionSink){take_delta, take_end, .context = judge});
    schema_free(schema);
}

static void take_models(void *context, Models models, const char *error) {
    JudgeRequest *judge = context;
    judge->request = NULL;
    const Model *model = error ? NULL : models_choose(&models, NULL, NULL);
    judge->model = model ? xstrdup(model->name) : NULL;
    models_free(&models);
    if (judge->model)
        ask(judge);
    else
        finish(judge, JUDGE_FAILED, error ? error : "name its model in leak.judge_model");
}

JudgeRequest *judge_start(LlmClient *client, const char *model, cJSON *messages,
                          JudgeCallback *on_result, void *context) {
    JudgeRequest *judge = xcalloc(1, sizeof *judge);
    *judge = (JudgeRequest){.client = client,
                            .model = xstrdup(model),
                            .messages = messages,
                            .on_result = on_result,
                            .context = context,
                            .content = buffer_make(JUDGE_ANSWER_LIMIT),
                            .reasoning = buffer_make(JUDGE_ANSWER_LIMIT)};
    if (model)
        ask(judge);
    else
        judge->request = models_list(client, take_models, judge);
    return judge;
}
