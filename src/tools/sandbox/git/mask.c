#include "tools/sandbox/git/mask.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/mapping.h"
#include "guard/leak/match/keys.h"
#include "os/file.h"
#include "os/folder.h"
#include "tools/sandbox/git/cache.h"
#include "tools/sandbox/git/pack_index.h"

// A loose object in a zlib stream with no compression. Git does not check the id of a blob that it
// only shows.
#define STAND_IN                                                                                   \
    STR("\x78\x01\x01\x20\x00\xDF\xFF"                                                             \
        "blob 24\0[hidden by the sandbox]\n"                                                       \
        "\xAD\x74\x0A\xBF")

typedef struct {
    const Git *git;
    const char *objects;
    Str blobs;
    Keys hidden; // by the hash of the id
    char *packs;
    Strings pack_files;
    Buffer kept; // the other ids of the pack in hand
} Mask;

static bool is_temporary(const char *name) {
    return name[0] == '.' || str_starts(str(name), STR("tmp_"));
}

static bool add_stand_ins(const Mask *mask, const char *layer) {
    char *last = NULL;
    bool ok = true;
    for (Str rest = mask->blobs, id; ok && str_split(&rest, '\n', &id);) {
        char *path = xformat("%s/%.2s/%.*s", layer, id.data, STR_ARGS(str_from(id, 2)));
        ok = file_make_parents(path, NULL) &&
             ((last && link(last, path) == 0) || file_replace(path, STAND_IN, NULL));
        free(last);
        last = path;
    }
    free(last);
    return ok;
}

static bool white_out(const Mask *mask, const char *layer, Str start) {
    bool ok = true;
    for (size_t i = 0; i < mask->pack_files.count && ok; i++) {
        if (!str_starts(str(mask->pack_files.items[i]), start))
            continue;
        char *path = xformat("%s/pack/%s", layer, mask->pack_files.items[i]);
        ok = file_make_parents(path, NULL) &&
             (access(path, F_OK) == 0 || mknod(path, S_IFCHR, 0) == 0);
        free(path);
    }
    return ok;
}

// Lists the ids that stay in `kept`, and counts the others.
static bool read_pack_index(Mask *mask, const char *name, size_t *dropped) {
    char *path = xformat("%s/%s", mask->packs, name);
    Str index = STR("");
    buffer_truncate(&mask->kept, 0);
    const size_t id_bytes = str_find(mask->blobs, STR("\n")) / 2;
    Buffer ids = git_buffer();
    const bool ok = mapping_open(path, &index, NULL) && pack_index_read(index, id_bytes, &ids);
    for (Str rest = buffer_str(&ids), id; ok && str_split(&rest, '\n', &id);) {
        if (keys_get(&mask->hidden, str_hash(id)))
            ++*dropped;
        else
            buffer_add(&mask->kept, (Str){id.data, id.length + 1});
    }
    buffer_free(&ids);
    mapping_close(index);
    free(path);
    return ok;
}

// With a folder of objects of its own, git puts no temporary file into the real one.
static bool write_pack(void *context, const char *folder) {
    const Mask *mask = context;
    Git git = *mask->git;
    git.folder = folder;
    git.variable = "GIT_OBJECT_DIRECTORY=.";
    git.borrowed = mask->objects;
    return git_run(&git, "pack-objects -q --window=0 --delta-base-offset --non-empty pack/masked",
                   buffer_str(&mask->kept), NULL);
}

// The copy may be large, so the layers share it.
static bool add_copy(Mask *mask, const char *layer) {
    char *folder = cache_folder(buffer_str(&mask->kept));
    char *packs = path_join(folder, "pack");
    bool ok = !mask->kept.length || cache_make_once(folder, write_pack, mask);
    Strings names = folder_list(packs);
    for (size_t i = 0; i < names.count && ok; i++) {
        char *from = xformat("%s/%s", packs, names.items[i]);
        char *to = xformat("%s/pack/%s", layer, names.items[i]);
        ok = link(from, to) == 0 || access(to, F_OK) == 0;
        free(from);
        free(to);
    }
    strings_free(&names);
    free(packs);
    free(folder);
    return ok;
}

static bool mask_pack(Mask *mask, const char *layer, const char *name) {
    const Str stem = str_slice(str(name), 0, strlen(name) - strlen("idx"));
    size_t dropped = 0;
    return read_pack_index(mask, name, &dropped) &&
           (!dropped || (white_out(mask, layer, stem) &&
                         white_out(mask, layer, STR("multi-pack-index")) && add_copy(mask, layer)));
}

static bool fill_layer(void *context, const char *layer) {
    Mask *mask = context;
    for (Str rest = mask->blobs, id; str_split(&rest, '\n', &id);)
        keys_set(&mask->hidden, str_hash(id), 1);
    bool ok = add_stand_ins(mask, layer);
    for (size_t i = 0; i < mask->pack_files.count && ok; i++) {
        const char *name = mask->pack_files.items[i];
        if (is_temporary(name))
            ok = white_out(mask, layer, str(name));
        else if (mask->blobs.length && str_ends(str(name), STR(".idx")))
            ok = mask_pack(mask, layer, name);
    }
    return ok;
}

bool mask_make(const Git *git, const char *objects, Str blobs, Buffer *layer) {
    Mask mask = {git, objects, blobs, .packs = path_join(objects, "pack"), .kept = git_buffer()};
    mask.pack_files = folder_list(mask.packs);
    Buffer key = buffer_make(BUFFER_DERIVED);
    buffer_addf(&key, "%s\n%.*s", git->folder, STR_ARGS(blobs));
    bool is_needed = blobs.length > 0;
    for (size_t i = 0; i < mask.pack_files.count; i++) {
        buffer_addf(&key, "%s\n", mask.pack_files.items[i]);
        is_needed |= is_temporary(mask.pack_files.items[i]);
    }
    char *folder = cache_folder(buffer_str(&key));
    const bool ok = !is_needed ||
                    (cache_make_once(folder, fill_layer, &mask) && buffer_add(layer, str(folder)));
    free(folder);
    buffer_free(&key);
    buffer_free(&mask.kept);
    strings_free(&mask.pack_files);
    free(mask.packs);
    free(mask.hidden.slots);
    return ok;
}
