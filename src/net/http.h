// HTTP on the event loop.
#pragma once

#include "base/loop.h"

// The connections that requests share.
typedef struct Http Http;

Http *http_new(Loop *loop);
// Its requests must have ended or been cancelled.
void http_free(Http *http);
