#include "embed/guard_download.h"

#include <fcntl.h>
#include <unistd.h>

#include "api/guard_model.h"
#include "base/mapping.h"
#include "embed/convert.h"
#include "local/checksum.h"
#include "local/hub.h"
#include "os/file.h"
#include "os/worker.h"

#define REVISION "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"

enum { TENSORS, TOKENIZER, SOURCE_COUNT };

static const char *const NAMES[SOURCE_COUNT + 1] = {"model.safetensors", "tokenizer.json"};
static const char *const SHA_256[SOURCE_COUNT] = {
    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"};

struct GuardDownload {
    Loop *loop;
    Http *http;
    ProgressSink sink;
    char *folder, *target, *sources[SOURCE_COUNT];
    HubDownload *hub;
    Worker *worker;
    atomic_bool stop;
    // The worker's results.
    bool is_installed;
    Error error;
};

void guard_download_cancel(GuardDownload *download) {
    if (!download)
        return;
    download->stop = true;
    worker_join(download->worker);
    hub_cancel(download->hub);
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        free(download->sources[i]);
    free(download->folder);
    free(download->target);
    error_clear(&download->error);
    free(download);
}

static void finish(void *context) {
    GuardDownload *download = context;
    const ProgressSink sink = download->sink;
    char *error = xstrdup(download->error.message);
    download->worker = NULL;
    guard_download_cancel(download);
    sink.ended(sink.context, error);
    free(error);
}

// The hub's own checksums only show that the download is whole, not that it is the right model.
static bool is_pinned(GuardDownload *download, size_t source) {
    const int descriptor = open(download->sources[source], O_RDONLY | O_CLOEXEC);
    const bool ok =
        descriptor >= 0 && checksum_matches(descriptor, SHA_256[source], &download->stop);
    if (descriptor >= 0)
        close(descriptor);
    if (ok || download->stop)
        return ok;
    unlink(download->sources[source]);
    return FAIL(&download->error,
                "the hub's %s does not have the pinned checksum, and was deleted; check "
                "HF_ENDPOINT, and try again",
                NAMES[source]);
}

static void install(void *context) {
    GuardDownload *download = context;
    Error *error = &download->error;
    Str files[SOURCE_COUNT] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < SOURCE_COUNT; i++)
        ok = is_pinned(download, i) && mapping_open(download->sources[i], &files[i], error);
    Weights *weights = ok ? convert_model(files[TENSORS], files[TOKENIZER], error) : NULL;
    ok = weights && file_replace(download->target,
                                 (Str){(const char *)weights,
                                       weights_size(weights->layer_count, weights->token_count)},
                                 error);
    free(weights);
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        mapping_close(files[i]);
        if (ok)
            unlink(download->sources[i]);
    }
}

static void on_progress(void *context, const Progress *progress) {
    const GuardDownload *download = context;
    download->sink.progress(download->sink.context, progress);
}

static void on_downloaded(void *context, const char *error) {
    GuardDownload *download = context;
    download->hub = NULL;
    if (error)
        error_set(&download->error, "%s", error);
    if (error || !checksum_prepare(&download->error)) {
        finish(download);
        return;
    }
    download->worker = worker_start(download->loop, install, finish, download);
    on_progress(download, &(Progress){.step = "Converting the model"});
}

static void inspect(void *context) {
    GuardDownload *download = context;
    GuardModel *model = guard_model_find();
    download->is_installed = model && guard_model_load(model, NULL);
    guard_model_free(model);
}

static void on_inspected(void *context) {
    GuardDownload *download = context;
    download->worker = NULL;
    const HubRequest request = {.repository = GUARD_MODEL_NAME,
                                .revision = REVISION,
                                .folder = download->folder,
                                .files = NAMES};
    if (download->is_installed)
        finish(download);
    else
        download->hub = hub_download(download->http, &request,
                                     (ProgressSink){on_progress, on_downloaded, download});
}

GuardDownload *guard_download_start(Loop *loop, Http *http, ProgressSink sink) {
    GuardDownload *download = xcalloc(1, sizeof *download);
    *download = (GuardDownload){.loop = loop,
                                .http = http,
                                .sink = sink,
                                .folder = file_cache_path("guard"),
                                .target = guard_model_path()};
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        download->sources[i] = xformat("%s/%s", download->folder, NAMES[i]);
    download->worker = worker_start(loop, inspect, on_inspected, download);
    return download;
}
