// The system prompt: the user's or a persona's words, chaperone's own instructions, and the canary.
#pragma once

#include "engine/card/card.h"
#include "engine/engine.h"

typedef struct {
    const Persona *persona; // NULL with a prompt of the user's own
    const LeakSettings *leak;
    char *secret;
    char *written;         // the public part and the secret one, as their author wrote them
    char *canary;          // NULL if there is no secret to guard
    char *file;            // that the user's prompt or the card came from, as a full path; or NULL
    char *memory_owner;    // see engine/memories.h; NULL for the general memories
    char *sampling_fields; // the persona's, as CompletionRequest's `more_fields`; or NULL

    // A card stands in as a persona. Its text depends on the context's size, so it is no part of
    // `written`.
    Card *card;
    Persona card_persona;
} Prompt;

bool prompt_load(Prompt *prompt, const Settings *settings, const EngineOptions *options,
                 Error *error);
// The canary is kept in the store, so that the server's prompt cache works from run to run.
bool prompt_plant_canary(Prompt *prompt, Store *store, Error *error);
void prompt_free(Prompt *prompt);

// Appends the line that teaches a marker to the model, if its rule has an example.
void prompt_teach_marker(Buffer *lessons, const Rule *marker);
// The caller frees these two. `background` is more text for the model, and no secret.
char *prompt_render(const Prompt *prompt, Str background, Str lessons);
// All that a rendering can hold which is not secret.
char *prompt_public_text(const Prompt *prompt, const Settings *settings);
