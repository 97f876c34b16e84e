#include "tools/mcp/link.h"

#include <stdio.h>

#include "base/text.h"
#include "document/excerpt.h"
#include "os/environment.h"
#include "tools/mcp/remote.h"

enum { METHOD_NOT_FOUND = -32601, QUOTE_LENGTH = 500, SHORTEST_HIDDEN = 4 };

struct McpRequest {
    McpLink *link;
    McpRequest *next;
    char id[24];
    bool is_told_of_cancel;
    int seconds;
    Timer timer;
    McpAnswered *answered;
    void *context;
};

struct McpLink {
    Loop *loop;
    Child *child;      // NULL once it has ended
    McpRemote *remote; // in its place
    const Strings *variables;
    McpLinkSink sink;
    McpFrames frames;
    McpRequest *waiting;
    unsigned long last_id;
};

static cJSON *envelope(const char *method, cJSON *params) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    if (method)
        cJSON_AddStringToObject(message, "method", method);
    if (params)
        cJSON_AddItemToObject(message, "params", params);
    return message;
}

// A message that does not fit the queue is dropped whole, and its request runs out of time.
static void send_message(McpLink *link, cJSON *message, const Strings *headers) {
    if (link->remote) {
        mcp_remote_send(link->remote, message, headers);
    } else if (link->child) {
        Buffer line = buffer_make(BUFFER_DERIVED);
        json_write_cjson(&line, message);
        buffer_add_char(&line, '\n');
        child_send(link->child, buffer_str(&line));
        buffer_free(&line);
    }
    cJSON_Delete(message);
}

void mcp_link_listen(McpLink *link) {
    if (link->remote)
        mcp_remote_listen(link->remote);
}

void mcp_link_notify(McpLink *link, const char *method, cJSON *params) {
    send_message(link, envelope(method, params), NULL);
}

static void forget(McpRequest *request) {
    McpRequest **slot = &request->link->waiting;
    while (*slot != request)
        slot = &(*slot)->next;
    *slot = request->next;
    loop_stop_timer(request->link->loop, &request->timer);
    if (request->link->remote)
        mcp_remote_close(request->link->remote, str(request->id));
    free(request);
}

static void answer(McpRequest *request, const Json *result, const char *error) {
    const McpRequest ended = *request;
    forget(request);
    ended.answered(ended.context, result, error);
}

static void tell_cancelled(const McpRequest *request) {
    if (!request->is_told_of_cancel)
        return;
    cJSON *params = cJSON_CreateObject();
    cJSON_AddRawToObject(params, "requestId", request->id);
    mcp_link_notify(request->link, "notifications/cancelled", params);
}

void mcp_link_cancel(McpRequest *request) {
    if (!request)
        return;
    tell_cancelled(request);
    forget(request);
}

static void time_out(void *context) {
    McpRequest *request = context;
    char *error = xformat("did not answer within %d s", request->seconds);
    tell_cancelled(request);
    answer(request, NULL, error);
    free(error);
}

McpRequest *mcp_link_request(McpLink *link, const char *method, cJSON *params,
                             const Strings *headers, int seconds, McpAnswered *answered,
                             void *context) {
    // Over the current revision's HTTP, closing the stream is what cancels.
    const bool closing_cancels = link->remote && cJSON_HasObjectItem(params, "_meta");
    McpRequest *request = xcalloc(1, sizeof *request);
    *request =
        (McpRequest){.link = link,
                     .next = link->waiting,
                     .is_told_of_cancel = strcmp(method, "tools/call") == 0 && !closing_cancels,
                     .seconds = seconds,
                     .answered = answered,
                     .context = context};
    link->waiting = request;
    snprintf(request->id, sizeof request->id, "%lu", ++link->last_id);
    cJSON *message = envelope(method, params);
    cJSON_AddRawToObject(message, "id", request->id);
    send_message(link, message, headers);
    if (seconds)
        loop_start_timer(link->loop, &request->timer, 1000 * seconds, time_out, request);
    return request;
}

// A server's own words, fit for an error. The caller frees them.
static char *quote(const McpLink *link, Str words) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    excerpt_make_valid(words, &text);
    for (size_t i = 0; i < link->variables->count; i++)
        environment_hide(str(link->variables->items[i]), SHORTEST_HIDDEN, &text);
    char *quoted = text_excerpt(buffer_str(&text), QUOTE_LENGTH);
    buffer_free(&text);
    return quoted;
}

void mcp_link_fail_all(McpLink *link, const char *error) {
    const unsigned long last_id = link->last_id;
    for (McpRequest *request = link->waiting; request;) {
        if (strtoul(request->id, NULL, 10) > last_id) {
            request = request->next;
            continue;
        }
        answer(request, NULL, error);
        request = link->waiting;
    }
}

static McpRequest *find_request(const McpLink *link, Str id) {
    McpRequest *request = link->waiting;
    while (request && !str_is(id, request->id))
        request = request->next;
    return request;
}

static void take_failure(void *context, Str id, const char *failure, Str words) {
    McpRequest *request = find_request(context, id);
    if (!request)
        return;
    char *said = quote(context, words);
    char *error = xformat("%s%s%s", failure, said[0] ? ": " : "", said);
    answer(request, NULL, error);
    free(error);
    free(said);
}

static void take_reply(McpLink *link, const McpMessage *message) {
    const bool has_text = message->id->type == JSON_NUMBER || message->id->type == JSON_STRING;
    McpRequest *request = has_text ? find_request(link, message->id->text) : NULL;
    const char *reason = json_get_string(message->body, "message");
    if (request && message->kind == MCP_RESULT)
        answer(request, message->body, NULL);
    else if (request)
        take_failure(link, message->id->text, "answered with an error",
                     str(str(reason).length ? reason : "it gave no reason"));
}

// A server gets no sampling, no roots and no questions to the user.
static void take_request(McpLink *link, const McpMessage *message) {
    cJSON *reply = envelope(NULL, NULL);
    cJSON_AddItemToObject(reply, "id", json_to_cjson(message->id));
    if (strcmp(message->method, "ping") == 0) {
        cJSON_AddObjectToObject(reply, "result");
    } else {
        cJSON *error = cJSON_AddObjectToObject(reply, "error");
        cJSON_AddNumberToObject(error, "code", METHOD_NOT_FOUND);
        cJSON_AddStringToObject(error, "message", "Method not found");
    }
    send_message(link, reply, NULL);
}

static void take_message(void *context, const McpMessage *message) {
    McpLink *link = context;
    if (message->kind == MCP_REQUEST) {
        take_request(link, message);
    } else if (message->kind == MCP_NOTIFICATION) {
        link->sink.notified(link->sink.context, message->method);
    } else if (message->kind == MCP_UNREADABLE) {
        char *error = xformat("sent a message that %s", message->fault);
        mcp_link_fail_all(link, error);
        free(error);
    } else {
        take_reply(link, message);
    }
}

static void take_output(void *context, Str bytes) {
    McpLink *link = context;
    mcp_frames_feed(&link->frames, bytes, take_message, link);
}

static void take_end(void *context, const ChildEnd *end) {
    McpLink *link = context;
    Str rest = str_trim(end->errors);
    Str last_line = STR("");
    while (str_split(&rest, '\n', &last_line))
        continue;
    // A very long line has lost its start, and with it perhaps the start of a secret.
    char *said = quote(link, last_line.length < KIB ? last_line : STR(""));
    char *error = xformat("%s%s%s", end->words, said[0] ? "; its last words: " : "", said);
    child_free(link->child);
    link->child = NULL;
    link->sink.lost(link->sink.context, error);
    free(error);
    free(said);
}

McpLink *mcp_link_new(Http *http, const McpLaunch *launch, const Strings *withheld,
                      McpLinkSink sink, Error *error) {
    McpLink *link = xcalloc(1, sizeof *link);
    *link = (McpLink){.loop = http_loop(http),
                      .variables = &launch->variables,
                      .sink = sink,
                      .frames = {buffer_make(MCP_MESSAGE_LIMIT)}};
    const ChildSetup setup = {.command = &launch->command,
                              .variables = &launch->variables,
                              .folder = launch->folder,
                              .withheld = withheld,
                              .takes_input = true,
                              .heard = take_output,
                              .ended = take_end,
                              .context = link};
    if (launch->url)
        link->remote = mcp_remote_new(http, launch->url, &launch->headers,
                                      (McpRemoteSink){take_message, take_failure, link});
    else
        link->child = child_start(link->loop, &setup, error);
    if (link->remote || link->child)
        return link;
    free(link);
    return NULL;
}

void mcp_link_dismiss(McpLink *link) {
    if (link && link->child)
        child_dismiss(link->child);
}

void mcp_link_free(McpLink *link) {
    if (!link)
        return;
    for (McpRequest *request = link->waiting, *next = NULL; request; request = next) {
        next = request->next;
        forget(request);
    }
    mcp_remote_free(link->remote);
    child_abandon(link->child);
    buffer_free(&link->frames.line);
    free(link);
}
