#include "ui/chat/session.h"

#include "chat/draft.h"

#include <unistd.h>

#include "engine/sampling.h"
#include "store/setups.h"

#define MODEL_KEY "model"
#define PERSONA_KEY "persona"

Store *session_store(const Session *session) {
    return engine_store(session->engine);
}

static const char *keep(Session *session, const char *text) {
    if (!text)
        return NULL;
    strings_add(&session->kept, str(text));
    return session->kept.items[session->kept.count - 1];
}

static Chat *open_chat(const Session *session, Engine *engine, RowId conversation, Error *error) {
    Chat *chat = conversation ? chat_resume(engine, conversation, session->listener,
                                            session->sink.context, error)
                              : chat_new(engine, session->listener, session->sink.context);
    for (size_t i = 0; chat && i < session->tools_off.count; i++)
        chat_switch_tool(chat, session->tools_off.items[i], false);
    return chat;
}

bool session_stop_job(Session *session) {
    if (!session->job)
        return false;
    model_job_cancel(session->job);
    session->job = NULL;
    free(session->progress);
    session->progress = NULL;
    session->sink.notice(session->sink.context, "stopped waiting for the model; a download goes on "
                                                "from there when it is asked for again");
    return true;
}

static void close_engine(Session *session) {
    if (!session->engine)
        return;
    chat_free(session->chat);
    engine_close(session->engine);
    session->engine = NULL;
}

static bool replace_engine(Session *session, const PromptChoice *prompt, RowId conversation,
                           OpenFailure *failure, Error *error) {
    EngineOptions options = session->options;
    if (prompt) {
        options.persona = keep(session, prompt->persona);
        options.system_file = keep(session, prompt->file);
        options.system_text = prompt->persona ? NULL : keep(session, prompt->text);
        options.card_text = prompt->persona ? keep(session, prompt->text) : NULL;
    }
    Engine *engine = engine_open(session->loop, &options, session->sink, failure, error);
    if (!engine)
        return false;
    const bool is_new_card = prompt == &session->named && engine_has_card(engine);
    Chat *chat = open_chat(session, engine, is_new_card ? 0 : conversation, error);
    if (!chat) {
        engine_close(engine);
        return false;
    }
    session_stop_job(session);
    engine_on_progress(engine, session->show_progress);
    if (session->engine)
        engine_inherit(engine, session->engine);
    chat_inherit_draft(chat, session->chat);
    close_engine(session);
    session->options = options;
    session->engine = engine;
    store_keep_responsive(engine_store(engine));
    session->chat = chat;
    session->has_had_model = false;
    engine_connect(engine);
    return true;
}

static bool is_another_persona(const Session *session, const char *persona) {
    return persona &&
           (engine_has_card(session->engine) ||
            !str_is(str(engine_persona(session->engine)), persona)) &&
           settings_persona(engine_settings(session->engine), persona);
}

static bool is_set(const PromptChoice *prompt) {
    return prompt->persona || prompt->file || prompt->text;
}

bool session_open(Session *session, OpenFailure *failure, Error *error) {
    const EngineOptions *options = &session->options;
    session->named = (PromptChoice){options->persona, options->system_file, options->system_text};
    if (!replace_engine(session, NULL, 0, failure, error))
        return false;
    char *persona = store_recall(session_store(session), PERSONA_KEY);
    const bool opened =
        is_set(&session->named) || !is_another_persona(session, persona) ||
        replace_engine(session, &(PromptChoice){.persona = persona}, 0, failure, error);
    free(persona);
    return opened;
}

void session_close(Session *session) {
    model_job_cancel(session->job);
    free(session->job_outcome);
    free(session->progress);
    close_engine(session);
    strings_free(&session->kept);
    strings_free(&session->tools_off);
}

static bool replace_chat(Session *session, RowId conversation, Error *error) {
    Chat *chat = open_chat(session, session->engine, conversation, error);
    if (!chat)
        return false;
    chat_inherit_draft(chat, session->chat);
    chat_free(session->chat);
    session->chat = chat;
    return true;
}

// Zeroed if the prompt was not kept, or its persona has left the settings.
static PromptChoice prompt_of(const Session *session, const ConversationSetup *setup) {
    if (!setup->persona)
        return (PromptChoice){.file = setup->file, .text = setup->prompt};
    if (setup->prompt || setup->file)
        return (PromptChoice){.persona = setup->file ? setup->file : setup->persona,
                              .text = setup->prompt};
    const bool exists = settings_persona(engine_settings(session->engine), setup->persona);
    return (PromptChoice){.persona = exists ? setup->persona : NULL};
}

static bool is_in_use(const Session *session, const PromptChoice *prompt) {
    const Engine *engine = session->engine;
    if (!prompt->persona)
        return prompt->text && !engine_persona(engine) &&
               str_is(str(engine_prompt(engine)), prompt->text);
    return !prompt->text && !engine_has_card(engine) &&
           str_is(str(engine_persona(engine)), prompt->persona);
}

static bool resume(Session *session, RowId conversation, Resumed *resumed, Error *error) {
    ConversationSetup setup;
    bool ok = setup_get(session_store(session), conversation, &setup, error);
    cJSON *sampling = cJSON_Parse(setup.sampling);
    resumed->sampling = sampling_from_map(sampling);
    cJSON_Delete(sampling);
    const PromptChoice prompt = prompt_of(session, &setup);
    const bool stays =
        (is_set(&session->named) && session->is_starting) || is_in_use(session, &prompt);
    if (ok && !stays && is_set(&prompt) &&
        replace_engine(session, &prompt, conversation, NULL, NULL)) {
        session->has_other_prompt = true;
    } else {
        ok = ok && replace_chat(session, conversation, error);
        resumed->lost_prompt = !stays;
    }
    setup_free(&setup);
    return ok;
}

bool session_switch(Session *session, RowId conversation, Resumed *resumed, Error *error) {
    *resumed = (Resumed){0};
    if (conversation)
        return resume(session, conversation, resumed, error);
    if (!session->has_other_prompt || !is_set(&session->named))
        return replace_chat(session, 0, error);
    session->has_other_prompt = !replace_engine(session, &session->named, 0, NULL, error);
    return !session->has_other_prompt;
}

// A prompt that came from the log is read from its file again, if that is still there.
static bool reload(Session *session, Error *error) {
    const EngineOptions *options = &session->options;
    const char *file = options->card_text ? options->persona : options->system_file;
    const PromptChoice from_file = {.persona = options->persona, .file = options->system_file};
    return replace_engine(session, file && access(file, F_OK) == 0 ? &from_file : NULL,
                          chat_conversation(session->chat), NULL, error);
}

bool session_reopen(Session *session, const PromptChoice *prompt, Error *error) {
    if (!prompt)
        return reload(session, error);
    const PromptChoice earlier = session->named;
    session->named = (PromptChoice){keep(session, prompt->persona), keep(session, prompt->file),
                                    keep(session, prompt->text)};
    if (!replace_engine(session, &session->named, chat_conversation(session->chat), NULL, error)) {
        session->named = earlier;
        return false;
    }
    session->has_other_prompt = false;
    if (prompt->persona && !engine_has_card(session->engine))
        store_remember(session_store(session), PERSONA_KEY, prompt->persona, NULL);
    return true;
}

bool session_use_server(Session *session, const char *url, const char *model, Error *error) {
    const EngineOptions before = session->options;
    session->options.url = keep(session, url);
    session->options.model = keep(session, model);
    session->options.is_local = url == NULL;
    session->options.api_key_env = NULL; // it was given for the other server
    const bool ok = replace_engine(session, NULL, chat_conversation(session->chat), NULL, error);
    if (!ok)
        session->options = before;
    return ok;
}

bool session_use_model(Session *session, const char *name, Error *error) {
    if (!engine_use_model(session->engine, name, error))
        return false;
    session->options.model = keep(session, name);
    store_remember(session_store(session), MODEL_KEY, session->options.model, NULL);
    return true;
}

char *session_remembered_model(const Session *session) {
    return store_recall(session_store(session), MODEL_KEY);
}

void session_restore_model(Session *session) {
    const char *name = engine_persona(session->engine);
    const Persona *persona = name ? settings_persona(engine_settings(session->engine), name) : NULL;
    if (session->has_had_model || session->options.model || (persona && persona->model))
        return;
    char *remembered = session_remembered_model(session);
    const Model *model =
        remembered ? models_choose(engine_models(session->engine), remembered, NULL) : NULL;
    if (model && model->loaded != CLAIM_NO)
        engine_use_model(session->engine, remembered, NULL);
    session->has_had_model = engine_model(session->engine) != NULL;
    free(remembered);
}

void session_switch_tool(Session *session, const char *name, bool on) {
    strings_set(&session->tools_off, str(name), !on);
    chat_switch_tool(session->chat, name, on);
}
