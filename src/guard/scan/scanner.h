// The first stream stages: a reply's content is split into reasoning and answer, and markers and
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
} StageSink;

typedef enum {
    STAGES_CHAT,
    STAGES_JSON, // a schema turn: reasoning is split off and nothing is cut out
} StageMode;

// Of markers and text-form calls in a reply. One more is reported as unreadable, and no others.
enum { STAGES_MAX_CALLS = 128 };

typedef struct Stages Stages;

// The markers are those of `settings`, which must outlive the stages.
Stages *stages_new(const Settings *settings, StageMode mode, StageSink sink);
void stages_free(Stages *stages);

// `delta` is whole UTF-8 characters. CHANNEL_REASONING is for a server's own reasoning field.
void stages_feed(Stages *stages, Channel channel, Str delta);
// Lets go of what was held back, and appends the answer's markers and text-form calls.
void stages_finish(Stages *stages, Calls *calls);
