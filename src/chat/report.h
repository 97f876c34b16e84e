// A turn's events gathered into the object that `ask --json` prints and `serve` answers with.
#pragma once

#include "engine/event.h"

typedef struct Report Report;

Report *report_new(void);
void report_free(Report *report);

// Takes every event of one turn.
void report_take(Report *report, const Event *event);
// The turn's answers so far, a paragraph each. Valid until the next event.
Str report_reply(const Report *report);
// After EVENT_END, once. The caller deletes it.
cJSON *report_json(Report *report);
// The same object for a turn that could not start.
cJSON *report_failure(const char *error, bool has_schema);
