// One verdict in a pager, from which its withheld text and its conversation are a key away.
#pragma once

#include "ui/inspector_report.h"
#include "ui/terminal.h"

void detail_open(Terminal *terminal, Store *store, const Settings *settings, RowId verdict);
