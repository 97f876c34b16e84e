#include "json/cleanup/prose.h"

#include "base/asset.h"
#include "base/bytes.h"
#include "base/text.h"

enum { REACH = 600 };

// In lower case, and with "#" for each number. The caller frees it.
static char *folded(Str text) {
    Buffer valid = buffer_make(BUFFER_DERIVED);
    text_add_valid(&valid, text);
    char *lower = text_normalise(buffer_str(&valid), true);
    buffer_truncate(&valid, 0);
    for (const char *c = lower; c && *c; c++)
        if (!byte_is_digit(*c) || !byte_is_digit(c[1]))
            buffer_add_char(&valid, (char)(byte_is_digit(*c) ? '#' : *c));
    free(lower);
    return buffer_take(&valid);
}

// A phrase must start a word. With `only_strong`, only the lines that start with "!" count.
static bool has_phrase(const char *text, const char *list, bool only_strong) {
    Str lines = asset_text(list);
    for (Str phrase; str_split(&lines, '\n', &phrase);) {
        const bool is_strong = str_starts(phrase, STR("!"));
        phrase = str_from(phrase, is_strong);
        Str rest = str(is_strong || !only_strong ? text : "");
        for (size_t at = 0; (at = str_find(rest, phrase)) != NOT_FOUND;
             rest = str_from(rest, at + 1))
            if (rest.data + at == text || !byte_is_alphanumeric(*(rest.data + at - 1)))
                return true;
    }
    return false;
}

static bool remark_has(Str remark, const char *list) {
    char *text = folded(str_slice(remark, 0, REACH));
    const bool says = has_phrase(text, list, false);
    free(text);
    return says;
}

bool prose_says_shortened(Str remark) {
    return remark_has(remark, "data/format/omissions.txt");
}

bool prose_takes_back(Str remark) {
    return remark_has(remark, "data/format/corrections.txt");
}

bool prose_goes_on(Str after) {
    Str remark = str_from(after, bytes_skip(after, 0, "/*#(, "));
    if (str_take_prefix(&remark, STR("and "))) {
        str_take_prefix(&remark, STR("also "));
        return byte_in(byte_at(remark, 0), "\"'{");
    }
    return str_starts(remark, STR("...")) || str_starts(remark, STR("…")) ||
           str_starts(remark, STR("etc"));
}

// "Here is an example" may be just what was asked for, and "Sorry, I do not know her age" may come
// with an honest null. Together they are no answer.
bool prose_says_example(Str before, Str after) {
    char *both = xformat("%.*s %.*s",
                         STR_ARGS(str_from(before, before.length - size_min(before.length, REACH))),
                         STR_ARGS(str_slice(after, 0, REACH)));
    char *text = folded(str(both));
    const bool refuses = has_phrase(text, "data/format/refusals.txt", false);
    const bool says = has_phrase(text, "data/format/examples.txt", !refuses);
    free(text);
    free(both);
    return says;
}
