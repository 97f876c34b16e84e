// Leaves out what an image file says beside its picture, such as where and by whom it was taken.
// From where a file is damaged, the rest is appended as it is.
#pragma once

#include "base/buffer.h"

void image_strip_png(Str png, Buffer *out);
// Of its Exif data, only which way is up stays.
void image_strip_jpeg(Str jpeg, Buffer *out);
