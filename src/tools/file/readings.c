#include "tools/file/readings.h"

void readings_free(Readings *readings) {
    for (size_t i = 0; i < readings->count; i++)
        free(readings->items[i].path);
    free(readings->items);
    *readings = (Readings){0};
}

Reading *readings_find(const Readings *readings, const char *path) {
    for (size_t i = 0; i < readings->count; i++)
        if (strcmp(readings->items[i].path, path) == 0)
            return &readings->items[i];
    return NULL;
}

static Reading *find_or_add(Readings *readings, const char *path) {
    Reading *reading = readings_find(readings, path);
    if (reading)
        return reading;
    LIST_PUSH(*readings, (Reading){.path = xstrdup(path)});
    return &readings->items[readings->count - 1];
}

void readings_add(Readings *readings, const char *path, uint64_t hash, size_t first, size_t last,
                  size_t total) {
    Reading *reading = find_or_add(readings, path);
    if (reading->hash != hash)
        *reading = (Reading){.path = reading->path, .hash = hash};
    if (first <= reading->lines_seen + 1)
        reading->lines_seen = size_max(reading->lines_seen, last);
    reading->is_whole = reading->is_whole || reading->lines_seen >= total;
}

void readings_add_part(Readings *readings, const char *path) {
    Reading *reading = find_or_add(readings, path);
    reading->lines_seen = 0;
    reading->is_whole = false;
}

ActionStatus readings_check(const Readings *readings, const char *path, Str bytes, Error *error) {
    const Reading *reading = readings_find(readings, path);
    if (reading && !reading->is_whole)
        return UNSAFE(
            error,
            "only a part of %s is in view, so replacing it would lose the rest; change it "
            "with edit_file, or read all of it first",
            path);
    if (reading && reading->hash && reading->hash != str_hash(bytes))
        return FAILED(error, "%s has changed since it was read; read it again first", path);
    return ACTION_DONE;
}
