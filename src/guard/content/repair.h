// The repair loop, with no I/O: each output is checked, and sent back with its errors until it is
// valid or the retries are spent.
#pragma once

#include "schema/schema.h"
#include "json/attempt.h"

enum { REPAIR_DEFAULT_RETRIES = 3, REPAIR_MAX_RETRIES = 20 };

// How it came out. Until it is settled, only the attempts are set.
typedef struct {
    const Json *value; // the valid value, the fallback, or NULL
    bool success, repaired, flagged, fallback_used;
    const Attempt *attempts;
    size_t attempt_count;
} Extraction;

typedef struct {
    const Schema *schema;
    const Json *fallback; // or NULL
    int retries;
    bool native; // requests carry the schema as response_format; the caller may turn this off

    char *schema_text, *instruction;
    LIST(Attempt) attempts; // these own their strings
    JsonDocument *value;
    Extraction extraction;
} Repair;

// The schema and the fallback must outlive it.
Repair *repair_new(const Schema *schema, const Json *fallback, int retries);
void repair_free(Repair *repair);

// Adds the instruction to a request's messages, and after a failure the last output and its errors,
// within `room` tokens. Returns the schema for response_format, or NULL.
const Json *repair_instruct(const Repair *repair, cJSON *messages, size_t room);
// Each adds an attempt, to which the caller may add its cost. An output that was cut off is never
// taken, and a withheld one ends the loop.
Attempt *repair_check(Repair *repair, Str output, bool is_cut_off);
Attempt *repair_withhold(Repair *repair, const char *fallback_reply);

static inline bool repair_is_settled(const Repair *repair) {
    return repair->extraction.success || repair->extraction.flagged;
}

// The reason for a settled loop's verdict. The caller frees it.
char *repair_reason(const Repair *repair);
// Adds the fields of `ask --schema --json`, bar "error".
void extraction_add_fields(const Extraction *extraction, cJSON *object);
// The last errors of a flagged value, else NULL.
const char *extraction_error(const Extraction *extraction);
