#include "ui/chat/commands/slash.h"

#include "base/bytes.h"
#include "os/file.h"

static SlashCompleter complete_path;

// clang-format off
const Slash slashes[] = {
    {"/new", NULL, "start a new conversation", slash_new, NEEDS_IDLE, NULL},
    {"/open", "[ID]", "go to an earlier conversation", slash_open, NEEDS_IDLE, NULL},
    {"/search", "[WORDS]", "find words in all conversations", slash_search, NEEDS_IDLE, NULL},
    {"/retry", NULL, "send the last message again", slash_retry, NEEDS_MODEL, NULL},
    {"/edit", "[reply]", "change your last message, or the last reply", slash_edit, NEEDS_IDLE, NULL},
    {"/continue", NULL, "have the model go on with its last reply", slash_continue, NEEDS_MODEL, NULL},
    {"/branches", NULL, "go to another version of the conversation", slash_branches, NEEDS_IDLE, NULL},
    {"/compact", "[FOCUS]", "summarise the old turns now", slash_compact, NEEDS_MODEL, NULL},
    {"/summary", "[edit]", "read or correct the summary", slash_summary, NEEDS_IDLE, NULL},
    {"/remember", "TEXT", "keep a fact for later conversations", slash_remember, NEEDS_NOTHING, NULL},
    {"/memory", "[forget ID]", "list the memories, or drop one", slash_memory, NEEDS_IDLE, NULL},
    {"/rewind", NULL, "go back to an earlier message, files too", slash_rewind, NEEDS_IDLE, NULL},
    {"/copy", "[code|N]", "copy the last reply, or a code block of it", slash_copy, NEEDS_NOTHING, NULL},
    {"/export", "[FILE]", "save the conversation as Markdown or .json", slash_export, NEEDS_NOTHING, complete_path},
    {"/delete", NULL, "delete this conversation for good", slash_delete, NEEDS_IDLE, NULL},
    {"/attach", "PATH|off", "send a document or an image, or search a folder", slash_attach, NEEDS_NOTHING, complete_path},
    {"/schema", "FILE|FIELDS|off", "ask for JSON, as in name:string,age:integer", slash_schema, NEEDS_IDLE, complete_path},
    {"/model", "[NAME|get NAME]", "choose a model; also get, load, unload or stop", slash_model, NEEDS_IDLE, slash_complete_model},
    {"/server", "[NAME|URL|local]", "choose the server, or run a model here", slash_server, NEEDS_IDLE, slash_complete_server},
    {"/persona", "[NAME|CARD]", "choose a persona or a character card", slash_persona, NEEDS_IDLE, slash_complete_persona},
    {"/system", "[FILE|TEXT]", "show or set the system prompt", slash_system, NEEDS_IDLE, complete_path},
    {"/temperature", "NUMBER|auto", "set how freely the model writes", slash_temperature, NEEDS_NOTHING, NULL},
    {"/max-tokens", "NUMBER|auto", "limit the length of replies", slash_max_tokens, NEEDS_NOTHING, NULL},
    {"/think", "on|off|auto", "let the model reason first, or not", slash_think, NEEDS_NOTHING, NULL},
    {"/tools", NULL, "list the tools, and switch them on or off", slash_tools, NEEDS_NOTHING, NULL},
    {"/trust", "[on|always|off]", "let the model read this workspace, or end that", slash_trust, NEEDS_NOTHING, NULL},
    {"/review", NULL, "decide on the calls just blocked as unasked", slash_review, NEEDS_MODEL, NULL},
    {"/recheck", NULL, "ask the judge again about an unchecked reply", slash_recheck, NEEDS_MODEL, NULL},
    {"/release", NULL, "show the last withheld reply, on record", slash_release, NEEDS_IDLE, NULL},
    {"/guard", NULL, "fetch the leak guard's model", slash_guard, NEEDS_NOTHING, NULL},
    {"/diff", NULL, "review the changes that wait in the draft", slash_diff, NEEDS_IDLE, NULL},
    {"/undo", NULL, "take back the last turn's changes to files", slash_undo, NEEDS_IDLE, NULL},
    {"/inspect", NULL, "browse what the guards decided", slash_inspect, NEEDS_NOTHING, NULL},
    {"/reload", NULL, "read the settings and the models again", slash_reload, NEEDS_IDLE, NULL},
    {"/demo", NULL, "take a tour that needs no model", slash_demo, NEEDS_IDLE, NULL},
    {"/help", NULL, "list the keys and commands", slash_help, NEEDS_NOTHING, NULL},
    {"/quit", NULL, "leave", slash_quit, NEEDS_NOTHING, NULL},
    {0},
};
// clang-format on

static const struct {
    int32_t key;
    const char *command;
} shortcuts[] = {{PRESS_F1, "/help"}, {CONTROL('O'), "/open"}, {CONTROL('R'), "/search"}};

// The slash and the letters after it.
static Str leading_name(Str text) {
    size_t length = str_starts(text, STR("/"));
    while (length > 0 && length < text.length &&
           (byte_is_lower(text.data[length]) || text.data[length] == '-'))
        length++;
    return str_slice(text, 0, length);
}

bool slash_is_command(Str text) {
    const Str name = leading_name(text);
    return name.length > 1 && (name.length == text.length || text.data[name.length] == ' ' ||
                               text.data[name.length] == '\n');
}

// What other clients call them.
static const char *const aliases[][2] = {{"/clear", "/new"}, {"/exit", "/quit"}, {"/bye", "/quit"}};

static const Slash *find(Str name) {
    for (size_t i = 0; i < COUNT(aliases); i++)
        if (str_is(name, aliases[i][0]))
            name = str(aliases[i][1]);
    for (const Slash *slash = slashes; slash->name; slash++)
        if (str_is(name, slash->name))
            return slash;
    return NULL;
}

static bool can_run(const ChatScreen *screen, const Slash *slash, Str argument, Error *error) {
    if (!slash->usage && argument.length > 0)
        return FAIL(error, "%s takes nothing after it", slash->name);
    if (slash->usage && slash->usage[0] != '[' && argument.length == 0)
        return FAIL(error, "write it as %s %s", slash->name, slash->usage);
    if (slash->needs >= NEEDS_IDLE && chat_is_busy(screen->session.chat))
        return FAIL(error, "%s must wait for the reply to end; Esc stops it", slash->name);
    if (slash->needs == NEEDS_MODEL &&
        engine_connection(screen->session.engine) != CONNECTION_READY)
        return FAIL(error, "%s needs a model, and none is connected", slash->name);
    return true;
}

bool slash_run(ChatScreen *screen, const char *text) {
    const Str name = leading_name(str(text));
    const Slash *slash = find(name);
    char *argument = str_copy(str_trim(str(text + name.length)));
    Error error = {0};
    if (!slash)
        error_set(&error, "there is no command %.*s; F1 lists them, and a space before it sends it",
                  STR_ARGS(name));
    const bool runs = slash && can_run(screen, slash, str(argument), &error);
    if (!runs || !slash->run(screen, argument, &error))
        chat_screen_complain(screen, &error);
    free(argument);
    chat_screen_advance(screen);
    return runs;
}

bool slash_key(ChatScreen *screen, const Key *key) {
    for (size_t i = 0; i < COUNT(shortcuts); i++) {
        if (shortcuts[i].key == key->code) {
            slash_run(screen, shortcuts[i].command);
            return true;
        }
    }
    return false;
}

void slash_complete_name(Str typed, Menu *menu) {
    for (const Slash *slash = slashes; slash->name && typed.length > 0; slash++)
        if (str_starts(str(slash->name), typed))
            menu_add(menu, str(slash->name), slash->usage, slash->help);
}

bool slash_complete(ChatScreen *screen, Str typed, Menu *menu) {
    const Str name = leading_name(typed);
    const Slash *slash = find(name);
    slash_complete_name(typed, menu);
    if (menu->items.count > 0)
        return true;
    if (!slash || !slash_is_command(typed))
        return false;
    menu->from = name.length + 1;
    if (slash->complete)
        slash->complete(screen, str_from(typed, menu->from), menu);
    return true;
}

static void complete_path(ChatScreen *screen, Str typed, Menu *menu) {
    menu_add_paths(menu, chat_screen_workspace(screen), typed);
}
