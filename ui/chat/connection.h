// What the chat screen says about the server, and the downloads and loads that it starts.
#pragma once

#include "ui/chat/state.h"

// Says why there is no server, and offers others.
void connection_report_absence(ChatScreen *screen);
// Shows a download or a load in the status bar. Its context is the screen.
void connection_show_progress(void *context, const Progress *progress);
void connection_clear_progress(ChatScreen *screen);
bool connection_start_job(ChatScreen *screen, ManageVerb verb, const char *name, Error *error);
// The model that `/server local` would run, in words. The caller frees it.
char *connection_describe_local(void);
