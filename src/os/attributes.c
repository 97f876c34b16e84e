#include "os/attributes.h"

#include <errno.h>
#include <sys/xattr.h>

#ifdef __APPLE__
#define flistxattr(file, names, size) flistxattr(file, names, size, 0)
#define fgetxattr(file, name, value, size) fgetxattr(file, name, value, size, 0, 0)
#define fsetxattr(file, name, value, size, flags) fsetxattr(file, name, value, size, 0, flags)
#define fremovexattr(file, name) fremovexattr(file, name, 0)
#endif

enum { LENGTH_BYTES = 4, SHORT_VALUE_BYTES = 16 };

static bool read_value(int descriptor, const char *name, Buffer *out) {
    ssize_t length = fgetxattr(descriptor, name, NULL, 0);
    if (length < 0)
        return false;
    char *value = xcalloc((size_t)length + 1, 1);
    length = fgetxattr(descriptor, name, value, (size_t)length + 1);
    if (length >= 0) {
        buffer_add(out, (Str){name, strlen(name) + 1});
        for (int i = 0; i < LENGTH_BYTES; i++)
            buffer_add_char(out, (char)((size_t)length >> (8 * i)));
        buffer_add(out, (Str){value, (size_t)length});
    }
    free(value);
    return length >= 0;
}

bool attributes_read(int descriptor, Buffer *out) {
    ssize_t size = flistxattr(descriptor, NULL, 0);
    if (size <= 0)
        return size == 0 || errno == ENOTSUP;
    char *names = xcalloc((size_t)size + 1, 1);
    size = flistxattr(descriptor, names, (size_t)size);
    bool ok = size >= 0;
    for (const char *name = names; ok && name < names + size; name += strlen(name) + 1)
        ok = read_value(descriptor, name, out);
    free(names);
    return ok;
}

static bool belongs_to_system(Str name) {
    return str_starts(name, STR("security.")) || str_starts(name, STR("trusted.")) ||
           str_starts(name, STR("com.apple."));
}

bool attributes_write(int descriptor, Str attributes) {
    attribute_remove(descriptor, "system.posix_acl_access");
    attribute_remove(descriptor, "system.posix_acl_default");
    for (Str name; str_split(&attributes, '\0', &name) && attributes.length >= LENGTH_BYTES;) {
        size_t length = 0;
        for (int i = 0; i < LENGTH_BYTES; i++)
            length |= (size_t)(unsigned char)attributes.data[i] << (8 * i);
        const Str value = str_slice(attributes, LENGTH_BYTES, LENGTH_BYTES + length);
        attributes = str_from(attributes, LENGTH_BYTES + length);
        if (fsetxattr(descriptor, name.data, value.data, value.length, 0) != 0 &&
            !belongs_to_system(name))
            return false;
    }
    return true;
}

bool attribute_is(int descriptor, const char *name, const char *value) {
    char found[SHORT_VALUE_BYTES];
    const ssize_t length = fgetxattr(descriptor, name, found, sizeof found);
    return length >= 0 && str_is((Str){found, (size_t)length}, value);
}

void attribute_remove(int descriptor, const char *name) {
    fremovexattr(descriptor, name);
}
