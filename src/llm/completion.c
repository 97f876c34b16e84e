#include "llm/completion.h"

#include <strings.h>

#include "base/path.h"
#include "llm/failure.h"
#include "llm/wire/reply.h"
#include "llm/wire/wording.h"
#include "json/json.h"

// Events wrap each token in some 200 bytes, so this is over a million tokens.
#define STREAM_LIMIT (256 * MIB)
#define DETAILS_LIMIT (16 * MIB)

// How long the usage and [DONE] may take, once the finish reason has come.
enum { TRAILER_SECONDS = 2 };

typedef struct {
    LlmRequest request;
    CompletionSink sink;
    Wording wording;
    bool is_showing; // Ollama is being asked for the model's own sampling
    Buffer details;  // its answer
    Reply reply;
    bool is_model_checked, is_wrong_model;
} Completion;

static Dialect *dialect_of(const Completion *completion) {
    return dialects_find(&completion->request.client->dialects, completion->wording.model);
}

static void send_request(Completion *completion) {
    request_send(&completion->request, completion->request.client->address.api, "/chat/completions",
                 wording_write(&completion->wording, dialect_of(completion)));
}

static void ask_for_sampling(Completion *completion) {
    Buffer json = buffer_make(BUFFER_DERIVED);
    buffer_add(&json, STR("{\"model\":"));
    json_write_string(&json, str(completion->wording.model));
    buffer_add_char(&json, '}');
    completion->is_showing = true;
    completion->details = buffer_make(DETAILS_LIMIT);
    request_send(&completion->request, completion->request.client->address.root, "/api/show",
                 buffer_take(&json));
}

// Allows for the suffix of an instance or a variant, as in "name:2" and "name@q4_k_m".
static bool is_form_of(Str name, Str model) {
    return str_starts(name, model) &&
           (name.length == model.length || strchr(":@", name.data[model.length]));
}

// As "maker/Name-GGUF/Name-Q4_K_M.gguf" is of "publisher/name".
static bool is_file_of(const char *path, const char *model) {
    const char *name = path_last_part(model);
    for (const char *at = path; (at = strchr(at, '/')) != NULL;)
        if (strncasecmp(++at, name, strcspn(name, ":@")) == 0)
            return true;
    return false;
}

// LM Studio answers for a model that it does not have with the one that is loaded. Other servers
// refuse such a request, and answer a good one under any alias they like. For a model that it does
// have, another name may be just an alias too, so the reply is kept.
static void check_model(Completion *completion) {
    const Strings *downloaded = &completion->request.client->downloaded;
    const Str asked = str(completion->wording.model);
    const Str answering = buffer_str(&completion->reply.model);
    if (completion->is_model_checked || answering.length == 0)
        return;
    completion->is_model_checked = true;
    if (downloaded->count == 0 || is_form_of(answering, asked) || is_form_of(asked, answering) ||
        is_file_of(answering.data, completion->wording.model))
        return;
    completion->is_wrong_model = !strings_has(downloaded, asked);
    // No guard reads this field, so it is repeated only if it is a name from the list.
    if (!completion->is_wrong_model)
        request_notice(&completion->request, "%s is answering in place of %s",
                       strings_has(downloaded, answering) ? answering.data : "another model",
                       asked.data);
}

static void pass_text(void *context, Channel channel, Str text) {
    Completion *completion = context;
    check_model(completion);
    if (!completion->request.is_cancelled && !completion->is_wrong_model)
        completion->sink.delta(completion->sink.context, channel, text);
}

static void pass_event(void *context, Str json) {
    const Completion *completion = context;
    if (!completion->request.is_cancelled)
        completion->sink.event(completion->sink.context, json);
}

static Failure failure(Ending ending, const char *error) {
    return (Failure){.ending = ending, .error = xstrdup(error)};
}

static Failure judge_finish(const char *reason) {
    static const char *const complete[] = {"stop", "tool_calls", "function_call", "tool_use",
                                           "eos",  "eos_token",  "end_turn",      "stop_sequence"};
    for (size_t i = 0; i < COUNT(complete); i++)
        if (strcmp(reason, complete[i]) == 0)
            return failure(ENDING_COMPLETE, NULL);
    if (str_ends(str(reason), STR("length")) || strcmp(reason, "max_tokens") == 0)
        return failure(ENDING_TOKEN_LIMIT, "the reply stopped at the token limit; raise "
                                           "--max-tokens, or load the model with a larger context");
    Failure stopped = failure(ENDING_FAILED, "the server stopped the reply before its end");
    stopped.message = xstrdup(reason);
    return stopped;
}

static Failure judge(const Completion *completion, const HttpResponse *response) {
    const LlmClient *client = completion->request.client;
    const Reply *reply = &completion->reply;
    const bool has_finished = reply->finish_reason.length > 0;
    if (completion->is_wrong_model)
        return (Failure){.ending = ENDING_FAILED,
                         .error = xformat("another model answered in place of %s; `chaperone "
                                          "models` lists those that the server has",
                                          completion->wording.model),
                         .message = xstrdup(buffer_text(&reply->model))};
    if (response->status >= 300)
        return failure_of(client, response);
    if (reply->state == REPLY_TOO_LARGE || response->outcome == HTTP_TOO_LARGE)
        return failure(ENDING_CUT, "the reply was stopped, as it passed the limit on its size or "
                                   "its number of calls; set --max-tokens");
    if (reply->state == REPLY_ERROR && (reply->form == BODY_STREAM || !response->error))
        return failure_of(
            client,
            &(HttpResponse){.status = 200,
                            .content_type = reply->form == BODY_STREAM ? "text/event-stream" : "",
                            .body = buffer_str(&reply->error)});
    if (response->error && !has_finished)
        return failure_of(client, response);
    if (reply->state == REPLY_GARBLED)
        return failure(ENDING_CUT, "the reply was cut off by an event that is not JSON; try again");
    if (!has_finished)
        return failure(ENDING_CUT, "the reply was cut off: the server stopped without finishing "
                                   "it; see its log, and try again");
    return judge_finish(buffer_text(&reply->finish_reason));
}

static void conclude(Completion *completion, const HttpResponse *response) {
    LlmRequest *request = &completion->request;
    const bool was_held = request->is_held;
    request->is_held = true;
    reply_close(&completion->reply);
    check_model(completion);
    if (!request->is_cancelled) {
        llm_cancel(request);
        Failure result = judge(completion, response);
        Calls calls = {0};
        call_deltas_finish(&completion->reply.calls, &calls);
        if (!calls.count && str_is(buffer_str(&completion->reply.finish_reason), "tool_calls"))
            request_notice(request, "the model began a tool call that the server did not pass on");
        cJSON *thought = calls.count
                             ? thought_finish(&completion->reply.thought, &completion->reply.calls)
                             : NULL;
        const CompletionEnd end = {result.ending,
                                   result.error,
                                   result.message,
                                   &calls,
                                   completion->reply.prompt_tokens,
                                   completion->reply.completion_tokens,
                                   result.context,
                                   completion->is_wrong_model ? 404 : response->status,
                                   thought};
        completion->sink.ended(completion->sink.context, &end);
        cJSON_Delete(thought);
        calls_free(&calls);
        failure_free(&result);
    }
    request->is_held = was_held;
    llm_cancel(request);
}

static void received(LlmRequest *request, Str bytes) {
    Completion *completion = (Completion *)request;
    if (completion->is_showing) {
        buffer_add(&completion->details, bytes);
        return;
    }
    Reply *reply = &completion->reply;
    const size_t progress = reply_progress(reply);
    reply_feed(reply, bytes);
    if (request->is_cancelled)
        return;
    if (reply->state != REPLY_OPEN || completion->is_wrong_model)
        conclude(completion, &(HttpResponse){.status = 200});
    else if (reply_progress(reply) != progress)
        request_allow(request, reply->finish_reason.length ? TRAILER_SECONDS
                                                           : request->client->stall_seconds);
}

static void ended(LlmRequest *request, const HttpResponse *response) {
    Completion *completion = (Completion *)request;
    if (completion->is_showing) {
        completion->is_showing = false;
        cJSON *details = cJSON_Parse(buffer_text(&completion->details));
        if (response->status)
            dialect_read_ollama(dialect_of(completion), details);
        cJSON_Delete(details);
        send_request(completion);
        return;
    }
    const unsigned refused = wording_find_refused(&completion->wording, response);
    if (!refused) {
        conclude(completion, response);
        return;
    }
    dialect_of(completion)->refused |= refused;
    send_request(completion);
    if (refused & FEATURE_TEMPERATURE && completion->wording.sampling.temperature > 0)
        request_notice(request, "%s refuses that temperature, so its own is used",
                       completion->wording.model);
}

static void release(LlmRequest *request) {
    Completion *completion = (Completion *)request;
    reply_free(&completion->reply);
    buffer_free(&completion->details);
    wording_free(&completion->wording);
    free(completion);
}

LlmRequest *completion_start(LlmClient *client, const CompletionRequest *request,
                             CompletionSink sink) {
    static const RequestKind kind = {
        .body_limit = STREAM_LIMIT, .data = received, .ended = ended, .release = release};
    Completion *completion = xcalloc(1, sizeof *completion);
    *completion = (Completion){.request = {.client = client, .kind = &kind},
                               .sink = sink,
                               .wording = wording_make(request),
                               .reply = reply_make(pass_text, completion)};
    completion->reply.on_event = sink.event ? pass_event : NULL;
    if (client->server == SERVER_OLLAMA && !dialect_of(completion)->knows_sampling)
        ask_for_sampling(completion);
    else
        send_request(completion);
    return &completion->request;
}
