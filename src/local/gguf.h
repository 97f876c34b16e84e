// The models that llama-server can run here. A name is one of:
//
//   a GGUF file's path       OWNER/REPOSITORY[:QUANTISATION]
//   a name from gguf_name    OWNER/REPOSITORY/FILE.gguf
//
// Downloads are kept in $XDG_CACHE_HOME/chaperone/models/OWNER/REPOSITORY.
#pragma once

#include "local/hub.h"

typedef struct GgufDownload GgufDownload;

// What suits a machine's memory.
typedef struct {
    const char *repository;
    const char *size; // of the download, as people say it
    size_t context;   // in tokens
} GgufDefault;

const GgufDefault *gguf_default_for(uint64_t memory_bytes);
const GgufDefault *gguf_default(void);
// The name to use when none is given: the default if it is here, or else the newest download, or
// else the default after all. The caller frees this and the other results.
char *gguf_usual(void);

// The path, or NULL if it is not on this machine.
char *gguf_find(const char *name);
// Appends the paths of the downloaded models, sorted.
void gguf_list(Strings *paths);
// The file's name, less its ending.
char *gguf_name(const char *path);
// The file that lets a downloaded model see images, or NULL.
char *gguf_projector(const char *path);

// Whether the hub could have it.
bool gguf_check_name(const char *name, Error *error);
// The name must have passed that check.
GgufDownload *gguf_download(Http *http, const char *name, ProgressSink sink);
// No callback follows. NULL is ignored.
void gguf_cancel(GgufDownload *download);

// Appends the files that a model needs among a repository's, with the one to open last. `wanted` is
// a file, a quantisation, or NULL.
bool gguf_choose(const Strings *all, const char *wanted, Strings *chosen, Error *error);
