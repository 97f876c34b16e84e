#include "ui/chat/input/composer_view.h"

#include "ui/chat/commands/slash.h"
#include "ui/chat/desktop.h"
#include "ui/chat/input/attach.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/outbox.h"
#include "ui/chat/input/shell.h"
#include "ui/widget/field.h"
#include "ui/widget/pastes.h"

enum { PROMPT_COLUMNS = 2, LEAST_BOXED_HEIGHT = 6 };

static bool is_browsing(const Composer *composer) {
    return composer->history_at + 1 < composer->history.count &&
           composer->editor.cursor == composer->editor.text.length &&
           str_is(editor_text(&composer->editor), composer->history.items[composer->history_at]);
}

static void browse_history(ChatScreen *screen, long step) {
    Composer *composer = &screen->composer;
    if (composer->history.count == 0) {
        composer->history = composer_load_history(screen);
        composer->history_at = composer->history.count;
        strings_add(&composer->history, STR(""));
    }
    // What was typed, or changed, is still there on the way back.
    char **left = &composer->history.items[composer->history_at];
    free(*left);
    *left = str_copy(editor_text(&composer->editor));
    const size_t at = key_move(composer->history_at, step, composer->history.count - 1);
    if (at != composer->history_at) {
        editor_set(&composer->editor, str(composer->history.items[at]));
        composer_note_recall(screen);
        if (at + 1 < composer->history.count)
            composer_recall_pastes(screen, editor_text(&composer->editor));
    }
    composer->history_at = at;
}

static void complete(ChatScreen *screen) {
    Composer *composer = &screen->composer;
    const Str typed = str_slice(editor_text(&composer->editor), 0, composer->editor.cursor);
    if (!slash_complete(screen, typed, &composer->menu)) {
        size_t from = typed.length;
        while (from > 0 && !strchr(" \n\t\"'`(", typed.data[from - 1]))
            from--;
        from += typed.data[from] == '@';
        composer->menu.from = from;
        menu_add_paths(&composer->menu, chat_screen_workspace(screen), str_from(typed, from));
    }
    menu_extend(&composer->menu, &composer->editor);
}

static void edit_outside(ChatScreen *screen) {
    Buffer text = buffer_make(EDITOR_LIMIT);
    Error error = {0};
    if (desktop_edit(screen->terminal, editor_text(&screen->composer.editor), &text, &error))
        composer_set(screen, str_slice(buffer_str(&text), 0,
                                       text.length - str_ends(buffer_str(&text), STR("\n"))));
    else
        chat_screen_complain(screen, &error);
    buffer_free(&text);
}

static void submit(ChatScreen *screen) {
    Str draft = editor_text(&screen->composer.editor);
    while (draft.length > 0 && strchr(" \t\n", draft.data[draft.length - 1]))
        draft.length--;
    char *text = str_copy(draft);
    const bool is_shell = shell_is_command(screen) && draft.length > 1;
    composer_set(screen, STR(""));
    screen->transcript.scrolled = false;
    if (is_shell || slash_is_command(str(text))) {
        if (!str_starts(str(text), STR("/remember"))) // or forgetting would leave a copy
            composer_remember(screen, str(text));
        if (!(is_shell ? shell_run(screen, text) : slash_run(screen, text)))
            composer_set(screen, str(text));
    } else if (*text) {
        outbox_post(screen, str(text));
    } else if (screen->guide.next && screen->connection == CONNECTION_READY &&
               !chat_is_busy(screen->session.chat)) {
        screen->guide.next(screen->guide.context, screen);
    }
    free(text);
}

static bool menu_key(ChatScreen *screen, const Key *key, long step) {
    Menu *menu = &screen->composer.menu;
    const MenuItem *item = &menu->items.items[menu->selected];
    if (step != 0) {
        menu->selected = (menu->selected + menu->items.count + (size_t)step) % menu->items.count;
    } else if (key->code == PRESS_ESCAPE) {
        menu_close(menu);
    } else if (key->code == PRESS_TAB || key->code == PRESS_ENTER) {
        // A command runs at once, unless it must be given something first.
        const bool runs =
            key->code == PRESS_ENTER && item->help && (!item->usage || item->usage[0] == '[');
        menu_accept(menu, &screen->composer.editor);
        if (runs)
            submit(screen);
    } else {
        return false;
    }
    return true;
}

static void refuse_long_paste(ChatScreen *screen) {
    Error error = {0};
    error_set(&error, "a message holds at most %zu MiB; save the text to a file and /attach it",
              EDITOR_LIMIT / MIB);
    chat_screen_complain(screen, &error);
}

bool composer_key(ChatScreen *screen, const Key *key) {
    Composer *composer = &screen->composer;
    const long step = (key->code == PRESS_DOWN || key->code == CONTROL('N')) -
                      (key->code == PRESS_UP || key->code == CONTROL('P'));
    if (composer->menu.items.count > 0 && menu_key(screen, key, step))
        return true;
    menu_close(&composer->menu);
    shell_note_key(screen, key);
    if (composer_is_empty(screen))
        chat_screen_advance(screen); // a message may be coming
    if (key->code == PRESS_ENTER) {
        submit(screen);
    } else if (key->code == PRESS_TAB) {
        complete(screen);
    } else if (key->code == CONTROL('G')) {
        edit_outside(screen);
    } else if (key->code == PRESS_PASTE_TOO_LONG ||
               composer->editor.text.length + key->text.length > EDITOR_LIMIT) {
        refuse_long_paste(screen);
    } else if (attach_key(screen, key)) {
        chat_screen_redraw(screen);
    } else if (editor_key(&composer->editor, key)) {
        if (composer->editor.cursor == composer->editor.text.length &&
            (key->code == PRESS_PASTE || !attach_complete_mention(screen)))
            slash_complete_name(editor_text(&composer->editor), &composer->menu);
    } else if (step != 0) {
        // Once in the history, a long entry does not hold the user up.
        if (is_browsing(composer) || !field_step(&composer->editor, composer->width, step))
            browse_history(screen, step);
    } else {
        return false;
    }
    composer_save_soon(screen);
    return true;
}

static const char *placeholder(const ChatScreen *screen) {
    if (chat_is_busy(screen->session.chat) || screen->shell.job)
        return "Type to queue a message";
    return screen->guide.next ? "Enter goes on · Ctrl-D leaves" : "Message, or / for commands";
}

static Canvas draw_box(const ChatScreen *screen, Canvas canvas) {
    Line title = {0};
    Line corner = {0};
    if (screen->turn.review)
        line_add(&title, STYLE_WARNING | STYLE_BOLD, STR("Tab opens the review"));
    else if (screen->turn.question)
        line_addf(&title, STYLE_WARNING | STYLE_BOLD, "Tab opens a question about %s",
                  screen->turn.question->name);
    else if (shell_is_command(screen))
        line_add(&title, STYLE_WARNING, STR("runs on your real files"));
    else
        outbox_describe(&screen->outbox, &title);
    if (screen->transcript.scrolled)
        line_add(&corner, STYLE_ACCENT, STR("↓ more · End"));
    const Canvas inside = canvas_box(
        canvas,
        (Box){.style = STYLE_BORDER, .title = line_row(&title), .corner = line_row(&corner)});
    line_free(&title);
    line_free(&corner);
    return inside;
}

void composer_draw(ChatScreen *screen, Canvas *canvas) {
    Composer *composer = &screen->composer;
    const bool boxed = canvas->height >= LEAST_BOXED_HEIGHT;
    const size_t edges = PROMPT_COLUMNS + (boxed ? BOX_COLUMNS : 0);
    const size_t most_rows = size_max(canvas->height / 3, 1);
    composer->width = canvas->width - size_min(canvas->width, edges);
    Field field = field_layout(&composer->editor, composer->width, most_rows);
    Canvas inside = canvas_take_bottom(canvas, size_min(lines_count(&field.lines), most_rows) +
                                                   (boxed ? BOX_ROWS : 0));
    if (boxed)
        inside = draw_box(screen, inside);
    canvas_put_text(inside, 0, 0, STYLE_ACCENT | STYLE_BOLD, "›");
    field_draw(&field, canvas_part(inside, PROMPT_COLUMNS, 0, inside.width, inside.height),
               placeholder(screen));
    menu_draw(&composer->menu, canvas_take_bottom(canvas, menu_height(&composer->menu)));
}
