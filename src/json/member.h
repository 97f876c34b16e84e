// The members of a cJSON object. The object may be NULL, and a member missing or of another type.
#pragma once

#include <cJSON.h>

#include "base/str.h"

cJSON *member_get(const cJSON *object, const char *key);
const char *member_text(const cJSON *object, const char *key);
bool member_flag(const cJSON *object, const char *key, bool otherwise);
double member_number(const cJSON *object, const char *key, double otherwise);
// The first member or item of the collection under `key`; the rest follow by `next`.
const cJSON *member_first(const cJSON *object, const char *key);
// Appends the items of a list of texts.
void member_texts(const cJSON *object, const char *key, Strings *texts);
