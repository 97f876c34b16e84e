// Sampling as a map, in a persona's settings and in the log.
#pragma once

#include "engine/engine.h"

// Reads temperature, max_tokens and think. `map` may be NULL.
Sampling sampling_from_map(const cJSON *map);
// The caller frees these two. NULL if everything is left to the server.
char *sampling_to_json(Sampling sampling);
// The map's other members, for CompletionRequest's `more_fields`.
char *sampling_other_fields(const cJSON *map);
// `chosen`, with what it leaves open taken from `usual`.
Sampling sampling_merge(Sampling chosen, Sampling usual);
// The same, with the persona's as the usual.
Sampling engine_sampling(const Engine *engine, Sampling chosen);
