// A request's `messages`, in an order of roles that the strictest chat templates accept.
#pragma once

#include <cJSON.h>

// Returns the new message.
cJSON *message_list_add(cJSON *messages, const char *role, const char *content);
// Adds a message, merged into the last one if that has the same role.
void message_list_append(cJSON *messages, const char *role, const char *content);
// Adds a paragraph to the last message.
void message_list_extend(cJSON *messages, const char *paragraph);
