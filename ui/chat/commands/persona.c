// /persona: the settings' personas, and the character cards in the settings folder.
#include <sys/stat.h>

#include "chat/context.h"
#include "engine/card/card.h"
#include "engine/card/card_file.h"
#include "os/worker.h"
#include "ui/chat/commands/slash.h"

// Cards are pictures, and there may be hundreds, so they are read on a worker.
typedef struct {
    ChatScreen *screen;
    Picker *picker;
    Worker *worker; // NULL once the names are there
    Strings paths;
    Strings names; // of the characters; empty for a file that is no card
} Choice;

static void read_names(void *context) {
    Choice *choice = context;
    for (size_t i = 0; i < choice->paths.count; i++) {
        Buffer json = buffer_make(BUFFER_DERIVED);
        char *name = card_file_read(choice->paths.items[i], &json, NULL)
                         ? card_peek_name(buffer_str(&json))
                         : NULL;
        strings_add(&choice->names, str(name));
        free(name);
        buffer_free(&json);
    }
}

static void show_names(void *context) {
    Choice *choice = context;
    choice->worker = NULL;
    picker_refresh(choice->picker);
    chat_screen_redraw(choice->screen);
}

static void free_choice(void *context) {
    Choice *choice = context;
    strings_free(&choice->paths);
    strings_free(&choice->names);
    free(choice);
}

static void close_choice(void *context) {
    Choice *choice = context;
    if (choice->worker)
        worker_abandon(choice->worker, free_choice);
    else
        free_choice(choice);
}

static void list_personas(void *context, Picker *picker, const char *query) {
    const Choice *choice = context;
    (void)query;
    const Engine *engine = choice->screen->session.engine;
    const Settings *settings = engine_settings(engine);
    const Str in_use = str(engine_persona(engine));
    for (size_t i = 0; i < settings->personas.count; i++) {
        const Persona *persona = &settings->personas.items[i];
        const bool current = !engine_has_card(engine) && str_is(in_use, persona->name);
        picker_add(picker, (PickerItem){.label = persona->name,
                                        .detail = persona->tools ? "tools" : "no tools",
                                        .more = persona->description,
                                        .mark = current ? "●" : " ",
                                        .current = current});
    }
    for (size_t i = 0; !choice->worker && i < choice->names.count; i++) {
        const char *name = choice->names.items[i];
        if (*name)
            picker_add(
                picker,
                (PickerItem){.label = name,
                             .detail = card_file_stem(choice->paths.items[i]).data,
                             .more = "A character card. It starts a new conversation.",
                             .mark = engine_has_card(engine) && str_is(in_use, name) ? "●" : " ",
                             .id = (int64_t)i + 1});
    }
}

static void use_chosen(void *context, const PickerItem *item) {
    const Choice *choice = context;
    chat_screen_run_command(choice->screen, "/persona",
                            item->id ? choice->paths.items[item->id - 1] : item->label);
}

static void open_picker(ChatScreen *screen) {
    Choice *choice = xcalloc(1, sizeof *choice);
    *choice = (Choice){.screen = screen, .paths = card_files_list()};
    if (choice->paths.count)
        choice->worker = worker_start(screen->session.loop, read_names, show_names, choice);
    choice->picker = picker_open(screen->terminal, &(PickerSetup){.title = "Personas",
                                                                  .action = "use",
                                                                  .fill = list_personas,
                                                                  .chosen = use_chosen,
                                                                  .closed = close_choice,
                                                                  .context = choice});
}

bool slash_persona(ChatScreen *screen, const char *argument, Error *error) {
    if (!*argument) {
        open_picker(screen);
        return true;
    }
    char *path = chat_screen_path(screen, argument);
    struct stat file;
    const bool is_file = strpbrk(argument, "./") && stat(path, &file) == 0;
    const bool ok = session_reopen(&screen->session,
                                   &(PromptChoice){.persona = is_file ? path : argument}, error) &&
                    (chat_conversation(screen->session.chat) || chat_screen_replay(screen, error));
    if (ok)
        chat_screen_keep_setup(screen);
    if (ok && !chat_greeting(screen->session.chat))
        chat_screen_add(screen,
                        note_new(TONE_GOOD, "persona", engine_persona(screen->session.engine)));
    free(path);
    return ok;
}

void slash_complete_persona(ChatScreen *screen, Str typed, Menu *menu) {
    const Settings *settings = engine_settings(screen->session.engine);
    for (size_t i = 0; i < settings->personas.count; i++)
        if (str_starts(str(settings->personas.items[i].name), typed))
            menu_add(menu, str(settings->personas.items[i].name), NULL, NULL);
    Strings paths = card_files_list();
    for (size_t i = 0; i < paths.count; i++)
        if (str_starts(card_file_stem(paths.items[i]), typed))
            menu_add(menu, card_file_stem(paths.items[i]), NULL, NULL);
    strings_free(&paths);
}
