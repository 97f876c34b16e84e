// A layer for an overlay mount that hides some blobs of a folder of objects. Each gets a stand-in
// with the same id, so that git can still show the commits that hold it, and a pack that holds one
// is replaced by a copy without it.
#pragma once

#include "tools/sandbox/git/run.h"

// `blobs` are ids, one a line. Appends the path of the layer, or nothing if none is needed. A layer
// never changes, as another run may have it mounted.
bool mask_make(const Git *git, const char *objects, Str blobs, Buffer *layer);
