// What a piece of text is. The theme decides how that looks.
#pragma once

// One role, with any of the flags.
typedef unsigned Style;

enum {
    STYLE_PLAIN,
    STYLE_QUIET, // labels, hints and notes
    STYLE_BORDER,
    STYLE_ACCENT, // bullets, keys and what is selected
    STYLE_GOOD,   // also a diff's added lines
    STYLE_WARNING,
    STYLE_DANGER, // also a diff's removed lines
    STYLE_HEADING,
    STYLE_LINK,
    STYLE_QUOTE,
    STYLE_CODE, // a code span
    STYLE_KEYWORD,
    STYLE_TYPE,
    STYLE_STRING,
    STYLE_NUMBER,
    STYLE_COMMENT,
    STYLE_ROLE_COUNT,

    STYLE_ROLE = 0x1F, // the mask
    STYLE_BOLD = 0x20,
    STYLE_ITALIC = 0x40,
    STYLE_UNDERLINE = 0x80,
    STYLE_REVERSE = 0x100,
};
