// Reading a command line against a command's options.
#pragma once

#include "cli/command.h"

// `words` end in NULL, and must outlive the result.
Arguments *arguments_parse(const Command *command, char *const *words, Error *error);
void arguments_free(Arguments *arguments);
