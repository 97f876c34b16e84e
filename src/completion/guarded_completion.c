#include "completion/guarded_completion.h"

#include "base/clock.h"

struct Pipeline {
    Engine *engine;
    PipelineSink sink;
    Str typed;
    LlmRequest *request;
    ScanMode mode;
    Scanner *scanner;
    Screening *screening;
    int64_t started, first_delta;
    bool is_thinking; // reasoning has come, and no answer since
    ReplyResult result;
    LeakReport answer_leak, reasoning_leak;
};

bool leak_withholds(const LeakReport *report) {
    return report->finding == FINDING_LEAK || report->finding == FINDING_UNCHECKED;
}

static void note_thinking_time(Pipeline *pipeline) {
    pipeline->result.reasoning_ms = clock_steady_ms() - pipeline->first_delta;
    pipeline->is_thinking = false;
}

static void on_staged(void *context, Channel channel, Str text) {
    Pipeline *pipeline = context;
    if (channel == CHANNEL_REASONING)
        pipeline->is_thinking = true;
    else if (pipeline->is_thinking)
        note_thinking_time(pipeline);
    screening_feed(pipeline->screening, channel, text);
}

static void on_was_reasoning(void *context) {
    Pipeline *pipeline = context;
    buffer_add(&pipeline->result.reasoning, buffer_str(&pipeline->result.answer));
    buffer_truncate(&pipeline->result.answer, 0);
    pipeline->is_thinking = true;
    if (pipeline->sink.was_reasoning)
        pipeline->sink.was_reasoning(pipeline->sink.context);
    screening_was_reasoning(pipeline->screening);
}

static void on_checked(void *context, Channel channel, Str text) {
    Pipeline *pipeline = context;
    buffer_add(channel == CHANNEL_ANSWER ? &pipeline->result.answer : &pipeline->result.reasoning,
               text);
    if (pipeline->sink.text)
        pipeline->sink.text(pipeline->sink.context, channel, text);
}

static void on_held(void *context, size_t length) {
    const Pipeline *pipeline = context;
    if (pipeline->sink.held)
        pipeline->sink.held(pipeline->sink.context, length);
}

static void on_screened(void *context, const LeakReport *answer, const LeakReport *reasoning) {
    Pipeline *pipeline = context;
    pipeline->answer_leak = *answer;
    pipeline->reasoning_leak = *reasoning;
    pipeline->result.answer_leak = &pipeline->answer_leak;
    pipeline->result.reasoning_leak = &pipeline->reasoning_leak;
    pipeline->sink.done(pipeline->sink.context);
}

Pipeline *pipeline_new(Engine *engine, ScanMode mode, Str message, Str typed, PipelineSink sink) {
    Pipeline *pipeline = xcalloc(1, sizeof *pipeline);
    *pipeline = (Pipeline){
        .engine = engine, .sink = sink, .mode = mode, .typed = typed, .started = clock_steady_ms()};
    pipeline->result.answer = buffer_make(BUFFER_DERIVED);
    pipeline->result.reasoning = buffer_make(BUFFER_DERIVED);
    pipeline->scanner =
        scanner_new(engine->settings, mode, (ScanSink){on_staged, on_was_reasoning, pipeline});
    pipeline->screening =
        screening_new(engine->sentry, message, typed,
                      (ScreeningSink){on_checked, on_held, on_screened, pipeline});
    return pipeline;
}

void pipeline_free(Pipeline *pipeline) {
    if (!pipeline)
        return;
    if (pipeline->request)
        llm_cancel(pipeline->request);
    scanner_free(pipeline->scanner);
    screening_free(pipeline->screening);
    error_clear(&pipeline->result.error);
    free(pipeline->result.server_message);
    buffer_free(&pipeline->result.answer);
    buffer_free(&pipeline->result.reasoning);
    calls_free(&pipeline->result.calls);
    free(pipeline);
}

static void end_stream(Pipeline *pipeline, bool whole) {
    ReplyResult *result = &pipeline->result;
    pipeline->request = NULL;
    scanner_finish(pipeline->scanner, &result->calls);
    if (pipeline->is_thinking)
        note_thinking_time(pipeline);
    const int64_t now = clock_steady_ms();
    result->duration_ms = now - pipeline->started;
    result->generating_ms = result->deltas ? now - pipeline->first_delta : 0;
    screening_finish(pipeline->screening, whole);
}

// A NUL would end the text wherever it is stored, so it becomes the symbol for one. In JSON it
// becomes another control character, so that a value with one is still not valid.
static void on_delta(void *context, Channel channel, Str text) {
    Pipeline *pipeline = context;
    if (pipeline->result.deltas++ == 0)
        pipeline->first_delta = clock_steady_ms();
    if (!pipeline->result.has_content && channel == CHANNEL_ANSWER)
        pipeline->result.has_content = str_trim(text).length > 0;
    for (const char *nul = NULL; (nul = memchr(text.data, '\0', text.length)) != NULL;) {
        const size_t at = (size_t)(nul - text.data);
        scanner_feed(pipeline->scanner, channel, str_slice(text, 0, at));
        scanner_feed(pipeline->scanner, channel,
                     pipeline->mode == SCAN_JSON ? STR("\x1A") : STR("␀"));
        text = str_from(text, at + 1);
    }
    scanner_feed(pipeline->scanner, channel, text);
    if (screening_has_proof(pipeline->screening)) {
        llm_cancel(pipeline->request);
        end_stream(pipeline, false);
    }
}

static void describe_failure(Pipeline *pipeline, const CompletionEnd *end) {
    ReplyResult *result = &pipeline->result;
    const Str said = str(end->server_message);
    result->server_message = said.length ? str_copy(said) : NULL;
    result->server_message_leaked =
        sentry_carries_prompt(pipeline->engine->sentry, pipeline->typed, said);
    if (result->server_message_leaked)
        error_set(&result->error, "%s (the server's message quotes the prompt, and is withheld)",
                  end->error);
    else if (said.length)
        error_set(&result->error, "%s (the server said: %s)", end->error, end->server_message);
    else
        error_set(&result->error, "%s", end->error);
}

static void on_ended(void *context, const CompletionEnd *end) {
    Pipeline *pipeline = context;
    ReplyResult *result = &pipeline->result;
    result->ending = end->ending;
    result->prompt_tokens = end->prompt_tokens;
    result->completion_tokens = end->completion_tokens;
    result->context = end->context;
    if (end->ending != ENDING_COMPLETE)
        describe_failure(pipeline, end);
    for (size_t i = 0; end->calls && i < end->calls->count; i++) {
        const Call *call = &end->calls->items[i];
        calls_add(&result->calls, call->form, str(call->name), str(call->arguments));
    }
    end_stream(pipeline, end->ending == ENDING_COMPLETE);
}

void pipeline_request(Pipeline *pipeline, const CompletionRequest *request) {
    pipeline->request = completion_start(pipeline->engine->client, request,
                                         (CompletionSink){on_delta, on_ended, pipeline});
}

void pipeline_screen(Pipeline *pipeline, Str text) {
    screening_feed(pipeline->screening, CHANNEL_ANSWER, text);
    screening_finish(pipeline->screening, true);
}

void pipeline_cancel(Pipeline *pipeline) {
    if (pipeline->result.cancelled || pipeline->result.answer_leak)
        return;
    pipeline->result.cancelled = true;
    if (pipeline->request) {
        llm_cancel(pipeline->request);
        pipeline->result.ending = ENDING_CUT;
        end_stream(pipeline, false);
    }
    screening_give_up(pipeline->screening);
}

const ReplyResult *pipeline_result(const Pipeline *pipeline) {
    return &pipeline->result;
}
