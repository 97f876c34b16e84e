#include "ui/chat/session.h"

#include "chat/draft.h"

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
        options.system_text = keep(session, prompt->text);
    }
    Engine *engine = engine_open(session->loop, &options, session->sink, failure, error);
    if (!engine)
        return false;
    Chat *chat = open_chat(session, engine, conversation, error);
    if (!chat) {
        engine_close(engine);
        return false;
    }
    close_engine(session);
    session->options = options;
    session->engine = engine;
    session->chat = chat;
    chat_use_draft(chat);
    session->has_had_model = false;
    engine_connect(engine);
    return true;
}

static bool is_another_persona(const Session *session, const char *persona) {
    return persona && !session->prompt_is_set &&
           !str_is(str(engine_persona(session->engine)), persona) &&
           settings_persona(engine_settings(session->engine), persona);
}

bool session_open(Session *session, OpenFailure *failure, Error *error) {
    const EngineOptions *options = &session->options;
    session->prompt_is_set = options->persona || options->system_file || options->system_text;
    if (!replace_engine(session, NULL, 0, failure, error))
        return false;
    char *persona = store_recall(session_store(session), PERSONA_KEY);
    const bool opened =
        !is_another_persona(session, persona) ||
        replace_engine(session, &(PromptChoice){.persona = persona}, 0, failure, error);
    free(persona);
    return opened;
}

void session_close(Session *session) {
    close_engine(session);
    strings_free(&session->kept);
    strings_free(&session->tools_off);
}

static bool copy_persona(void *persona, const Conversation *conversation) {
    *(char **)persona = xstrdup(conversation->persona);
    return false;
}

static bool replace_chat(Session *session, RowId conversation, Error *error) {
    Chat *chat = open_chat(session, session->engine, conversation, error);
    if (!chat)
        return false;
    chat_free(session->chat);
    session->chat = chat;
    chat_use_draft(chat);
    return true;
}

bool session_switch(Session *session, RowId conversation, Error *error) {
    char *persona = NULL;
    if (conversation &&
        !conversation_get(session_store(session), conversation, copy_persona, &persona, error))
        return false;
    const bool switched = is_another_persona(session, persona)
                              ? replace_engine(session, &(PromptChoice){.persona = persona},
                                               conversation, NULL, error)
                              : replace_chat(session, conversation, error);
    free(persona);
    return switched;
}

bool session_reopen(Session *session, const PromptChoice *prompt, Error *error) {
    if (!replace_engine(session, prompt, chat_conversation(session->chat), NULL, error))
        return false;
    if (prompt)
        session->prompt_is_set = !prompt->persona;
    if (prompt && chat_conversation(session->chat))
        conversation_set_persona(session_store(session), chat_conversation(session->chat),
                                 prompt->persona, NULL);
    if (prompt && prompt->persona)
        store_remember(session_store(session), PERSONA_KEY, prompt->persona, NULL);
    return true;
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
    Strings off = {0};
    for (size_t i = 0; i < session->tools_off.count; i++)
        if (strcmp(session->tools_off.items[i], name) != 0)
            strings_add(&off, str(session->tools_off.items[i]));
    if (!on)
        strings_add(&off, str(name));
    strings_free(&session->tools_off);
    session->tools_off = off;
    chat_switch_tool(session->chat, name, on);
}
