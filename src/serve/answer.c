#include "serve/answer.h"

#include "net/libmicrohttpd.h"

ServeAnswer serve_refusal(unsigned status, const char *message) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "error", message);
    return (ServeAnswer){status, body};
}

ServeAnswer serve_error(unsigned status, const char *code, const char *message) {
    cJSON *body = cJSON_CreateObject();
    cJSON *error = cJSON_AddObjectToObject(body, "error");
    cJSON_AddStringToObject(error, "message", message);
    cJSON_AddStringToObject(error, "type", status < 500 ? "invalid_request_error" : "server_error");
    json_add_text(error, "code", code);
    return (ServeAnswer){status, body};
}

// A 401 or 403 is about chaperone's own token, and would send the client to look at its own.
unsigned serve_upstream_status(int status) {
    const bool is_clients_fault =
        status / 100 == 4 && status != MHD_HTTP_UNAUTHORIZED && status != MHD_HTTP_FORBIDDEN;
    return is_clients_fault ? (unsigned)status : MHD_HTTP_BAD_GATEWAY;
}

JsonDocument *serve_read_body(Str body, Error *error) {
    const Str mark = STR("\uFEFF");
    JsonDocument *request =
        json_parse(str_from(body, str_starts(body, mark) ? mark.length : 0), error);
    if (request && json_root(request)->type == JSON_OBJECT)
        return request;
    if (request)
        error_set(error, "the body must be a JSON object");
    else
        error_set(error, "the body is not JSON: %s", error->message);
    json_free(request);
    return NULL;
}

const Json *serve_optional(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return value && value->type != JSON_NULL ? value : NULL;
}
