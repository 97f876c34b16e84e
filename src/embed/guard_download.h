// Fetches the leak guard's model from the hub, checks it against pinned checksums, and converts it.
#pragma once

#include "base/progress.h"
#include "net/http.h"

#define GUARD_MODEL_NAME "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
#define GUARD_DOWNLOAD_SIZE "480 MB"

typedef struct GuardDownload GuardDownload;

// A sound model is left as it is, and a damaged one is replaced.
GuardDownload *guard_download_start(Loop *loop, Http *http, ProgressSink sink);
// No callback follows, and the next download resumes. NULL is ignored.
void guard_download_cancel(GuardDownload *download);
