// What the proxy reads: the input is both a client's request and, line by line, a server's events.
// Whatever it writes from them must be JSON.
#include <assert.h>

#include "serve/proxy/extras.h"
#include "serve/proxy/request.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Frees the text.
static void assert_json(char *text) {
    JsonDocument *document = json_parse(str(text), NULL);
    assert(document && !strchr(text, '\n'));
    json_free(document);
    free(text);
}

static void read_request(const Settings *settings, Str body) {
    ProxyRequest request;
    Error error = {0};
    if (proxy_request_read(&request, settings, &(Strings){0}, body, &error))
        assert_json(
            xformat("{\"messages\":%s%s}", request.messages.data, buffer_text(&request.fields)));
    else
        assert(error.message);
    error_clear(&error);
    proxy_request_free(&request);
}

static void read_events(const Policy *policy, Str events) {
    Extras extras = {0};
    for (Str event; str_split(&events, '\n', &event);)
        extras_take(&extras, event);
    extras_check(&extras, policy, STR(""), true);
    for (ExtraPlace place = IN_REPLY; place <= IN_USAGE; place++) {
        Buffer members = buffer_make(BUFFER_DERIVED);
        extras_write(&extras, place, 0, &members);
        assert(!str_contains(buffer_str(&members), STR("\"FERN-42\"")));
        assert_json(xformat("{%s}", str_from(buffer_str(&members), 1).data));
        buffer_free(&members);
    }
    extras_free(&extras);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Policy *policy;
    if (!policy)
        policy = policy_new(
            &(PolicySetup){.settings = settings_parse(STR("leak: {secrets: [FERN-42]}"), "", NULL)},
            NULL);
    const Str input = {(const char *)data, size};
    read_request(policy_settings(policy), input);
    read_events(policy, input);
    return 0;
}
