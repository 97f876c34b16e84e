// Regular expressions: PCRE2 on UTF-8, with limits on time and memory. Threads may share one.
#pragma once

#include "base/error.h"
#include "base/str.h"

typedef struct Pattern Pattern;

typedef enum {
    PATTERN_UNICODE, // \w, \d and \b know every script; `$` is the very end
    PATTERN_ECMA,    // as in JSON Schema: \w and \d are ASCII, and \uXXXX is a character
} PatternDialect;

typedef enum {
    MATCH_NONE,
    MATCH_FOUND,
    MATCH_PARTIAL,   // more text could complete a match that starts at `start`
    MATCH_UNDECIDED, // a limit was hit, or the text is not UTF-8: never take it for MATCH_NONE
} MatchResult;

typedef enum {
    MATCH_ANYWHERE = 0,
    MATCH_ANCHORED = 1,   // only at `from`
    MATCH_STREAMING = 2,  // the text may go on, so MATCH_PARTIAL can be the answer
    MATCH_VALID_TEXT = 4, // the caller vouches for the UTF-8, which saves a pass over all of it
} MatchOption;

typedef struct {
    MatchResult result;
    size_t start, end;
} Match;

Pattern *pattern_compile(Str source, PatternDialect dialect, Error *error);
void pattern_free(Pattern *pattern);

Match pattern_match(const Pattern *pattern, Str text, size_t from, unsigned options);

size_t pattern_group_count(const Pattern *pattern);
// Named groups, in the order of their names.
const char *pattern_group_name(const Pattern *pattern, size_t group);
// What the group took of `text` in the match at `from`. False if it took no part in it.
bool pattern_group(const Pattern *pattern, size_t group, Str text, size_t from, Str *value);
// The byte that every match starts with, or -1 if they differ.
int pattern_first_byte(const Pattern *pattern);
