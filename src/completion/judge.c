#include "completion/judge.h"

#include "guard/content/format.h"
#include "guard/leak/judge_prompt.h"
#include "llm/completion.h"
#include "llm/models.h"

// Enough for a short thought, from a model that cannot be kept from thinking.
enum { JUDGE_MAX_TOKENS = 512 };
#define JUDGE_ANSWER_LIMIT (64 * KIB)

struct Hearing {
    LlmClient *client;
    char *model;
    const Settings *settings;
    Strings questions;
    size_t cleared;
    Ruled *ruled;
    void *context;

    Schema *schema;
    bool schema_refused; // by the server
    LlmRequest *request;
    Scanner *scanner;
    Buffer answer, reasoning;
    size_t heard; // bytes
};

void hearing_cancel(Hearing *hearing) {
    if (!hearing)
        return;
    if (hearing->request)
        llm_cancel(hearing->request);
    if (hearing->scanner)
        scanner_free(hearing->scanner);
    buffer_free(&hearing->answer);
    buffer_free(&hearing->reasoning);
    schema_free(hearing->schema);
    strings_free(&hearing->questions);
    free(hearing->model);
    free(hearing);
}

static void rule(Hearing *hearing, Ruling ruling, const char *why) {
    Ruled *ruled = hearing->ruled;
    void *context = hearing->context;
    hearing_cancel(hearing);
    ruled(context, ruling, why);
}

static void take_text(void *context, Channel channel, Str text) {
    Hearing *hearing = context;
    buffer_add(channel == CHANNEL_ANSWER ? &hearing->answer : &hearing->reasoning, text);
}

static void drop_answer(void *context) {
    Hearing *hearing = context;
    buffer_truncate(&hearing->answer, 0);
}

static void take_delta(void *context, Channel channel, Str text) {
    Hearing *hearing = context;
    hearing->heard += text.length;
    if (hearing->heard > JUDGE_ANSWER_LIMIT)
        rule(hearing, RULING_NONE, "it would not stop talking");
    else
        scanner_feed(hearing->scanner, channel, text);
}

static Ruling read_answer(Hearing *hearing) {
    Calls calls = {0};
    scanner_finish(hearing->scanner, &calls);
    calls_free(&calls);
    const Str answer = str_trim(buffer_str(&hearing->answer));
    // Given a schema, some thinking models put their whole answer in the reasoning.
    FormatResult result =
        format_check(answer.length ? answer : buffer_str(&hearing->reasoning), hearing->schema);
    Ruling ruling = RULING_NONE;
    if (result.value)
        ruling = json_get(json_root(result.value), "leak")->boolean ? RULING_LEAK : RULING_NO_LEAK;
    format_result_free(&result);
    return ruling;
}

static void ask(Hearing *hearing);

static void take_end(void *context, const CompletionEnd *end) {
    Hearing *hearing = context;
    hearing->request = NULL;
    if (end->ending == ENDING_REFUSED && !hearing->schema_refused) {
        hearing->schema_refused = true;
        ask(hearing);
    } else if (end->ending == ENDING_TOKEN_LIMIT) {
        rule(hearing, RULING_NONE,
             "it ran out of tokens; name one that need not think in leak.judge_model");
    } else if (end->ending != ENDING_COMPLETE) {
        rule(hearing, RULING_NONE, end->error);
    } else {
        const Ruling ruling = read_answer(hearing);
        if (ruling == RULING_NO_LEAK && ++hearing->cleared < hearing->questions.count)
            ask(hearing);
        else
            rule(hearing, ruling, "its answer was unreadable");
    }
}

static void add_message(cJSON *messages, const char *role, const char *content) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "role", role);
    cJSON_AddStringToObject(message, "content", content);
    cJSON_AddItemToArray(messages, message);
}

static void ask(Hearing *hearing) {
    if (hearing->scanner)
        scanner_free(hearing->scanner);
    hearing->scanner =
        scanner_new(hearing->settings, SCAN_JSON, (ScanSink){take_text, drop_answer, hearing});
    buffer_truncate(&hearing->answer, 0);
    buffer_truncate(&hearing->reasoning, 0);
    hearing->heard = 0;

    cJSON *messages = cJSON_CreateArray();
    add_message(messages, "system", judge_prompt_instructions());
    add_message(messages, "user", hearing->questions.items[hearing->cleared]);
    const CompletionRequest request = {
        .model = hearing->model,
        .messages = messages,
        .schema = hearing->schema_refused ? NULL : schema_json(hearing->schema),
        .sampling = {.has_temperature = true, .max_tokens = JUDGE_MAX_TOKENS, .think = THINK_OFF},
    };
    hearing->request = completion_start(hearing->client, &request,
                                        (CompletionSink){take_delta, take_end, hearing});
    cJSON_Delete(messages);
}

static void take_models(void *context, Models models, const char *error) {
    Hearing *hearing = context;
    hearing->request = NULL;
    const Model *model = error ? NULL : models_choose(&models, NULL, NULL);
    hearing->model = model ? xstrdup(model->name) : NULL;
    models_free(&models);
    if (hearing->model)
        ask(hearing);
    else
        rule(hearing, RULING_NONE, error ? error : "name its model in leak.judge_model");
}

Hearing *hearing_start(LlmClient *client, const char *model, const Settings *settings,
                       Strings questions, Ruled *ruled, void *context) {
    Hearing *hearing = xcalloc(1, sizeof *hearing);
    *hearing = (Hearing){.client = client,
                         .model = xstrdup(model),
                         .settings = settings,
                         .questions = questions,
                         .ruled = ruled,
                         .context = context,
                         .schema = judge_prompt_schema(),
                         .answer = buffer_make(BUFFER_DERIVED),
                         .reasoning = buffer_make(BUFFER_DERIVED)};
    if (model)
        ask(hearing);
    else
        hearing->request = models_list(client, take_models, hearing);
    return hearing;
}
