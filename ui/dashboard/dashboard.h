// The screen of `serve` in a terminal: the proxy's verdicts as they come, and its dialogs.
#pragma once

#include "serve/proxy/proxy.h"

typedef struct Dashboard Dashboard;

// Whether there is a terminal, and the program is not one of its background jobs.
bool dashboard_has_terminal(void);

// It observes the proxy until it is closed. `url` is where clients connect, `upstream` the server.
Dashboard *dashboard_open(Loop *loop, Proxy *proxy, const char *url, const char *upstream,
                          Error *error);
// Runs the loop until the user or a signal ends it.
void dashboard_run(Dashboard *dashboard);
void dashboard_close(Dashboard *dashboard);
void dashboard_add_notice(Dashboard *dashboard, const char *text);
