// The log's figures as charts, for the inspector and for `stats`.
#pragma once

#include "store/report/overview.h"
#include "ui/term/line.h"

void overview_layout(const Overview *overview, Lines *lines, size_t width);
