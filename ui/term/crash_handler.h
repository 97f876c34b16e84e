// Gives the user their terminal back if the program crashes.
#pragma once

// Remembers the terminal's settings as they are now. `reset` is a literal, sent after a crash.
void rescue_arm(const char *reset);
void rescue_disarm(void);
