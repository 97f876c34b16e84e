// The chat as a view: where its parts stand, and which of them gets a key.
#pragma once

#include "ui/term/terminal.h"

// Its `self` is the ChatScreen.
extern const ViewKind chat_view;
