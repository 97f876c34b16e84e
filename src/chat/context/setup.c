#include "chat/context/setup.h"

#include "chat/context.h"
#include "engine/sampling.h"
#include "guard/content/placeholders.h"
#include "store/setups.h"

// The log holds no credential, so a prompt with one is read from its file again.
static bool may_store(const Engine *engine, const char *text) {
    Buffer masked = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    engine_guard_text(engine, str(text), &masked, &removed);
    const bool is_clean =
        !str_contains(buffer_str(&masked), STR(PLACEHOLDER_START PLACEHOLDER_CREDENTIAL));
    strings_free(&removed);
    buffer_free(&masked);
    return is_clean;
}

bool setup_keep(Chat *chat, Error *error) {
    const Engine *engine = chat->engine;
    const Prompt *prompt = &engine->prompt;
    if (!chat->conversation ||
        (engine->frontend != FRONTEND_CHAT && engine->frontend != FRONTEND_ASK))
        return true;
    char *own = prompt->persona ? NULL : prompt->secret;
    ConversationSetup setup = {.persona = (char *)engine_persona(engine),
                               .prompt = prompt->card ? prompt->card->json : own,
                               .file = prompt->file,
                               .sampling = sampling_to_json(chat->sampling)};
    const uint64_t hash = str_hash(str(setup.sampling));
    // A new conversation has its persona, and a plain `ask` nothing else to keep.
    const bool is_kept = hash == chat->kept_setup ||
                         (engine->frontend == FRONTEND_ASK && !setup.prompt && !setup.sampling);
    if (!is_kept && setup.prompt && !may_store(engine, setup.prompt))
        setup.prompt = NULL;
    const bool kept = is_kept || setup_put(engine->store, chat->conversation, &setup, error);
    if (kept)
        chat->kept_setup = hash;
    free(setup.sampling);
    return kept;
}

bool chat_keep_setup(Chat *chat, Sampling sampling, Error *error) {
    chat->sampling = sampling;
    return setup_keep(chat, error);
}
