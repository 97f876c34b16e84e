// The demo's stand-in for a model server: one model on a free loopback port, with set replies.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "os/loop.h"

#define DEMO_MODEL "scripted-demo"

typedef struct DemoServer DemoServer;

DemoServer *demo_server_start(Loop *loop, Error *error);
void demo_server_stop(DemoServer *server);
const char *demo_server_url(const DemoServer *server);
// The next chat requests get `first` and its siblings, which are borrowed, and then "Done.".
// A reply is its text, or {calls: [{name, arguments}...]}.
void demo_server_set_replies(DemoServer *server, const cJSON *first);
// The first line with these words in the last message that the server got, for the caller to free.
// NULL if there is none.
char *demo_server_find_line(const DemoServer *server, const char *words);
