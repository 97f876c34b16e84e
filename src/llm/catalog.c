#include "llm/catalog.h"

#include <ctype.h>

#include "json/member.h"

enum { NAME_LIMIT = 512, MODEL_COUNT_LIMIT = 10000, RUNNING_LIMIT = 100, TAGS_LIMIT = 1000 };

static const cJSON *get_array(const cJSON *object, const char *key) {
    return cJSON_IsArray(member_get(object, key)) ? member_get(object, key) : NULL;
}

static Str get_text(const cJSON *object, const char *key) {
    return str(member_text(object, key));
}

static size_t get_count(const cJSON *object, const char *key) {
    const cJSON *number = member_get(object, key);
    return cJSON_IsNumber(number) && number->valueint > 0 ? (size_t)number->valueint : 0;
}

static Claim claim(bool holds) {
    return holds ? CLAIM_YES : CLAIM_NO;
}

static Claim get_claim(const cJSON *object, const char *key) {
    return cJSON_IsBool(member_get(object, key)) ? claim(member_flag(object, key, false))
                                                 : CLAIM_UNKNOWN;
}

static Claim lists(const cJSON *array, const char *wanted) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, array) {
        if (str_is(str(cJSON_GetStringValue(item)), wanted))
            return CLAIM_YES;
    }
    return array ? CLAIM_NO : CLAIM_UNKNOWN;
}

static bool has_room(const Models *models, Str name) {
    return name.length && name.length <= NAME_LIMIT &&
           models->all.count + models->variants.count < MODEL_COUNT_LIMIT;
}

static void add(Models *models, Str name, Model model) {
    if (has_room(models, name)) {
        model.name = str_copy(name);
        LIST_PUSH(models->all, model);
    }
}

// Only the selected variant can be the one that is loaded.
static void add_variants(Models *models, const cJSON *entry, const Model *download) {
    const cJSON *variants = get_array(entry, "variants");
    const cJSON *variant = NULL;
    cJSON_ArrayForEach(variant, variants) {
        const Str name = str(cJSON_GetStringValue(variant));
        if (!has_room(models, name))
            continue;
        Model model = *download;
        model.name = str_copy(name);
        if (!str_equal(name, get_text(entry, "selected_variant"))) {
            model.loaded = CLAIM_NO;
            model.context = 0;
        }
        LIST_PUSH(models->variants, model);
    }
}

// A model that was loaded under a name of the user's own answers to that name.
static void add_download(Models *models, const cJSON *entry) {
    const Str key = get_text(entry, "key");
    Model model = {.is_embedding = str_starts(get_text(entry, "type"), STR("embedding")),
                   .loaded = CLAIM_NO,
                   .tool_use = get_claim(member_get(entry, "capabilities"), "trained_for_tool_use"),
                   .vision = get_claim(member_get(entry, "capabilities"), "vision"),
                   .max_context = get_count(entry, "max_context_length")};
    Model download = model;
    const cJSON *instances = get_array(entry, "loaded_instances");
    const cJSON *instance = NULL;
    cJSON_ArrayForEach(instance, instances) {
        const Str id = get_text(instance, "id");
        model.loaded = CLAIM_YES;
        model.context = get_count(member_get(instance, "config"), "context_length");
        if (id.length == 0 || str_equal(id, key))
            download = model;
        else
            add(models, id, model);
    }
    add(models, key, download);
    add_variants(models, entry, &download);
}

bool catalog_read_lm_studio(const cJSON *json, Models *models) {
    const cJSON *entries = get_array(json, "models");
    if (!entries || (entries->child && !member_get(entries->child, "key")))
        return false;
    models->server = SERVER_LM_STUDIO;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, entries) {
        add_download(models, entry);
    }
    return true;
}

bool catalog_read_lm_studio_v0(const cJSON *json, Models *models) {
    const cJSON *entries = get_array(json, "data");
    if (!entries || !member_get(entries->child, "state"))
        return false;
    models->server = SERVER_LM_STUDIO;
    // A version that lists capabilities leaves the list out for a model that has none.
    bool lists_capabilities = false;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, entries) {
        lists_capabilities |= member_get(entry, "capabilities") != NULL;
    }
    cJSON_ArrayForEach(entry, entries) {
        const bool has_tools = lists(get_array(entry, "capabilities"), "tool_use") == CLAIM_YES;
        add(models, get_text(entry, "id"),
            (Model){.is_embedding = str_starts(get_text(entry, "type"), STR("embedding")),
                    .loaded = claim(str_is(get_text(entry, "state"), "loaded")),
                    .tool_use = lists_capabilities ? claim(has_tools) : CLAIM_UNKNOWN,
                    .vision = claim(str_is(get_text(entry, "type"), "vlm")),
                    .context = get_count(entry, "loaded_context_length"),
                    .max_context = get_count(entry, "max_context_length")});
    }
    return true;
}

// This list has no field for a model's kind.
static bool sounds_like_embeddings(Str name) {
    static const char *const clues[] = {"embed",    "minilm",  "bge-",    "gte-",
                                        "e5-small", "e5-base", "e5-large"};
    bool found = false;
    for (size_t i = 0; i < COUNT(clues); i++)
        found |= str_contains_any_case(name, str(clues[i]));
    return found;
}

static Model read_openai_entry(const cJSON *entry) {
    static const char *const context_keys[] = {"context_window", "context_length", "max_model_len",
                                               "max_context_length"};
    const Str status = get_text(member_get(entry, "status"), "value");
    // One that sleeps wakes on a request.
    const bool is_up = str_is(status, "loaded") || str_is(status, "sleeping");
    Model model = {
        .is_embedding = sounds_like_embeddings(get_text(entry, "id")),
        .loaded = status.length ? claim(is_up) : CLAIM_UNKNOWN,
        .vision = lists(get_array(member_get(entry, "architecture"), "input_modalities"), "image"),
        .tool_use = lists(get_array(entry, "supported_parameters"), "tools"),
        .context = get_count(member_get(entry, "meta"), "n_ctx"),
        .max_context = get_count(member_get(entry, "meta"), "n_ctx_train")};
    for (size_t i = 0; i < COUNT(context_keys) && !model.context; i++)
        model.context = get_count(entry, context_keys[i]);
    return model;
}

bool catalog_read_openai(const cJSON *json, Models *models) {
    const cJSON *entries = cJSON_IsArray(json) ? json : member_get(json, "data");
    // Ollama has null there until a model is pulled.
    if (!cJSON_IsArray(entries) && !cJSON_IsNull(entries))
        return false;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, entries) {
        add(models, get_text(entry, "id"), read_openai_entry(entry));
        if (str_is(get_text(entry, "owned_by"), "llamacpp") ||
            member_get(member_get(entry, "meta"), "n_ctx"))
            models->server = SERVER_LLAMA;
    }
    // Outside its router mode, llama-server has one model, and that is loaded.
    if (models->server == SERVER_LLAMA && models->all.count == 1 && !models->all.items[0].loaded)
        models->all.items[0].loaded = CLAIM_YES;
    return true;
}

bool catalog_read_llama(const cJSON *json, Models *models) {
    const size_t context = get_count(member_get(json, "default_generation_settings"), "n_ctx");
    if (context == 0 || models->all.count != 1)
        return false;
    models->server = SERVER_LLAMA;
    Model *model = &models->all.items[0];
    model->loaded = CLAIM_YES;
    model->context = context;
    model->tool_use = get_claim(member_get(json, "chat_template_caps"), "supports_tool_calls");
    model->vision = get_claim(member_get(json, "modalities"), "vision");
    return true;
}

bool catalog_read_ollama(const cJSON *json, Models *models) {
    const cJSON *running = get_array(json, "models");
    if (!running)
        return false;
    models->server = SERVER_OLLAMA;
    for (size_t i = 0; i < models->all.count; i++) {
        Model *model = &models->all.items[i];
        model->loaded = CLAIM_NO;
        size_t seen = 0;
        for (const cJSON *entry = running->child; entry && seen++ < RUNNING_LIMIT;
             entry = entry->next) {
            if (str_is(get_text(entry, "name"), model->name)) {
                model->loaded = CLAIM_YES;
                model->context = get_count(entry, "context_length");
            }
        }
    }
    return true;
}

bool catalog_read_ollama_tags(const cJSON *json, Models *models) {
    const cJSON *entries = get_array(json, "models");
    size_t seen = 0;
    for (const cJSON *entry = entries ? entries->child : NULL; entry && seen++ < TAGS_LIMIT;
         entry = entry->next) {
        const cJSON *capabilities = get_array(entry, "capabilities");
        for (size_t i = 0; capabilities && i < models->all.count; i++) {
            Model *model = &models->all.items[i];
            if (!str_is(get_text(entry, "name"), model->name))
                continue;
            model->is_embedding = lists(capabilities, "embedding") == CLAIM_YES;
            model->tool_use = lists(capabilities, "tools");
            model->vision = lists(capabilities, "vision");
        }
    }
    return entries != NULL;
}
