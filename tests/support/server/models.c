// The scripted server's model lists and embeddings.
#include "tests/support/server/script.h"

#include <ctype.h>

enum { DEFAULT_CONTEXT = 131072, MAX_CONTEXT = 1048576, DIMENSIONS = 256 };

typedef struct {
    const char *name;
    bool is_loaded, has_tools, is_embedding;
    int context;
} Entry;

static cJSON *add_item(cJSON *array, const char *key, const char *value) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(array, item);
    cJSON_AddStringToObject(item, key, value);
    return item;
}

static cJSON *array_in(cJSON *object, const char *key) {
    cJSON *array = cJSON_GetObjectItemCaseSensitive(object, key);
    return array ? array : cJSON_AddArrayToObject(object, key);
}

static void add_lm_studio(cJSON *json, Entry entry) {
    cJSON *item = add_item(array_in(json, "models"), "key", entry.name);
    cJSON_AddStringToObject(item, "type", entry.is_embedding ? "embedding" : "llm");
    cJSON_AddNumberToObject(item, "max_context_length", MAX_CONTEXT);
    cJSON *instances = array_in(item, "loaded_instances");
    if (entry.is_loaded)
        cJSON_AddNumberToObject(
            cJSON_AddObjectToObject(add_item(instances, "id", entry.name), "config"),
            "context_length", entry.context);
    if (!entry.is_embedding)
        cJSON_AddBoolToObject(cJSON_AddObjectToObject(item, "capabilities"), "trained_for_tool_use",
                              entry.has_tools);
}

static void add_lm_studio_v0(cJSON *json, Entry entry) {
    cJSON *item = add_item(array_in(json, "data"), "id", entry.name);
    cJSON_AddStringToObject(item, "type", entry.is_embedding ? "embeddings" : "llm");
    cJSON_AddStringToObject(item, "state", entry.is_loaded ? "loaded" : "not-loaded");
    cJSON_AddNumberToObject(item, "max_context_length", MAX_CONTEXT);
    if (entry.is_loaded)
        cJSON_AddNumberToObject(item, "loaded_context_length", entry.context);
    cJSON *capabilities = array_in(item, "capabilities");
    if (entry.has_tools)
        cJSON_AddItemToArray(capabilities, cJSON_CreateString("tool_use"));
}

static void add_plain(cJSON *json, Entry entry) {
    add_item(array_in(json, "data"), "id", entry.name);
}

static void add_llama(cJSON *json, Entry entry) {
    cJSON_AddStringToObject(add_item(array_in(json, "data"), "id", entry.name), "owned_by",
                            "llamacpp");
}

static void add_llama_props(cJSON *json, Entry entry) {
    cJSON_AddNumberToObject(cJSON_AddObjectToObject(json, "default_generation_settings"), "n_ctx",
                            entry.context);
    cJSON_AddBoolToObject(cJSON_AddObjectToObject(json, "chat_template_caps"),
                          "supports_tool_calls", entry.has_tools);
}

static void add_running(cJSON *json, Entry entry) {
    if (entry.is_loaded)
        cJSON_AddNumberToObject(add_item(array_in(json, "models"), "name", entry.name),
                                "context_length", entry.context);
}

static void add_hosted(cJSON *json, Entry entry) {
    cJSON_AddNumberToObject(add_item(array_in(json, "data"), "id", entry.name), "context_window",
                            entry.context);
}

static const struct {
    const char *server, *path, *array;
    void (*add)(cJSON *json, Entry entry);
} lists[] = {
    {"lm-studio", "/api/v1/models", "models", add_lm_studio},
    {"lm-studio", "/v1/models", "data", add_plain},
    {"lm-studio-v0", "/api/v0/models", "data", add_lm_studio_v0},
    {"lm-studio-v0", "/v1/models", "data", add_plain},
    {"llama", "/v1/models", "data", add_llama},
    {"llama", "/props", "modalities", add_llama_props},
    {"ollama", "/v1/models", "data", add_plain},
    {"ollama", "/api/ps", "models", add_running},
    {"hosted", "/v1/models", "data", add_hosted},
};

cJSON *script_models(const cJSON *script, const char *path) {
    const char *server = script_text(script, "server", "lm-studio");
    size_t list = 0;
    while (strcmp(lists[list].server, server) != 0 || strcmp(lists[list].path, path) != 0)
        if (++list == COUNT(lists))
            return NULL;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddArrayToObject(json, lists[list].array);
    const int context = script_number(script, "context", DEFAULT_CONTEXT);
    const cJSON *models = script_get(script, "models");
    if (!models) {
        lists[list].add(json, (Entry){"chat", true, true, false, context});
        if (strcmp(server, "llama") != 0)
            lists[list].add(json, (Entry){"judge", false, true, false, context});
    }
    const cJSON *model = NULL;
    cJSON_ArrayForEach(model, models) {
        lists[list].add(
            json, (Entry){script_text(model, "name", "chat"), script_flag(model, "loaded", true),
                          script_flag(model, "tools", true), script_flag(model, "embedding", false),
                          script_number(model, "context", context)});
    }
    return json;
}

static cJSON *count_words(const char *text) {
    int counts[DIMENSIONS] = {0};
    char *lower = xstrdup(text);
    for (char *c = lower; *c; c++)
        *c = (char)(ispunct((unsigned char)*c) || *c == '\n' ? ' ' : tolower((unsigned char)*c));
    Str word;
    for (Str rest = str(lower); str_split(&rest, ' ', &word);)
        counts[str_hash(word) % DIMENSIONS] += word.length > 0;
    free(lower);
    return cJSON_CreateIntArray(counts, DIMENSIONS);
}

static void add_embedding(cJSON *data, const cJSON *vectors, const cJSON *input, int index) {
    const char *text = cJSON_IsString(input) ? input->valuestring : "";
    const cJSON *vector = vectors ? vectors->child : NULL;
    while (vector && !str_contains(str(text), str(vector->string)))
        vector = vector->next;
    cJSON *item = add_item(data, "object", "embedding");
    cJSON_AddNumberToObject(item, "index", index);
    cJSON_AddItemToObject(item, "embedding",
                          vector ? cJSON_Duplicate(vector, true) : count_words(text));
}

cJSON *script_embeddings(const cJSON *script, const cJSON *request) {
    cJSON *json = cJSON_CreateObject();
    cJSON *data = cJSON_AddArrayToObject(json, "data");
    const cJSON *inputs = script_get(request, "input");
    if (cJSON_IsString(inputs))
        add_embedding(data, script_get(script, "vectors"), inputs, 0);
    int index = 0;
    const cJSON *input = NULL;
    cJSON_ArrayForEach(input, inputs) {
        add_embedding(data, script_get(script, "vectors"), input, index++);
    }
    return json;
}
