// Facts that are kept from one conversation to the next.
#pragma once

#include "store/store.h"

// Valid only during the visit.
typedef struct {
    RowId id;
    RowId verdict; // that let the model add it; 0 if the user did
    int64_t time;
    const char *character; // whose it is; NULL for a general one
    const char *text;
} Memory;

typedef bool MemoryVisitor(void *context, const Memory *memory);

// Fills in the id: that of the same memory, if it is there already.
bool memory_add(Store *store, Memory *memory, Error *error);
// Everybody's, oldest first.
bool memories_list(Store *store, MemoryVisitor *visit, void *context, Error *error);
// Removes its text from the file, also from the record of the call that added it. `*mentioned_in`
// is a conversation whose messages still hold the same words, or 0.
bool memory_forget(Store *store, RowId id, RowId *mentioned_in, Error *error);
