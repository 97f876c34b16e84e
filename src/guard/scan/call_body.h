// Reads what follows a call's opener: JSON, XML, or Python's or Gemma's notation. Values are handed
// on as they were written, for the gate to clean up and judge.
#pragma once

#include "guard/scan/call.h"
#include "guard/scan/lookahead.h"
#include "settings/settings.h"

// The arguments of a call that is cut off or cannot be read. No gate accepts them.
#define CALL_UNREADABLE STR("{")

static inline bool call_body_is_name_byte(int byte) {
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte >= '0' && byte <= '9') ||
           byte == '_' || byte == '-';
}

// Whether a call starts here, rather than prose. It moves the scan.
bool call_body_begins(Lookahead *scan);
// Moves past one call or a list of them, and adds at least one.
void call_body_read(const Settings *settings, Lookahead *scan, Calls *calls);
// Moves past the JSON object that holds the arguments of `name`, and adds that call.
void call_body_read_arguments(Str name, Lookahead *scan, Calls *calls);
