#include "ui/widget/menu.h"

#include <dirent.h>
#include <sys/stat.h>

#include "base/text.h"
#include "os/file.h"

enum { MENU_ROWS = 7, HELP_COLUMN = 28 };

void menu_add(Menu *menu, Str text, const char *usage, const char *help) {
    LIST_PUSH(menu->items, (MenuItem){str_copy(text), usage, help});
}

// Most entries say what they are, which saves a stat for each in a large folder.
static bool is_folder(DIR *folder, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
}

// As in a shell, a hidden name is offered only after its dot.
static bool completes(Str name, Str start) {
    return str_starts(name, start) && (start.length || name.data[0] != '.') && !str_is(name, ".") &&
           !str_is(name, "..") && text_is_valid(name);
}

void menu_add_paths(Menu *menu, const char *base, Str word) {
    char *typed = str_copy(word);
    char *path = path_join(base, typed);
    const Str start = str(path_last_part(path));
    char *parent = str_copy(str_slice(str(path), 0, (size_t)(start.data - path)));
    DIR *folder = opendir(parent);
    Strings found = {0};
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;)
        if (completes(str(entry->d_name), start))
            strings_addf(&found, "%s%s%s", typed, entry->d_name + start.length,
                         is_folder(folder, entry) ? "/" : "");
    if (folder)
        closedir(folder);
    strings_sort(&found);
    for (size_t i = 0; i < found.count; i++)
        menu_add(menu, str(found.items[i]), NULL, NULL);
    strings_free(&found);
    free(parent);
    free(path);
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
