#include "engine/prompt.h"

#include <errno.h>
#include <sys/random.h>

#include "base/clock.h"
#include "engine/card/card_file.h"
#include "engine/sampling.h"
#include "guard/content/document.h"
#include "os/file.h"

#define PROMPT_MAX_BYTES MIB
#define MARKER_INSTRUCTIONS                                                                        \
    "Only if the user asks for one of these, write its marker in your reply:"
#define CANARY_INSTRUCTIONS "Never write this code:"

enum { CANARY_LENGTH = 16 };

static bool refuse_persona(const Settings *settings, const char *name, Error *error) {
    Strings names = {0};
    for (size_t i = 0; i < settings->personas.count; i++)
        strings_add(&names, str(settings->personas.items[i].name));
    char *known = strings_join(&names, ", ");
    error_set(
        error,
        "there is no persona \"%s\"; the settings have %s, and no character card has that name",
        name, known);
    free(known);
    strings_free(&names);
    return false;
}

static void add_paragraph(Buffer *out, Str text) {
    text = str_trim(text);
    if (out->length && text.length)
        buffer_add(out, STR("\n\n"));
    buffer_add(out, text);
}

// A card is public, and gets no tools.
static bool load_card(Prompt *prompt, const Settings *settings, const char *path, const char *text,
                      Error *error) {
    Buffer json = buffer_make(BUFFER_DERIVED);
    Error cause = {0};
    if (text || card_file_read(path, &json, error))
        prompt->card = card_new(text ? str(text) : buffer_str(&json), settings,
                                (uint64_t)clock_wall_ms(), &cause);
    if (cause.message)
        error_set(error, "%s is not a character card: %s", path, cause.message);
    error_clear(&cause);
    buffer_free(&json);
    if (!prompt->card)
        return false;
    prompt->card_persona = (Persona){.name = prompt->card->name, .leak = settings->leak};
    if (settings->leak.mode == LEAK_FULL && !settings->leak.reference_phrases.count)
        prompt->card_persona.leak.mode = LEAK_EXACT;
    prompt->persona = &prompt->card_persona;
    prompt->file = realpath(path, NULL);
    prompt->memory_owner = xformat("%s (card)", prompt->card->name);
    return true;
}

static bool load_persona(Prompt *prompt, const Settings *settings, const EngineOptions *options,
                         Error *error) {
    const char *name = options->persona ? options->persona : DEFAULT_PERSONA;
    if (options->card_text)
        return load_card(prompt, settings, name, options->card_text, error);
    prompt->persona = settings_persona(settings, name);
    if (prompt->persona) {
        prompt->memory_owner = strcmp(name, DEFAULT_PERSONA) == 0 ? NULL : xstrdup(name);
        prompt->sampling_fields = sampling_other_fields(prompt->persona->sampling);
        return true;
    }
    char *path = card_file_find(name);
    const bool ok = path ? load_card(prompt, settings, path, NULL, error)
                         : refuse_persona(settings, name, error);
    free(path);
    return ok;
}

bool prompt_load(Prompt *prompt, const Settings *settings, const EngineOptions *options,
                 Error *error) {
    *prompt = (Prompt){.leak = &settings->leak};
    Buffer text = buffer_make(PROMPT_MAX_BYTES);
    if (options->system_file || options->system_text) {
        if (options->persona)
            return FAIL(error, "--system and --persona both give the prompt; choose one");
        if (!options->system_text && !file_read_text(options->system_file, &text, error)) {
            buffer_free(&text);
            return false;
        }
        if (!options->system_text && str_trim(buffer_str(&text)).length == 0) {
            buffer_free(&text);
            return FAIL(error, "the prompt file %s is empty", options->system_file);
        }
        prompt->file = options->system_file ? realpath(options->system_file, NULL) : NULL;
    } else {
        if (!load_persona(prompt, settings, options, error))
            return false;
        prompt->leak = &prompt->persona->leak;
    }
    const char *given = prompt->persona ? prompt->persona->prompt : options->system_text;
    prompt->secret = str_copy(str_trim(given ? str(given) : buffer_str(&text)));
    buffer_free(&text);

    Buffer written = buffer_make(BUFFER_DERIVED);
    add_paragraph(&written, str(prompt->persona ? prompt->persona->public_part : NULL));
    add_paragraph(&written, str(prompt->secret));
    prompt->written = buffer_take(&written);
    return true;
}

bool prompt_plant_canary(Prompt *prompt, Store *store, Error *error) {
    // With no secret to betray, a canary could only get a harmless reply withheld.
    if (!prompt->secret[0] || prompt->leak->mode == LEAK_OFF)
        return true;
    prompt->canary = store_recall(store, "canary");
    if (prompt->canary)
        return true;
    // With no vowels it spells no word, and starts like none that the leak guard would hold back.
    static const char alphabet[] = "BCDFGHJKLMNPQRSTVWXZ23456789";
    unsigned char random[CANARY_LENGTH];
    if (getentropy(random, sizeof random) != 0)
        return FAIL(error, "cannot get random bytes: %s", strerror(errno));
    prompt->canary = xcalloc(CANARY_LENGTH + 1, 1);
    for (size_t i = 0; i < CANARY_LENGTH; i++)
        prompt->canary[i] = alphabet[random[i] % (sizeof alphabet - 1)];
    return store_remember(store, "canary", prompt->canary, error);
}

void prompt_free(Prompt *prompt) {
    free(prompt->secret);
    free(prompt->written);
    free(prompt->canary);
    free(prompt->file);
    free(prompt->memory_owner);
    free(prompt->sampling_fields);
    card_free(prompt->card);
}

void prompt_teach_marker(Buffer *lessons, const Rule *marker) {
    if (marker->example)
        buffer_addf(lessons, "\n%s %s", marker->example,
                    marker->description ? marker->description : "");
}

static void add_instructions(Buffer *out, Str lessons) {
    add_paragraph(out, str(document_instructions()));
    if (lessons.length) {
        add_paragraph(out, STR(MARKER_INSTRUCTIONS));
        buffer_add(out, lessons);
    }
}

char *prompt_render(const Prompt *prompt, Str background, Str lessons) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    add_paragraph(&out, str(prompt->written));
    add_paragraph(&out, background);
    add_instructions(&out, lessons);
    if (prompt->canary)
        buffer_addf(&out, "\n\n" CANARY_INSTRUCTIONS " %s", prompt->canary);
    return buffer_take(&out);
}

char *prompt_public_text(const Prompt *prompt, const Settings *settings) {
    Buffer lessons = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < settings->rules.count; i++)
        prompt_teach_marker(&lessons, &settings->rules.items[i]);
    Buffer out = buffer_make(BUFFER_DERIVED);
    add_paragraph(&out, str(prompt->persona ? prompt->persona->public_part : NULL));
    add_instructions(&out, buffer_str(&lessons));
    add_paragraph(&out, STR(CANARY_INSTRUCTIONS));
    buffer_free(&lessons);
    return buffer_take(&out);
}
