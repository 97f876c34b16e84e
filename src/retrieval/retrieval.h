// A folder as a source: finds the passages of its files that fit a question, off the event loop.
#pragma once

#include "base/error.h"
#include "base/str.h"
#include "os/loop.h"
#include "settings/settings.h"

typedef struct Retrieval Retrieval;
typedef struct FolderSearch FolderSearch;

// The indexes lie in a folder beside the log. This does no work yet.
Retrieval *retrieval_new(Loop *loop, const char *log_path);
// Its searches must have ended or been cancelled. It waits for their threads. NULL is ignored.
void retrieval_free(Retrieval *retrieval);
// Removes the folder's index, from any thread.
void retrieval_forget(const char *log_path, const char *folder);

typedef struct {
    char *path; // from the folder
    size_t first_line, last_line;
    char *text; // with credentials masked; it has yet to pass the document guard
} Passage;

typedef struct {
    LIST(Passage) passages; // the best first
    Strings notices;        // for the user, such as that a file could not be read
    Error error;
} FolderResult;

// All is copied, but for the settings, which must outlive the retrieval.
typedef struct {
    const char *folder; // absolute, with no links in it
    const char *encoding;
    const Settings *settings;
    const Strings *own_paths; // chaperone's own files, which stay out
    Str question;
    size_t tokens; // that the passages may take

    void (*progress)(void *context, const char *text);
    // The search has ended. It frees itself and the result after this.
    void (*done)(void *context, const FolderResult *result);
    void *context;
} FolderQuery;

// No callback comes from inside this call.
FolderSearch *retrieval_search(Retrieval *retrieval, const FolderQuery *query);
// No callback follows, and what was indexed is kept. NULL is ignored.
void retrieval_cancel(FolderSearch *search);
