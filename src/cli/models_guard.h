// `chaperone models get guard`: fetches the leak guard's own model.
#pragma once

#include "cli/command.h"

ExitStatus models_get_guard(void);
