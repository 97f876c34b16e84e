#include "json/json.h"

#include "json/decimal.h"

const Json *json_find(const Json *object, Str key) {
    if (!object || object->type != JSON_OBJECT)
        return NULL;
    size_t low = 0;
    size_t high = object->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = json_compare_text(key, object->by_key[middle]->key);
        if (order == 0)
            return object->by_key[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const Json *json_get(const Json *object, const char *key) {
    return json_find(object, str(key));
}

bool json_get_flag(const Json *object, const char *key, bool otherwise) {
    const Json *value = json_get(object, key);
    return value && value->type == JSON_BOOLEAN ? value->boolean : otherwise;
}

double json_get_number(const Json *object, const char *key, double otherwise) {
    const Json *value = json_get(object, key);
    return value && value->type == JSON_NUMBER ? strtod(value->text.data, NULL) : otherwise;
}

const char *json_get_string(const Json *object, const char *key) {
    const Json *member = json_get(object, key);
    return member && member->type == JSON_STRING ? member->text.data : NULL;
}

static int compare_members(const Json *a, const Json *b) {
    const int order = json_compare_text(a->key, b->key);
    return order ? order : json_compare(a, b);
}

int json_compare(const Json *a, const Json *b) {
    if (a->type != b->type)
        return a->type < b->type ? -1 : 1;
    if (a->type == JSON_BOOLEAN)
        return (int)a->boolean - (int)b->boolean;
    if (a->type == JSON_NUMBER)
        return decimal_compare(a->text, b->text);
    if (a->type == JSON_STRING)
        return json_compare_text(a->text, b->text);
    int order = (a->count > b->count) - (a->count < b->count);
    for (size_t i = 0; order == 0 && i < a->count; i++)
        order = a->type == JSON_OBJECT ? compare_members(a->by_key[i], b->by_key[i])
                                       : json_compare(&a->items[i], &b->items[i]);
    return order;
}

bool json_equal(const Json *a, const Json *b) {
    return json_compare(a, b) == 0;
}
