#include "base/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool mapping_open(const char *path, Str *bytes, Error *error) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    bool ok = descriptor >= 0 && fstat(descriptor, &status) == 0;
    *bytes = STR("");
    if (ok && status.st_size > 0) {
        const char *data =
            mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
        ok = data != MAP_FAILED;
        if (ok)
            *bytes = (Str){data, (size_t)status.st_size};
    }
    if (!ok)
        error_set(error, "cannot read %s: %s", path, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return ok;
}

void mapping_close(Str bytes) {
    if (bytes.length)
        munmap((void *)bytes.data, bytes.length);
}
