// The first stream scanner: a reply's content is split into reasoning and answer, and markers and
// calls written as text are cut out of the answer. The result never depends on where deltas split.
#pragma once

#include "guard/scan/call.h"
#include "settings/settings.h"

typedef enum { CHANNEL_ANSWER, CHANNEL_REASONING } Channel;

// Text comes in whole characters, and is valid only during the call.
typedef struct {
    void (*text)(void *context, Channel channel, Str text);
    // A closing tag came with no opening one: all of the answer so far was reasoning.
    void (*was_reasoning)(void *context);
    void *context;
} ScanSink;

typedef enum {
    SCAN_CHAT,
    SCAN_JSON, // a schema turn: reasoning is split off and nothing is cut out
} ScanMode;

// Of markers and text-form calls in a reply. One more is reported as unreadable, and no others.
enum { SCAN_MAX_CALLS = 128 };

typedef struct Scanner Scanner;

// The markers are those of `settings`, which must outlive the scanner.
Scanner *scanner_new(const Settings *settings, ScanMode mode, ScanSink sink);
void scanner_free(Scanner *scanner);

// `delta` is whole UTF-8 characters. CHANNEL_REASONING is for a server's own reasoning field.
void scanner_feed(Scanner *scanner, Channel channel, Str delta);
// Lets go of what was held back, and appends the answer's markers and text-form calls.
void scanner_finish(Scanner *scanner, Calls *calls);
