#include "engine/card/macros.h"

enum { MOST_NESTED = 8, MOST_SIDES = 1000000 };

// Takes `prefix`, in any case, off the text.
static bool take_prefix(Str *text, const char *prefix) {
    if (!str_starts_any_case(*text, str(prefix)))
        return false;
    *text = str_from(*text, strlen(prefix));
    return true;
}

static bool is_named(Str text, const char *name) {
    return take_prefix(&text, name) && text.length == 0;
}

static size_t roll(uint64_t *state, size_t sides) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % sides;
}

// The choices are written `a,b` with `\,` for a comma, or `:a::b`.
static void add_choice(uint64_t *state, Str list, Buffer *out) {
    const Str separator = take_prefix(&list, ":") ? STR("::") : STR(",");
    Strings choices = {0};
    Buffer choice = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0; at <= list.length; at++) {
        const Str rest = str_from(list, at);
        if (rest.length == 0 || str_starts(rest, separator)) {
            strings_add(&choices, str_trim(buffer_str(&choice)));
            buffer_truncate(&choice, 0);
            at += separator.length - 1;
        } else {
            at += str_starts(rest, STR("\\,"));
            buffer_add_char(&choice, list.data[at]);
        }
    }
    if (choices.count)
        buffer_add(out, str(choices.items[roll(state, choices.count)]));
    buffer_free(&choice);
    strings_free(&choices);
}

static bool add_die(uint64_t *state, Str die, Buffer *out) {
    die = str_trim(die);
    if (!take_prefix(&die, "1d"))
        take_prefix(&die, "d");
    char *digits = str_copy(die);
    char *end = NULL;
    const long sides = strtol(digits, &end, 10);
    const bool is_die = !*end && sides >= 1 && sides <= MOST_SIDES;
    if (is_die)
        buffer_addf(out, "%zu", 1 + roll(state, (size_t)sides));
    free(digits);
    return is_die;
}

// `macro` is what stands between the braces. False if it is unknown.
static bool add_value(Macros *macros, Str macro, Buffer *out) {
    macro = str_trim(macro);
    if (is_named(macro, "char"))
        buffer_add(out, str(macros->character));
    else if (is_named(macro, "user"))
        buffer_add(out, str(macros->user));
    else if (is_named(macro, "original"))
        buffer_add(out, str(macros->original));
    else if (take_prefix(&macro, "random:"))
        add_choice(&macros->random, macro, out);
    else if (take_prefix(&macro, "pick:"))
        add_choice(&(uint64_t){str_hash(macro) + out->length}, macro, out);
    else if (take_prefix(&macro, "roll:"))
        return add_die(&macros->random, macro, out);
    else
        return take_prefix(&macro, "//") || take_prefix(&macro, "comment:") ||
               take_prefix(&macro, "hidden_key:");
    return true;
}

// Replaces the end of `out`, from the opening braces at `start`.
static void close_macro(Macros *macros, size_t start, Buffer *out) {
    char *macro = str_copy(str_from(buffer_str(out), start + 2));
    buffer_truncate(out, start);
    if (!add_value(macros, str(macro), out))
        buffer_addf(out, "{{%s}}", macro);
    free(macro);
}

void macros_expand(Macros *macros, const char *source, Buffer *out) {
    Str text = str(source);
    size_t starts[MOST_NESTED];
    size_t depth = 0;
    while (text.length && !out->overflowed) {
        if (depth < MOST_NESTED && take_prefix(&text, "{{")) {
            starts[depth++] = out->length;
            buffer_add(out, STR("{{"));
        } else if (depth && take_prefix(&text, "}}")) {
            close_macro(macros, starts[--depth], out);
        } else if (take_prefix(&text, "<bot>") || take_prefix(&text, "<char>")) {
            buffer_add(out, str(macros->character));
        } else if (take_prefix(&text, "<user>")) {
            buffer_add(out, str(macros->user));
        } else {
            const size_t plain = 1 + strcspn(text.data + 1, "{}<");
            buffer_add(out, str_slice(text, 0, plain));
            text = str_from(text, plain);
        }
    }
}
