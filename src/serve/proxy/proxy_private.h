// The inside of the proxy, for the files of this folder.
#pragma once

#include "engine/engine_private.h"
#include "serve/proxy/consent.h"
#include "serve/proxy/policies.h"
#include "serve/proxy/proxy.h"
#include "serve/proxy/recorder.h"

struct Proxy {
    Engine *engine;
    Pool *pool;
    ProxyOptions options;
    ProxyObserver observer;
    Policy *policy; // with no prompt
    Policies policies;
    Backends *backends;
    Recorder *recorder;
    Consents consents;
    Strings keys; // our own, which are masked wherever a tool result holds them
    size_t open, finished;
    uint64_t serial;
};
