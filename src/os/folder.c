#include "os/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

int folder_open(int parent, const char *name) {
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void folder_close(int folder) {
    if (folder >= 0)
        close(folder);
}

bool folder_names(int folder, Strings *names) {
    const int own = folder_open(folder, ".");
    DIR *listing = own >= 0 ? fdopendir(own) : NULL;
    if (!listing) {
        folder_close(own);
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            strings_add(names, str(entry->d_name));
    closedir(listing);
    strings_sort(names);
    return true;
}

Strings folder_list(const char *path) {
    const int folder = folder_open(AT_FDCWD, path);
    Strings names = {0};
    folder_names(folder, &names);
    folder_close(folder);
    return names;
}

void folder_remove_tree(int parent, const char *name) {
    struct stat found;
    if (fstatat(parent, name, &found, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    if (S_ISDIR(found.st_mode) && fchmodat(parent, name, S_IRWXU, 0) == 0) {
        const int folder = folder_open(parent, name);
        Strings names = {0};
        folder_names(folder, &names);
        for (size_t i = 0; i < names.count; i++)
            folder_remove_tree(folder, names.items[i]);
        strings_free(&names);
        folder_close(folder);
    }
    unlinkat(parent, name, S_ISDIR(found.st_mode) ? AT_REMOVEDIR : 0);
}

void folder_remove_old(const char *path, const char *prefix, int64_t seconds) {
    const int folder = folder_open(AT_FDCWD, path);
    Strings names = {0};
    folder_names(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        struct stat found;
        if (str_starts(str(names.items[i]), str(prefix)) &&
            fstatat(folder, names.items[i], &found, AT_SYMLINK_NOFOLLOW) == 0 &&
            time(NULL) - found.st_mtime > seconds)
            folder_remove_tree(folder, names.items[i]);
    }
    strings_free(&names);
    folder_close(folder);
}
