#include "completion/guarded_completion.h"

#include <ctype.h>

#include "base/clock.h"
#include "completion/judge.h"

struct GuardedCompletion {
    Backends *backends;
    Policy *policy;
    GuardedSink sink;
    Str typed;
    char *model; // that was asked, or NULL
    ReplyGuard *guard;
    LlmRequest *request;
    Embedder *embedder;
    EmbedJob *embedding;
    JudgeRequest *judging;
    Timer done_timer;
    int64_t started, first_delta;
    GuardedResult result;

    // Of a reply that is continued, until its first new text.
    Str start;
    size_t repeated; // bytes of `start` that the stream has given again
    bool is_seamless;
};

GuardedCompletion *guarded_completion_new(Backends *backends, Policy *policy,
                                          const ReplySetup *setup, GuardedSink sink) {
    ReplySetup reply = *setup;
    reply.embedding = backends->embedding;
    ReplyGuard *guard = reply_guard_new(policy, &reply, sink.reply);
    GuardedCompletion *completion = xcalloc(1, sizeof *completion);
    *completion = (GuardedCompletion){.backends = backends,
                                      .policy = policy,
                                      .sink = sink,
                                      .typed = setup->typed,
                                      .guard = guard,
                                      .embedder = backends->embedders[backends->embedding],
                                      .started = clock_steady_ms(),
                                      .result.reply = reply_guard_result(guard)};
    return completion;
}

static void stop_requests(GuardedCompletion *completion) {
    if (completion->request)
        llm_cancel(completion->request);
    embed_cancel(completion->embedding);
    judge_cancel(completion->judging);
    completion->request = NULL;
    completion->embedding = NULL;
    completion->judging = NULL;
}

void guarded_completion_free(GuardedCompletion *completion) {
    if (!completion)
        return;
    stop_requests(completion);
    loop_stop_timer(completion->backends->loop, &completion->done_timer);
    reply_guard_free(completion->guard);
    error_clear(&completion->result.error);
    free(completion->result.server_message);
    cJSON_Delete(completion->result.thought);
    free(completion->model);
    free(completion);
}

static void meet_need(GuardedCompletion *completion);

static void on_embedded(void *context, const Vectors *vectors) {
    GuardedCompletion *completion = context;
    completion->embedding = NULL;
    reply_guard_supply_vectors(completion->guard, vectors,
                               vectors ? NULL : embedder_fault(completion->embedder));
    meet_need(completion);
}

static void on_judged(void *context, JudgeResult result, const char *why) {
    GuardedCompletion *completion = context;
    completion->judging = NULL;
    reply_guard_supply_judge(completion->guard, result, why);
    meet_need(completion);
}

static void report_done(void *context) {
    GuardedCompletion *completion = context;
    completion->result.is_done = true;
    completion->sink.done(completion->sink.reply.context);
}

static void meet_need(GuardedCompletion *completion) {
    const Backends *backends = completion->backends;
    const Need need = reply_guard_need(completion->guard);
    if (need == NEED_EMBEDDINGS && !completion->embedding)
        completion->embedding = embed_start(
            completion->embedder, reply_guard_texts(completion->guard), on_embedded, completion);
    else if (need == NEED_JUDGE)
        completion->judging =
            judge_start(backends->judge_client, backends_judge_model(backends, completion->model),
                        reply_guard_judge_messages(completion->guard), on_judged, completion);
    else if (need == NEED_NOTHING)
        loop_start_timer(backends->loop, &completion->done_timer, 0, report_done, completion);
}

static void end_stream(GuardedCompletion *completion, bool complete) {
    GuardedResult *result = &completion->result;
    completion->request = NULL;
    reply_guard_finish(completion->guard, complete);
    const int64_t now = clock_steady_ms();
    result->duration_ms = now - completion->started;
    result->generating_ms = result->deltas ? now - completion->first_delta : 0;
    if (result->reply->is_thinking)
        result->reasoning_ms = result->generating_ms;
}

// Some servers, and some models, give the start again first. Returns what is new of the text.
static Str join(GuardedCompletion *completion, Str text) {
    const Str start = completion->start;
    const Str unrepeated = str_from(start, completion->repeated);
    if (text.length < unrepeated.length && str_equal(text, str_slice(unrepeated, 0, text.length))) {
        completion->repeated += text.length;
        return STR("");
    }
    completion->start = STR("");
    if (str_starts(text, unrepeated))
        return str_from(text, unrepeated.length);
    const Str held = str_slice(start, 0, completion->repeated);
    const unsigned char next = (unsigned char)(held.length ? held : text).data[0];
    if (!completion->is_seamless && isalnum(next) &&
        isgraph((unsigned char)start.data[start.length - 1]))
        reply_guard_feed(completion->guard, CHANNEL_ANSWER, STR(" "));
    reply_guard_feed(completion->guard, CHANNEL_ANSWER, held);
    return text;
}

static void on_delta(void *context, Channel channel, Str text) {
    GuardedCompletion *completion = context;
    GuardedResult *result = &completion->result;
    if (result->deltas++ == 0)
        completion->first_delta = clock_steady_ms();
    if (completion->start.length && channel == CHANNEL_ANSWER)
        text = join(completion, text);
    const bool was_thinking = result->reply->is_thinking;
    reply_guard_feed(completion->guard, channel, text);
    if (was_thinking && !result->reply->is_thinking)
        result->reasoning_ms = clock_steady_ms() - completion->first_delta;
    if (reply_guard_has_proof(completion->guard)) {
        llm_cancel(completion->request);
        end_stream(completion, false);
    }
    meet_need(completion);
}

static void describe_failure(GuardedCompletion *completion, const CompletionEnd *end) {
    GuardedResult *result = &completion->result;
    const Str said = str(end->server_message);
    result->server_message = said.length ? str_copy(said) : NULL;
    result->server_message_leaked =
        policy_contains_secret(completion->policy, completion->typed, said);
    if (result->server_message_leaked)
        error_set(&result->error, "%s (the server's message quotes the prompt, and is withheld)",
                  end->error);
    else if (said.length)
        error_set(&result->error, "%s (the server said: %s)", end->error, end->server_message);
    else
        error_set(&result->error, "%s", end->error);
}

static void on_ended(void *context, const CompletionEnd *end) {
    GuardedCompletion *completion = context;
    GuardedResult *result = &completion->result;
    result->ending = end->ending;
    result->prompt_tokens = end->prompt_tokens;
    result->completion_tokens = end->completion_tokens;
    result->context = end->context;
    result->thought = cJSON_Duplicate(end->thought, true);
    result->status = end->status;
    if (end->ending != ENDING_COMPLETE)
        describe_failure(completion, end);
    for (size_t i = 0; end->calls && i < end->calls->count; i++)
        reply_guard_add_call(completion->guard, &end->calls->items[i]);
    end_stream(completion, end->ending == ENDING_COMPLETE);
    meet_need(completion);
}

static void on_event(void *context, Str json) {
    const GuardedCompletion *completion = context;
    completion->sink.event(completion->sink.reply.context, json);
}

void guarded_completion_request(GuardedCompletion *completion, const CompletionRequest *request) {
    const CompletionSink sink = {on_delta, on_ended, completion,
                                 completion->sink.event ? on_event : NULL};
    completion->model = xstrdup(request->model);
    completion->request = completion_start(completion->backends->chat_client, request, sink);
}

void guarded_completion_continue(GuardedCompletion *completion, const CompletionRequest *request,
                                 Str start, bool seamlessly) {
    completion->start = start;
    completion->is_seamless = seamlessly;
    reply_guard_feed(completion->guard, CHANNEL_ANSWER, start);
    guarded_completion_request(completion, request);
}

void guarded_completion_check(GuardedCompletion *completion, Str text) {
    reply_guard_feed(completion->guard, CHANNEL_ANSWER, text);
    reply_guard_finish(completion->guard, true);
    meet_need(completion);
}

void guarded_completion_cancel(GuardedCompletion *completion) {
    if (completion->result.cancelled || completion->result.is_done)
        return;
    completion->result.cancelled = true;
    const bool was_streaming = completion->request != NULL;
    stop_requests(completion);
    if (was_streaming) {
        completion->result.ending = ENDING_CUT;
        end_stream(completion, false);
    }
    reply_guard_give_up(completion->guard);
    meet_need(completion);
}

const GuardedResult *guarded_completion_result(const GuardedCompletion *completion) {
    return &completion->result;
}
