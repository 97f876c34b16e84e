// One verdict in a pager, from which its withheld text and its conversation are a key away.
#pragma once

#include "ui/inspector/explainer.h"
#include "ui/term/terminal.h"

// The explainer must outlive the pager.
void detail_open(Terminal *terminal, Explainer *explainer, RowId verdict);
