#include "llm/wire/dialect.h"

#include "json/member.h"

// A proxy's clients may name any number of models.
enum { DIALECTS_LIMIT = 256 };

// What Ollama's own API gives a model that names none.
static const double ollama_temperature = 0.8;
static const double ollama_top_p = 0.9;

Dialect *dialects_find(Dialects *dialects, const char *model) {
    for (size_t i = 0; i < dialects->count; i++)
        if (str_is(str(model), dialects->items[i].model))
            return &dialects->items[i];
    if (dialects->count == DIALECTS_LIMIT)
        dialects_free(dialects);
    LIST_PUSH(*dialects, (Dialect){.model = str_copy(str(model))});
    return &dialects->items[dialects->count - 1];
}

void dialects_free(Dialects *dialects) {
    for (size_t i = 0; i < dialects->count; i++)
        free(dialects->items[i].model);
    free(dialects->items);
    *dialects = (Dialects){0};
}

// `parameters` has a name and a value on each line.
static double parameter(const char *parameters, const char *name, double otherwise) {
    Str rest = str(parameters);
    for (Str line, first; str_split(&rest, '\n', &line);) {
        if (!str_split(&line, ' ', &first) || !str_is(first, name))
            continue;
        char *end = NULL;
        const double value = strtod(line.data, &end);
        return end != line.data && value >= 0 && value <= 2 ? value : otherwise;
    }
    return otherwise;
}

void dialect_read_ollama(Dialect *dialect, const cJSON *details) {
    const char *parameters = member_text(details, "parameters");
    dialect->knows_sampling = true;
    dialect->temperature = parameter(parameters, "temperature", ollama_temperature);
    dialect->top_p = parameter(parameters, "top_p", ollama_top_p);
}
