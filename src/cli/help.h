#pragma once

#include "cli/command.h"

// The command's usage and options. For the chat, the list of commands too.
void help_print(const Command *command);
