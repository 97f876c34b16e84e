#include "tests/support/client.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "os/file.h"
#include "json/json.h"
#include "json/member.h"

#define LOOPBACK "http://127.0.0.1:"

uint16_t served_port_in(const char *text) {
    assert_contains(text, LOOPBACK);
    return (uint16_t)strtoul(strstr(text, LOOPBACK) + strlen(LOOPBACK), NULL, 10);
}

Served served_in(Rig *rig, const char *const *options) {
    const char *arguments[16] = {"serve", "--listen", "127.0.0.1:0"};
    for (size_t i = 0; options && options[i]; i++)
        arguments[3 + i] = options[i];
    Served served = {rig, .process = process_start(rig, arguments, NULL)};
    process_wait_for(served.process, "listening on " LOOPBACK);
    served.port = served_port_in(strstr(process_err(served.process), "listening on "));
    return served;
}

Served served_start(const char *setup, const char *const *options) {
    return served_in(rig_new(setup), options);
}

void client_hang_up(ClientReply *reply) {
    if (reply->link >= 0)
        close(reply->link);
    reply->link = -1;
}

void served_close(Served *served) {
    if (served->process) {
        if (!process_has_ended(served->process))
            kill(process_pid(served->process), SIGTERM);
        assert_exit(served->process, 0);
    }
    for (size_t i = 0; i < served->replies.count; i++) {
        ClientReply *reply = served->replies.items[i];
        Buffer *const buffers[] = {&reply->raw,   &reply->text,   &reply->reasoning,
                                   &reply->calls, &reply->finish, &reply->error};
        for (size_t j = 0; j < COUNT(buffers); j++)
            buffer_free(buffers[j]);
        client_hang_up(reply);
        free(reply);
    }
    free((void *)served->replies.items);
}

void served_stop(Served *served) {
    served_close(served);
    rig_free(served->rig);
}

static int send_request(const Served *served, const char *version, const char *path,
                        const char *headers, const char *body) {
    const int link = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons(served->port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(fcntl(link, F_SETFD, FD_CLOEXEC), 0);
    assert_int_equal(connect(link, (const struct sockaddr *)&address, sizeof address), 0);
    Buffer request = buffer_make(BUFFER_DERIVED);
    buffer_addf(&request, "%s %s HTTP/%s\r\nConnection: close\r\n%s", body ? "POST" : "GET", path,
                version, headers);
    if (!strstr(headers, "Content-Length"))
        buffer_addf(&request, "Content-Length: %zu\r\n", str(body).length);
    buffer_addf(&request, "\r\n%s", body ? body : "");
    assert_true(file_write_descriptor(link, buffer_str(&request)));
    buffer_free(&request);
    return link;
}

int served_send(const Served *served, const char *path, const char *headers, const char *body) {
    return send_request(served, "1.1", path, headers, body);
}

bool served_receive(int link, Buffer *answer) {
    char bytes[4096];
    ssize_t count = 0;
    while ((count = recv(link, bytes, sizeof bytes, MSG_DONTWAIT)) > 0)
        buffer_add(answer, (Str){bytes, (size_t)count});
    return count == 0;
}

// With HTTP/1.0 a stream comes with no chunk sizes in it.
ClientReply *client_start_json(Served *served, const char *path, const char *json) {
    static const char headers[] = "Host: localhost\r\nUser-Agent: tester/1.0 (a test)\r\n"
                                  "Authorization: Bearer clients-own-token\r\n";
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    ClientReply *reply = xcalloc(1, sizeof *reply);
    *reply = (ClientReply){send_request(served, "1.0", path, headers, json),
                           empty,
                           0,
                           empty,
                           empty,
                           empty,
                           empty,
                           empty};
    LIST_PUSH(served->replies, reply);
    return reply;
}

ClientReply *client_start(Served *served, const char *request) {
    cJSON *body = rig_yaml(request);
    if (!member_get(body, "model"))
        cJSON_AddStringToObject(body, "model", "chat");
    char *json = cJSON_PrintUnformatted(body);
    ClientReply *reply = client_start_json(served, "/v1/chat/completions", json);
    free(json);
    cJSON_Delete(body);
    return reply;
}

static bool has_come(ClientReply *reply, const char *text) {
    served_receive(reply->link, &reply->raw);
    return str_contains(buffer_str(&reply->raw), str(text));
}

void client_wait_for(Served *served, ClientReply *reply, const char *text) {
    RIG_WAIT(served->rig, has_come(reply, text));
}

static void read_choice(ClientReply *reply, const Json *choice, bool is_stream) {
    const Json *message = json_get(choice, is_stream ? "delta" : "message");
    assert_non_null(message);
    buffer_add(&reply->text, str(json_get_string(message, "content")));
    buffer_add(&reply->reasoning, str(json_get_string(message, "reasoning_content")));
    buffer_add(&reply->finish, str(json_get_string(choice, "finish_reason")));
    const Json *calls = json_get(message, "tool_calls");
    for (size_t i = 0; calls && i < calls->count; i++) {
        const Json *call = &calls->items[i];
        assert_true(!is_stream || (calls->count == 1 && json_get(call, "index")));
        assert_int_equal(str(json_get_string(call, "id")).length, 9);
        buffer_addf(&reply->calls, "%s(%s)\n", json_get_string(json_get(call, "function"), "name"),
                    json_get_string(json_get(call, "function"), "arguments"));
    }
}

static void read_object(ClientReply *reply, Str json, bool is_stream) {
    JsonDocument *document = json_parse(json, NULL);
    if (!document)
        fail_msg("not JSON: %.*s", STR_ARGS(json));
    const Json *error = json_get(json_root(document), "error");
    const Json *choices = json_get(json_root(document), "choices");
    if (error)
        assert_non_null(json_get_string(error, "message"));
    else if (is_stream)
        assert_non_null(choices);
    buffer_add(&reply->error, str(json_get_string(error, "message")));
    if (choices && choices->count) {
        assert_int_equal(choices->count, 1);
        read_choice(reply, choices->items, is_stream);
    }
    json_free(document);
}

ClientReply *client_finish(Served *served, ClientReply *reply) {
    RIG_WAIT(served->rig, served_receive(reply->link, &reply->raw));
    client_hang_up(reply);
    const Str raw = buffer_str(&reply->raw);
    reply->status = (int)strtol(str_from(raw, strlen("HTTP/1.1 ")).data, NULL, 10);
    const size_t head = str_find(raw, STR("\r\n\r\n"));
    Str body = str_from(raw, head + strlen("\r\n\r\n"));
    if (!str_contains(str_slice(raw, 0, head), STR("Content-Type: text/event-stream"))) {
        read_object(reply, body, false);
        return reply;
    }
    assert_true(str_ends(body, STR("data: [DONE]\n\n")));
    for (Str line; str_split(&body, '\n', &line);) {
        if (str_starts(line, STR("data: {")))
            read_object(reply, str_from(line, strlen("data: ")), true);
        else
            assert_true(!line.length || line.data[0] == ':' || str_is(line, "data: [DONE]"));
    }
    return reply;
}

ClientReply *client_ask(Served *served, const char *request) {
    return client_finish(served, client_start(served, request));
}
