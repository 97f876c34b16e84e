// All that is known about one verdict, for the inspector and for `why`.
#pragma once

#include "explain/explain.h"
#include "ui/term/line.h"

// Of a long message, argument or output, this much is shown unless the whole is asked for.
enum { REPORT_BRIEF_BYTES = 600 };

typedef struct {
    Store *store;
    const Settings *settings;
    RowId verdict;
    const Explanation *explanation; // NULL while it is being worked out
    bool whole;
    bool reveals; // shows the withheld text
    size_t width;
} Report;

bool report_layout(const Report *report, Lines *lines, Error *error);
