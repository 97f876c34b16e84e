#include "ui/demo/server.h"

#include "net/daemon.h"
#include "json/json.h"
#include "json/member.h"

#define MODELS                                                                                     \
    "{\"models\": [{\"key\": \"" DEMO_MODEL "\", \"type\": \"llm\", \"loaded_instances\": "        \
    "[{\"id\": \"" DEMO_MODEL "\", \"config\": {\"context_length\": 32768}}]}]}"

struct DemoServer {
    Daemon *daemon;
    char *url;
    const cJSON *next;
    Buffer request; // the latest body
};

static void add_calls(Buffer *out, const cJSON *reply) {
    buffer_add(out, STR("\"tool_calls\": ["));
    size_t index = 0;
    for (const cJSON *call = member_first(reply, "calls"); call; call = call->next, index++) {
        char *arguments = cJSON_PrintUnformatted(member_get(call, "arguments"));
        buffer_addf(out, "{\"index\": %zu, \"function\": {\"name\": \"%s\", \"arguments\": ", index,
                    member_text(call, "name"));
        json_write_string(out, str(arguments));
        buffer_add(out, call->next ? STR("}}, ") : STR("}}"));
        free(arguments);
    }
    buffer_add_char(out, ']');
}

static void add_next_reply(DemoServer *server, Buffer *out) {
    const cJSON *reply = server->next;
    server->next = reply ? reply->next : NULL;
    buffer_add(out, STR("data: {\"choices\": [{\"delta\": {"));
    if (cJSON_IsObject(reply)) {
        add_calls(out, reply);
    } else {
        buffer_add(out, STR("\"content\": "));
        json_write_string(out, str(reply ? reply->valuestring : "Done."));
    }
    buffer_add(out, STR("}, \"finish_reason\": \"stop\"}]}\n\ndata: [DONE]\n\n"));
}

static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state) {
    (void)method;
    (void)version;
    DemoServer *server = context;
    if (!*state || *upload_size) {
        if (*state)
            buffer_add(&server->request, (Str){upload, *upload_size});
        else
            buffer_truncate(&server->request, 0);
        *state = context;
        *upload_size = 0;
        return MHD_YES;
    }
    const bool is_chat = str_is(str(path), "/v1/chat/completions");
    Buffer body = buffer_make(BUFFER_DERIVED);
    if (is_chat)
        add_next_reply(server, &body);
    else
        buffer_add(&body, STR(MODELS));
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.length, body.data, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                            is_chat ? "text/event-stream" : "application/json");
    const enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, response);
    MHD_destroy_response(response);
    return result;
}

DemoServer *demo_server_start(Loop *loop, Error *error) {
    DemoServer *server = xcalloc(1, sizeof *server);
    server->request = buffer_make(BUFFER_DERIVED);
    server->daemon = daemon_start(
        loop, &(DaemonOptions){.host = "127.0.0.1", .handle = handle, .context = server}, error);
    if (!server->daemon) {
        free(server);
        return NULL;
    }
    server->url = xformat("http://127.0.0.1:%u", daemon_port(server->daemon));
    return server;
}

void demo_server_stop(DemoServer *server) {
    if (!server)
        return;
    daemon_stop(server->daemon);
    buffer_free(&server->request);
    free(server->url);
    free(server);
}

const char *demo_server_url(const DemoServer *server) {
    return server->url;
}

void demo_server_set_replies(DemoServer *server, const cJSON *first) {
    server->next = first;
}

char *demo_server_find_line(const DemoServer *server, const char *words) {
    cJSON *request = cJSON_Parse(buffer_text(&server->request));
    const cJSON *messages = member_get(request, "messages");
    const cJSON *last = cJSON_GetArrayItem(messages, cJSON_GetArraySize(messages) - 1);
    char *found = NULL;
    for (Str rest = str(member_text(last, "content")), line;
         !found && str_split(&rest, '\n', &line);)
        found = str_contains(line, str(words)) ? str_copy(line) : NULL;
    cJSON_Delete(request);
    return found;
}
