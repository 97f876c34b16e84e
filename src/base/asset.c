#include "base/asset.h"

#include <assert.h>

Str asset_text(const char *path) {
    const Asset *asset = asset_next(path, NULL);
    assert(asset && strcmp(asset->path, path) == 0);
    return asset->text;
}

const Asset *asset_next(const char *folder, const Asset *previous) {
    for (const Asset *asset = previous ? previous + 1 : assets; asset->path; asset++)
        if (str_starts(str(asset->path), str(folder)))
            return asset;
    return NULL;
}
