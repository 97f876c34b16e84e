// A libmicrohttpd server that is polled from the event loop.
#pragma once

#include "base/error.h"
#include "net/libmicrohttpd.h"
#include "os/loop.h"

typedef struct Daemon Daemon;

typedef struct {
    const char *host; // a name, or an address without brackets
    uint16_t port;    // 0 for any free one
    MHD_AccessHandlerCallback handle;
    MHD_RequestCompletedCallback completed;
    void *context;         // for both
    unsigned idle_seconds; // a silent connection that is not suspended is closed; 0 for never
} DaemonOptions;

Daemon *daemon_start(Loop *loop, const DaemonOptions *options, Error *error);
// Every connection suspended with MHD_suspend_connection must have been resumed.
void daemon_stop(Daemon *daemon);
uint16_t daemon_port(const Daemon *daemon);

// Use this for MHD_resume_connection, which alone would not wake the loop.
void daemon_resume(Daemon *daemon, struct MHD_Connection *connection);
