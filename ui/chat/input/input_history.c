#include "ui/chat/input/input_history.h"

#include <cJSON.h>

#include "ui/widget/pastes.h"
#include "json/member.h"

#define HISTORY_KEY "input history"
#define HISTORY_ENTRY_LIMIT (8 * KIB)

enum { HISTORY_LIMIT = 200 };

// An array of {"conversation", "text", "pastes"}.
static cJSON *read_entries(Store *store) {
    char *stored = store_recall(store, HISTORY_KEY);
    cJSON *entries = cJSON_Parse(stored);
    free(stored);
    return entries ? entries : cJSON_CreateArray();
}

// Takes the entries.
static bool write_entries(Store *store, cJSON *entries, Error *error) {
    char *text = cJSON_PrintUnformatted(entries);
    const bool written = store_remember(store, HISTORY_KEY, text, error);
    free(text);
    cJSON_Delete(entries);
    return written;
}

static Str entry_text(const cJSON *entry) {
    return str(member_text(entry, "text"));
}

Strings input_history_load(Store *store) {
    Strings texts = {0};
    cJSON *entries = read_entries(store);
    for (const cJSON *entry = entries->child; entry; entry = entry->next)
        if (!entry->next || !str_equal(entry_text(entry), entry_text(entry->next)))
            strings_add(&texts, entry_text(entry));
    cJSON_Delete(entries);
    return texts;
}

void input_history_add(Store *store, RowId conversation, Str text, const Strings *pastes) {
    if (text.length > HISTORY_ENTRY_LIMIT)
        return;
    cJSON *entries = read_entries(store);
    cJSON *entry = cJSON_CreateObject();
    char *copy = str_copy(text);
    cJSON_AddNumberToObject(entry, "conversation", (double)conversation);
    cJSON_AddStringToObject(entry, "text", copy);
    free(copy);
    cJSON *pasted = cJSON_AddArrayToObject(entry, "pastes");
    for (size_t i = 0; i < pastes->count; i++)
        if (str_contains(text, str(pastes->items[i])))
            cJSON_AddItemToArray(pasted, cJSON_CreateString(pastes->items[i]));
    if (!cJSON_AddItemToArray(entries, entry))
        cJSON_Delete(entry);
    if (cJSON_GetArraySize(entries) > HISTORY_LIMIT)
        cJSON_DeleteItemFromArray(entries, 0);
    write_entries(store, entries, NULL);
}

void input_history_recall_pastes(Store *store, Str text, Strings *pastes) {
    cJSON *entries = read_entries(store);
    const cJSON *pasted = NULL;
    for (const cJSON *entry = entries->child; entry; entry = entry->next)
        if (str_equal(entry_text(entry), text))
            pasted = member_get(entry, "pastes");
    if (!pasted)
        pastes_add(pastes, text);
    for (const cJSON *paste = pasted ? pasted->child : NULL; paste; paste = paste->next)
        if (!strings_has(pastes, str(paste->valuestring)))
            pastes_add(pastes, str(paste->valuestring));
    cJSON_Delete(entries);
}

bool input_history_forget(Store *store, RowId conversation, Error *error) {
    cJSON *entries = read_entries(store);
    for (cJSON *entry = entries->child, *next = NULL; entry; entry = next) {
        next = entry->next;
        const double owner = cJSON_GetNumberValue(member_get(entry, "conversation"));
        if (owner == (double)conversation || owner == 0)
            cJSON_Delete(cJSON_DetachItemViaPointer(entries, entry));
    }
    return write_entries(store, entries, error);
}
