#include "llm/embeddings.h"

#include <math.h>

#include "json/member.h"

LlmRequest *embeddings_request(LlmClient *client, const char *model, const Strings *texts,
                               LlmAnswered *answered, void *context) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "model", model);
    cJSON_AddItemToObject(
        body, "input",
        cJSON_CreateStringArray((const char *const *)texts->items, (int)texts->count));
    LlmRequest *request = llm_post(client, "/embeddings", body, answered, context);
    cJSON_Delete(body);
    return request;
}

static const cJSON *vector_of(const cJSON *item) {
    const cJSON *vector = member_get(item, "embedding");
    return cJSON_IsArray(vector) ? vector : NULL;
}

static bool read_row(const cJSON *item, size_t position, Vectors *embeddings) {
    const cJSON *index = member_get(item, "index");
    const size_t at = cJSON_IsNumber(index) ? (size_t)index->valueint : position;
    const cJSON *vector = vector_of(item);
    if (at >= embeddings->count || (size_t)cJSON_GetArraySize(vector) != embeddings->dimensions)
        return false;
    float *row = embeddings->values + at * embeddings->dimensions;
    if (vector_has_direction(row, embeddings->dimensions)) // its index came before
        return false;
    size_t filled = 0;
    const cJSON *number = NULL;
    cJSON_ArrayForEach(number, vector) {
        if (!cJSON_IsNumber(number) || !(fabs(number->valuedouble) < 1e15))
            return false;
        row[filled++] = (float)number->valuedouble;
    }
    return vector_has_direction(row, filled);
}

bool embeddings_read(const cJSON *answer, size_t count, Vectors *embeddings) {
    const cJSON *data = member_get(answer, "data");
    *embeddings = (Vectors){0};
    if (!cJSON_IsArray(data) || (size_t)cJSON_GetArraySize(data) != count)
        return false;
    const size_t dimensions = (size_t)cJSON_GetArraySize(vector_of(data->child));
    if (!dimensions || dimensions > EMBEDDING_DIMENSIONS_LIMIT)
        return false;
    *embeddings = (Vectors){xcalloc(count * dimensions, sizeof(float)), count, dimensions, NULL};
    size_t position = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, data) {
        if (!read_row(item, position++, embeddings)) {
            free(embeddings->values);
            *embeddings = (Vectors){0};
            return false;
        }
    }
    return true;
}
