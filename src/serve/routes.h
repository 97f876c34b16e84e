// The routes of `serve`, and what answers each.
#pragma once

#include "serve/proxy/proxy.h"
#include "serve/queue.h"

typedef struct {
    ServeQueue *queue;
    Pool *pool;
    Proxy *proxy;
} Service;

// For serve_http_start. The caller frees them, and the service must outlive them.
Route *routes_new(Service *service);
