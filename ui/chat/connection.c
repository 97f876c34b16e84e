#include "ui/chat/connection.h"

#include "local/gguf.h"

char *connection_describe_local(void) {
    char *usual = gguf_usual();
    char *path = gguf_find(usual);
    char *name = gguf_name(path ? path : usual);
    char *text = path ? xstrdup(name) : xformat("%s, a download of %s", name, gguf_default()->size);
    free(name);
    free(path);
    free(usual);
    return text;
}

static void add_offers(const Engine *engine, Buffer *text) {
    char *local = connection_describe_local();
    buffer_addf(text, "chaperone keeps trying. Meanwhile:\n/server local runs a model here: %s.\n",
                local);
    free(local);
    const Settings *settings = engine_settings(engine);
    for (size_t i = 0; i < settings->servers.count; i++)
        buffer_addf(text, "/server %s goes to that server.\n", settings->servers.items[i].name);
}

void connection_report_absence(ChatScreen *screen) {
    const Engine *engine = screen->session.engine;
    Buffer text = buffer_make(BUFFER_DERIVED);
    buffer_addf(&text, "%s\n\n", engine_connection_error(engine));
    if (engine_is_local(engine))
        buffer_add(&text, STR("/reload tries again, /model takes another model, and /server "
                              "another server.\n"));
    else
        add_offers(engine, &text);
    buffer_add(&text, STR("/demo is a five-minute tour that needs no model."));
    chat_screen_add(screen, note_panel(TONE_WARNING, "Not connected", buffer_text(&text)));
    buffer_free(&text);
}

void connection_clear_progress(ChatScreen *screen) {
    free(screen->session.progress);
    screen->session.progress = NULL;
}

void connection_show_progress(void *context, const Progress *progress) {
    ChatScreen *screen = context;
    // The amount comes first, as a narrow status bar cuts the end.
    char *amount = progress_amount(progress);
    char *text = xformat("%s%s%s", amount, *amount ? " · " : "", progress->step);
    free(amount);
    if (!str_is(str(screen->session.progress), text))
        chat_screen_redraw(screen);
    free(screen->session.progress);
    screen->session.progress = text;
}

static void job_ended(void *context, const char *error) {
    ChatScreen *screen = context;
    Session *session = &screen->session;
    session->job = NULL;
    connection_clear_progress(screen);
    chat_screen_add(screen, note_new(error ? TONE_WARNING : TONE_GOOD, NULL,
                                     error ? error : session->job_outcome));
    engine_connect(session->engine); // for a fresh list
}

static char *describe_outcome(const Engine *engine, ManageVerb verb, const char *name) {
    if (verb != MANAGE_GET)
        return xformat("%s is %s", name, verb == MANAGE_UNLOAD ? "unloaded" : "loaded");
    const bool is_for_local = !engine_is_local(engine) && model_job_uses_hub(engine_models(engine));
    return is_for_local ? xformat("%s is downloaded; /server local %s runs it", name, name)
                        : xformat("%s is downloaded; /model lists it", name);
}

bool connection_start_job(ChatScreen *screen, ManageVerb verb, const char *name, Error *error) {
    Session *session = &screen->session;
    if (session->job)
        return FAIL(error, "a model is being fetched or loaded already; /model stop ends that");
    session->job =
        engine_manage_model(session->engine, verb, name,
                            (ProgressSink){connection_show_progress, job_ended, screen}, error);
    free(session->job_outcome);
    session->job_outcome = describe_outcome(session->engine, verb, name);
    return session->job != NULL;
}
