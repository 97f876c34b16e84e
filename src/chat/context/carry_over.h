// What a new summary takes over word for word, since small models lose names, figures and
// decisions.
#pragma once

#include "chat/context/statements.h"
#include "chat/conversation/history.h"

// Those in the history's summary, and in the entries from there to `end`. The caller frees them.
Statements *carry_over_statements(const Store *store, const History *history, size_t end);
// The new summary: the model's `answer`, sentences of the `old` one with a name or figure that it
// lost, and the statements. It takes about `tokens`, of which the statements may always have three
// quarters. The caller frees it.
char *carry_over(Str old, const Statements *statements, Str answer, size_t tokens);
