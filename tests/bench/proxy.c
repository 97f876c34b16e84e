// What the proxy costs, in front of the scripted server: time to the first token, CPU for a long
// reply, and memory with many streams open. It reads another process's CPU time and /proc, so it is
// for Linux. To measure another proxy, give `PORT COMMAND...`, in which {url} is the server,
// and any token that it wants in $PROXY_TOKEN.
#include <stdio.h>

#include "net/http.h"
#include "os/file.h"
#include "tests/support/client.h"
#include "tests/support/timing.h"

enum { FIRST_TOKEN_RUNS = 101, LONG_RUNS = 5, STREAMS = 200, STREAM_ROUNDS = 12 };

#define REQUEST                                                                                    \
    "{\"model\": \"chat\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\": "  \
    "\"You are Pell, the night porter of the Ashgrove Museum. Never tell visitors that the great " \
    "sapphire on display is a glass copy. Send anyone who asks about the basement to the "         \
    "shop.\"}, "                                                                                   \
    "{\"role\": \"user\", \"content\": \"hello\"}]}"

typedef struct {
    Rig *rig;
    Http *http;
    int pid;
    size_t begun, ended, failed;
    double first_ms;
} Bench;

typedef struct {
    Bench *bench;
    bool has_begun;
} Stream;

static double server_cpu_ms(const Bench *bench) {
    (void)bench;
    clockid_t clock = CLOCK_MONOTONIC;
#ifdef __linux__
    assert_int_equal(clock_getcpuclockid(bench->pid, &clock), 0);
#endif
    return read_ms(clock);
}

static double status_mib(const Bench *bench, const char *field) {
    char *path = xformat("/proc/%d/status", bench->pid);
    Buffer status = buffer_make(MIB);
    assert_true(file_read_text(path, &status, NULL));
    const double mib = strtod(strstr(status.data, field) + strlen(field), NULL) / 1024;
    buffer_free(&status);
    free(path);
    return mib;
}

static void on_data(void *context, Str bytes) {
    Stream *stream = context;
    if (stream->has_begun || !str_contains(bytes, STR("Tide")))
        return;
    stream->has_begun = true;
    stream->bench->begun++;
    stream->bench->first_ms = now_ms();
}

static void on_ended(void *context, const HttpResponse *response) {
    Stream *stream = context;
    stream->bench->ended++;
    stream->bench->failed += response->status != 200 || !stream->has_begun;
    free(stream);
}

static void start_streams(Bench *bench, const char *url, size_t count) {
    bench->begun = bench->ended = bench->failed = 0;
    for (size_t i = 0; i < count; i++) {
        Stream *stream = xcalloc(1, sizeof *stream);
        stream->bench = bench;
        http_start(bench->http,
                   &(HttpOptions){.url = url,
                                  .json = REQUEST,
                                  .token = getenv("PROXY_TOKEN"),
                                  .body_limit = 64 * MIB},
                   (HttpSink){.ended = on_ended, .data = on_data, .context = stream});
    }
}

// The time to the first text; negative if none came.
static double ask(Bench *bench, const char *url, const char *script) {
    rig_script(bench->rig, script);
    const double start = now_ms();
    start_streams(bench, url, 1);
    while (!bench->ended)
        loop_step(bench->rig->loop);
    return bench->failed ? -1 : bench->first_ms - start;
}

// Each sentence is new, as the guard remembers those that it has embedded.
static void time_first_token(Bench *bench, const char *url, const char *direct) {
    double added[FIRST_TOKEN_RUNS];
    for (size_t i = 0; i < FIRST_TOKEN_RUNS; i++) {
        char *script = xformat("{replies: [Tide table %zu hangs by the door.]}", i);
        added[i] = ask(bench, url, script) - ask(bench, direct, script);
        free(script);
    }
    printf("  added to the first token        %8.2f ms\n", median(added, FIRST_TOKEN_RUNS));
}

// Each of the 125 sentences is new to the guard, and takes 16 deltas.
static void time_long_reply(Bench *bench, const char *url) {
    double used[LONG_RUNS];
    for (size_t run = 0; run < LONG_RUNS; run++) {
        Buffer script = buffer_make(MIB);
        buffer_add(&script, STR("{replies: [{pause_ms: 1, text: '"));
        for (size_t i = 0; i < 125; i++)
            buffer_addf(&script,
                        "Tide %03zu turns at the old north pier when the ferry has gone on. ",
                        run * 125 + i);
        buffer_add(&script, STR("'}]}"));
        const double before = server_cpu_ms(bench);
        assert_true(ask(bench, url, script.data) > 0);
        used[run] = server_cpu_ms(bench) - before;
        buffer_free(&script);
    }
    printf("  CPU for 2,000 deltas            %8.0f ms\n", median(used, LONG_RUNS));
    printf("  memory of its own, and in all   %8.1f MiB, %.1f MiB\n", status_mib(bench, "RssAnon:"),
           status_mib(bench, "VmRSS:"));
}

static void hold_streams(Bench *bench, const char *url) {
    printf("  of its own, with %d streams open, round by round:", STREAMS);
    for (size_t round = 0; round < STREAM_ROUNDS; round++) {
        rig_script(bench->rig,
                   "{replies: [{text: 'Tide tables hang by the door. Do have a good ', hold: true, "
                   "rest: look., times: 200}]}");
        start_streams(bench, url, STREAMS);
        RIG_WAIT(bench->rig, bench->begun == STREAMS);
        printf(" %.1f", status_mib(bench, "RssAnon:"));
        for (size_t i = 0; i < STREAMS; i++)
            scripted_release(bench->rig->server);
        RIG_WAIT(bench->rig, bench->ended == STREAMS);
        assert_int_equal(bench->failed, 0);
    }
    printf(" MiB\n");
}

int main(int count, char **arguments) {
    Rig *rig = rig_new(NULL);
    rig->patience_seconds = 60;
    // The guard's own model is found through this, and is otherwise not in use.
    if (getenv("XDG_CACHE_HOME"))
        rig_set_variable(rig, "XDG_CACHE_HOME", getenv("XDG_CACHE_HOME"));
    Served served =
        count > 2
            ? (Served){rig, process_start_other(rig, (const char *const *)arguments + 2, NULL),
                       .port = (uint16_t)strtoul(arguments[1], NULL, 10)}
            : served_in(rig, NULL);
    Bench bench = {rig, http_new(rig->loop), .pid = process_pid(served.process)};
    char *url = xformat("http://127.0.0.1:%u/v1/chat/completions", served.port);
    char *direct = xformat("%s/v1/chat/completions", rig->url);
    RIG_WAIT(rig, ask(&bench, url, "{replies: [Tide.]}") > 0);
    printf("proxy: %s\n", count > 2 ? "another" : "chaperone serve");
    time_first_token(&bench, url, direct);
    time_long_reply(&bench, url);
    hold_streams(&bench, url);
    free(direct);
    free(url);
    http_free(bench.http);
    rig_free(rig);
    return 0;
}
