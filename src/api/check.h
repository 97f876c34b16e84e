// One guard on one request, with no server and no log: what `check` and `serve` share.
#pragma once

#include "settings/settings.h"
#include "json/json.h"

typedef enum { CHECK_CALLS, CHECK_REPLY, CHECK_JSON, CHECK_TEXT } CheckKind;

typedef struct Checker Checker;

// From "calls", "reply", "json" or "text". False for any other name.
bool check_kind(Str name, CheckKind *kind);

// `settings` must outlive the checker. Paths are judged from `workspace`; NULL is the current
// folder.
Checker *checker_new(const Settings *settings, const char *workspace, Error *error);
void checker_free(Checker *checker);

// The answer, for the caller to delete. NULL if `request` is not of the form that the check takes.
cJSON *checker_answer(Checker *checker, CheckKind kind, const Json *request, Error *error);
