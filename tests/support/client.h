// A running `serve`, and a client of its proxy that reads answers as strictly as real clients do.
//
//   Served served = served_start("{replies: [Hello.]}", NULL);
//   ClientReply *reply = client_ask(&served, "{messages: [{role: user, content: hi}]}");
//   assert_string_equal(reply->text.data, "Hello.");
//   served_stop(&served);
#pragma once

#include "base/buffer.h"
#include "tests/support/process.h"

// An answer to a chat completion request, streamed or not.
typedef struct {
    int link;   // the socket, or -1 once it is closed
    Buffer raw; // as it came, with the headers
    int status;
    Buffer text, reasoning;
    Buffer calls;  // a line for each, as name(arguments)
    Buffer finish; // the finish reason
    Buffer error;  // its message
} ClientReply;

typedef struct {
    Rig *rig;
    Process *process; // NULL if it runs elsewhere, such as in a pane
    uint16_t port;
    LIST(ClientReply *) replies;
} Served;

// `setup` is a rig's. `options` is WORDS(...), or NULL for none.
Served served_start(const char *setup, const char *const *options);
Served served_in(Rig *rig, const char *const *options);
// The port in the first loopback URL of the text.
uint16_t served_port_in(const char *text);
// Stops it, checks its exit status, and frees its replies. served_stop frees the rig too.
void served_close(Served *served);
void served_stop(Served *served);
// Returns the socket. `headers` each end in CRLF. Without a body it is a GET.
int served_send(const Served *served, const char *path, const char *headers, const char *body);
// Appends what has come. True once the server has closed.
bool served_receive(int link, Buffer *answer);

// `request` is YAML; its model is "chat" unless it names one. The result belongs to `served`.
ClientReply *client_start(Served *served, const char *request);
ClientReply *client_start_json(Served *served, const char *path, const char *json);
// Waits until the raw answer holds the text.
void client_wait_for(Served *served, ClientReply *reply, const char *text);
// Waits for the end, and fills in the fields.
ClientReply *client_finish(Served *served, ClientReply *reply);
ClientReply *client_ask(Served *served, const char *request);
void client_hang_up(ClientReply *reply);
