#include "tools/offer.h"

#include <ctype.h>

#include "guard/content/document.h"

// What a value is to the schema around it.
typedef enum { AS_SCHEMA, AS_NAMED_SCHEMAS, AS_DATA } Meaning;

static bool is_among(Str key, const char *words) {
    Str rest = str(words);
    for (Str word; str_split(&rest, ' ', &word);)
        if (str_equal(word, key))
            return true;
    return false;
}

static Meaning meaning_of(Meaning parent, const Json *container, const Json *member) {
    if (parent == AS_DATA || container->type == JSON_ARRAY)
        return parent;
    if (parent == AS_NAMED_SCHEMAS || is_among(member->key, "items prefixItems anyOf oneOf allOf"))
        return AS_SCHEMA;
    return is_among(member->key, "properties $defs definitions") ? AS_NAMED_SCHEMAS : AS_DATA;
}

// Some keys cost context and tell the model nothing. One with a NUL would pass for another.
static bool is_worth_sending(Str key, Meaning meaning) {
    return strlen(key.data) == key.length &&
           (meaning != AS_SCHEMA || !is_among(key, "$schema $id $comment title"));
}

// The gate checks calls against the real schema, so the offer may say less than it.
static cJSON *convert(const Json *value, Meaning meaning) {
    if (value->type == JSON_STRING)
        return cJSON_CreateString(value->text.data);
    if (value->type == JSON_BOOLEAN && meaning == AS_SCHEMA)
        return cJSON_CreateObject(); // LM Studio refuses `true` and `false` as schemas
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT)
        return json_to_cjson(value);
    cJSON *copy = value->type == JSON_ARRAY ? cJSON_CreateArray() : cJSON_CreateObject();
    for (size_t i = 0; i < value->count; i++) {
        const Json *member = &value->items[i];
        if (value->type == JSON_ARRAY)
            cJSON_AddItemToArray(copy, convert(member, meaning_of(meaning, value, member)));
        else if (is_worth_sending(member->key, meaning))
            cJSON_AddItemToObject(copy, member->key.data,
                                  convert(member, meaning_of(meaning, value, member)));
    }
    return copy;
}

char *offer_plain_name(char *name) {
    for (unsigned char *c = (unsigned char *)name; *c; c++)
        *c = (unsigned char)(*c < 0x80 && isalnum(*c) ? *c | 0x20 : '_');
    return name;
}

cJSON *offer_make(const char *name, const char *description, const Json *parameters) {
    const bool given = parameters && parameters->type == JSON_OBJECT;
    cJSON *schema = given ? convert(parameters, AS_SCHEMA) : cJSON_CreateObject();
    cJSON_DeleteItemFromObjectCaseSensitive(schema, "type");
    cJSON_AddStringToObject(schema, "type", "object");
    if (!cJSON_IsObject(cJSON_GetObjectItemCaseSensitive(schema, "properties"))) {
        cJSON_DeleteItemFromObjectCaseSensitive(schema, "properties");
        cJSON_AddObjectToObject(schema, "properties");
    }

    cJSON *offer = cJSON_CreateObject();
    cJSON_AddStringToObject(offer, "type", "function");
    cJSON *function = cJSON_AddObjectToObject(offer, "function");
    cJSON_AddStringToObject(function, "name", name);
    cJSON_AddStringToObject(function, "description", description ? description : "");
    cJSON_AddItemToObject(function, "parameters", schema);
    return offer;
}

static void sanitize(char **text, const Settings *settings, Strings *removed) {
    Buffer clean = buffer_make(BUFFER_DERIVED);
    document_sanitize(settings, str(*text), &clean, removed);
    free(*text);
    *text = buffer_take(&clean);
}

void offer_sanitize(cJSON *offer, const Settings *settings, Strings *removed) {
    if (offer->string)
        sanitize(&offer->string, settings, removed);
    if (cJSON_IsString(offer))
        sanitize(&offer->valuestring, settings, removed);
    for (cJSON *member = offer->child; member; member = member->next)
        offer_sanitize(member, settings, removed);
}
