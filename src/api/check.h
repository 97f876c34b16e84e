// One guard on one request, with no server and no log: for `check`, `serve` and the library.
#pragma once

#include "guard/reply_guard.h"

typedef enum { CHECK_CALLS, CHECK_REPLY, CHECK_JSON, CHECK_TEXT } CheckKind;

typedef struct Checker Checker;

// From "calls", "reply", "json" or "text". False for any other name.
bool check_kind(Str name, CheckKind *kind);

// The settings must outlive the checker. With no embedder it uses the guard's model, if that is
// there.
Checker *checker_new(const PolicySetup *setup, BlockingBackends backends, Error *error);
void checker_free(Checker *checker);
Policy *checker_policy(const Checker *checker);
const BlockingBackends *checker_backends(const Checker *checker);

// The answer, for the caller to delete. NULL if `request` is not of the form that the check takes.
cJSON *checker_answer(Checker *checker, CheckKind kind, const Json *request, Error *error);
// The answer of `check reply`, for the caller to delete. Only a `complete` reply has actions.
cJSON *check_describe_reply(Policy *policy, const CheckedReply *reply, Str message, bool complete);
