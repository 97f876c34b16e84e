#include "local/gguf.h"

#include <ctype.h>
#include <dirent.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "os/file.h"

#define GB UINT64_C(1000000000)
#define ENDING ".gguf"
// How the name of a model that is split over several files ends, with 0 for any digit.
#define SPLIT_ENDING "-00000-of-00000" ENDING

enum { DEEPEST_FOLDER = 4, NAMES_IN_AN_ERROR = 8 };

// All are Apache-licensed and trained for tools. Each leaves room for the desktop beside it.
static const struct {
    uint64_t least_memory;
    GgufDefault model;
} defaults[] = {
    {30 * GB, {"unsloth/Qwen3-30B-A3B-Instruct-2507-GGUF", "about 19 GB", 16384}},
    {15 * GB, {"unsloth/Qwen3-4B-Instruct-2507-GGUF", "about 2.5 GB", 16384}},
    {7 * GB, {"unsloth/Qwen3-4B-Instruct-2507-GGUF", "about 2.5 GB", 8192}},
    {0, {"unsloth/Qwen3-1.7B-GGUF", "about 1.1 GB", 8192}},
};

typedef struct {
    char *repository;
    char *wanted; // a file or a quantisation, or NULL
} HubName;

struct GgufDownload {
    HubName name;
    HubDownload *hub;
    ProgressSink sink;
};

const GgufDefault *gguf_default_for(uint64_t memory_bytes) {
    size_t row = 0;
    while (memory_bytes < defaults[row].least_memory)
        row++;
    return &defaults[row].model;
}

const GgufDefault *gguf_default(void) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    return gguf_default_for(pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : 0);
}

static bool is_gguf(const char *path) {
    return str_ends(str(path), STR(ENDING));
}

static bool is_split(const char *path) {
    const size_t length = strlen(path);
    const Str form = STR(SPLIT_ENDING);
    bool fits = length > form.length;
    for (size_t i = 0; fits && i < form.length; i++) {
        const char c = path[length - form.length + i];
        fits = form.data[i] == '0' ? isdigit((unsigned char)c) != 0 : c == form.data[i];
    }
    return fits;
}

// The same for all parts of a model.
static Str without_ending(const char *path) {
    const size_t ending = is_split(path)  ? strlen(SPLIT_ENDING)
                          : is_gguf(path) ? strlen(ENDING)
                                          : 0;
    return (Str){path, strlen(path) - ending};
}

static bool is_projector(const char *path) {
    return is_gguf(path) && strstr(path_last_part(path), "mmproj");
}

// Whether it is the file of a model that llama-server is given.
static bool is_model(const char *path) {
    return is_gguf(path) && !is_projector(path) &&
           (!is_split(path) || str_starts(str(path + without_ending(path).length), STR("-00001-")));
}

char *gguf_name(const char *path) {
    return str_copy(without_ending(path_last_part(path)));
}

static bool has_quantisation(const char *path, const char *quantisation) {
    const Str name = without_ending(path);
    const size_t length = strlen(quantisation);
    return name.length > length && strchr("-._/", name.data[name.length - length - 1]) &&
           strncasecmp(name.data + name.length - length, quantisation, length) == 0;
}

// Of several, the one with the plainest name.
static const char *find_model(const Strings *all, const char *wanted) {
    const char *found = NULL;
    for (size_t i = 0; i < all->count; i++) {
        const char *path = all->items[i];
        const bool fits = is_gguf(wanted) ? strcmp(path, wanted) == 0
                                          : !*wanted || has_quantisation(path, wanted);
        if (fits && is_model(path) && (!found || strlen(path) < strlen(found)))
            found = path;
    }
    return found;
}

static const char *find_usual_model(const Strings *all) {
    static const char *const preferred[] = {"Q4_K_M", "Q4_0", "Q5_K_M", "Q8_0", ""};
    const char *found = NULL;
    for (size_t i = 0; !found && i < COUNT(preferred); i++)
        found = find_model(all, preferred[i]);
    return found;
}

static const char *find_projector(const Strings *all) {
    const char *found = NULL;
    for (size_t i = 0; i < all->count; i++)
        if (is_projector(all->items[i]) && (!found || has_quantisation(all->items[i], "F16")))
            found = all->items[i];
    return found;
}

static bool refuse_choice(const Strings *all, const char *wanted, Error *error) {
    Strings names = {0};
    for (size_t i = 0; i < all->count && names.count < NAMES_IN_AN_ERROR; i++)
        if (is_model(all->items[i]))
            strings_add(&names, str(all->items[i]));
    char *list = strings_join(&names, ", ");
    if (names.count)
        error_set(error, "the repository has no %s; among its files are %s", wanted, list);
    else
        error_set(error, "the repository has no GGUF file; look for one whose name ends in -GGUF");
    free(list);
    strings_free(&names);
    return false;
}

bool gguf_choose(const Strings *all, const char *wanted, Strings *chosen, Error *error) {
    const char *model = wanted ? find_model(all, wanted) : find_usual_model(all);
    if (!model)
        return refuse_choice(all, wanted, error);
    if (find_projector(all))
        strings_add(chosen, str(find_projector(all)));
    for (size_t i = 0; is_split(model) && i < all->count; i++)
        if (all->items[i] != model && is_split(all->items[i]) &&
            str_equal(without_ending(all->items[i]), without_ending(model)))
            strings_add(chosen, str(all->items[i]));
    strings_add(chosen, str(model));
    return true;
}

// `inner` is "" or ends in a slash, and starts each name that is added.
static void list_folder(const char *top, const char *inner, int depth, Strings *names) {
    char *path = xformat("%s/%s", top, inner);
    DIR *folder = opendir(path);
    free(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;) {
        if (is_gguf(entry->d_name)) {
            strings_addf(names, "%s%s", inner, entry->d_name);
        } else if (entry->d_name[0] != '.' && depth < DEEPEST_FOLDER) {
            char *deeper = xformat("%s%s/", inner, entry->d_name);
            list_folder(top, deeper, depth + 1, names);
            free(deeper);
        }
    }
    if (folder)
        closedir(folder);
}

void gguf_list(Strings *paths) {
    char *top = file_cache_path("models");
    Strings names = {0};
    list_folder(top, "", 0, &names);
    strings_sort(&names);
    for (size_t i = 0; i < names.count; i++)
        if (is_model(names.items[i]))
            strings_addf(paths, "%s/%s", top, names.items[i]);
    strings_free(&names);
    free(top);
}

static bool read_hub_name(const char *text, HubName *name) {
    const char *slash = strchr(text, '/');
    const size_t length = slash ? (size_t)(slash + 1 - text) + strcspn(slash + 1, "/:") : 0;
    const char *wanted = text[length] ? text + length + 1 : NULL;
    if (!hub_is_plain_path((Str){text, length}) || str_ends((Str){text, length}, STR(ENDING)) ||
        (wanted && (!hub_is_plain_path(str(wanted)) || is_gguf(wanted) != (text[length] == '/'))))
        return false;
    *name = (HubName){str_copy((Str){text, length}), xstrdup(wanted)};
    return true;
}

static void hub_name_free(HubName *name) {
    free(name->repository);
    free(name->wanted);
}

static char *folder_of(const char *repository) {
    char *inner = xformat("models/%s", repository);
    char *folder = file_cache_path(inner);
    free(inner);
    return folder;
}

static char *find_download(const HubName *name) {
    char *folder = folder_of(name->repository);
    Strings all = {0};
    list_folder(folder, "", 0, &all);
    const char *model = name->wanted ? find_model(&all, name->wanted) : find_usual_model(&all);
    char *path = model ? xformat("%s/%s", folder, model) : NULL;
    strings_free(&all);
    free(folder);
    return path;
}

static char *find_listed(const char *name) {
    Strings paths = {0};
    gguf_list(&paths);
    char *found = NULL;
    for (size_t i = 0; !found && i < paths.count; i++)
        if (str_is(without_ending(path_last_part(paths.items[i])), name))
            found = xstrdup(paths.items[i]);
    strings_free(&paths);
    return found;
}

char *gguf_find(const char *name) {
    char *path = path_expand_home(name);
    struct stat file;
    // A repository's name never stands for a file of the workspace, which is not to be trusted.
    const bool may_be_file = is_gguf(path) || strchr("/.", path[0]);
    if (may_be_file && stat(path, &file) == 0 && S_ISREG(file.st_mode))
        return path;
    free(path);
    HubName hub_name;
    if (!read_hub_name(name, &hub_name))
        return find_listed(name);
    path = find_download(&hub_name);
    hub_name_free(&hub_name);
    return path;
}

// The folder of the repository that a downloaded file came from, or NULL for any other file.
static char *repository_folder(const char *path) {
    char *top = file_cache_path("models/");
    HubName name;
    const bool is_download =
        str_starts(str(path), str(top)) && read_hub_name(path + strlen(top), &name);
    free(top);
    if (!is_download)
        return NULL;
    char *folder = folder_of(name.repository);
    hub_name_free(&name);
    return folder;
}

char *gguf_projector(const char *path) {
    char *folder = repository_folder(path);
    Strings all = {0};
    if (folder)
        list_folder(folder, "", 0, &all);
    const char *found = find_projector(&all);
    char *projector = found ? xformat("%s/%s", folder, found) : NULL;
    strings_free(&all);
    free(folder);
    return projector;
}

char *gguf_usual(void) {
    char *usual = gguf_find(gguf_default()->repository);
    Strings paths = {0};
    if (!usual)
        gguf_list(&paths);
    time_t newest = 0;
    for (size_t i = 0; i < paths.count; i++) {
        char *folder = repository_folder(paths.items[i]);
        struct stat file;
        if (folder && stat(paths.items[i], &file) == 0 && file.st_mtime >= newest) {
            newest = file.st_mtime;
            free(usual);
            usual = xstrdup(paths.items[i]);
        }
        free(folder);
    }
    strings_free(&paths);
    return usual ? usual : xstrdup(gguf_default()->repository);
}

bool gguf_check_name(const char *name, Error *error) {
    HubName hub_name;
    if (read_hub_name(name, &hub_name)) {
        hub_name_free(&hub_name);
        return true;
    }
    if (is_gguf(name))
        return FAIL(error, "there is no file %s", name);
    return FAIL(error,
                "\"%s\" is not a GGUF file, a model that `chaperone models --local` lists, "
                "or OWNER/REPOSITORY[:QUANTISATION] on Hugging Face",
                name);
}

void gguf_cancel(GgufDownload *download) {
    if (!download)
        return;
    hub_cancel(download->hub);
    hub_name_free(&download->name);
    free(download);
}

static bool choose(void *context, const Strings *all, Strings *chosen, Error *error) {
    return gguf_choose(all, ((const GgufDownload *)context)->name.wanted, chosen, error);
}

static void pass_progress(void *context, const Progress *progress) {
    const GgufDownload *download = context;
    download->sink.progress(download->sink.context, progress);
}

static void ended(void *context, const char *error) {
    GgufDownload *download = context;
    const ProgressSink sink = download->sink;
    download->hub = NULL;
    gguf_cancel(download);
    sink.ended(sink.context, error);
}

GgufDownload *gguf_download(Http *http, const char *name, ProgressSink sink) {
    GgufDownload *download = xcalloc(1, sizeof *download);
    download->sink = sink;
    read_hub_name(name, &download->name);
    char *folder = folder_of(download->name.repository);
    const HubRequest request = {
        .repository = download->name.repository, .folder = folder, .choose = choose};
    download->hub = hub_download(http, &request, (ProgressSink){pass_progress, ended, download});
    free(folder);
    return download;
}
