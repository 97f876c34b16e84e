// What the real files were when a draft first changed them, in an SQLite file of the draft's own.
// An overlay records no such thing, and without it the user's later edits would look like ours.
#pragma once

#include "base/buffer.h"
#include "store/store.h"

typedef struct {
    char *path;
    unsigned mode;  // with the type; 0 if nothing was there, or if what was there is not known
    uint64_t stamp; // changes when the file does
    bool has_content;
    bool by_tool; // a file tool made the change, and not only a command
} Base;

typedef LIST(Base) Bases;

// Fails while another process has it open. Close it with store_close.
Store *bases_open(const char *path, Error *error);
// Changes between these two are written together. Whatever comes of the first, the second follows.
bool bases_begin(Store *store, Error *error);
bool bases_end(Store *store, bool ok, Error *error);

// Replaces any base of that path. `content` counts only if the base says that it has some.
bool base_put(Store *store, const Base *base, Str content, Error *error);
// Sets `by_tool`. A path with no base gets one that says that nothing was there.
bool base_mark_by_tool(Store *store, const char *path, Error *error);
bool base_forget(Store *store, const char *path, Error *error);
bool base_read_content(Store *store, const char *path, Buffer *out, Error *error);
// In the order of strcmp.
bool bases_list(Store *store, Bases *bases, Error *error);
void bases_free(Bases *bases);
