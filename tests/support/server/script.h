// The parts of the scripted server that turn a script into answers. No I/O.
#pragma once

#include <cJSON.h>

#include "base/buffer.h"

typedef struct {
    int status, pause_ms;
    char *type;
    Strings headers; // a name, its value, and so on
    Buffer body;
    LIST(size_t) ends; // of the pieces in which the body is sent
    // Counts of pieces. At `middle` it is held, if asked, or goes back to `loop_start` if endless.
    size_t loop_start, middle;
    bool holds, is_endless, drops;
} ScriptAnswer;

static inline const cJSON *script_get(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static inline const char *script_text(const cJSON *object, const char *key, const char *otherwise) {
    const char *text = cJSON_GetStringValue(script_get(object, key));
    return text ? text : otherwise;
}

static inline int script_number(const cJSON *object, const char *key, int otherwise) {
    return cJSON_IsNumber(script_get(object, key)) ? script_get(object, key)->valueint : otherwise;
}

static inline bool script_flag(const cJSON *object, const char *key, bool otherwise) {
    const cJSON *flag = script_get(object, key);
    return cJSON_IsBool(flag) ? cJSON_IsTrue(flag) : otherwise;
}

// `request` is NULL for a page.
ScriptAnswer script_answer(const cJSON *reply, const cJSON *request, const char *url);
// These delete `json`, and free `message`.
ScriptAnswer script_answer_json(int status, cJSON *json);
ScriptAnswer script_answer_error(int status, char *message);
void script_answer_free(ScriptAnswer *answer);

// The caller deletes these. NULL if a server of the script's kind lacks the path.
cJSON *script_models(const cJSON *script, const char *path);
cJSON *script_embeddings(const cJSON *script, const cJSON *request);

// Why a real server or a common chat template would refuse the request, or NULL.
const char *script_objection(const cJSON *script, const cJSON *request);
