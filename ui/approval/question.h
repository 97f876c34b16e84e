// What the dialog says about a call.
#pragma once

#include "engine/event.h"
#include "ui/term/line.h"

// Every argument whole, with its origin and with invisible characters spelled out; what the user
// wrote; the checks; the effect; and the diff.
void question_layout(const Question *question, Lines *lines, size_t width);
