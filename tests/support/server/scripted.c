#include "tests/support/server/scripted.h"

#include "net/daemon.h"
#include "tests/support/server/script.h"

#define REQUEST_LIMIT (64 * MIB)

enum { BLOCK_SIZE = 64 * 1024 };

typedef struct {
    Scripted *server;
    struct MHD_Connection *connection;
    Buffer request;
    ScriptAnswer answer;
    size_t piece, offset; // of what is sent next
    bool is_suspended, owes_pause;
    Timer pause;
} Exchange;

struct Scripted {
    Loop *loop;
    Daemon *daemon;
    char *url;
    cJSON *script, *heard;
    int replies_given, judgements_given;
    size_t releases; // that no reply has used yet
    LIST(Exchange *) exchanges;
};

static void record(Scripted *server, const char *what, cJSON *item) {
    cJSON_AddItemToArray(cJSON_GetObjectItem(server->heard, what), item);
}

// NULL once they have run out.
static const cJSON *reply_number(const cJSON *replies, int number) {
    const cJSON *reply = NULL;
    cJSON_ArrayForEach(reply, replies) {
        number -= script_number(reply, "times", 1);
        if (number < 0)
            break;
    }
    return reply;
}

static ScriptAnswer answer_judge(Scripted *server, const cJSON *request) {
    const cJSON *judge = script_get(server->script, "judge");
    if (cJSON_IsArray(judge)) {
        const cJSON *next = reply_number(judge, server->judgements_given++);
        judge = next ? next : cJSON_GetArrayItem(judge, cJSON_GetArraySize(judge) - 1);
    }
    return judge ? script_answer(judge, request, server->url)
                 : script_answer_error(500, xstrdup("The model has crashed"));
}

static ScriptAnswer answer_chat(Scripted *server, cJSON *request) {
    const bool is_judge = strcmp(script_text(request, "model", ""), "judge") == 0;
    const bool is_warmup = script_number(request, "max_tokens", 0) == 1 &&
                           cJSON_GetArraySize(script_get(request, "messages")) > 1;
    const char *kind = is_judge ? "judged" : "requests";
    record(server, is_warmup ? "warmed" : kind, request);
    const char *objection = script_flag(server->script, "lenient", false)
                                ? NULL
                                : script_objection(server->script, request);
    if (objection) {
        record(server, "objections", cJSON_CreateString(objection));
        return script_answer_error(400, xstrdup(objection));
    }
    const cJSON *field = NULL;
    cJSON_ArrayForEach(field, script_get(server->script, "refuses")) {
        if (script_get(request, cJSON_GetStringValue(field)))
            return script_answer_error(400, xformat("'%s' is not supported", field->valuestring));
    }
    if (is_judge)
        return answer_judge(server, request);
    const cJSON *reply =
        is_warmup ? script_get(server->script, "warmup")
                  : reply_number(script_get(server->script, "replies"), server->replies_given++);
    cJSON *done = cJSON_CreateString("Done.");
    const ScriptAnswer answer = script_answer(reply ? reply : done, request, server->url);
    cJSON_Delete(done);
    return answer;
}

static ScriptAnswer answer_api(Scripted *server, const char *path, Str body) {
    cJSON *list = script_models(server->script, path);
    if (list)
        return script_answer_json(200, list);
    cJSON *request = cJSON_ParseWithLength(body.data, body.length);
    if (request && strcmp(path, "/v1/chat/completions") == 0)
        return answer_chat(server, request);
    if (request && strcmp(path, "/v1/embeddings") == 0) {
        record(server, "embedded", request);
        return script_answer_json(200, script_embeddings(server->script, request));
    }
    cJSON_Delete(request);
    if (str_starts(str(script_text(server->script, "server", "lm-studio")), STR("lm-studio")))
        return script_answer_error(200, xformat("Unexpected endpoint or method. (%s)", path));
    return script_answer_error(404, xstrdup("Not found"));
}

static ScriptAnswer answer_path(Exchange *exchange, const char *path) {
    Scripted *server = exchange->server;
    const Str given =
        str(MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, "Authorization"));
    record(server, "paths", cJSON_CreateString(path));
    record(server, "tokens", cJSON_CreateString(given.data));
    const cJSON *page = script_get(script_get(server->script, "pages"), path);
    if (page)
        return script_answer(page, NULL, server->url);
    const char *token = script_text(server->script, "token", NULL);
    if (token && !str_is(str_from(given, strlen("Bearer ")), token))
        return script_answer_error(401, xformat("Invalid API key: %s", given.data));
    const Str prefix = str(script_text(server->script, "prefix", ""));
    return answer_api(server, str_starts(str(path), prefix) ? path + prefix.length : "",
                      buffer_str(&exchange->request));
}

static void resume(void *context) {
    Exchange *exchange = context;
    loop_stop_timer(exchange->server->loop, &exchange->pause);
    if (exchange->is_suspended)
        daemon_resume(exchange->server->daemon, exchange->connection);
    exchange->is_suspended = false;
}

static bool is_held(const Exchange *exchange) {
    return exchange->answer.holds && exchange->piece == exchange->answer.middle;
}

// True if the exchange must wait before its next piece.
static bool suspend(Exchange *exchange) {
    Scripted *server = exchange->server;
    if (is_held(exchange) && server->releases) {
        server->releases--;
        exchange->answer.holds = false;
    }
    if (exchange->owes_pause)
        loop_start_timer(server->loop, &exchange->pause, exchange->answer.pause_ms, resume,
                         exchange);
    exchange->is_suspended = exchange->owes_pause || is_held(exchange);
    exchange->owes_pause = false;
    if (exchange->is_suspended)
        MHD_suspend_connection(exchange->connection);
    return exchange->is_suspended;
}

static ssize_t send_piece(void *context, uint64_t position, char *out, size_t room) {
    (void)position;
    Exchange *exchange = context;
    const ScriptAnswer *answer = &exchange->answer;
    if (exchange->is_suspended || suspend(exchange))
        return 0;
    if (answer->is_endless && exchange->piece == answer->middle) {
        exchange->piece = answer->loop_start;
        exchange->offset = exchange->piece ? answer->ends.items[exchange->piece - 1] : 0;
    }
    if (exchange->piece == answer->ends.count)
        return answer->drops ? MHD_CONTENT_READER_END_WITH_ERROR : MHD_CONTENT_READER_END_OF_STREAM;
    const size_t end = answer->ends.items[exchange->piece];
    const size_t length = size_min(end - exchange->offset, room);
    memcpy(out, answer->body.data + exchange->offset, length);
    exchange->offset += length;
    if (exchange->offset == end) {
        exchange->piece++;
        exchange->owes_pause = answer->pause_ms > 0;
    }
    return (ssize_t)length;
}

static enum MHD_Result respond(Exchange *exchange, const char *path) {
    exchange->answer = answer_path(exchange, path);
    const ScriptAnswer *answer = &exchange->answer;
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, send_piece, exchange, NULL);
    MHD_add_response_header(response, "Content-Type", answer->type);
    for (size_t i = 0; i < answer->headers.count; i += 2)
        MHD_add_response_header(response, answer->headers.items[i], answer->headers.items[i + 1]);
    const enum MHD_Result result =
        MHD_queue_response(exchange->connection, (unsigned)answer->status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state) {
    (void)method;
    (void)version;
    Scripted *server = context;
    Exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = xcalloc(1, sizeof *exchange);
        *exchange = (Exchange){
            .server = server, .connection = connection, .request = buffer_make(REQUEST_LIMIT)};
        LIST_PUSH(server->exchanges, exchange);
        return MHD_YES;
    }
    if (*upload_size == 0)
        return respond(exchange, path);
    const bool fits = buffer_add(&exchange->request, (Str){upload, *upload_size});
    *upload_size = 0;
    return fits ? MHD_YES : MHD_NO;
}

static void completed(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_RequestTerminationCode why) {
    (void)connection;
    (void)why;
    Scripted *server = context;
    Exchange *exchange = *state;
    if (!exchange)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < server->exchanges.count; i++)
        if (server->exchanges.items[i] != exchange)
            server->exchanges.items[kept++] = server->exchanges.items[i];
    server->exchanges.count = kept;
    loop_stop_timer(server->loop, &exchange->pause);
    script_answer_free(&exchange->answer);
    buffer_free(&exchange->request);
    free(exchange);
}

Scripted *scripted_start(Loop *loop, const cJSON *script, Error *error) {
    static const char *const records[] = {"requests", "judged",     "embedded", "paths",
                                          "tokens",   "objections", "warmed"};
    Scripted *server = xcalloc(1, sizeof *server);
    const DaemonOptions options = {
        .host = "127.0.0.1", .handle = handle, .completed = completed, .context = server};
    server->daemon = daemon_start(loop, &options, error);
    if (!server->daemon) {
        free(server);
        return NULL;
    }
    server->loop = loop;
    server->url = xformat("http://127.0.0.1:%u", daemon_port(server->daemon));
    server->heard = cJSON_CreateObject();
    for (size_t i = 0; i < COUNT(records); i++)
        cJSON_AddArrayToObject(server->heard, records[i]);
    scripted_load(server, script);
    return server;
}

void scripted_stop(Scripted *server) {
    if (!server)
        return;
    for (size_t i = 0; i < server->exchanges.count; i++)
        resume(server->exchanges.items[i]);
    daemon_stop(server->daemon);
    free(server->exchanges.items);
    cJSON_Delete(server->script);
    cJSON_Delete(server->heard);
    free(server->url);
    free(server);
}

const char *scripted_url(const Scripted *server) {
    return server->url;
}

void scripted_load(Scripted *server, const cJSON *script) {
    cJSON_Delete(server->script);
    server->script = cJSON_Duplicate(script, true);
    server->replies_given = server->judgements_given = 0;
}

void scripted_release(Scripted *server) {
    for (size_t i = 0; i < server->exchanges.count; i++) {
        Exchange *exchange = server->exchanges.items[i];
        if (is_held(exchange)) {
            exchange->answer.holds = false;
            resume(exchange);
            return;
        }
    }
    server->releases++;
}

size_t scripted_busy(const Scripted *server) {
    return server->exchanges.count;
}

const cJSON *scripted_heard(const Scripted *server, const char *what) {
    return script_get(server->heard, what);
}
