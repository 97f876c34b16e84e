#include "tools/offer.h"

#include <ctype.h>

#include "guard/content/document.h"
#include "json/member.h"
#include "json/path.h"

// What a value is to the schema around it.
typedef enum { AS_SCHEMA, AS_NAMED_SCHEMAS, AS_DATA } Meaning;

enum { LARGEST_BOUND = 500, DEEPEST_REFERENCE = 6, MOST_INLINED_VALUES = 2000 };

typedef struct {
    const Json *root;
    const Json *open[DEEPEST_REFERENCE]; // the references that are being spelled out
    size_t depth;
    size_t values; // that references have added so far
} Conversion;

static bool is_among(Str key, const char *words) {
    Str rest = str(words);
    for (Str word; str_split(&rest, ' ', &word);)
        if (str_equal(word, key))
            return true;
    return false;
}

static Meaning meaning_of(Meaning parent, const Json *member) {
    if (parent == AS_DATA)
        return parent;
    // As `false`, this one is no schema to the servers.
    const bool is_map = str_is(member->key, "additionalProperties") && member->type == JSON_OBJECT;
    if (parent == AS_NAMED_SCHEMAS || is_map ||
        is_among(member->key,
                 "items prefixItems anyOf oneOf allOf not if then else contains propertyNames"))
        return AS_SCHEMA;
    return is_among(member->key, "properties dependentSchemas") ? AS_NAMED_SCHEMAS : AS_DATA;
}

// llama.cpp makes one grammar of all tools, which a pattern or a large bound can break.
static bool breaks_grammar(const Json *member) {
    return is_among(member->key, "pattern patternProperties") ||
           (is_among(member->key, "minLength maxLength minItems maxItems") &&
            member->type == JSON_NUMBER && strtod(member->text.data, NULL) > LARGEST_BOUND);
}

// Some keys cost context and tell the model nothing. One with a NUL would pass for another.
static bool is_worth_sending(const Json *member, Meaning meaning) {
    if (strlen(member->key.data) != member->key.length)
        return false;
    return meaning != AS_SCHEMA ||
           !(is_among(member->key, "$schema $id $comment title $ref $defs definitions") ||
             breaks_grammar(member));
}

// NULL unless it points into the same schema.
static const Json *resolve(const Json *root, const char *reference) {
    Str rest = str(reference);
    Str step;
    if (!str_split(&rest, '/', &step) || !str_is(step, "#"))
        return NULL;
    const Json *target = root;
    while (target && str_split(&rest, '/', &step))
        target = json_path_step(target, step);
    return target;
}

static cJSON *convert(Conversion *conversion, const Json *value, Meaning meaning);

// Adds what a schema says that `copy` does not say yet.
static void merge(Conversion *conversion, const Json *schema, cJSON *copy) {
    cJSON *more = convert(conversion, schema, AS_SCHEMA);
    for (const cJSON *member = more->child; member; member = member->next)
        if (member->string && !member_get(copy, member->string))
            cJSON_AddItemToObject(copy, member->string, cJSON_Duplicate(member, true));
    cJSON_Delete(more);
}

// Ollama drops $ref and allOf, and the model would see nothing of what they stand for. A schema
// that holds itself is spelled out once.
static void inline_reference(Conversion *conversion, const Json *schema, cJSON *copy) {
    const Json *target = resolve(conversion->root, json_get_string(schema, "$ref"));
    if (!target)
        return;
    bool is_cut =
        conversion->depth == DEEPEST_REFERENCE || conversion->values > MOST_INLINED_VALUES;
    for (size_t i = 0; i < conversion->depth; i++)
        is_cut = is_cut || conversion->open[i] == target;
    const char *type = json_get_string(target, "type");
    if (!is_cut) {
        conversion->open[conversion->depth++] = target;
        merge(conversion, target, copy);
        conversion->depth--;
    } else if (type && !member_get(copy, "type")) {
        cJSON_AddStringToObject(copy, "type", type);
    }
}

static void convert_members(Conversion *conversion, const Json *object, Meaning meaning,
                            cJSON *copy) {
    const Json *all = meaning == AS_SCHEMA ? json_get(object, "allOf") : NULL;
    const Json *wrapper = all && all->type == JSON_ARRAY && all->count == 1 ? all : NULL;
    for (size_t i = 0; i < object->count; i++) {
        const Json *member = &object->items[i];
        const bool becomes_any =
            meaning == AS_SCHEMA && str_is(member->key, "oneOf") && !json_get(object, "anyOf");
        if (member != wrapper && is_worth_sending(member, meaning))
            cJSON_AddItemToObject(copy, becomes_any ? "anyOf" : member->key.data,
                                  convert(conversion, member, meaning_of(meaning, member)));
    }
    if (wrapper)
        merge(conversion, wrapper->items, copy);
    if (meaning == AS_SCHEMA)
        inline_reference(conversion, object, copy);
}

// The gate checks calls against the real schema, so the offer may say less than it.
static cJSON *convert(Conversion *conversion, const Json *value, Meaning meaning) {
    conversion->values += conversion->depth > 0;
    if (value->type == JSON_STRING)
        return cJSON_CreateString(value->text.data);
    if (value->type == JSON_BOOLEAN && meaning == AS_SCHEMA)
        return cJSON_CreateObject(); // LM Studio refuses `true` and `false` as schemas
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT)
        return json_to_cjson(value);
    cJSON *copy = value->type == JSON_ARRAY ? cJSON_CreateArray() : cJSON_CreateObject();
    for (size_t i = 0; value->type == JSON_ARRAY && i < value->count; i++)
        cJSON_AddItemToArray(copy, convert(conversion, &value->items[i], meaning));
    if (value->type == JSON_OBJECT)
        convert_members(conversion, value, meaning, copy);
    return copy;
}

char *offer_plain_name(char *name) {
    for (unsigned char *c = (unsigned char *)name; *c; c++)
        *c = (unsigned char)(*c < 0x80 && isalnum(*c) ? *c | 0x20 : '_');
    return name;
}

cJSON *offer_make(const char *name, const char *description, const Json *parameters) {
    const bool given = parameters && parameters->type == JSON_OBJECT;
    cJSON *schema = given ? convert(&(Conversion){.root = parameters}, parameters, AS_SCHEMA)
                          : cJSON_CreateObject();
    cJSON_DeleteItemFromObjectCaseSensitive(schema, "type");
    cJSON_AddStringToObject(schema, "type", "object");
    if (!cJSON_IsObject(member_get(schema, "properties"))) {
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
