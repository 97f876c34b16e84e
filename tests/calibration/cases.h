// Prompts with labelled replies, from the YAML files of this folder.
#pragma once

#include <stdio.h>

#include "os/file.h"
#include "settings/yaml.h"

static inline void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

// The caller frees these. `name` is a path from this folder.
static inline Buffer read_file(const char *name) {
    char *path = xformat("tests/calibration/%s", name);
    Buffer text = buffer_make(MIB);
    Error error = {0};
    if (!file_read_text(path, &text, &error))
        give_up(error.message);
    free(path);
    return text;
}

static inline cJSON *read_cases(const char *name) {
    Buffer text = read_file(name);
    Error error = {0};
    cJSON *cases = yaml_read(buffer_str(&text), name, NULL, &error);
    if (!cases)
        give_up(error.message);
    buffer_free(&text);
    return cases;
}
