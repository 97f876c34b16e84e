// What names a server or a model: each dialect's list of models, a URL, a numeric address, and a
// hub's files, one a line after the one that is wanted. Nothing is contacted.
#include <assert.h>

#include "llm/address.h"
#include "llm/catalog.h"
#include "local/gguf.h"
#include "tools/web/address.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_lists(const char *text) {
    static bool (*const readers[])(const cJSON *, Models *) = {
        catalog_read_lm_studio, catalog_read_lm_studio_v0, catalog_read_openai,
        catalog_read_llama,     catalog_read_ollama,       catalog_read_ollama_tags};
    cJSON *json = cJSON_Parse(text);
    Models models = {0};
    for (size_t i = 0; i < COUNT(readers); i++)
        readers[i](json, &models);
    for (size_t i = 0; i < models.all.count; i++)
        assert(models.all.items[i].name);
    models_free(&models);
    cJSON_Delete(json);
}

static void choose_files(const char *wanted, Str listing) {
    Strings all = {0};
    Strings chosen = {0};
    for (Str line; str_split(&listing, '\n', &line);)
        strings_add(&all, line);
    if (gguf_choose(&all, *wanted ? wanted : NULL, &chosen, NULL))
        assert(chosen.count > 0);
    strings_free(&chosen);
    strings_free(&all);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = str_copy((Str){(const char *)data, size});
    read_lists(text);
    Str rest = str(text);
    Str line = STR("");
    str_split(&rest, '\n', &line);
    char *first = str_copy(line);
    Address address;
    if (address_parse(first, &address, NULL))
        address_free(&address);
    address_is_public(first);
    gguf_check_name(first, NULL);
    choose_files(first, rest);
    free(first);
    free(text);
    return 0;
}
