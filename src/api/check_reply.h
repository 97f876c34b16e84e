// `check reply`: the leak guard on one finished reply, with no server and so no judge.
#pragma once

#include "settings/settings.h"
#include "json/json.h"

// From {"system", "message", "text"}, of which only "text" is required, to {"is_leak", "safe_text",
// "actions", "reason"}, for the caller to delete. NULL if `request` is not of that form. Actions
// are the markers and text-form calls, with what the gate would decide in `workspace`.
cJSON *check_reply(const Settings *settings, const char *workspace, const Json *request,
                   Error *error);
