// `check reply`: the leak guard on one finished reply, with no server and so no judge.
#pragma once

#include "json/json.h"
#include "settings/settings.h"

// From {"system", "message", "text"}, of which only "text" is required, to {"is_leak", "safe_text",
// "actions", "reason"}, for the caller to delete. NULL if `request` is not of that form.
cJSON *check_reply(const Settings *settings, const Json *request, Error *error);
