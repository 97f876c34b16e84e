// --local, with a script in place of llama-server, and how a model and a server are chosen.
#include <signal.h>

#include "llm/target.h"
#include "local/gguf.h"
#include "os/wsl.h"
#include "tests/support/process.h"
#include "tests/support/tool_rig.h"

#define SERVER                                                                                     \
    "server: llama\nmodels: [{name: m}]\npages: {/health: ok}\n"                                   \
    "env: {PATH: '{root}/tests/support:/usr/bin:/bin', HF_ENDPOINT: '{url}'}\n"

static int server_pid(const Rig *rig) {
    char *path = rig_path(rig, "../pid");
    const int pid = await_number(rig->loop, path);
    free(path);
    return pid;
}

TEST(the_server_gets_a_token_and_ends_with_the_command) {
    Rig *rig = rig_new(SERVER "files: {m.gguf: weights}");
    Process *ask =
        RUN(rig, "ask", "--local", "--model", "m.gguf", "--context", "512", "--no-tools", "hi");
    assert_exit(ask, 0);
    assert_string_equal(process_out(ask), "Done.\n");
    char *arguments = rig_read(rig, "../arguments");
    char *token = rig_read(rig, "../token");
    assert_contains(arguments, "--host 127.0.0.1 --port 0 --ctx-size 512");
    assert_int_equal(strlen(token), strlen("Bearer ") + 48);
    assert_lacks(arguments, token + strlen("Bearer "));
    assert_string_equal(scripted_heard(rig->server, "tokens")->child->prev->valuestring, token);
    assert_ends(server_pid(rig));
    free(token);
    free(arguments);
    rig_free(rig);
}

TEST(the_server_ends_after_kill_9) {
    Rig *rig =
        rig_new(SERVER "files: {m.gguf: weights}\nreplies: [{text: Wait a bit, hold: true}]");
    Process *ask = process_start(rig, WORDS("ask", "--local", "--model", "m.gguf", "hi"), NULL);
    process_wait_for(ask, "Wait");
    kill(process_pid(ask), SIGKILL);
    assert_int_equal(process_status(ask), 128 + SIGKILL);
    assert_ends(server_pid(rig));
    rig_free(rig);
}

TEST(each_failure_names_its_cause) {
    static const char *const cases[][3] = {
        {SERVER "files: {m.gguf: broken}", "m.gguf", "saying: error loading model: invalid magic"},
        {SERVER, "m.gguf", "there is no file m.gguf"},
        {SERVER, "plain", "is not a GGUF file"},
        {"env: {PATH: '{home}'}\nfiles: {m.gguf: weights}", "m.gguf", "brew install llama.cpp"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Rig *rig = rig_new(cases[i][0]);
        Process *ask = RUN(rig, "ask", "--local", "--model", cases[i][1], "hi");
        assert_exit(ask, 1);
        assert_contains(process_err(ask), cases[i][2]);
        assert_int_equal(rig_heard(rig, "paths"), 0);
        rig_free(rig);
    }
}

TEST(serve_does_not_listen_without_its_model) {
    Rig *rig = rig_new(SERVER "files: {m.gguf: broken}");
    Process *serve = RUN(rig, "serve", "--listen", "127.0.0.1:0", "--local", "--model", "m.gguf");
    assert_exit(serve, 1);
    assert_contains(process_err(serve), "invalid magic");
    assert_lacks(process_err(serve), "listening");
    rig_free(rig);
}

TEST(the_last_download_runs_with_its_projector) {
    Rig *rig = rig_new(SERVER "files: {../.cache/chaperone/models/o/r/m.gguf: weights,\n"
                              "  ../.cache/chaperone/models/o/r/mmproj-F16.gguf: eyes}");
    assert_exit(RUN(rig, "ask", "--local", "hi"), 0);
    char *arguments = rig_read(rig, "../arguments");
    assert_contains(arguments, "o/r/m.gguf --mmproj ");
    free(arguments);
    rig_free(rig);
}

TEST(the_files_of_a_model) {
    static const char *const cases[][3] = {
        {"a-Q8_0.gguf a-UD-Q4_K_M.gguf a-Q4_K_M.gguf README.md", NULL, "a-Q4_K_M.gguf"},
        {"a-IQ4_0.gguf a.q4_0.gguf", "Q4_0", "a.q4_0.gguf"},
        {"a-BF16.gguf", "F16", ""},
        {"only.gguf", NULL, "only.gguf"},
        {"model.safetensors", NULL, ""},
        {"mmproj-F32.gguf mmproj-F16.gguf a-F16.gguf", "f16", "mmproj-F16.gguf a-F16.gguf"},
        {"q/a-Q8_0-00001-of-00002.gguf q/a-Q8_0-00002-of-00002.gguf b-Q2_K.gguf", "Q8_0",
         "q/a-Q8_0-00002-of-00002.gguf q/a-Q8_0-00001-of-00002.gguf"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Strings all = {0};
        Strings chosen = {0};
        Str rest = str(cases[i][0]);
        for (Str name; str_split(&rest, ' ', &name);)
            strings_add(&all, name);
        assert_int_equal(gguf_choose(&all, cases[i][1], &chosen, NULL), *cases[i][2] != '\0');
        char *joined = strings_join(&chosen, " ");
        assert_string_equal(joined, cases[i][2]);
        free(joined);
        strings_free(&all);
        strings_free(&chosen);
    }
}

TEST(the_default_model_suits_the_memory) {
    const uint64_t gib = UINT64_C(1) << 30;
    assert_contains(gguf_default_for(4 * gib)->repository, "1.7B");
    assert_contains(gguf_default_for(8 * gib)->repository, "4B");
    assert_contains(gguf_default_for(24 * gib)->repository, "4B");
    assert_contains(gguf_default_for(64 * gib)->repository, "30B");
}

static void expect_usual_url(const char *yaml, const char *wanted) {
    Settings *settings = settings_parse(str(yaml), "own.yaml", NULL);
    char *url = target_usual_url(settings);
    assert_string_equal(url, wanted);
    free(url);
    settings_free(settings);
}

RIG_TEST(lm_studio_names_its_port) {
    (void)rig;
    static const char file[] = "../.lmstudio/.internal/http-server-config.json";
    put_bytes(file, STR("\xEF\xBB\xBF{\r\n\"port\": 4321}\r\n"));
    expect_usual_url("{}", "http://127.0.0.1:4321");
    expect_usual_url("server: {url: box.example}", "box.example");
    put_bytes(file, STR("{\"port\": \"@other.example\"}"));
    expect_usual_url("{}", "http://127.0.0.1:1234");
}

TEST(windows_is_the_default_gateway) {
    char *gateway = wsl_read_gateway(STR("Iface\tDestination\tGateway\tFlags\n"
                                         "eth0\t000200C0\t00000000\t0001\n"
                                         "eth0\t00000000\t010200C0\t0003\n"));
    assert_string_equal(gateway, "192.0.2.1");
    free(gateway);
    assert_null(wsl_read_gateway(STR("Iface\tDestination\n")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_server_gets_a_token_and_ends_with_the_command),
        cmocka_unit_test(the_server_ends_after_kill_9),
        cmocka_unit_test(each_failure_names_its_cause),
        cmocka_unit_test(serve_does_not_listen_without_its_model),
        cmocka_unit_test(the_last_download_runs_with_its_projector),
        cmocka_unit_test(the_files_of_a_model),
        cmocka_unit_test(the_default_model_suits_the_memory),
        rig_test(lm_studio_names_its_port),
        cmocka_unit_test(windows_is_the_default_gateway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
