#include "os/stamp.h"

#include "base/clock.h"
#include "base/str.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { FINE_CLOCK_TICK_MS = 20, COARSE_CLOCK_TICK_MS = 2000 };

uint64_t stamp_of(const struct stat *status) {
    const struct timespec changed = status->st_ctim;
    const int64_t age_ms = clock_wall_ms() - (changed.tv_sec * 1000 + changed.tv_nsec / 1000000);
    if (age_ms <= (changed.tv_nsec ? FINE_CLOCK_TICK_MS : COARSE_CLOCK_TICK_MS))
        return STAMP_UNSETTLED;
    const int64_t facts[] = {(int64_t)status->st_ino, changed.tv_sec, changed.tv_nsec};
    return str_hash((Str){(const char *)facts, sizeof facts});
}

uint64_t stamp_join(uint64_t first, uint64_t second) {
    const uint64_t both[] = {first, second};
    if (first == STAMP_UNSETTLED || second == STAMP_UNSETTLED)
        return STAMP_UNSETTLED;
    return str_hash((Str){(const char *)both, sizeof both});
}
