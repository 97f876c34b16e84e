// The benchmark's prompts, each with its schema and its right answer.
#pragma once

#include "schema/schema.h"

typedef struct {
    const char *id;
    Str text;
    Schema *schema;
    const Json *expected;
    JsonDocument *document; // holds the rest
} BenchPrompt;

typedef struct {
    LIST(BenchPrompt) all;
    uint64_t version; // changes with any prompt or schema, whatever the limit
} BenchPrompts;

// The first `limit` of them.
BenchPrompts bench_prompts_load(size_t limit);
void bench_prompts_free(BenchPrompts *prompts);

// Case, white space at the ends of a string and the order of a list make no difference.
size_t bench_right_fields(const Json *expected, const Json *value);
