#include "serve/request.h"

#include "chat/chat.h"
#include "serve/answer.h"
#include "json/decimal.h"

static bool is_text(const Json *value) {
    return value && value->type == JSON_STRING && str_trim(value->text).length &&
           strlen(value->text.data) == value->text.length;
}

static bool read_retries(const Json *number, int *retries, Error *error) {
    if (!number)
        return true;
    if (number->type != JSON_NUMBER || !decimal_is_integer(number->text) ||
        decimal_compare(number->text, STR("0")) < 0 ||
        decimal_to_size(number->text) > REPAIR_MAX_RETRIES)
        return FAIL(error, "\"max_retries\" must be an integer from 0 to %d", REPAIR_MAX_RETRIES);
    *retries = (int)decimal_to_size(number->text);
    return true;
}

bool serve_request_read(const Json *body, ServeRequest *request, Error *error) {
    const Json *prompt = serve_optional(body, "prompt");
    const Json *schema = serve_optional(body, "schema");
    const Json *model = serve_optional(body, "model");
    *request = (ServeRequest){.model = json_get_string(body, "model"),
                              .fallback = serve_optional(body, "fallback"),
                              .retries = REPAIR_DEFAULT_RETRIES};
    if (!is_text(prompt))
        return FAIL(error, "\"prompt\" must be a string that is not empty and holds no NUL");
    if (model && !is_text(model))
        return FAIL(error, "\"model\" must be the name of a model");
    if (!schema)
        return FAIL(error,
                    "\"schema\" must be a JSON Schema, or a map such as {\"name\": \"string\"}");
    request->prompt = prompt->text;
    request->schema = schema_from_json(schema, error);
    return request->schema &&
           read_retries(serve_optional(body, "max_retries"), &request->retries, error) &&
           (!request->fallback ||
            schema_require(request->schema, request->fallback, "\"fallback\"", error));
}

void serve_request_free(ServeRequest *request) {
    schema_free(request->schema);
}
