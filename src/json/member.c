#include "json/member.h"

cJSON *member_get(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *member_text(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(member_get(object, key));
}

bool member_flag(const cJSON *object, const char *key, bool otherwise) {
    const cJSON *value = member_get(object, key);
    return cJSON_IsBool(value) ? cJSON_IsTrue(value) : otherwise;
}

double member_number(const cJSON *object, const char *key, double otherwise) {
    const cJSON *value = member_get(object, key);
    return cJSON_IsNumber(value) ? value->valuedouble : otherwise;
}

const cJSON *member_first(const cJSON *object, const char *key) {
    const cJSON *collection = member_get(object, key);
    return collection ? collection->child : NULL;
}

void member_texts(const cJSON *object, const char *key, Strings *texts) {
    for (const cJSON *item = member_first(object, key); item; item = item->next)
        strings_add(texts, str(cJSON_GetStringValue(item)));
}
