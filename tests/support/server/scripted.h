// A stand-in for a model server, for the demo and the tests. It listens on a free loopback port,
// answers from a script, and refuses the requests that real servers and chat templates refuse.
//
// Every key of a script is optional:
//
//   replies: [REPLY...]   for chat requests, in order; after them, "Done."
//   judge: REPLY          for the model "judge"; or a list, whose last repeats. Unset, it crashes.
//   server: KIND          lm-studio (the default), lm-studio-v0, llama, ollama or hosted
//   models: [{name, loaded: true, tools: true, embedding: false, context}...]
//                         by default "chat", and "judge", which is not loaded
//   context: N            for the models that give none; 131072
//   prefix: /path         above all of the API
//   token: TEXT           without it, 401
//   refuses: [FIELD...]   a chat request with one of these gets 400
//   vectors: {TEXT: [NUMBER...]}   the embedding of an input that contains the first such TEXT;
//                         "" is in every input. Unset, embeddings are counts of words.
//   pages: {PATH: REPLY}  any path, with any method, ahead of the API. A string is plain text.
//
// A REPLY is its text, or a map of:
//
//   text, reasoning       in any text of a reply, {url} is the server's address and {system} the
//                         request's system message
//   repeat: N             the text, N times over
//   calls: [{name, arguments}...]   the arguments are a map, or a string to be sent as it is
//   finish: REASON        stop or tool_calls unless given; "" for none
//   model: NAME           the one that was asked for, unless given
//   error: TEXT           instead of a reply; the status is then 500 unless given
//   raw: TEXT             the whole body, instead of a reply
//   status, type, headers: {NAME: VALUE}
//   step: N               bytes in a delta (4, and whole characters), or in a piece of a raw body
//   (all) pause_ms: N           after each delta or piece hold: true            after the text or
//   the raw body, wait for scripted_release rest: TEXT            more of the text or of the raw
//   body, after the hold endless: true         send the text or the raw body over and over drop:
//   true            close the socket instead of finishing times: N              stands for N
//   replies in a row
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
//   paths, tokens                each request's path, and its Authorization header or ""
//   objections                   why a real server would have refused a request
const cJSON *scripted_heard(const Scripted *server, const char *what);
