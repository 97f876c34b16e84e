#include "ui/term/theme.h"

#include <stdlib.h>

// No yellow, which fades on a light background. So does cyan, and blue sinks into a dark one, so
// blue takes cyan's place where the background is known to be light.
static const struct {
    short color; // 0 for the terminal's own
    attr_t attributes;
    attr_t without_color; // added where there is none
} looks[STYLE_ROLE_COUNT] = {
    [STYLE_QUIET] = {0, A_DIM, 0},
    [STYLE_BORDER] = {0, A_DIM, 0},
    [STYLE_ACCENT] = {COLOR_CYAN, 0, 0},
    [STYLE_GOOD] = {COLOR_GREEN, 0, 0},
    [STYLE_WARNING] = {COLOR_MAGENTA, 0, A_BOLD},
    [STYLE_DANGER] = {COLOR_RED, 0, A_BOLD},
    [STYLE_HEADING] = {COLOR_MAGENTA, A_BOLD, A_UNDERLINE},
    [STYLE_LINK] = {COLOR_CYAN, A_UNDERLINE, 0},
    [STYLE_QUOTE] = {0, A_ITALIC, 0},
    [STYLE_CODE] = {COLOR_CYAN, 0, A_BOLD},
    [STYLE_KEYWORD] = {COLOR_MAGENTA, 0, A_BOLD},
    [STYLE_TYPE] = {COLOR_CYAN, 0, 0},
    [STYLE_STRING] = {COLOR_GREEN, 0, 0},
    [STYLE_NUMBER] = {COLOR_RED, 0, 0},
    [STYLE_COMMENT] = {0, A_DIM | A_ITALIC, 0},
};

Theme theme_make(bool on_light) {
    const char *no_color = getenv("NO_COLOR");
    const bool colored = !(no_color && *no_color) && has_colors() && start_color() == OK &&
                         use_default_colors() == OK;
    Theme theme;
    for (size_t role = 0; role < STYLE_ROLE_COUNT; role++) {
        const short color =
            (short)(on_light && looks[role].color == COLOR_CYAN ? COLOR_BLUE : looks[role].color);
        theme.roles[role] = looks[role].attributes;
        if (colored && color && init_pair(color, color, -1) == OK)
            theme.roles[role] |= (attr_t)COLOR_PAIR(color);
        else
            theme.roles[role] |= looks[role].without_color;
    }
    return theme;
}

attr_t theme_attributes(const Theme *theme, Style style) {
    // Many terminals brighten bold text, and bright cyan or green is lost on a light background.
    const attr_t role = theme->roles[style & STYLE_ROLE];
    const int color = PAIR_NUMBER((int)role);
    const bool bold = style & STYLE_BOLD && color != COLOR_CYAN && color != COLOR_GREEN;
    return role | (bold ? A_BOLD : 0) | (style & STYLE_ITALIC ? A_ITALIC : 0) |
           (style & STYLE_UNDERLINE ? A_UNDERLINE : 0) | (style & STYLE_REVERSE ? A_REVERSE : 0);
}
