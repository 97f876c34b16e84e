#include "tools/command/template.h"

// Braces around anything else, as in awk's '{print}', are text.
static bool is_argument(const Rule *rule, const Json *arguments, const char *name) {
    for (size_t i = 0; rule->pattern && i < pattern_group_count(rule->pattern); i++)
        if (strcmp(pattern_group_name(rule->pattern, i), name) == 0)
            return true;
    if (rule->parameters)
        return json_get(json_get(schema_json(rule->parameters), "properties"), name) != NULL;
    return json_get(arguments, name) != NULL;
}

// The length of the placeholder that `text` starts with, or 0. An absent value is NULL.
static size_t take_placeholder(const Rule *rule, const Json *arguments, const char *text,
                               const Json **value) {
    const char *end = text[0] == '{' ? strchr(text, '}') : NULL;
    if (!end)
        return 0;
    char *name = str_copy((Str){text + 1, (size_t)(end - text) - 1});
    const size_t length = is_argument(rule, arguments, name) ? strlen(name) + 2 : 0;
    *value = json_get(arguments, name);
    if (*value && (*value)->type == JSON_NULL)
        *value = NULL;
    free(name);
    return length;
}

static void add_value(Buffer *word, const Json *value) {
    if (value->type == JSON_STRING)
        buffer_add(word, value->text);
    else
        json_write(word, value);
}

// False if a value that it names is absent.
static bool fill_word(const Rule *rule, const Json *arguments, const char *form, Strings *words) {
    Buffer word = buffer_make(BUFFER_DERIVED);
    const Json *value = NULL;
    bool complete = true;
    if (*form && take_placeholder(rule, arguments, form, &value) == strlen(form) && value &&
        value->type == JSON_ARRAY) {
        for (size_t i = 0; i < value->count; i++) {
            add_value(&word, &value->items[i]);
            LIST_PUSH(*words, buffer_take(&word));
        }
        return true;
    }
    while (*form) {
        const size_t length = take_placeholder(rule, arguments, form, &value);
        if (length == 0)
            buffer_add_char(&word, *form);
        else if (value)
            add_value(&word, value);
        else
            complete = false;
        form += size_max(length, 1);
    }
    LIST_PUSH(*words, buffer_take(&word));
    return complete;
}

static void drop_from(Strings *words, size_t count) {
    while (words->count > count)
        free(words->items[--words->count]);
}

bool template_fill(const Rule *rule, const Json *arguments, Strings *words, Error *error) {
    bool options_ended = false;
    size_t needed = 0;
    for (size_t i = 0; i < rule->command.count; i++) {
        const char *form = rule->command.items[i];
        const size_t first = words->count;
        // A word with an absent value goes only if no other word would take its place.
        if (fill_word(rule, arguments, form, words))
            needed = words->count;
        else if (form[0] == '-')
            drop_from(words, first);
        for (size_t added = first; added < words->count; added++)
            if (words->items[added][0] == '-' && form[0] != '-' && !options_ended)
                return FAIL(error,
                            "the value for %s starts with \"-\", so it would become an option",
                            form);
        options_ended = options_ended || strcmp(form, "--") == 0;
    }
    drop_from(words, needed);
    return words->count > 0 || FAIL(error, "the command names no program");
}

void template_show(const Strings *words, Buffer *out) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        const bool quoted = !word[0] || strpbrk(word, " \t\n'\"\\$`;&|<>()*?#");
        buffer_addf(out, "%s%s", i ? " " : "", quoted ? "'" : "");
        for (; *word; word++)
            buffer_add(out, *word == '\'' ? STR("'\\''") : (Str){word, 1});
        buffer_add(out, quoted ? STR("'") : STR(""));
    }
}
