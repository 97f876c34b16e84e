// Folders in $XDG_DATA_HOME/chaperone/git, for what has been worked out about repositories. One
// that is not used for a week is removed.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"

// The folder that stands for the text `key`, which need not exist. The caller frees it.
char *cache_folder(Str key);
// Notes a use. False if the folder does not exist.
bool cache_touch(const char *folder);

typedef bool CacheWork(void *context, const char *folder);

// Makes the folder unless it exists, whole or not at all.
bool cache_make_once(const char *folder, CacheWork *fill, void *context);
// Calls `fill` unless the folder is as of `stamp` already, and then `use` if all went well. One
// process at a time does so.
bool cache_use(const char *folder, uint64_t stamp, const atomic_bool *stop, CacheWork *fill,
               CacheWork *use, void *context);

// `name` may have folders in it. Reading appends.
bool cache_read(const char *folder, const char *name, Buffer *out);
bool cache_write(const char *folder, const char *name, Str bytes);
void cache_remove(const char *folder, const char *name);
