// Commands that choose the server and its model.
#include "llm/address.h"
#include "llm/target.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/connection.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/status.h"

#define LOCAL "local"

// A row of the model picker has the id 0, or else one more than its index here.
static const struct {
    const char *word, *label, *help;
    ManageVerb verb;
} verbs[] = {
    {"get", "Download a model…", "download a model", MANAGE_GET},
    {"load", "Load a model…", "load a model now, and use it", MANAGE_LOAD},
    {"unload", "Unload a model…", "free a model's memory", MANAGE_UNLOAD},
};

static char *describe_model(const Model *model) {
    static const char *const loading[] = {[CLAIM_NO] = "not loaded", [CLAIM_YES] = "loaded"};
    static const char *const tool_use[] = {[CLAIM_NO] = "no tools", [CLAIM_YES] = "tools"};
    const size_t context = model->context ? model->context : model->max_context;
    Strings facts = {0};
    if (model->loaded != CLAIM_UNKNOWN)
        strings_add(&facts, str(loading[model->loaded]));
    if (context)
        LIST_PUSH(facts, status_tokens(context));
    if (model->tool_use != CLAIM_UNKNOWN)
        strings_add(&facts, str(tool_use[model->tool_use]));
    char *text = strings_join(&facts, " · ");
    strings_free(&facts);
    return text;
}

static void list_models(const ChatScreen *screen, Picker *picker) {
    const Models *models = engine_models(screen->session.engine);
    const Model *in_use = engine_model(screen->session.engine);
    char *current = in_use ? xstrdup(in_use->name) : session_remembered_model(&screen->session);
    for (size_t i = 0; i < models->all.count; i++) {
        const Model *model = &models->all.items[i];
        if (model->is_embedding)
            continue;
        char *detail = describe_model(model);
        const bool is_current = str_is(str(current), model->name);
        picker_add(picker, (PickerItem){.label = model->name,
                                        .detail = detail,
                                        .mark = in_use && is_current ? "●" : " ",
                                        .current = is_current});
        free(detail);
    }
    free(current);
}

static bool can_do(const Engine *engine, ManageVerb verb) {
    return verb == MANAGE_GET ||
           (!engine_is_local(engine) && manage_is_supported(engine_models(engine)->server, verb));
}

static void fill_model_picker(void *context, Picker *picker, const char *query) {
    const ChatScreen *screen = context;
    (void)query;
    list_models(screen, picker);
    for (size_t i = 0; i < COUNT(verbs); i++)
        if (can_do(screen->session.engine, verbs[i].verb))
            picker_add(picker,
                       (PickerItem){.label = verbs[i].label, .mark = " ", .id = (int64_t)i + 1});
}

static void use_chosen_model(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    if (item->id == 0) {
        chat_screen_run_command(screen, "/model", item->label);
        return;
    }
    char *command = xformat("/model %s ", verbs[item->id - 1].word);
    composer_give_back(screen, str(command));
    free(command);
}

static void forget_picker(void *context) {
    ChatScreen *screen = context;
    screen->model_picker = NULL;
}

static bool use_model(ChatScreen *screen, const char *name, Error *error) {
    if (!session_use_model(&screen->session, name, error))
        return false;
    screen->tokens_per_second = 0;
    if (engine_connection(screen->session.engine) == CONNECTION_PENDING)
        screen->connection = CONNECTION_NO_MODEL; // so that its arrival is reported
    else if (screen->connection == CONNECTION_READY)
        chat_screen_add(screen, note_new(TONE_GOOD, "model", name));
    return true;
}

static bool manage(ChatScreen *screen, size_t index, const char *name, Error *error) {
    if (!*name)
        return FAIL(error, "/model %s takes a model's name", verbs[index].word);
    if (!connection_start_job(screen, verbs[index].verb, name, error))
        return false;
    // The model in use has just been pushed out. An embedding model cannot take its place.
    if (verbs[index].verb == MANAGE_LOAD)
        session_use_model(&screen->session, name, NULL);
    return true;
}

bool slash_model(ChatScreen *screen, const char *argument, Error *error) {
    if (!*argument) {
        engine_connect(screen->session.engine); // for a fresh list
        screen->model_picker =
            picker_open(screen->terminal, &(PickerSetup){.title = "Models",
                                                         .action = "use",
                                                         .fill = fill_model_picker,
                                                         .chosen = use_chosen_model,
                                                         .closed = forget_picker,
                                                         .context = screen});
        return true;
    }
    if (strcmp(argument, "stop") == 0)
        return session_stop_job(&screen->session) ||
               FAIL(error, "nothing is being fetched or loaded");
    const Str word = {argument, strcspn(argument, " ")};
    for (size_t i = 0; i < COUNT(verbs); i++)
        if (str_is(word, verbs[i].word))
            return manage(screen, i, str_trim(str(argument + word.length)).data, error);
    return use_model(screen, argument, error);
}

static void complete(Menu *menu, Str typed, const char *start, const char *name, const char *help) {
    char *whole = xformat("%s%s", start, name);
    if (str_starts(str(whole), typed))
        menu_add(menu, str(whole), NULL, help);
    free(whole);
}

void slash_complete_model(ChatScreen *screen, Str typed, Menu *menu) {
    const Engine *engine = screen->session.engine;
    const Models *models = engine_models(engine);
    for (size_t i = 0; i < models->all.count; i++) {
        const Model *model = &models->all.items[i];
        const char *verb = model->loaded == CLAIM_YES ? "unload " : "load ";
        if (str_starts(typed, str(verb)))
            complete(menu, typed, verb, model->name, NULL);
        else if (!model->is_embedding)
            complete(menu, typed, "", model->name, NULL);
    }
    for (size_t i = 0; typed.length && i < COUNT(verbs); i++)
        if (can_do(engine, verbs[i].verb))
            complete(menu, typed, "", verbs[i].word, verbs[i].help);
}

// A URL may hold a password.
static void add_server(Picker *picker, const char *name, const char *url) {
    Address address;
    if (!address_parse(url, &address, NULL))
        return;
    picker_add(picker, (PickerItem){.label = name ? name : address.shown,
                                    .detail = name ? address.shown : "the usual one",
                                    .id = name == NULL});
    address_free(&address);
}

static char *usual_url(const ChatScreen *screen) {
    const char *exported = getenv("CHAPERONE_URL");
    return str(exported).length ? xstrdup(exported)
                                : target_usual_url(engine_settings(screen->session.engine));
}

static void fill_server_picker(void *context, Picker *picker, const char *query) {
    const ChatScreen *screen = context;
    (void)query;
    char *usual = usual_url(screen);
    add_server(picker, NULL, usual);
    free(usual);
    const Settings *settings = engine_settings(screen->session.engine);
    for (size_t i = 0; i < settings->servers.count; i++)
        add_server(picker, settings->servers.items[i].name, settings->servers.items[i].url);
    char *local = connection_describe_local();
    picker_add(picker, (PickerItem){.label = LOCAL, .detail = "on this machine", .more = local});
    free(local);
}

static void use_chosen_server(void *context, const PickerItem *item) {
    char *argument = item->id ? usual_url(context) : xstrdup(item->label);
    chat_screen_run_command(context, "/server", argument);
    free(argument);
}

static bool is_named(const Settings *settings, const char *name) {
    for (size_t i = 0; i < settings->servers.count; i++)
        if (strcmp(settings->servers.items[i].name, name) == 0)
            return true;
    return false;
}

bool slash_server(ChatScreen *screen, const char *argument, Error *error) {
    if (!*argument) {
        picker_open(screen->terminal, &(PickerSetup){.title = "Servers",
                                                     .action = "use",
                                                     .fill = fill_server_picker,
                                                     .chosen = use_chosen_server,
                                                     .context = screen});
        return true;
    }
    const Str word = {argument, strcspn(argument, " ")};
    const bool is_local = str_is(word, LOCAL);
    // A mistyped name must not send the conversation to a host of that name.
    if (!is_local && !strpbrk(argument, ":.") &&
        !is_named(engine_settings(screen->session.engine), argument))
        return FAIL(error, "the settings name no server \"%s\"; /server lists them", argument);
    const char *model = str_trim(str(argument + word.length)).data;
    if (!session_use_server(&screen->session, is_local ? NULL : argument,
                            is_local && *model ? model : NULL, error))
        return false;
    // Whatever comes of it is then news.
    screen->connection = CONNECTION_NO_SERVER;
    screen->connection_cause = 0;
    return true;
}

void slash_complete_server(ChatScreen *screen, Str typed, Menu *menu) {
    const Settings *settings = engine_settings(screen->session.engine);
    complete(menu, typed, "", LOCAL, "run a model on this machine");
    for (size_t i = 0; i < settings->servers.count; i++)
        complete(menu, typed, "", settings->servers.items[i].name, NULL);
}
