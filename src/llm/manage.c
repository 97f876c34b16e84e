#include "llm/manage.h"

#include <assert.h>
#include <ctype.h>

#include "base/text.h"
#include "llm/failure.h"
#include "json/json.h"
#include "json/member.h"

// Ollama sends a line of progress many times a second, for as long as a download takes.
#define ANSWER_LIMIT (1024 * MIB)
#define LINE_LIMIT MIB

enum { POLL_MS = 500, QUOTE_LIMIT = 500 };

typedef struct {
    const char *path;
    const char *key;  // for the model's name
    const char *more; // JSON members, each after a comma
} Route;

static const Route routes[SERVER_OLLAMA + 1][MANAGE_UNLOAD + 1] =
    {
        [SERVER_LM_STUDIO] =
            {
                [MANAGE_GET] = {"/api/v1/models/download", "model", ""},
                [MANAGE_LOAD] = {"/api/v1/models/load", "model", ""},
                [MANAGE_WAKE] = {"/v1/chat/completions", "model",
                                 ",\"messages\":[{\"role\":\"user\",\"content\":\"Hi\"}],"
                                 "\"max_tokens\":1"},
                [MANAGE_UNLOAD] = {"/api/v1/models/unload", "instance_id", ""},
            },
        [SERVER_LLAMA] =
            {
                [MANAGE_LOAD] = {"/models/load", "model", ""},
                [MANAGE_UNLOAD] = {"/models/unload", "model", ""},
            },
        [SERVER_OLLAMA] =
            {
                [MANAGE_GET] = {"/api/pull", "model", ""},
                [MANAGE_LOAD] = {"/api/generate", "model", ""},
                [MANAGE_WAKE] = {"/api/chat", "model", ""},
                [MANAGE_UNLOAD] = {"/api/generate", "model", ",\"keep_alive\":0"},
            },
};

typedef struct {
    LlmRequest request;
    ProgressSink sink;
    ManageVerb verb;
    char *name;
    Timer timer;     // until the first report, or the next poll
    char *job_path;  // where LM Studio tells of its download
    Buffer line;     // of Ollama's, so far
    bool has_pulled; // Ollama said "success"
} Job;

bool manage_is_supported(ServerKind server, ManageVerb verb) {
    return routes[server][verb].path != NULL;
}

static uint64_t size_in(const cJSON *object, const char *key) {
    const double size = cJSON_GetNumberValue(member_get(object, key));
    return size > 0 && size < 1e15 ? (uint64_t)size : 0;
}

static void report(const Job *job, const char *verb, uint64_t done, uint64_t total) {
    char *step = xformat("%s %s", verb, job->name);
    job->sink.progress(job->sink.context, &(Progress){step, done, total});
    free(step);
}

static void report_start(void *context) {
    static const char *const verbs[] = {[MANAGE_GET] = "Downloading",
                                        [MANAGE_LOAD] = "Loading",
                                        [MANAGE_WAKE] = "Loading",
                                        [MANAGE_UNLOAD] = "Unloading"};
    const Job *job = context;
    report(job, verbs[job->verb], 0, 0);
}

// Takes `cause`, which is NULL if all went well.
static void finish(Job *job, char *cause) {
    static const char *const verbs[] = {[MANAGE_GET] = "download",
                                        [MANAGE_LOAD] = "load",
                                        [MANAGE_WAKE] = "load",
                                        [MANAGE_UNLOAD] = "unload"};
    const ProgressSink sink = job->sink;
    char *error = cause ? xformat("cannot %s %s: %s", verbs[job->verb], job->name, cause) : NULL;
    loop_stop_timer(http_loop(job->request.client->http), &job->timer);
    llm_cancel(&job->request);
    sink.ended(sink.context, error);
    free(error);
    free(cause);
}

static void ask_for_status(void *context) {
    Job *job = context;
    request_send(&job->request, job->request.client->address.root, job->job_path, NULL);
}

static bool is_plain_word(const char *text) {
    while (isalnum((unsigned char)*text) || *text == '_' || *text == '-')
        text++;
    return !*text;
}

static void follow_lm_studio(Job *job, const cJSON *answer) {
    const Str status = str(member_text(answer, "status"));
    const char *id = member_text(answer, "job_id");
    if (!job->job_path && id && is_plain_word(id))
        job->job_path = xformat("/api/v1/models/download/status/%s", id);
    const bool is_paused = str_is(status, "paused");
    if (str_is(status, "completed") || str_is(status, "already_downloaded")) {
        finish(job, NULL);
    } else if (job->job_path && (is_paused || str_is(status, "downloading"))) {
        report(job, is_paused ? "LM Studio has paused" : "Downloading",
               size_in(answer, "downloaded_bytes"), size_in(answer, "total_size_bytes"));
        loop_start_timer(http_loop(job->request.client->http), &job->timer, POLL_MS, ask_for_status,
                         job);
    } else {
        finish(job, xstrdup("LM Studio gave it up; its list of downloads says why"));
    }
}

static void read_pull_line(Job *job) {
    cJSON *line = cJSON_Parse(buffer_text(&job->line));
    const Str status = str(member_text(line, "status"));
    buffer_truncate(&job->line, 0);
    job->has_pulled = job->has_pulled || str_is(status, "success");
    if (member_text(line, "error"))
        finish(job, text_excerpt(str(member_text(line, "error")), QUOTE_LIMIT));
    else if (str_starts(status, STR("verifying")))
        report(job, "Checking", 0, 0);
    else if (size_in(line, "total"))
        report(job, "Downloading", size_in(line, "completed"), size_in(line, "total"));
    cJSON_Delete(line);
}

static void pull_received(LlmRequest *request, Str bytes) {
    Job *job = (Job *)request;
    request_allow(request, request->client->stall_seconds);
    while (!request->is_cancelled && buffer_complete_line(&job->line, &bytes))
        read_pull_line(job);
}

static bool is_success(const HttpResponse *response) {
    return response->outcome == HTTP_ANSWERED && response->status / 100 == 2;
}

static void pull_ended(LlmRequest *request, const HttpResponse *response) {
    Job *job = (Job *)request;
    if (!is_success(response))
        finish(job, failure_describe(request->client, response));
    else
        finish(job, job->has_pulled ? NULL : xstrdup("Ollama stopped before the end; try again"));
}

static void ended(LlmRequest *request, const HttpResponse *response) {
    Job *job = (Job *)request;
    cJSON *answer = failure_or_json(response);
    if (answer && job->verb == MANAGE_GET)
        follow_lm_studio(job, answer);
    else if (answer || (job->verb == MANAGE_WAKE && is_success(response)))
        finish(job, NULL);
    else if (str_contains(response->body, STR("Unexpected endpoint")))
        finish(job, xstrdup("that takes LM Studio 0.4 or later; until then, use `lms`"));
    else if (request->client->server == SERVER_LLAMA && response->status == 404)
        finish(job, xstrdup("llama-server can do that only if it was started with no model"));
    else
        finish(job, failure_describe(request->client, response));
    cJSON_Delete(answer);
}

static void release(LlmRequest *request) {
    Job *job = (Job *)request;
    loop_stop_timer(http_loop(request->client->http), &job->timer);
    buffer_free(&job->line);
    free(job->job_path);
    free(job->name);
    free(job);
}

LlmRequest *manage_start(LlmClient *client, ManageVerb verb, const char *name, size_t context,
                         ProgressSink sink) {
    static const RequestKind plain = {.body_limit = LINE_LIMIT, .ended = ended, .release = release};
    static const RequestKind pull = {
        .body_limit = ANSWER_LIMIT, .data = pull_received, .ended = pull_ended, .release = release};
    const Route *route = &routes[client->server][verb];
    assert(route->path);
    const bool is_pull = client->server == SERVER_OLLAMA && verb == MANAGE_GET;
    Job *job = xcalloc(1, sizeof *job);
    *job = (Job){.request = {.client = client, .kind = is_pull ? &pull : &plain},
                 .sink = sink,
                 .verb = verb,
                 .name = xstrdup(name),
                 .line = buffer_make(LINE_LIMIT)};
    Buffer json = buffer_make(BUFFER_DERIVED);
    buffer_addf(&json, "{\"%s\":", route->key);
    json_write_string(&json, str(name));
    if (context && client->server == SERVER_LM_STUDIO && verb == MANAGE_LOAD)
        buffer_addf(&json, ",\"context_length\":%zu", context);
    buffer_addf(&json, "%s}", route->more);
    loop_start_timer(http_loop(client->http), &job->timer, 0, report_start, job);
    request_send(&job->request, client->address.root, route->path, buffer_take(&json));
    return &job->request;
}
