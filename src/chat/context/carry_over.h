// What a new summary takes over word for word, since small models lose names, figures and
// decisions.
#pragma once

#include "chat/conversation/history.h"

// The text that stands for the entries before `end`: the model's `answer`, sentences of the last
// summary with a name or figure that it lost, and the user's statements. It takes about
// `tokens`, of which the statements get half at least. The caller frees it.
char *carry_over(const History *history, size_t end, Str answer, size_t tokens);
