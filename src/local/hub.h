// Downloads files of a repository on Hugging Face, or on the hub that HF_ENDPOINT names. Sizes and
// checksums come from the hub's list of files. HF_TOKEN is sent to the hub alone.
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "net/http.h"

typedef struct HubDownload HubDownload;

// Borrowed only until hub_download returns.
typedef struct {
    const char *repository;   // OWNER/NAME
    const char *revision;     // a commit; NULL for the newest
    const char *folder;       // a file keeps its path in the repository, below this
    const char *const *files; // ending in NULL
    // In place of `files`: picks from all that the repository holds. It gets the sink's context.
    bool (*choose)(void *context, const Strings *all, Strings *chosen, Error *error);
} HubRequest;

// Files that are there already are not fetched again. Nothing is, unless the disk has room for all.
HubDownload *hub_download(Http *http, const HubRequest *request, ProgressSink sink);
// No callback follows. NULL is ignored.
void hub_cancel(HubDownload *download);

// Whether it is a relative path that stays in its folder and needs no escaping in a URL.
bool hub_is_plain_path(Str path);
