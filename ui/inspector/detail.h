// One verdict in a pager, from which its withheld text and its conversation are a key away.
#pragma once

#include "ui/inspector/report.h"
#include "ui/term/terminal.h"

void detail_open(Terminal *terminal, Store *store, const Settings *settings, RowId verdict);
