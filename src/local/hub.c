#include "local/hub.h"

#include <ctype.h>
#include <sys/statvfs.h>

#include "base/text.h"
#include "local/download.h"
#include "net/url.h"
#include "os/file.h"
#include "json/json.h"

#define LIST_LIMIT (16 * MIB)
#define LARGEST_FILE 1e13

enum { LIST_TIMEOUT_MS = 60000, MAX_REDIRECTS = 5 };

typedef struct {
    char *url, *path, *checksum;
    uint64_t size;
} HubFile;

struct HubDownload {
    Http *http;
    ProgressSink sink;
    char *hub, *repository, *revision, *folder;
    Strings names;
    bool (*choose)(void *context, const Strings *all, Strings *chosen, Error *error);
    unsigned redirects;
    HttpRequest *listing;
    LIST(HubFile) files;
    size_t next;          // of `files`
    uint64_t done, total; // bytes in the files before `next`, and in all
    Download *download;
};

bool hub_is_plain_path(Str path) {
    for (size_t i = 0; i < path.length; i++)
        if (!isalnum((unsigned char)path.data[i]) && !strchr("._-+/", path.data[i]))
            return false;
    if (!path.length || str_ends(path, STR("/")))
        return false;
    for (Str part; str_split(&path, '/', &part);)
        if (!part.length || str_is(part, ".") || str_is(part, ".."))
            return false;
    return true;
}

static const char *token(void) {
    const char *value = getenv("HF_TOKEN");
    return value && *value ? value : NULL;
}

void hub_cancel(HubDownload *download) {
    if (!download)
        return;
    http_cancel(download->listing);
    download_cancel(download->download);
    for (size_t i = 0; i < download->files.count; i++) {
        free(download->files.items[i].url);
        free(download->files.items[i].path);
        free(download->files.items[i].checksum);
    }
    free(download->files.items);
    strings_free(&download->names);
    free(download->hub);
    free(download->repository);
    free(download->revision);
    free(download->folder);
    free(download);
}

static void finish(HubDownload *download, const char *error) {
    const ProgressSink sink = download->sink;
    hub_cancel(download);
    sink.ended(sink.context, error);
}

static void file_progress(void *context, const Progress *progress) {
    const HubDownload *download = context;
    download->sink.progress(
        download->sink.context,
        &(Progress){progress->step, download->done + progress->done, download->total});
}

static void fetch_next(HubDownload *download);

static void file_ended(void *context, const char *error) {
    HubDownload *download = context;
    download->download = NULL;
    download->done += download->files.items[download->next++].size;
    if (error || download->next == download->files.count)
        finish(download, error);
    else
        fetch_next(download);
}

static void fetch_next(HubDownload *download) {
    const HubFile *file = &download->files.items[download->next];
    download->download = download_start(
        download->http,
        &(DownloadOptions){file->url, token(), file->path, file->size, file->checksum},
        (ProgressSink){file_progress, file_ended, download});
}

static bool has_room(const HubDownload *download, Error *error) {
    uint64_t needed = download->total;
    for (size_t i = 0; i < download->files.count; i++)
        needed -= download_bytes_held(download->files.items[i].path, download->files.items[i].size);
    char *inside = xformat("%s/", download->folder);
    const bool has_folder = file_make_parents(inside, error);
    free(inside);
    struct statvfs disk;
    if (!has_folder || statvfs(download->folder, &disk) != 0)
        return has_folder;
    const uint64_t available = (uint64_t)disk.f_bavail * disk.f_frsize;
    if (needed <= available)
        return true;
    char *sizes[] = {text_size((size_t)needed), text_size((size_t)available)};
    error_set(error,
              "the download needs %s, and the disk of %s has only %s free; make room, or "
              "set XDG_CACHE_HOME",
              sizes[0], download->folder, sizes[1]);
    free(sizes[0]);
    free(sizes[1]);
    return false;
}

static bool add_file(HubDownload *download, const Json *entry, const char *name, Error *error) {
    // A large file is kept outside git, and its own id is then the SHA-256 of its content.
    const Json *large = json_get(entry, "lfs");
    const char *checksum = json_get_string(large ? large : entry, "oid");
    const double size = json_get_number(entry, "size", -1);
    if (!checksum || size < 0 || size > LARGEST_FILE)
        return FAIL(error, "the hub gives no size or no checksum for %s", name);
    const HubFile file = {.url = xformat("%s/%s/resolve/%s/%s", download->hub, download->repository,
                                         download->revision, name),
                          .path = xformat("%s/%s", download->folder, name),
                          .checksum = xstrdup(checksum),
                          .size = (uint64_t)size};
    LIST_PUSH(download->files, file);
    download->total += file.size;
    return true;
}

// NULL for a folder, and for a path that could lead out of ours.
static const char *file_name(const Json *entry) {
    const char *path = json_get_string(entry, "path");
    return str_is(str(json_get_string(entry, "type")), "file") && hub_is_plain_path(str(path))
               ? path
               : NULL;
}

static bool choose_names(HubDownload *download, const Json *list, Error *error) {
    Strings all = {0};
    for (size_t i = 0; i < list->count; i++)
        if (file_name(&list->items[i]))
            strings_add(&all, str(file_name(&list->items[i])));
    const bool ok = download->choose(download->sink.context, &all, &download->names, error);
    strings_free(&all);
    return ok;
}

static bool plan(HubDownload *download, const Json *list, Error *error) {
    if (download->choose && !choose_names(download, list, error))
        return false;
    for (size_t i = 0; i < download->names.count; i++) {
        const char *name = download->names.items[i];
        size_t at = 0;
        while (at < list->count && !str_is(str(file_name(&list->items[at])), name))
            at++;
        if (at == list->count)
            return FAIL(error, "%s has no file %s", download->repository, name);
        if (!add_file(download, &list->items[at], name, error))
            return false;
    }
    return has_room(download, error);
}

static bool read_list(HubDownload *download, const HttpResponse *response, Error *error) {
    if (response->outcome != HTTP_ANSWERED)
        return FAIL(error, "cannot reach the model hub: %s", response->error);
    if (response->status / 100 == 4 && response->status != 429)
        return FAIL(error,
                    "the hub has no %s, or does not give it out (status %d); check the "
                    "name, and set HF_TOKEN if it needs a login",
                    download->repository, response->status);
    JsonDocument *list = response->status == 200 ? json_parse(response->body, NULL) : NULL;
    const bool ok = list && json_root(list)->type == JSON_ARRAY
                        ? plan(download, json_root(list), error)
                        : FAIL(error, "the hub gave no list of files (status %d); try again later",
                               response->status);
    json_free(list);
    return ok;
}

static void request_list(HubDownload *download, const char *url);

static void listed(void *context, const HttpResponse *response) {
    HubDownload *download = context;
    download->listing = NULL;
    Error error = {0};
    // A repository that was renamed, or written in another case.
    if (response->location && url_same_origin(response->location, download->hub) &&
        download->redirects++ < MAX_REDIRECTS)
        request_list(download, response->location);
    else if (read_list(download, response, &error) && download->files.count)
        fetch_next(download);
    else
        finish(download, error.message);
    error_clear(&error);
}

static void request_list(HubDownload *download, const char *url) {
    const HttpOptions options = {
        .url = url, .token = token(), .body_limit = LIST_LIMIT, .timeout_ms = LIST_TIMEOUT_MS};
    download->listing =
        http_start(download->http, &options, (HttpSink){.ended = listed, .context = download});
}

HubDownload *hub_download(Http *http, const HubRequest *request, ProgressSink sink) {
    Str hub = str(getenv("HF_ENDPOINT"));
    while (str_ends(hub, STR("/")))
        hub.length--;
    HubDownload *download = xcalloc(1, sizeof *download);
    *download = (HubDownload){.http = http,
                              .sink = sink,
                              .hub = str_copy(hub.length ? hub : STR("https://huggingface.co")),
                              .repository = xstrdup(request->repository),
                              .revision = xstrdup(request->revision ? request->revision : "main"),
                              .folder = xstrdup(request->folder),
                              .choose = request->choose};
    for (const char *const *name = request->files; name && *name; name++)
        strings_add(&download->names, str(*name));
    char *url = xformat("%s/api/models/%s/tree/%s?recursive=true", download->hub,
                        download->repository, download->revision);
    request_list(download, url);
    free(url);
    return download;
}
