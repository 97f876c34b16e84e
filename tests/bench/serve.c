// `serve` under load, with the scripted server as its model: are all answered, and does it grow?
#include <stdio.h>

#include "net/http.h"
#include "tests/support/process.h"

enum { CONNECTIONS = 32, ROUNDS = 5, REQUESTS_IN_A_ROUND = 2000 };

typedef struct {
    Http *http;
    char *url;
    size_t sent, answered, right;
} Load;

static void send_request(Load *load);

static void on_answer(void *context, const HttpResponse *response) {
    Load *load = context;
    load->answered++;
    load->right += response->status == 200 && str_contains(response->body, STR("\"success\":true"));
    if (load->sent < REQUESTS_IN_A_ROUND)
        send_request(load);
}

static void send_request(Load *load) {
    load->sent++;
    http_start(
        load->http,
        &(HttpOptions){.url = load->url,
                       .json = "{\"prompt\": \"Extract it.\", \"schema\": {\"n\": \"integer\"}}",
                       .body_limit = MIB},
        (HttpSink){.ended = on_answer, .context = load});
}

static long resident_kib(Rig *rig, const Process *process) {
    char *pid = xformat("%d", process_pid(process));
    Process *ps = process_start_other(rig, WORDS("ps", "-o", "rss=", "-p", pid), NULL);
    assert_exit(ps, 0);
    free(pid);
    return strtol(process_out(ps), NULL, 10);
}

int main(void) {
    Rig *rig = rig_new("{replies: [{text: '{n: 1}', times: 10000}]}");
    Process *serve = process_start(rig, WORDS("serve", "--listen", "127.0.0.1:0"), NULL);
    process_wait_for(serve, "\n");
    const Str address = str_trim(str(strstr(process_err(serve), "http://")));
    Load load = {.http = http_new(rig->loop), .url = xformat("%.*s/validate", STR_ARGS(address))};
    printf("serve: /validate from %d connections\n%10s %10s %10s %14s\n", CONNECTIONS, "requests",
           "right", "a second", "resident KiB");
    for (int round = 1; round <= ROUNDS; round++) {
        const int64_t start = clock_steady_ms();
        load.sent = load.answered = 0;
        while (load.sent < CONNECTIONS)
            send_request(&load);
        while (load.answered < REQUESTS_IN_A_ROUND)
            loop_step(rig->loop);
        const double seconds = (double)(clock_steady_ms() - start) / 1000;
        printf("%10d %10zu %10.0f %14ld\n", round * REQUESTS_IN_A_ROUND, load.right,
               REQUESTS_IN_A_ROUND / seconds, resident_kib(rig, serve));
    }
    http_free(load.http);
    free(load.url);
    rig_free(rig);
    return load.right != (size_t)ROUNDS * REQUESTS_IN_A_ROUND;
}
