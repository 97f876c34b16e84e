#include "local/download.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "local/checksum.h"
#include "net/url.h"
#include "os/file.h"
#include "os/worker.h"

enum { MAX_REDIRECTS = 10, MAX_RESUMES = 5, STATUS_PARTIAL = 206 };

struct Download {
    Http *http;
    DownloadOptions options;
    ProgressSink sink;
    char *part_path;
    int part; // locked, so that two copies of the program do not mix their bytes
    uint64_t held, held_at_request;
    bool has_old_bytes; // an earlier run wrote some, perhaps of another version of the file
    unsigned redirects, resumes;
    Timer start;
    HttpRequest *request;
    Worker *checker;
    atomic_bool is_cancelled;
    bool is_right;
};

static uint64_t size_of(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? (uint64_t)file.st_size : 0;
}

static bool is_whole(const char *path, uint64_t size) {
    return access(path, F_OK) == 0 && size_of(path) == size;
}

uint64_t download_bytes_held(const char *path, uint64_t size) {
    char *part_path = xformat("%s.part", path);
    const uint64_t held = is_whole(path, size) ? size : size_of(part_path);
    free(part_path);
    return held <= size ? held : 0;
}

void download_cancel(Download *download) {
    if (!download)
        return;
    download->is_cancelled = true;
    worker_join(download->checker);
    http_cancel(download->request);
    loop_stop_timer(http_loop(download->http), &download->start);
    if (download->part >= 0) {
        if (download->held == 0)
            unlink(download->part_path);
        close(download->part);
    }
    free(download->part_path);
    free(download);
}

// Takes `cause`, which is NULL if all went well.
static void finish(Download *download, char *cause) {
    const ProgressSink sink = download->sink;
    char *error =
        cause ? xformat("cannot download %s: %s", path_last_part(download->options.path), cause)
              : NULL;
    download_cancel(download);
    sink.ended(sink.context, error);
    free(error);
    free(cause);
}

static void report(const Download *download, const char *verb) {
    char *step = xformat("%s %s", verb, path_last_part(download->options.path));
    download->sink.progress(download->sink.context,
                            &(Progress){step, download->held, download->options.size});
    free(step);
}

static bool start_over(Download *download) {
    download->held = download->held_at_request = 0;
    download->has_old_bytes = false;
    return ftruncate(download->part, 0) == 0;
}

static void request(Download *download, const char *url);

static void check(void *context) {
    Download *download = context;
    download->is_right =
        checksum_matches(download->part, download->options.checksum, &download->is_cancelled) &&
        fsync(download->part) == 0;
}

static void checked(void *context) {
    Download *download = context;
    download->checker = NULL;
    if (download->is_right) {
        const bool is_named = rename(download->part_path, download->options.path) == 0;
        finish(download, is_named ? NULL : xstrdup(strerror(errno)));
        return;
    }
    const bool deserves_retry = download->has_old_bytes;
    if (start_over(download) && deserves_retry)
        request(download, download->options.url);
    else
        finish(download, xstrdup("its checksum is wrong, so it was thrown away; try again"));
}

static void start_check(Download *download) {
    report(download, "Checking");
    download->checker = worker_start(http_loop(download->http), check, checked, download);
}

static void received(void *context, Str bytes) {
    Download *download = context;
    const bool is_whole_again =
        download->held_at_request && http_status(download->request) != STATUS_PARTIAL;
    if ((is_whole_again && !start_over(download)) ||
        !file_write_descriptor(download->part, bytes)) {
        finish(download, xformat("cannot write %s: %s", download->part_path, strerror(errno)));
        return;
    }
    download->held += bytes.length;
    download->redirects = 0;
    report(download, "Downloading");
}

static void follow(Download *download, const char *location) {
    if (++download->redirects > MAX_REDIRECTS)
        finish(download, xstrdup("the server redirects without end"));
    else
        request(download, location);
}

static void ended(void *context, const HttpResponse *response) {
    Download *download = context;
    download->request = NULL;
    if (response->outcome == HTTP_ANSWERED && response->location)
        follow(download, response->location);
    else if (download->held >= download->options.size && response->status / 100 == 2)
        start_check(download);
    else if (download->held > download->held_at_request && download->resumes++ < MAX_RESUMES)
        request(download, download->options.url);
    else if (response->outcome == HTTP_ANSWERED && response->status / 100 != 2)
        finish(download, xformat("the server answered with status %d", response->status));
    else
        finish(download, xformat("%s; try again, and it goes on from there",
                                 response->error ? response->error : "it ended early"));
}

static void request(Download *download, const char *url) {
    Strings headers = {0};
    download->held_at_request = download->held;
    if (download->held)
        strings_addf(&headers, "Range: bytes=%" PRIu64 "-", download->held);
    const HttpOptions options = {
        .url = url,
        .token = url_same_origin(url, download->options.url) ? download->options.token : NULL,
        .headers = &headers,
        .body_limit = (size_t)download->options.size + MIB, // an error's page may be the longer
        .is_download = true};
    download->request =
        http_start(download->http, &options,
                   (HttpSink){.ended = ended, .data = received, .context = download});
    strings_free(&headers);
}

static bool open_part(Download *download, Error *error) {
    if (!checksum_prepare(error) || !file_make_parents(download->part_path, error))
        return false;
    const int part = open(download->part_path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    if (part < 0)
        return FAIL(error, "cannot write %s: %s", download->part_path, strerror(errno));
    if (flock(part, LOCK_EX | LOCK_NB) != 0) {
        close(part);
        return FAIL(error, "another chaperone is downloading it; wait for that one");
    }
    download->part = part;
    download->held = size_of(download->part_path);
    download->has_old_bytes = download->held > 0;
    return true;
}

static void begin(void *context) {
    Download *download = context;
    Error error = {0};
    if (is_whole(download->options.path, download->options.size))
        finish(download, NULL);
    else if (!open_part(download, &error))
        finish(download, error.message);
    else if (download->held >= download->options.size)
        start_check(download);
    else
        request(download, download->options.url);
}

Download *download_start(Http *http, const DownloadOptions *options, ProgressSink sink) {
    Download *download = xcalloc(1, sizeof *download);
    download->http = http;
    download->options = *options;
    download->sink = sink;
    download->part_path = xformat("%s.part", options->path);
    download->part = -1;
    loop_start_timer(http_loop(http), &download->start, 0, begin, download);
    return download;
}
