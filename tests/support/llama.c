#include "tests/support/llama.h"

enum { PATIENCE_SECONDS = 300 };

typedef struct {
    Rig *rig; // NULL if there is no model
    char *url;
} Server;

char *llama_await_url(Process *llama) {
    process_wait_for(llama, "listening on http");
    const char *line = strstr(process_err(llama), "listening on ");
    assert_non_null(line);
    line += strlen("listening on ");
    return str_copy((Str){line, strcspn(line, " \n")});
}

int llama_start(void **state) {
    Server *server = *state = xcalloc(1, sizeof *server);
    const char *model = getenv("CHAPERONE_TEST_MODEL");
    if (!model)
        return 0;
    server->rig = rig_new(NULL);
    server->rig->patience_seconds = PATIENCE_SECONDS;
    // The template gives tools to a model that was not trained for them.
    Process *llama = process_start_other(
        server->rig,
        WORDS("llama-server", "--model", model, "--alias", "tiny", "--host", "127.0.0.1", "--port",
              "0", "--ctx-size", "2048", "--parallel", "1", "--threads", "1", "--jinja",
              "--chat-template-file", "{root}/tests/real/tools.jinja"),
        NULL);
    server->url = llama_await_url(llama);
    return 0;
}

int llama_stop(void **state) {
    Server *server = *state;
    if (server->rig)
        rig_free(server->rig);
    free(server->url);
    free(server);
    return 0;
}

const char *llama_url(void **state) {
    const Server *server = *state;
    if (!server->rig) {
        print_message("NO REAL MODEL WAS TESTED: CHAPERONE_TEST_MODEL is not set\n");
        skip();
    }
    // Takes in the server's log, which would otherwise fill its pipe.
    rig_serve(server->rig, clock_steady_ms());
    return server->url;
}

Rig *llama_rig(void **state, const char *setup) {
    const char *url = llama_url(state);
    Rig *rig = rig_new(setup);
    rig->patience_seconds = PATIENCE_SECONDS;
    rig_set_variable(rig, "CHAPERONE_URL", url);
    return rig;
}
