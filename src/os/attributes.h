// A file's extended attributes. On Linux its ACL is one of them.
#pragma once

#include "base/buffer.h"

// Appends them all, each as its name, a NUL, the value's length in four bytes, and the value.
// A file system without attributes has none. These two set errno when they fail.
bool attributes_read(int descriptor, Buffer *out);
// Gives a new file the attributes that were read, in place of any ACL that it inherited. Those that
// only the system may set, such as security labels, are tried, and their failure is not one.
bool attributes_write(int descriptor, Str attributes);

bool attribute_is(int descriptor, const char *name, const char *value);
void attribute_remove(int descriptor, const char *name);
