#include "json/message_list.h"

#include "base/str.h"
#include "json/member.h"

cJSON *message_list_add(cJSON *messages, const char *role, const char *content) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "role", role);
    cJSON_AddStringToObject(message, "content", content);
    cJSON_AddItemToArray(messages, message);
    return message;
}

// cJSON keeps the last item in the first one's `prev`.
static bool last_role_is(const cJSON *messages, const char *role) {
    return messages->child && str_is(str(member_text(messages->child->prev, "role")), role);
}

void message_list_extend(cJSON *messages, const char *paragraph) {
    cJSON *last = messages->child->prev;
    cJSON *parts = member_get(last, "content");
    if (cJSON_IsArray(parts)) {
        cJSON *part = cJSON_CreateObject();
        cJSON_AddStringToObject(part, "type", "text");
        cJSON_AddStringToObject(part, "text", paragraph);
        cJSON_AddItemToArray(parts, part);
        return;
    }
    char *joined = xformat("%s\n\n%s", str(member_text(last, "content")).data, paragraph);
    cJSON_ReplaceItemInObjectCaseSensitive(last, "content", cJSON_CreateString(joined));
    free(joined);
}

void message_list_append(cJSON *messages, const char *role, const char *content) {
    if (strcmp(role, "user") == 0 && last_role_is(messages, "tool"))
        message_list_add(messages, "assistant", "(I was interrupted.)");
    if (last_role_is(messages, role))
        message_list_extend(messages, content);
    else
        message_list_add(messages, role, content);
}
