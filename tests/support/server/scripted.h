// A stand-in for a model server, on a free loopback port. docs/test-server.md has its script.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "os/loop.h"

typedef struct Scripted Scripted;

// The script is copied, and may be NULL.
Scripted *scripted_start(Loop *loop, const cJSON *script, Error *error);
void scripted_stop(Scripted *server);
// Such as http://127.0.0.1:40123, without the prefix.
const char *scripted_url(const Scripted *server);

// Goes on with a copy of another script, from its first reply.
void scripted_load(Scripted *server, const cJSON *script);
// Lets the oldest held reply go on, or else the next one that would be held.
void scripted_release(Scripted *server);
// How many answers are under way. One that is held learns of a hang-up only once it goes on.
size_t scripted_busy(const Scripted *server);

// What the server has heard, as an array with the oldest first. `what` is one of:
//   requests, judged, embedded   the bodies of chat, judge and embeddings requests
//   warmed                       those that warm the cache, which use up no reply
//   paths, tokens                each request's path, and its Authorization header or ""
//   objections                   why a real server would have refused a request
const cJSON *scripted_heard(const Scripted *server, const char *what);
