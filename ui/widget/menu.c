#include "ui/widget/menu.h"

#include <glob.h>

#include "base/text.h"
#include "os/file.h"

enum { MENU_ROWS = 7, HELP_COLUMN = 28 };

void menu_add(Menu *menu, Str text, const char *usage, const char *help) {
    LIST_PUSH(menu->items, (MenuItem){str_copy(text), usage, help});
}

void menu_add_paths(Menu *menu, const char *base, Str word) {
    char *typed = str_copy(word);
    char *start = path_join(base, typed);
    Buffer pattern = buffer_make(BUFFER_DERIVED);
    for (const char *c = start; *c; c++)
        buffer_addf(&pattern, "%s%c", strchr("*?[\\", *c) ? "\\" : "", *c);
    buffer_add_char(&pattern, '*');

    glob_t found = {0};
    glob(buffer_text(&pattern), GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Str path = str(found.gl_pathv[i]);
        if (str_ends(path, STR("/./")) || str_ends(path, STR("/../")) || !text_is_valid(path))
            continue;
        LIST_PUSH(menu->items,
                  (MenuItem){.text = xformat("%s%s", typed, str_from(path, strlen(start)).data)});
    }
    globfree(&found);
    buffer_free(&pattern);
    free(start);
    free(typed);
}

void menu_close(Menu *menu) {
    for (size_t i = 0; i < menu->items.count; i++)
        free(menu->items.items[i].text);
    free(menu->items.items);
    *menu = (Menu){0};
}

void menu_extend(Menu *menu, Editor *editor) {
    if (menu->items.count == 0)
        return;
    const Str first = str(menu->items.items[0].text);
    size_t common = first.length;
    for (size_t i = 1; i < menu->items.count; i++)
        while (strncmp(first.data, menu->items.items[i].text, common) != 0)
            common--;
    editor_replace(editor, menu->from, editor->cursor, text_head(first, common));
    if (menu->items.count == 1)
        menu_close(menu);
}

void menu_accept(Menu *menu, Editor *editor) {
    const MenuItem *item = &menu->items.items[menu->selected];
    char *text = xformat("%s%s", item->text, item->usage ? " " : "");
    editor_replace(editor, menu->from, editor->cursor, str(text));
    free(text);
    menu_close(menu);
}

size_t menu_height(const Menu *menu) {
    return size_min(menu->items.count, MENU_ROWS);
}

void menu_draw(const Menu *menu, Canvas canvas) {
    const size_t first = size_min(menu->selected - size_min(menu->selected, canvas.height / 2),
                                  menu->items.count - size_min(menu->items.count, canvas.height));
    Line line = {0};
    for (size_t y = 0; y < canvas.height && first + y < menu->items.count; y++) {
        const MenuItem *item = &menu->items.items[first + y];
        const bool selected = first + y == menu->selected;
        line_clear(&line);
        line_addf(&line, selected ? STYLE_ACCENT | STYLE_BOLD : STYLE_PLAIN, "  %s %s ",
                  selected ? "▸" : " ", item->text);
        line_add(&line, STYLE_QUIET, str(item->usage));
        line_pad(&line, size_max(line.width + 1, size_min(HELP_COLUMN, canvas.width / 2)));
        line_add(&line, selected ? STYLE_PLAIN : STYLE_QUIET, str(item->help));
        line_clip(&line, canvas.width);
        canvas_put(canvas, 0, y, line_row(&line));
    }
    line_free(&line);
}
