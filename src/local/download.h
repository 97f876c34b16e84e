// Downloads one large file. It is written to PATH.part, and gets its name only once its checksum is
// right. What an interrupted download left there is used by the next.
#pragma once

#include "base/progress.h"
#include "net/http.h"

typedef struct Download Download;

// Borrowed until the download ends.
typedef struct {
    const char *url;
    const char *token; // goes only to the URL's origin, not where it redirects; may be NULL
    const char *path;
    uint64_t size;
    const char *checksum; // see checksum_matches
} DownloadOptions;

Download *download_start(Http *http, const DownloadOptions *options, ProgressSink sink);
// No callback follows. NULL is ignored.
void download_cancel(Download *download);

// How many of its bytes are on the disk already, under either name.
uint64_t download_bytes_held(const char *path, uint64_t size);
