#include "llm/embeddings.h"

#include <math.h>

#include "json/json.h"

LlmRequest *embeddings_request(LlmClient *client, const char *model, const Str *texts, size_t count,
                               LlmAnswered *answered, void *context) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "model", model);
    cJSON *input = cJSON_AddArrayToObject(body, "input");
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < count; i++) {
        // Written by us, since cJSON would end the text at a NUL.
        buffer_truncate(&text, 0);
        json_write_string(&text, texts[i]);
        cJSON_AddItemToArray(input, cJSON_CreateRaw(buffer_text(&text)));
    }
    buffer_free(&text);
    LlmRequest *request = llm_post(client, "/embeddings", body, answered, context);
    cJSON_Delete(body);
    return request;
}

static const cJSON *vector_of(const cJSON *item) {
    const cJSON *vector = cJSON_GetObjectItemCaseSensitive(item, "embedding");
    return cJSON_IsArray(vector) ? vector : NULL;
}

static bool is_zero(const float *row, size_t dimensions) {
    for (size_t i = 0; i < dimensions; i++)
        if (row[i] != 0)
            return false;
    return true;
}

static bool read_row(const cJSON *item, size_t position, Embeddings *embeddings) {
    const cJSON *index = cJSON_GetObjectItemCaseSensitive(item, "index");
    const size_t at = cJSON_IsNumber(index) ? (size_t)index->valueint : position;
    const cJSON *vector = vector_of(item);
    if (at >= embeddings->count || (size_t)cJSON_GetArraySize(vector) != embeddings->dimensions)
        return false;
    float *row = embeddings->values + at * embeddings->dimensions;
    if (!is_zero(row, embeddings->dimensions))
        return false;
    size_t filled = 0;
    const cJSON *number = NULL;
    cJSON_ArrayForEach(number, vector) {
        if (!cJSON_IsNumber(number) || !(fabs(number->valuedouble) < 1e15))
            return false;
        row[filled++] = (float)number->valuedouble;
    }
    return !is_zero(row, filled);
}

bool embeddings_read(const cJSON *answer, size_t count, Embeddings *embeddings) {
    const cJSON *data = cJSON_GetObjectItemCaseSensitive(answer, "data");
    *embeddings = (Embeddings){0};
    if (!cJSON_IsArray(data) || (size_t)cJSON_GetArraySize(data) != count)
        return false;
    const size_t dimensions = (size_t)cJSON_GetArraySize(vector_of(data->child));
    if (!dimensions || dimensions > EMBEDDING_DIMENSIONS_LIMIT)
        return false;
    *embeddings = (Embeddings){xcalloc(count * dimensions, sizeof(float)), count, dimensions};
    size_t position = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, data) {
        if (!read_row(item, position++, embeddings)) {
            free(embeddings->values);
            *embeddings = (Embeddings){0};
            return false;
        }
    }
    return true;
}
