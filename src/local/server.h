// A llama-server of our own, on a free loopback port and with a token that only we know. It ends
// with chaperone, however that ends.
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "os/loop.h"

typedef struct LocalServer LocalServer;

typedef enum { LOCAL_STARTING, LOCAL_READY, LOCAL_FAILED } LocalState;

// No callback may free the server, and none comes from inside a call to it.
typedef struct {
    void (*progress)(void *context, const Progress *progress);
    void (*changed)(void *context); // it is ready, or has failed, perhaps long after that
    void *context;
} LocalSink;

// The path of llama-server, for the caller to free. The error says how to install it.
char *local_find_program(Error *error);

// `model` is a name of local/gguf.h, which is downloaded if need be; NULL for the usual one.
// `context` is in tokens; 0 for what suits the machine.
LocalServer *local_start(Loop *loop, const char *model, size_t context, LocalSink sink);
// NULL is ignored.
void local_stop(LocalServer *server);
void local_listen(LocalServer *server, LocalSink sink);

// Whether `model` is the name that it was started with, or answers to.
bool local_runs(const LocalServer *server, const char *model);
LocalState local_state(const LocalServer *server);
const char *local_error(const LocalServer *server); // once it has failed
// Once it is ready.
const char *local_url(const LocalServer *server);
const char *local_token(const LocalServer *server);
const char *local_model(const LocalServer *server); // the name that it answers to
