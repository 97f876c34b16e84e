// Ollama, and --local with the real llama-server, both with the weights in $CHAPERONE_TEST_MODEL.
#include <signal.h>

#include "tests/support/process.h"

enum { PATIENCE_SECONDS = 300 };

// NULL, and the test is skipped, unless the variable and the model are there.
static Rig *open_rig(const char *needed) {
    if (!getenv(needed) || !getenv("CHAPERONE_TEST_MODEL")) {
        skip();
        return NULL;
    }
    Rig *rig = rig_new("env: {LLAMA_ARG_THREADS: '1', OLLAMA_HOST: '127.0.0.1:0', "
                       "OLLAMA_NO_CLOUD: '1', OLLAMA_CONTEXT_LENGTH: '8192'}\n"
                       "files: {doc.txt: {text: \"The tide rose again.\\n\", repeat: 3000}}");
    rig->patience_seconds = PATIENCE_SECONDS;
    return rig;
}

static Process *start_ollama(Rig *rig) {
    static const char listening[] = "Listening on ";
    const char *ollama = getenv("CHAPERONE_TEST_OLLAMA");
    Process *server = process_start_other(rig, WORDS(ollama, "serve"), NULL);
    process_wait_for(server, " (version ");
    const char *line = strstr(process_err(server), listening);
    assert_non_null(line);
    line += strlen(listening);
    char *address = str_copy((Str){line, strcspn(line, " ")});
    rig_set_variable(rig, "OLLAMA_HOST", address);
    rig_set_variable(rig, "CHAPERONE_URL", address);
    char *recipe = xformat("FROM %s\nPARAMETER temperature 0\nPARAMETER num_thread 1\n",
                           getenv("CHAPERONE_TEST_MODEL"));
    rig_write(rig, "Modelfile", str(recipe));
    assert_exit(process_start_other(rig, WORDS(ollama, "create", "tiny"), NULL), 0);
    free(recipe);
    free(address);
    return server;
}

static const char *listing(Rig *rig) {
    return process_out(RUN(rig, "models", "--json"));
}

static Process *ask_for_a_story(Rig *rig) {
    return RUN(rig, "ask", "--model", "tiny", "--max-tokens", "24", "Invent a story.");
}

TEST(ollama) {
    Rig *rig = open_rig("CHAPERONE_TEST_OLLAMA");
    if (!rig)
        return;
    Process *server = start_ollama(rig);
    assert_contains(listing(rig), "\"loaded\":false");

    // Its context is learnt by loading it, and the document is never left for Ollama to cut.
    Process *too_long = RUN(rig, "ask", "-f", "doc.txt", "Summarise.");
    assert_exit(too_long, 1);
    assert_contains(process_err(too_long), "8192");

    // At the model's own temperature of 0 it says the same twice, as it would not at 1.
    Process *first = ask_for_a_story(rig);
    Process *second = ask_for_a_story(rig);
    assert_true(strlen(process_out(first)) > 10);
    assert_string_equal(process_out(first), process_out(second));

    assert_exit(RUN(rig, "models", "unload", "tiny"), 0);
    RIG_WAIT(rig, strstr(listing(rig), "\"loaded\":false"));
    assert_exit(RUN(rig, "models", "load", "tiny"), 0);
    assert_contains(listing(rig), "\"context\":8192");
    Process *doctor = RUN(rig, "doctor");
    assert_exit(doctor, 0);
    assert_contains(process_out(doctor), "Ollama at");
    // Killed outright, Ollama would leave the process that runs the model behind.
    kill(process_pid(server), SIGTERM);
    process_status(server);
    rig_free(rig);
}

TEST(a_local_model) {
    Rig *rig = open_rig("PATH");
    if (!rig)
        return;
    Process *doctor = RUN(rig, "doctor", "--local", "--context", "1024", "--model",
                          getenv("CHAPERONE_TEST_MODEL"));
    assert_exit(doctor, 0);
    assert_contains(process_out(doctor), "ok     reply");
    assert_contains(process_out(doctor), "1024 tokens");
    Process *broken = RUN(rig, "ask", "--local", "--model", "./doc.txt", "hello");
    assert_exit(broken, 1);
    assert_contains(process_err(broken), "could not load");
    assert_int_equal(rig_heard(rig, "paths"), 0);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ollama), cmocka_unit_test(a_local_model)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
