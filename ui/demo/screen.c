// The demo as a guide in the real chat screen.
#include "ui/demo/demo.h"

#include "ui/chat/screen.h"

typedef enum { STEP_WELCOME, STEP_PAUSE, STEP_SCENE, STEP_FAREWELL, STEP_END } Step;

typedef struct {
    Demo *demo;
    Step step;
    Scene scene;
    bool in_schema;
} Guiding;

static void say(const Guiding *guiding, ChatScreen *screen, const char *words, const char *more) {
    const Scene scene = demo_words(guiding->demo, words);
    char *text = xformat("%s%s", scene.text, more);
    chat_screen_narrate(screen, scene.title, text);
    free(text);
}

static void command(ChatScreen *screen, const char *name, const char *argument) {
    char *line = xformat("%s %s", name, argument);
    chat_screen_command(screen, line);
    free(line);
}

static void begin_scene(Guiding *guiding, ChatScreen *screen) {
    const Scene *scene = &guiding->scene;
    if (scene->schema || guiding->in_schema)
        command(screen, "/schema", scene->schema ? scene->schema : "off");
    guiding->in_schema = scene->schema != NULL;
    chat_screen_command(screen, "/new");
    Buffer text = buffer_make(BUFFER_DERIVED);
    buffer_add(&text, str(scene->text));
    if (scene->show)
        buffer_addf(&text, "\n\n%s reads:\n%.*s", scene->show,
                    STR_ARGS(str_trim(demo_file(guiding->demo, scene->show))));
    if (scene->attach)
        command(screen, "/attach", scene->attach);
    chat_screen_narrate(screen, scene->title, buffer_text(&text));
    buffer_free(&text);
    chat_screen_suggest(screen, scene->message);
}

static void on_next(void *context, ChatScreen *screen) {
    Guiding *guiding = context;
    if (guiding->step == STEP_SCENE) {
        chat_screen_suggest(screen, guiding->scene.message);
    } else if (guiding->step == STEP_PAUSE && demo_next_scene(guiding->demo, &guiding->scene)) {
        guiding->step = STEP_SCENE;
        begin_scene(guiding, screen);
    } else if (guiding->step == STEP_PAUSE) {
        guiding->step = STEP_FAREWELL;
        if (guiding->in_schema)
            command(screen, "/schema", "off");
        chat_screen_command(screen, "/new");
        say(guiding, screen, "farewell", "\n\nEnter opens the inspector, and Esc comes back.");
    } else if (guiding->step == STEP_FAREWELL) {
        guiding->step = STEP_END;
        say(guiding, screen, "ending", "");
        chat_screen_suggest(screen, "/quit");
        chat_screen_command(screen, "/inspect");
    } else if (guiding->step == STEP_END) {
        chat_screen_command(screen, "/quit");
    }
}

static void on_idle(void *context, ChatScreen *screen) {
    Guiding *guiding = context;
    if (guiding->step == STEP_WELCOME)
        say(guiding, screen, "welcome",
            "\n\nEnter moves on, and Ctrl-D leaves. You can change any message before you send "
            "it.");
    char *lesson = guiding->step == STEP_SCENE ? demo_lesson(guiding->demo, &guiding->scene) : NULL;
    if (lesson)
        chat_screen_narrate(screen, NULL, lesson);
    free(lesson);
    if (guiding->step <= STEP_SCENE)
        guiding->step = STEP_PAUSE;
    demo_end_scene(guiding->demo);
}

static void on_event(void *context, ChatScreen *screen, const Event *event) {
    const Guiding *guiding = context;
    char *sent = event->kind == EVENT_REPLY ? demo_next_sent(guiding->demo) : NULL;
    if (event->kind == EVENT_REPLY || event->kind == EVENT_END)
        chat_screen_compare(screen, sent);
    free(sent);
}

bool demo_show_on_screen(Demo *demo, Loop *loop, Error *error) {
    Guiding guiding = {.demo = demo};
    const ChatScreenOptions options = {
        .engine = demo_engine_options(demo),
        .guide = {.idle = on_idle, .next = on_next, .event = on_event, .context = &guiding}};
    ChatScreen *screen = chat_screen_new(loop, &options, NULL, error);
    const bool ran = screen && chat_screen_run(screen, NULL, error);
    chat_screen_free(screen);
    return ran;
}
