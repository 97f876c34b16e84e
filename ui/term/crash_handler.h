// Gives the user their terminal back if the program crashes.
#pragma once

// Remembers the terminal's settings as they are now. `reset` is a literal, sent after a crash.
void crash_handler_install(const char *reset);
void crash_handler_remove(void);
