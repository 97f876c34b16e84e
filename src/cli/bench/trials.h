// How each prompt went, and the checkpoint file that keeps it: one line a trial, only ever added
// to.
#pragma once

#include "cli/bench/prompts.h"
#include "engine/event.h"

enum { FAULT_KIND_COUNT = FAULT_EMPTY + 1 };

// What a trial counts. Summed over trials, the flags become numbers of prompts.
typedef enum {
    TALLY_VALID_BEFORE,  // the first answer, as it came
    TALLY_VALID_CLEANED, // the first answer, after clean-up if it needed any
    TALLY_VALID_AFTER,
    TALLY_ALL_RIGHT,
    TALLY_FIELDS,
    TALLY_RIGHT_FIELDS, // none, if the value was flagged
    TALLY_RETRIES,
    TALLY_FIRST_MS,
    TALLY_RETRY_MS,
    TALLY_FIRST_TOKENS,
    TALLY_RETRY_PROMPT_TOKENS,
    TALLY_RETRY_COMPLETION_TOKENS,
    TALLY_COUNT,
} Tally;

typedef struct {
    bool is_done;
    size_t tallies[TALLY_COUNT];
    size_t failures[FAULT_KIND_COUNT]; // attempts, by how they failed
} Trial;

typedef struct {
    bool is_known;
    double input, output; // for a million tokens
} Price;

// One model on all the prompts.
typedef struct {
    char *model;
    bool native; // with the server's response_format
    Price price;
    Trial *trials; // one for each prompt
} BenchRow;

typedef struct {
    const BenchPrompts *prompts;
    const char *setup; // trials made with other settings stay in the file, and do not count
    LIST(BenchRow *) rows;
    char *path;
    int descriptor;
} Trials;

// Makes the folder and the file if need be. Close it even if this fails.
bool trials_open(Trials *trials, const char *folder, const BenchPrompts *prompts, const char *setup,
                 Error *error);
void trials_close(Trials *trials);
// Adds the row if it is new.
BenchRow *trials_row(Trials *trials, const char *model, bool native);
bool trials_record(Trials *trials, BenchRow *row, size_t prompt, const Extraction *extraction,
                   Error *error);
