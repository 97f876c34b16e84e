#include "tools/sandbox/mounts.h"

#include "base/path.h"

void mounts_add(Mounts *mounts, MountKind kind, const char *path, const char *text) {
    LIST_PUSH(*mounts, (Mount){kind, xstrdup(path), xstrdup(text)});
}

static void mount_free(Mount *mount) {
    free(mount->path);
    free(mount->text);
}

void mounts_free(Mounts *mounts) {
    for (size_t i = 0; i < mounts->count; i++)
        mount_free(&mounts->items[i]);
    free(mounts->items);
    *mounts = (Mounts){0};
}

void mounts_drop(Mounts *mounts, MountKind kind, Strings *paths) {
    strings_sort(paths);
    size_t kept = 0;
    for (size_t i = 0; i < mounts->count; i++) {
        Mount mount = mounts->items[i];
        if (mount.kind == kind && strings_has_sorted(paths, mount.path))
            mount_free(&mount);
        else
            mounts->items[kept++] = mount;
    }
    mounts->count = kept;
}

// "/" sorts first, so that nothing comes between a folder and what is in it.
static int rank(char c) {
    if (c == '\0')
        return 0;
    return c == '/' ? 1 : 2 + (unsigned char)c;
}

static int compare_mounts(const void *left, const void *right) {
    const Mount *a = left;
    const Mount *b = right;
    size_t i = 0;
    while (a->path[i] && a->path[i] == b->path[i])
        i++;
    const int order = rank(a->path[i]) - rank(b->path[i]);
    return order ? order : (int)a->kind - (int)b->kind;
}

// `under` is the mount that it would lie on, or NULL.
static bool has_effect(const Mount *mount, const Mount *under) {
    const bool in_sight = under && (under->kind == MOUNT_DRAFT || under->kind == MOUNT_READ ||
                                    under->kind == MOUNT_PROTECT);
    if (under && under->kind == MOUNT_LINK)
        return false;
    if (mount->kind == MOUNT_SCRATCH || mount->kind == MOUNT_DRAFT)
        return true;
    return mount->kind == MOUNT_READ || mount->kind == MOUNT_LINK ? !in_sight : in_sight;
}

void mounts_arrange(Mounts *mounts) {
    if (mounts->count)
        qsort(mounts->items, mounts->count, sizeof *mounts->items, compare_mounts);
    size_t *above = xcalloc(mounts->count + 1, sizeof *above); // the kept mounts around this path
    size_t depth = 0;
    size_t kept = 0;
    for (size_t i = 0; i < mounts->count; i++) {
        Mount mount = mounts->items[i];
        while (depth && !path_below(mounts->items[above[depth - 1]].path, mount.path))
            depth--;
        if (has_effect(&mount, depth ? &mounts->items[above[depth - 1]] : NULL)) {
            above[depth++] = kept;
            mounts->items[kept++] = mount;
        } else {
            mount_free(&mount);
        }
    }
    mounts->count = kept;
    free(above);
}

void arguments_add(Strings *arguments, const char *line) {
    Str rest = str(line);
    for (Str word; str_split(&rest, ' ', &word);)
        strings_add(arguments, word);
}

static void add_option(Strings *arguments, const char *words, const char *value) {
    arguments_add(arguments, words);
    strings_add(arguments, str(value));
}

static void add_mount(const Mount *mount, const MountOptions *options, Strings *arguments) {
    switch (mount->kind) {
    case MOUNT_SCRATCH:
        arguments_add(arguments, "--size");
        strings_addf(arguments, "%zu", options->scratch_bytes);
        arguments_add(arguments, "--tmpfs");
        break;
    case MOUNT_DRAFT:
        add_option(arguments, "--overlay-src", mount->path);
        if (options->upper) {
            add_option(arguments, "--overlay", options->upper);
            strings_add(arguments, str(options->work));
        } else {
            arguments_add(arguments, "--tmp-overlay");
        }
        break;
    case MOUNT_HIDE_FILE:
        // A device on a mount that allows none. Programs that load .env "if it is a file" pass
        // over it, and `mv` cannot copy it into the draft as an empty file.
        arguments_add(arguments, "--ro-bind /dev/null");
        break;
    case MOUNT_HIDE_FOLDER:
    case MOUNT_HIDE_OBJECTS:
        arguments_add(arguments, "--perms 0111 --tmpfs");
        break;
    case MOUNT_READ:
    case MOUNT_PROTECT:
        add_option(arguments, "--ro-bind", mount->text ? mount->text : mount->path);
        break;
    case MOUNT_LAYER:
        add_option(arguments, "--overlay-src", mount->path);
        add_option(arguments, "--overlay-src", mount->text);
        arguments_add(arguments, "--ro-overlay");
        break;
    case MOUNT_TEXT:
        arguments_add(arguments, "--ro-bind-data");
        strings_addf(arguments, "%d", options->open_text(str(mount->text)));
        break;
    case MOUNT_LINK:
        add_option(arguments, "--symlink", mount->text);
        break;
    }
    strings_add(arguments, str(mount->path));
}

void mounts_arguments(const Mounts *mounts, const MountOptions *options, Strings *arguments) {
    arguments_add(arguments, "--proc /proc --dev /dev");
    for (size_t i = 0; i < mounts->count; i++)
        add_mount(&mounts->items[i], options, arguments);
    // These stay writable until now, so that mount points can be made in them.
    for (size_t i = 0; i < mounts->count; i++)
        if (mounts->items[i].kind == MOUNT_HIDE_FOLDER ||
            mounts->items[i].kind == MOUNT_HIDE_OBJECTS)
            add_option(arguments, "--remount-ro", mounts->items[i].path);
    arguments_add(arguments, "--remount-ro /dev --remount-ro /");
}
