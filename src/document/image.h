// Pictures for a model that can see.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define IMAGE_LIMIT (20 * MIB)

// Such as "PNG"; NULL if the bytes are no image.
const char *image_format(Str bytes);
// Appends a data: URL, with no metadata. Only PNG and JPEG will do, since no other format suits
// every server.
bool image_to_url(Str bytes, const char *name, Buffer *out, Error *error);
