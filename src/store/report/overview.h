// The log in figures, for `stats` and the inspector.
#pragma once

#include "store/verdicts.h"

enum {
    OVERVIEW_PERIODS = 48,
    OVERVIEW_TOOLS = 10,
    OVERVIEW_CLIENTS = 20,
    FAULT_KIND_COUNT = FAULT_EMPTY + 1
};

typedef struct {
    char *name;
    size_t count;
} Tally;

// How one model did at structured output.
typedef struct {
    char *name;
    size_t values; // that got a verdict: the sum of the next three
    size_t first_try, repaired, flagged;
    size_t attempts, repairs; // a repair is any attempt after the first
    size_t failures[FAULT_KIND_COUNT];
    size_t extra_tokens; // spent on repairs, as is the time
    int64_t extra_ms;
} ModelRecord;

typedef enum { INTERRUPT_DIALOG, INTERRUPT_BLOCK, INTERRUPT_JUDGE } InterruptKind;
enum { INTERRUPT_KIND_COUNT = INTERRUPT_JUDGE + 1 };

// A block is a blocked call or a withheld reply. The user overrules a dialog by allowing the call,
// and a block or the judge by /review or /release.
typedef struct {
    size_t count, overruled;
} Interruptions;

// What one client of the proxy did.
typedef struct {
    char *name;
    size_t turns, verdicts;
    size_t refused; // blocked, declined, withheld or flagged
} ClientRecord;

typedef struct {
    int64_t from, to;
    size_t total;
    size_t counts[GUARD_COUNT][OUTCOME_COUNT];
    size_t timeline[OUTCOME_COUNT][OVERVIEW_PERIODS]; // equal parts of the time, oldest first
    LIST(Tally) blocked;                              // tools and markers, most blocked first
    LIST(ModelRecord) models;                         // by name
    size_t turns;
    Interruptions interruptions[INTERRUPT_KIND_COUNT];
    LIST(ClientRecord) clients; // the busiest first
} Overview;

// Of verdicts from `since` on (0 for all), and of one model unless it is NULL. Free it either way.
bool overview_read(Store *store, int64_t since, const char *model, Overview *overview,
                   Error *error);
void overview_free(Overview *overview);

size_t overview_count(const Overview *overview, Outcome outcome);
// 0 if `whole` is.
double overview_rate(size_t part, size_t whole);
// The form that `stats --json` prints. The caller deletes it.
cJSON *overview_json(const Overview *overview);
