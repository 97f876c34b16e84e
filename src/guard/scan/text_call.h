// Tool calls that a model wrote into its answer, in the forms of the common model families.
#pragma once

#include "guard/scan/call.h"
#include "guard/scan/lookahead.h"
#include "settings/settings.h"

// The bytes that such a call starts with, bar the name in `name[ARGS]{…}`.
#define TEXT_CALL_BYTES "<[{"
#define TEXT_CALL_MAX_LENGTH (8 * MIB)

enum { TEXT_CALL_MAX_NAME = 128 };

// Moves past the call at the place, if there is one, and adds what it holds to `calls`. `*start`
// is where it began, which is before the place in `name[ARGS]{…}`, and never before `floor`.
// A JSON object or list with no opener counts only if `bare` is set and it names a tool of the
// settings.
bool text_call_take(const Settings *settings, Lookahead *scan, size_t floor, bool bare,
                    size_t *start, Calls *calls);
// Moves past an opener or closer of any form, or the head of a bare call, whatever follows it.
bool text_call_take_token(const Settings *settings, Lookahead *scan);
// How many bytes at the end of `text` may be the name in a `name[ARGS]{…}` that is yet to come.
size_t text_call_pending_name(const Settings *settings, Str text);
