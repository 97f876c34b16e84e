// One file's diff as rows for the screen, with the changed words marked and invisible characters
// spelled out. It is laid out only as far as it is read, so its length costs nothing.
#pragma once

#include "tools/draft/review.h"
#include "ui/term/line.h"

// Starts zeroed.
typedef struct {
    Lines lines;
    size_t width;
    size_t done;        // bytes of the diff
    bool is_within;     // `done` is inside a long line
    Style within_style; // of that line
} DiffRows;

// Lays out at least `wanted` rows, if there are so many. Every row starts with a sign or a bar of
// ours, so that no text can pass for the review's own words.
const Lines *diff_rows(DiffRows *rows, const ReviewRow *file, size_t width, size_t wanted);
