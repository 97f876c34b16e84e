// The help, and the ways out of the chat.
#include "ui/chat/commands/slash.h"
#include "ui/widget/pager.h"

enum { NAME_COLUMNS = 26, LEAST_HELP_COLUMNS = 24 };

static const struct {
    const char *keys, *help;
} keys[] = {
    {"Enter", "send, or queue during a reply"},
    {"Alt-Enter, Ctrl-J", "add a line"},
    {"Esc", "stop the reply"},
    {"Tab", "complete a command or a path"},
    {"Up, Down", "go through earlier messages"},
    {"PgUp, PgDn, wheel", "scroll; Home and End go all the way"},
    {"Ctrl-T", "open or fold reasoning, notes and long messages"},
    {"Ctrl-O, Ctrl-R", "open or search conversations"},
    {"Ctrl-G", "write the message in $EDITOR"},
    {"Ctrl-A E B F, Alt-B F", "move, as in Emacs"},
    {"Ctrl-W U K Y, Alt-D", "cut and paste back; Ctrl-_ undoes"},
    {"@path", "attach that file or folder"},
    {"Ctrl-V", "attach the image on the clipboard"},
    {"!command", "run it yourself; its output goes with the next message"},
    {"Ctrl-C", "stop the reply, clear the message, or leave"},
    {"Ctrl-D", "leave, on an empty line"},
    {"Ctrl-L, Ctrl-Z", "draw the screen again; suspend"},
};

static void add_heading(Lines *lines, size_t width, const char *text) {
    lines_wrap_labelled(lines, width, (Span){0}, (Span){STYLE_HEADING, str(text)});
}

static void add_row(Lines *lines, size_t width, const char *name, const char *usage,
                    const char *help) {
    Line label = {0};
    Line text = {0};
    line_add(&label, STYLE_BOLD, str(name));
    line_addf(&label, STYLE_QUIET, " %s", usage ? usage : "");
    line_add(&text, STYLE_PLAIN, str(help));
    const bool side_by_side = width >= NAME_COLUMNS + LEAST_HELP_COLUMNS;
    lines_wrap_behind(lines, line_row(&label), line_row(&text),
                      (LabelWrap){width, .indent = side_by_side ? NAME_COLUMNS : 2});
    line_free(&label);
    line_free(&text);
}

static void layout_help(void *context, Lines *lines, size_t width) {
    (void)context;
    add_heading(lines, width, "Keys");
    for (size_t i = 0; i < COUNT(keys); i++)
        add_row(lines, width, keys[i].keys, NULL, keys[i].help);
    lines_add_blank(lines);
    add_heading(lines, width, "Commands");
    for (const Slash *slash = slashes; slash->name; slash++)
        add_row(lines, width, slash->name, slash->usage, slash->help);
}

bool slash_help(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    pager_open(screen->terminal, &(PagerSetup){.title = "Help", .layout = layout_help});
    return true;
}

bool slash_demo(ChatScreen *screen, const char *argument, Error *error) {
    if (screen->guide.idle)
        return FAIL(error, "this is the demo; /quit leaves it");
    screen->wants_demo = true;
    return slash_quit(screen, argument, error);
}

bool slash_quit(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    terminal_quit(screen->terminal);
    return true;
}
