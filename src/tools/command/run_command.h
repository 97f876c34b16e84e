// What a turn can do ahead of run_command, so that a command waits less.
#pragma once

#include "tools/sandbox/sandbox.h"
#include "tools/toolbox.h"

#define RUN_COMMAND "run_command"

Sandbox *run_command_sandbox(const Toolbox *toolbox);
