#include "net/http.h"
#include "base/buffer.h"
#include "net/url.h"
#include "tests/support/rig.h"

typedef struct {
    HttpRequest *request;
    bool has_ended, admits;
    Buffer seen;
} Fetch;

static void ended(void *context, const HttpResponse *response) {
    static const char *const outcomes[] = {"answered",  "unreachable", "not admitted",
                                           "timed out", "too large",   "broken"};
    Fetch *fetch = context;
    fetch->has_ended = true;
    buffer_addf(&fetch->seen, "%s", outcomes[response->outcome]);
    if (response->outcome == HTTP_ANSWERED)
        buffer_addf(&fetch->seen, " %d %s %s", response->status, response->content_type,
                    response->location ? strrchr(response->location, '/') : response->body.data);
}

static bool admit(void *context, const char *address) {
    Fetch *fetch = context;
    buffer_addf(&fetch->seen, "%s: ", address);
    return fetch->admits;
}

static void cancel(void *context, Str bytes) {
    (void)bytes;
    Fetch *fetch = context;
    http_cancel(fetch->request);
    fetch->has_ended = true;
    buffer_add(&fetch->seen, STR("cancelled"));
}

static void expect(Rig *rig, Http *http, HttpOptions options, HttpSink sink, const char *wanted) {
    char *url = rig_fill(rig, options.url);
    options.url = url;
    options.body_limit = 100;
    Fetch fetch = {.admits = !strstr(wanted, "not admitted"), .seen = buffer_make(KIB)};
    sink.ended = ended;
    sink.context = &fetch;
    fetch.request = http_start(http, &options, sink);
    assert_false(fetch.has_ended);
    RIG_WAIT(rig, fetch.has_ended);
    assert_string_equal(buffer_text(&fetch.seen), wanted);
    buffer_free(&fetch.seen);
    free(url);
}

static const char pages[] = "pages:\n"
                            "  /page: Hello\n"
                            "  /moved: {status: 302, headers: {Location: page}}\n"
                            "  /missing: {status: 404, raw: Gone}\n"
                            "  /endless: {raw: more, endless: true}\n"
                            "  /drip: {raw: x, endless: true, pause_ms: 100}\n"
                            "  /dropped: {raw: half, drop: true}\n";

TEST(each_outcome) {
    static const struct {
        HttpOptions options;
        const char *wanted;
    } cases[] = {
        {{.url = "{url}/page"}, "answered 200 text/plain Hello"},
        {{.url = "{url}/moved"}, "answered 302 text/plain /page"},
        {{.url = "{url}/missing"}, "answered 404 text/plain Gone"},
        {{.url = "{url}/endless"}, "too large"},
        {{.url = "{url}/dropped"}, "broken"},
        {{.url = "{url}/page", .token = "a\r\nX-Extra: 1"}, "broken"},
        {{.url = "file://{home}/.config/chaperone/config.yaml"}, "broken"},
    };
    Rig *rig = rig_new(pages);
    Http *http = http_new(rig->loop);
    for (size_t i = 0; i < COUNT(cases); i++)
        expect(rig, http, cases[i].options, (HttpSink){0}, cases[i].wanted);
    assert_int_equal(rig_heard(rig, "paths"), 5);
    expect(rig, http, (HttpOptions){.url = "{url}/drip", .timeout_ms = 1000}, (HttpSink){0},
           "timed out");
    http_free(http);
    rig_free(rig);
}

TEST(a_closed_port_is_unreachable) {
    Rig *rig = rig_new(NULL);
    Http *http = http_new(rig->loop);
    Scripted *gone = scripted_start(rig->loop, NULL, NULL);
    char *url = xstrdup(scripted_url(gone));
    scripted_stop(gone);
    expect(rig, http, (HttpOptions){.url = url}, (HttpSink){0}, "unreachable");
    free(url);
    http_free(http);
    rig_free(rig);
}

TEST(an_open_connection_does_not_bypass_admission) {
    Rig *rig = rig_new(pages);
    Http *http = http_new(rig->loop);
    const HttpOptions page = {.url = "{url}/page"};
    expect(rig, http, page, (HttpSink){0}, "answered 200 text/plain Hello");
    expect(rig, http, page, (HttpSink){.admit = admit}, "127.0.0.1: answered 200 text/plain Hello");
    expect(rig, http, page, (HttpSink){.admit = admit}, "127.0.0.1: not admitted");
    assert_int_equal(rig_heard(rig, "paths"), 2);
    http_free(http);
    rig_free(rig);
}

TEST(cancelling_from_the_callback_hangs_up) {
    Rig *rig = rig_new(pages);
    Http *http = http_new(rig->loop);
    expect(rig, http, (HttpOptions){.url = "{url}/drip"}, (HttpSink){.data = cancel}, "cancelled");
    RIG_WAIT(rig, scripted_busy(rig->server) == 0);
    expect(rig, http, (HttpOptions){.url = "{url}/missing"}, (HttpSink){.data = cancel},
           "answered 404 text/plain Gone");
    http_free(http);
    rig_free(rig);
}

TEST(loopback_names) {
    static const char *const own[] = {"localhost", "LOCALHOST", "a.localhost", "127.0.0.1",
                                      "127.8.9.1", "0.0.0.0",   "[::1]"};
    static const char *const others[] = {"127.0.0.1.example", "localhost.example", "notlocalhost",
                                         "192.0.2.1",         "[2001:db8::1]",     ""};
    for (size_t i = 0; i < COUNT(own); i++)
        assert_true(url_host_is_loopback(own[i]));
    for (size_t i = 0; i < COUNT(others); i++)
        assert_false(url_host_is_loopback(others[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_outcome),
        cmocka_unit_test(a_closed_port_is_unreachable),
        cmocka_unit_test(an_open_connection_does_not_bypass_admission),
        cmocka_unit_test(cancelling_from_the_callback_hangs_up),
        cmocka_unit_test(loopback_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
