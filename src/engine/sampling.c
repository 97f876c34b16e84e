#include "engine/sampling.h"

#include "engine/engine_private.h"
#include "json/json.h"
#include "json/member.h"

Sampling sampling_from_map(const cJSON *map) {
    Sampling sampling = {.has_temperature = member_get(map, "temperature") != NULL,
                         .temperature = member_number(map, "temperature", 0),
                         .max_tokens = (size_t)member_number(map, "max_tokens", 0)};
    if (member_get(map, "think"))
        sampling.think = member_flag(map, "think", false) ? THINK_ON : THINK_OFF;
    return sampling;
}

char *sampling_to_json(Sampling sampling) {
    cJSON *map = cJSON_CreateObject();
    if (sampling.has_temperature)
        cJSON_AddNumberToObject(map, "temperature", sampling.temperature);
    if (sampling.max_tokens)
        cJSON_AddNumberToObject(map, "max_tokens", (double)sampling.max_tokens);
    if (sampling.think)
        cJSON_AddBoolToObject(map, "think", sampling.think == THINK_ON);
    char *json = map->child ? cJSON_PrintUnformatted(map) : NULL;
    cJSON_Delete(map);
    return json;
}

char *sampling_other_fields(const cJSON *map) {
    Buffer fields = buffer_make(BUFFER_DERIVED);
    for (const cJSON *field = map ? map->child : NULL; field; field = field->next) {
        const Str name = str(field->string);
        if (str_is(name, "temperature") || str_is(name, "max_tokens") || str_is(name, "think"))
            continue;
        buffer_addf(&fields, ",\"%s\":", field->string);
        json_write_cjson(&fields, field);
    }
    return fields.data;
}

Sampling sampling_merge(Sampling chosen, Sampling usual) {
    if (!chosen.has_temperature) {
        chosen.has_temperature = usual.has_temperature;
        chosen.temperature = usual.temperature;
    }
    chosen.max_tokens = chosen.max_tokens ? chosen.max_tokens : usual.max_tokens;
    chosen.think = chosen.think ? chosen.think : usual.think;
    return chosen;
}

Sampling engine_sampling(const Engine *engine, Sampling chosen) {
    const Persona *persona = engine->prompt.persona;
    return sampling_merge(chosen, sampling_from_map(persona ? persona->sampling : NULL));
}
