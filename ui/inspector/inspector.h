// The full-screen view of the log: verdicts, repairs and an overview.
#pragma once

#include "settings/settings.h"
#include "store/store.h"
#include "ui/term/terminal.h"

// Pushes a view that pops itself on q or Esc. The store and the settings must outlive it.
void inspector_open(Terminal *terminal, Store *store, const Settings *settings);
