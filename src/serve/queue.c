#include "serve/queue.h"

#include "base/clock.h"
#include "chat/chat.h"
#include "chat/report.h"
#include "net/libmicrohttpd.h"
#include "serve/request.h"

enum { MAX_WAITING = 256, MODELS_FRESH_MS = 5000 };

struct ServeJob {
    ServeQueue *queue;
    ServeRequest request;
    size_t listings_before; // how often the models had been listed when it came
    Chat *chat;             // NULL while it waits
    Report *report;
    ServeAnswered *answered;
    void *context;
    ServeJob *next;
};

struct ServeQueue {
    Loop *loop;
    Engine *engine;
    QueueSetup setup;
    ServeJob *jobs; // oldest first, so those that run come before those that wait
    size_t running, waiting;
    char *running_model;
    size_t listings;
    int64_t listed_at;
    bool is_listing;
    Timer wake;
};

static void advance(void *context);

static void wake(ServeQueue *queue) {
    loop_start_timer(queue->loop, &queue->wake, 0, advance, queue);
}

void serve_job_cancel(ServeJob *job) {
    ServeQueue *queue = job->queue;
    ServeJob **link = &queue->jobs;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
    if (job->chat) {
        queue->running--;
        chat_free(job->chat);
    } else {
        queue->waiting--;
    }
    report_free(job->report);
    serve_request_free(&job->request);
    free(job);
    wake(queue);
}

static void finish(ServeJob *job, ServeAnswer answer) {
    ServeAnswered *answered = job->answered;
    void *context = job->context;
    serve_job_cancel(job);
    answered(context, answer);
}

static void on_event(void *context, const Event *event) {
    static const unsigned statuses[] = {
        [TURN_DONE] = MHD_HTTP_OK,
        [TURN_CANCELLED] = MHD_HTTP_SERVICE_UNAVAILABLE,
        [TURN_FAILED] = MHD_HTTP_BAD_GATEWAY,
        [TURN_TOO_LONG] = MHD_HTTP_CONTENT_TOO_LARGE,
    };
    ServeJob *job = context;
    report_take(job->report, event);
    if (event->kind == EVENT_END)
        finish(job, (ServeAnswer){statuses[event->end->status], report_json(job->report)});
}

static void start(ServeJob *job, const char *model) {
    ServeQueue *queue = job->queue;
    if (engine_connection(queue->engine) != CONNECTION_READY)
        engine_use_model(queue->engine, model, NULL);
    queue->waiting--;
    queue->running++;
    free(queue->running_model);
    queue->running_model = xstrdup(model);
    job->report = report_new();
    job->chat = chat_new(queue->engine, on_event, job);
    chat_send(job->chat, &(TurnRequest){.message = job->request.prompt,
                                        .untyped = true,
                                        .sampling = queue->setup.sampling,
                                        .model = model,
                                        .schema = job->request.schema,
                                        .fallback = job->request.fallback,
                                        .retries = job->request.retries,
                                        .unattended = true});
}

// Not the engine's own choice, which would carry over from one request to the next.
static const Model *choose_model(const ServeQueue *queue, const char *name, Error *error) {
    const Engine *engine = queue->engine;
    if (engine_connection(engine) == CONNECTION_NO_SERVER) {
        error_set(error, "%s", engine_connection_error(engine));
        return NULL;
    }
    if (!name)
        name = queue->setup.options->model;
    if (!name && engine_persona(engine))
        name = settings_persona(engine_settings(engine), engine_persona(engine))->model;
    return models_choose(engine_models(engine), name, error);
}

static void list_models(ServeQueue *queue) {
    queue->is_listing = true;
    engine_connect(queue->engine);
}

// False if the job, and so all after it, must wait.
static bool dispatch(ServeJob *job) {
    ServeQueue *queue = job->queue;
    Error error = {0};
    const Model *model = choose_model(queue, job->request.model, &error);
    const bool may_be_stale = job->listings_before == queue->listings &&
                              (!model || clock_steady_ms() - queue->listed_at > MODELS_FRESH_MS);
    // On a local server a second model would evict the first in the middle of its reply.
    const bool would_evict =
        model && queue->running && strcmp(model->name, queue->running_model) != 0;
    if (may_be_stale) {
        list_models(queue);
    } else if (!model) {
        const bool is_callers =
            job->request.model && engine_connection(queue->engine) != CONNECTION_NO_SERVER;
        finish(job, (ServeAnswer){is_callers ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_BAD_GATEWAY,
                                  report_failure(error.message, true)});
    } else if (!would_evict) {
        start(job, model->name);
    }
    error_clear(&error);
    return !may_be_stale && !would_evict;
}

static void advance(void *context) {
    ServeQueue *queue = context;
    ServeJob *job = queue->jobs;
    while (job && queue->running < queue->setup.parallel && !queue->is_listing) {
        ServeJob *next = job->next;
        if (!job->chat && !dispatch(job))
            return;
        job = next;
    }
}

static void on_notice(void *context, const char *text) {
    const ServeQueue *queue = context;
    queue->setup.notice(queue->setup.context, text);
}

static void on_connected(void *context) {
    ServeQueue *queue = context;
    if (!queue->listings && engine_connection(queue->engine) != CONNECTION_READY)
        on_notice(queue, engine_connection_error(queue->engine));
    queue->is_listing = false;
    queue->listings++;
    queue->listed_at = clock_steady_ms();
    wake(queue);
}

ServeQueue *serve_queue_open(Loop *loop, const QueueSetup *setup, OpenFailure *failure,
                             Error *error) {
    ServeQueue *queue = xcalloc(1, sizeof *queue);
    *queue = (ServeQueue){.loop = loop, .setup = *setup};
    queue->engine = engine_open(loop, setup->options, (EngineSink){on_connected, on_notice, queue},
                                failure, error);
    if (!queue->engine) {
        free(queue);
        return NULL;
    }
    list_models(queue);
    return queue;
}

void serve_queue_close(ServeQueue *queue) {
    loop_stop_timer(queue->loop, &queue->wake);
    engine_close(queue->engine);
    free(queue->running_model);
    free(queue);
}

Engine *serve_queue_engine(const ServeQueue *queue) {
    return queue->engine;
}

ServeAnswer serve_queue_health(const ServeQueue *queue) {
    static const char *const links[] = {[CONNECTION_PENDING] = "connecting",
                                        [CONNECTION_READY] = "ready",
                                        [CONNECTION_NO_SERVER] = "unreachable",
                                        [CONNECTION_NO_MODEL] = "no model"};
    cJSON *health = cJSON_CreateObject();
    cJSON_AddStringToObject(health, "status", "ok");
    cJSON_AddStringToObject(health, "version", CHAPERONE_VERSION);
    cJSON_AddStringToObject(health, "model_server", links[engine_connection(queue->engine)]);
    cJSON_AddNumberToObject(health, "running", (double)queue->running);
    cJSON_AddNumberToObject(health, "waiting", (double)queue->waiting);
    return (ServeAnswer){MHD_HTTP_OK, health};
}

ServeJob *serve_queue_add(ServeQueue *queue, const Json *request, ServeAnswered *answered,
                          void *context, ServeAnswer *refusal) {
    if (queue->waiting == MAX_WAITING) {
        *refusal = serve_refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                                 "too many requests are waiting for the model; try again later");
        return NULL;
    }
    Error error = {0};
    ServeRequest read;
    if (!serve_request_read(request, &read, &error)) {
        *refusal = serve_refusal(MHD_HTTP_BAD_REQUEST, error.message);
        error_clear(&error);
        serve_request_free(&read);
        return NULL;
    }
    ServeJob **link = &queue->jobs;
    while (*link)
        link = &(*link)->next;
    *link = xcalloc(1, sizeof **link);
    **link = (ServeJob){queue, read, queue->listings, .answered = answered, .context = context};
    queue->waiting++;
    wake(queue);
    return *link;
}
