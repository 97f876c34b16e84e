#include "llm/wire/wording.h"

#include "llm/failure.h"
#include "llm/wire/scan.h"
#include "llm/wire/thought.h"
#include "json/json.h"
#include "json/member.h"

// Fragments of errors, in lower case. Of two features with one clue, only the first that was sent
// is given up.
static const struct {
    const char *clue;
    Feature features[2];
} refusals[] = {
    {"stream_options", {FEATURE_USAGE}},
    {"include_usage", {FEATURE_USAGE}},
    {"reasoning", {FEATURE_NO_EFFORT, FEATURE_EFFORT}},
    {"reasoning_content", {FEATURE_THOUGHTS}},
    {".reasoning", {FEATURE_THOUGHTS}},
    {"think value", {FEATURE_NO_EFFORT, FEATURE_EFFORT}},
    {"support thinking", {FEATURE_EFFORT}},
    {"both content and thinking", {FEATURE_THOUGHTS}},
    {"chat_template_kwargs", {FEATURE_TEMPLATE_ARGUMENTS}},
    {"max_completion_tokens", {FEATURE_MAX_TOKENS}},
    {"temperature", {FEATURE_TEMPERATURE}},
    {"system role", {FEATURE_SYSTEM_ROLE}},
    {"support 'system'", {FEATURE_SYSTEM_ROLE}},
    {"system messages are not", {FEATURE_SYSTEM_ROLE}},
    {"only user and assistant roles", {FEATURE_SYSTEM_ROLE}},
    {"developer instruction is not enabled", {FEATURE_SYSTEM_ROLE}},
};

static bool has_role(const cJSON *message, const char *role) {
    return str_is(str(member_text(message, "role")), role);
}

static unsigned features_of(const CompletionRequest *request) {
    const Sampling *sampling = &request->sampling;
    unsigned features = FEATURE_USAGE;
    features |= sampling->max_tokens ? FEATURE_MAX_TOKENS : 0U;
    features |= sampling->has_temperature ? FEATURE_TEMPERATURE : 0U;
    features |= sampling->think ? FEATURE_EFFORT | FEATURE_TEMPLATE_ARGUMENTS : 0U;
    features |= sampling->think == THINK_OFF ? FEATURE_NO_EFFORT : 0U;
    const cJSON *message = NULL;
    cJSON_ArrayForEach(message, request->messages) {
        features |= has_role(message, "system") ? FEATURE_SYSTEM_ROLE : 0U;
        features |= thought_is_attached(message) ? FEATURE_THOUGHTS : 0U;
    }
    return features;
}

static char *write_fixed_fields(const CompletionRequest *request) {
    Buffer json = buffer_make(BUFFER_DERIVED);
    // LM Studio refuses a schema together with tools.
    if (request->schema) {
        buffer_add(&json, STR(",\"response_format\":{\"type\":\"json_schema\",\"json_schema\":"
                              "{\"name\":\"answer\",\"strict\":true,\"schema\":"));
        json_write(&json, request->schema);
        buffer_add(&json, STR("}}"));
    } else if (request->tools && request->tools->child) {
        buffer_add(&json, STR(",\"tools\":"));
        json_write_cjson(&json, request->tools);
    }
    buffer_add(&json, request->more_fields);
    return buffer_take(&json);
}

static bool has_member(Str members, const char *name) {
    char *object = xformat("{\"\":0%.*s}", STR_ARGS(members));
    JsonScan scanner = scan_start(str(object));
    bool found = false;
    scan_enter(&scanner, '{');
    for (Str key; !found && scan_key(&scanner, &key); scan_value(&scanner))
        found = str_is(key, name);
    free(object);
    return found;
}

Wording wording_make(const CompletionRequest *request) {
    Buffer messages = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&messages, request->messages);
    const Str more = request->more_fields;
    return (Wording){.model = xstrdup(request->model),
                     .messages = buffer_take(&messages),
                     .fixed_fields = write_fixed_fields(request),
                     .sampling = request->sampling,
                     .wanted = features_of(request),
                     .has_own_temperature = more.length && has_member(more, "temperature"),
                     .has_own_top_p = more.length && has_member(more, "top_p")};
}

void wording_free(Wording *wording) {
    free(wording->model);
    free(wording->messages);
    free(wording->fixed_fields);
}

static void fold_system_message(cJSON *messages) {
    cJSON *system = messages->child;
    if (!has_role(system, "system"))
        return;
    const char *prompt = member_text(system, "content");
    cJSON *content = has_role(system->next, "user") ? member_get(system->next, "content") : NULL;
    if (prompt && cJSON_IsString(content)) {
        char *joined = xformat("%s\n\n%s", prompt, content->valuestring);
        cJSON_SetValuestring(content, joined);
        free(joined);
    } else if (prompt && cJSON_IsArray(content)) {
        cJSON *part = cJSON_CreateObject();
        cJSON_AddStringToObject(part, "type", "text");
        cJSON_AddStringToObject(part, "text", prompt);
        cJSON_InsertItemInArray(content, 0, part);
    } else {
        cJSON_SetValuestring(member_get(system, "role"), "user");
        return;
    }
    cJSON_DeleteItemFromArray(messages, 0);
}

static void write_messages(Buffer *json, const Wording *wording) {
    const unsigned lost =
        wording->wanted & ~wording->sent & (FEATURE_SYSTEM_ROLE | FEATURE_THOUGHTS);
    cJSON *messages = lost ? cJSON_Parse(wording->messages) : NULL;
    if (!messages) {
        buffer_add(json, str(wording->messages));
        return;
    }
    if (lost & FEATURE_SYSTEM_ROLE)
        fold_system_message(messages);
    for (cJSON *message = messages->child; message && lost & FEATURE_THOUGHTS;
         message = message->next)
        thought_detach(message);
    json_write_cjson(json, messages);
    cJSON_Delete(messages);
}

static void write_number(Buffer *json, const char *name, double value) {
    buffer_addf(json, ",\"%s\":%.15g", name, value);
}

static void write_sampling(Buffer *json, const Wording *wording, const Dialect *dialect) {
    const Sampling *sampling = &wording->sampling;
    if (wording->sent & FEATURE_TEMPERATURE)
        write_number(json, "temperature", sampling->temperature);
    else if (dialect->knows_sampling && !wording->has_own_temperature)
        write_number(json, "temperature", dialect->temperature);
    if (dialect->knows_sampling && !wording->has_own_top_p)
        write_number(json, "top_p", dialect->top_p);
    if (sampling->max_tokens)
        buffer_addf(json, ",\"%s\":%zu",
                    wording->sent & FEATURE_MAX_TOKENS ? "max_tokens" : "max_completion_tokens",
                    sampling->max_tokens);
}

static void write_thinking(Buffer *json, const Wording *wording) {
    const bool thinks = wording->sampling.think == THINK_ON;
    const char *least = wording->sent & FEATURE_NO_EFFORT ? "none" : "low";
    if (wording->sent & FEATURE_EFFORT)
        buffer_addf(json, ",\"reasoning_effort\":\"%s\"", thinks ? "medium" : least);
    if (wording->sent & FEATURE_TEMPLATE_ARGUMENTS)
        buffer_addf(json, ",\"chat_template_kwargs\":{\"enable_thinking\":%s}",
                    thinks ? "true" : "false");
}

char *wording_write(Wording *wording, const Dialect *dialect) {
    wording->sent = wording->wanted & ~dialect->refused;
    if (!(wording->sent & FEATURE_EFFORT))
        wording->sent &= ~(unsigned)FEATURE_NO_EFFORT;
    Buffer json = buffer_make(BUFFER_DERIVED);
    buffer_add(&json, STR("{\"model\":"));
    json_write_string(&json, str(wording->model));
    buffer_add(&json, STR(",\"stream\":true,\"messages\":"));
    write_messages(&json, wording);
    buffer_add(&json, str(wording->fixed_fields));
    write_sampling(&json, wording, dialect);
    write_thinking(&json, wording);
    if (wording->sent & FEATURE_USAGE)
        buffer_add(&json, STR(",\"stream_options\":{\"include_usage\":true}"));
    buffer_add_char(&json, '}');
    return buffer_take(&json);
}

static unsigned first_among(const Feature *features, size_t count, unsigned set) {
    for (size_t i = 0; i < count; i++)
        if (features[i] & set)
            return features[i];
    return 0;
}

unsigned wording_find_refused(const Wording *wording, const HttpResponse *response) {
    // A chat template's refusal can come as a failure of the server.
    const unsigned suspects = response->status == 400 || response->status == 422 ? wording->sent
                              : response->status == 500
                                  ? wording->sent & (FEATURE_SYSTEM_ROLE | FEATURE_THOUGHTS)
                                  : 0;
    char *error = failure_clues(suspects ? response->body : STR(""));
    unsigned refused = 0;
    for (size_t i = 0; i < COUNT(refusals); i++)
        if (strstr(error, refusals[i].clue))
            refused |= first_among(refusals[i].features, COUNT(refusals[i].features), suspects);
    free(error);
    return refused;
}
