#include "ui/chat/input_history.h"

#include <cJSON.h>

#define HISTORY_KEY "input history"
#define HISTORY_ENTRY_LIMIT (8 * KIB)

enum { HISTORY_LIMIT = 200 };

// An array of {"conversation", "text"}.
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
    return str(cJSON_GetStringValue(cJSON_GetObjectItem(entry, "text")));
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

void input_history_add(Store *store, RowId conversation, Str text) {
    if (text.length > HISTORY_ENTRY_LIMIT)
        return;
    cJSON *entries = read_entries(store);
    cJSON *entry = cJSON_CreateObject();
    char *copy = str_copy(text);
    cJSON_AddNumberToObject(entry, "conversation", (double)conversation);
    cJSON_AddStringToObject(entry, "text", copy);
    free(copy);
    if (!cJSON_AddItemToArray(entries, entry))
        cJSON_Delete(entry);
    if (cJSON_GetArraySize(entries) > HISTORY_LIMIT)
        cJSON_DeleteItemFromArray(entries, 0);
    write_entries(store, entries, NULL);
}

bool input_history_forget(Store *store, RowId conversation, Error *error) {
    cJSON *entries = read_entries(store);
    for (cJSON *entry = entries->child, *next = NULL; entry; entry = next) {
        next = entry->next;
        if (cJSON_GetNumberValue(cJSON_GetObjectItem(entry, "conversation")) ==
            (double)conversation)
            cJSON_Delete(cJSON_DetachItemViaPointer(entries, entry));
    }
    return write_entries(store, entries, error);
}
