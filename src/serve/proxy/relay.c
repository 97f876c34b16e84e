// The steps, in the order of the functions from the bottom up:
//   read the body -> find its policy -> log what was sanitized -> ask the model (again, to repair a
//   value) -> gate the calls -> log the verdicts -> answer
// A client that hangs up cuts the steps short, but what was found until then is still logged.
#include "serve/proxy/relay.h"

#include "base/text.h"
#include "net/libmicrohttpd.h"
#include "serve/proxy/ending.h"

// The leak guard's index takes some 40 times the room of its prompt.
#define MAX_PROMPT_BYTES MIB
enum { CLIENT_NAME_BYTES = 40, REPAIR_ECHO_TOKENS = 1500 };

static void tell_counts(const Proxy *proxy) {
    if (proxy->observer.counts_changed)
        proxy->observer.counts_changed(proxy->observer.context);
}

static void end(Relay *relay) {
    Proxy *proxy = relay->proxy;
    records_clear(&relay->records);
    writer_free(relay->writer);
    proxy_calls_free(relay->calls);
    guarded_completion_free(relay->completion);
    repair_free(relay->repair);
    if (relay->policy)
        policies_release(&proxy->policies, relay->policy);
    extras_free(&relay->extras);
    proxy_request_free(&relay->request);
    error_clear(&relay->error);
    free(relay->instructed);
    free(relay->client);
    free(relay->model);
    free(relay);
    proxy->open--;
    proxy->finished++;
    tell_counts(proxy);
}

static void refuse(Relay *relay, unsigned status) {
    if (relay->exchange)
        exchange_answer(relay->exchange, serve_refusal(status, relay->error.message));
    end(relay);
}

static void announce_records(Relay *relay, const char *error) {
    const ProxyObserver *observer = &relay->proxy->observer;
    for (size_t i = 0; observer->verdict && i < relay->records.verdicts.count; i++) {
        Verdict shown = relay->records.verdicts.items[i];
        shown.withheld = NULL;
        if (shown.id)
            observer->verdict(observer->context, &shown);
    }
    if (error && observer->notice)
        observer->notice(observer->context, error);
    records_clear(&relay->records);
}

static void write_records(Relay *relay, Recorded *next) {
    if (relay->records.verdicts.count)
        recorder_write(relay->proxy->recorder, &relay->records, next, relay);
    else
        next(relay, NULL);
}

static void on_verdicts_logged(void *context, const char *error) {
    Relay *relay = context;
    announce_records(relay, error);
    if (relay->exchange)
        relay_answer(relay, !error);
    end(relay);
}

static void on_calls_decided(void *context) {
    write_records(context, on_verdicts_logged);
}

static void note_leak(Relay *relay, const char *subject, const LeakReport *report) {
    if (report->finding != FINDING_NONE)
        records_add(&relay->records, verdict_of_leak(subject, report));
}

static void note_leaks(Relay *relay, const GuardedResult *result) {
    note_leak(relay, "reasoning", &result->reply->reasoning_leak);
    note_leak(relay, "reply", &result->reply->answer_leak);
    if (result->server_message_leaked) {
        const LeakReport report = report_of_server_error(result);
        note_leak(relay, "server error", &report);
    }
}

// Whether the model must be asked again.
static bool take_attempt(Relay *relay, const GuardedResult *result) {
    Repair *repair = relay->repair;
    const CheckedReply *reply = result->reply;
    if (result->ending == ENDING_REFUSED && repair->native && !result->deltas) {
        repair->native = false; // the server may not take this response_format
        return true;
    }
    if (reply_has_failed(result) || reply->calls.count)
        return false;
    Attempt *attempt =
        leak_withholds(&reply->answer_leak)
            ? repair_withhold(repair, policy_leak_guard(relay->policy)->settings->fallback_reply)
            : repair_check(repair, reply->output, result->ending == ENDING_TOKEN_LIMIT);
    attempt->prompt_tokens = result->prompt_tokens;
    attempt->completion_tokens = result->completion_tokens;
    attempt->duration_ms = result->duration_ms;
    if (!repair_is_settled(repair))
        return true;
    relay->records.repair = repair;
    records_add(&relay->records, verdict_of_value(repair));
    return false;
}

static void ask_model(Relay *relay);

static void check_value(void *context, Checker *checker) {
    (void)checker;
    Relay *relay = context;
    relay->asks_again = take_attempt(relay, guarded_completion_result(relay->completion));
}

static void go_on_from_reply(void *context) {
    Relay *relay = context;
    if (relay->asks_again && relay->exchange) {
        ask_model(relay);
        return;
    }
    const GuardedResult *result = guarded_completion_result(relay->completion);
    const CallsSetup setup = {relay->proxy,    relay->policy,    &relay->request,
                              &relay->records, on_calls_decided, relay};
    relay->calls = proxy_calls_new(&setup, &result->reply->calls);
    if (leak_withholds(&result->reply->answer_leak))
        proxy_calls_refuse(relay->calls, "its reply was withheld");
    else if (result->ending != ENDING_COMPLETE || !relay->exchange)
        proxy_calls_refuse(relay->calls, "its reply did not end well");
    else
        proxy_calls_decide(relay->calls);
}

static void on_replied(void *context) {
    Relay *relay = context;
    const GuardedResult *result = guarded_completion_result(relay->completion);
    relay->prompt_tokens += result->prompt_tokens;
    relay->completion_tokens += result->completion_tokens;
    note_leaks(relay, result);
    if (!relay->repair || !relay->exchange) {
        go_on_from_reply(relay);
        return;
    }
    const Str schema = str(relay->repair->schema_text);
    const bool is_heavy = result->reply->output.length + schema.length > POOL_LIGHT_BYTES ||
                          pool_has_slow_schema(schema);
    pool_run(relay->proxy->pool, (PoolJob){is_heavy, check_value, go_on_from_reply, relay});
}

static void on_text(void *context, Channel channel, Str text) {
    const Relay *relay = context;
    if (relay->writer)
        writer_add_text(relay->writer, channel, text);
}

static void on_was_reasoning(void *context) {
    const Relay *relay = context;
    if (relay->writer)
        writer_move_answer_to_reasoning(relay->writer);
}

// The status of a value depends on how it ends, so its stream is not opened here.
static void on_event(void *context, Str json) {
    Relay *relay = context;
    extras_take(&relay->extras, json);
    if (relay->writer && !relay->repair)
        writer_open(relay->writer);
}

static void send_request(void *context) {
    Relay *relay = context;
    const ProxyRequest *request = &relay->request;
    if (!relay->exchange) {
        write_records(relay, on_verdicts_logged);
        return;
    }
    const ReplySetup setup = {.mode = relay->repair ? SCAN_JSON : SCAN_CHAT,
                              .is_asked = request->asks_for_prompt,
                              .typed = buffer_str(&request->known),
                              .earlier = buffer_str(&request->replies)};
    const GuardedSink sink = {
        {on_text, on_was_reasoning, .context = relay}, .done = on_replied, .event = on_event};
    relay->completion = guarded_completion_new(relay->proxy->backends, relay->policy, &setup, sink);
    const bool sends_format = !relay->repair || relay->repair->native;
    cJSON *messages =
        cJSON_CreateRaw(relay->instructed ? relay->instructed : request->messages.data);
    guarded_completion_request(
        relay->completion,
        &(CompletionRequest){.model = relay->model,
                             .messages = messages,
                             .more_fields = str_from(buffer_str(&request->fields),
                                                     sends_format ? 0 : request->format_length)});
    cJSON_Delete(messages);
}

static void instruct(void *context, Checker *checker) {
    (void)checker;
    Relay *relay = context;
    cJSON *messages = cJSON_Parse(relay->request.messages.data);
    repair_instruct(relay->repair, messages, REPAIR_ECHO_TOKENS);
    Buffer written = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&written, messages);
    cJSON_Delete(messages);
    free(relay->instructed);
    relay->instructed = buffer_take(&written);
}

// The first request goes as the client wrote it.
static void ask_model(Relay *relay) {
    const Repair *repair = relay->repair;
    guarded_completion_free(relay->completion);
    relay->completion = NULL;
    extras_free(&relay->extras);
    if (!repair || (repair->native && !repair->attempts.count))
        send_request(relay);
    else
        pool_run(relay->proxy->pool, (PoolJob){relay->request.messages.length > POOL_LIGHT_BYTES,
                                               instruct, send_request, relay});
}

static void on_removals_logged(void *context, const char *error) {
    Relay *relay = context;
    announce_records(relay, error);
    if (relay->exchange)
        ask_model(relay);
    else
        end(relay);
}

static void begin(Relay *relay) {
    Proxy *proxy = relay->proxy;
    const ProxyRequest *request = &relay->request;
    if (!relay->exchange) {
        end(relay);
        return;
    }
    if (engine_connection(proxy->engine) == CONNECTION_NO_SERVER)
        engine_connect(proxy->engine); // so that later requests know its embedding model
    backends_use_model(proxy->backends, engine_models(proxy->engine),
                       &(Model){.name = relay->model});
    relay->writer = writer_new(&(WriterSetup){proxy->engine->loop, relay->exchange, relay->model,
                                              request->streams, request->wants_usage,
                                              &relay->extras, proxy->serial++});
    if (request->schema)
        relay->repair = repair_new(request->schema, NULL, REPAIR_DEFAULT_RETRIES);
    if (request->starts_turn)
        recorder_count_turn(proxy->recorder, relay->model, relay->client);
    relay->records = (Records){relay->client, relay->model, .typed = buffer_str(&request->message)};
    for (size_t i = 0; i < request->sanitized.count; i++)
        records_add(&relay->records, verdict_of_removals(request->sanitized.items[i].name,
                                                         &request->sanitized.items[i].removed));
    write_records(relay, on_removals_logged);
}

static Str prompt_of(const Relay *relay) {
    return relay->proxy->options.public_system ? STR("") : buffer_str(&relay->request.system);
}

static void prepare_guard(void *context, Checker *checker) {
    (void)checker;
    Relay *relay = context;
    if (relay->policy_is_new)
        relay->policy = policy_with_prompt(relay->proxy->policy, prompt_of(relay), &relay->error);
    if (relay->policy)
        proxy_request_condense(&relay->request, policy_leak_guard(relay->policy));
}

static void on_guard_prepared(void *context) {
    Relay *relay = context;
    if (!relay->policy) {
        refuse(relay, MHD_HTTP_BAD_REQUEST);
        return;
    }
    if (relay->policy_is_new)
        policies_add(&relay->proxy->policies, relay->policy);
    begin(relay);
}

static void read_request(void *context, Checker *checker) {
    Relay *relay = context;
    proxy_request_read(&relay->request, policy_settings(checker_policy(checker)),
                       &relay->proxy->keys, buffer_str(&relay->body), &relay->error);
    buffer_free(&relay->body);
}

static void on_request_read(void *context) {
    Relay *relay = context;
    Proxy *proxy = relay->proxy;
    const Model *usual = engine_model(proxy->engine);
    relay->model = xstrdup(relay->request.model || !usual ? relay->request.model : usual->name);
    if (!relay->error.message && !relay->model)
        error_set(&relay->error, "\"model\" must be given; /v1/models lists them");
    if (!relay->error.message && prompt_of(relay).length > MAX_PROMPT_BYTES)
        error_set(&relay->error,
                  "the system messages are over %zu KiB, which is too much to keep secret; start "
                  "chaperone with --public-system",
                  MAX_PROMPT_BYTES / KIB);
    if (relay->error.message) {
        refuse(relay, MHD_HTTP_BAD_REQUEST);
        return;
    }
    relay->policy = policies_take(&proxy->policies, prompt_of(relay));
    relay->policy_is_new = !relay->policy;
    const size_t bytes =
        relay->request.typed.length + (relay->policy ? 0 : prompt_of(relay).length);
    pool_run(proxy->pool,
             (PoolJob){bytes > POOL_LIGHT_BYTES, prepare_guard, on_guard_prepared, relay});
}

// Whichever step is under way sees that the exchange has gone.
static void on_abandoned(void *context) {
    Relay *relay = context;
    relay->exchange = NULL;
    writer_free(relay->writer);
    relay->writer = NULL;
    if (relay->calls)
        proxy_calls_abandon(relay->calls);
    else if (relay->completion)
        guarded_completion_cancel(relay->completion);
}

// From X-Title, as OpenRouter's clients send it, or else the first word of User-Agent.
static char *name_client(const Exchange *exchange) {
    Str name = str_trim(str(exchange_header(exchange, "X-Title")));
    Str agent = str_trim(str(exchange_header(exchange, "User-Agent")));
    if (!name.length)
        str_split(&agent, ' ', &name);
    return text_excerpt(name.length && text_is_valid(name) ? name : STR("a client"),
                        CLIENT_NAME_BYTES);
}

void relay_start(Proxy *proxy, Exchange *exchange) {
    Relay *relay = xcalloc(1, sizeof *relay);
    *relay = (Relay){proxy, exchange, .client = name_client(exchange),
                     .body = exchange_take_body(exchange)};
    proxy->open++;
    tell_counts(proxy);
    exchange_defer(exchange, on_abandoned, relay);
    pool_run(proxy->pool, (PoolJob){relay->body.length > POOL_LIGHT_BYTES, read_request,
                                    on_request_read, relay});
}
