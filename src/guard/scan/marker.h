// Finds the markers that the settings register.
#pragma once

#include "guard/scan/call.h"
#include "guard/scan/lookahead.h"
#include "settings/settings.h"

enum { MARKER_MAX_LENGTH = 2048 };

typedef enum {
    MARKER_NONE,
    MARKER_FOUND,
    MARKER_TOO_LONG,  // it began as one, and had not ended at MARKER_MAX_LENGTH
    MARKER_UNDECIDED, // the pattern hit its limit
} MarkerResult;

typedef struct {
    MarkerResult result;
    const Rule *rule;
    size_t end;
} Marker;

// The first marker that starts at the place, which does not move.
Marker marker_at(const Settings *settings, Lookahead *scan);
// Adds the call of the marker that marker_at finds at the place.
void marker_add_call(const Rule *rule, const Lookahead *scan, Calls *calls);
// Sets `flag` in the entry of each byte that a marker can start with.
void marker_flag_first_bytes(const Settings *settings, uint8_t flags[256], uint8_t flag);
// Whether `text` ends in what more text could make a marker.
bool marker_is_begun(const Settings *settings, Str text);
