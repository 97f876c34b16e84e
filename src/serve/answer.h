// What the HTTP API answers.
#pragma once

#include <cJSON.h>

typedef struct {
    unsigned status; // 0 if there is no answer yet
    cJSON *body;     // goes to whoever is given the answer
} ServeAnswer;

static inline ServeAnswer serve_refusal(unsigned status, const char *message) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "error", message);
    return (ServeAnswer){status, body};
}
