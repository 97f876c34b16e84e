// `ask --each-line` and `--each-row`: a turn for each, several at once, with the results in order.
#pragma once

#include "cli/ask_input.h"

// Setting `*stopped` from the loop cancels the turns under way, and starts no more.
ExitStatus ask_batch_run(Loop *loop, Engine *engine, const AskInput *input, const bool *stopped);
