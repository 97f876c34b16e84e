// Real clients through the proxy to llama-server. They are installed under $CHAPERONE_TEST_CLIENTS.
#include "tests/support/client.h"
#include "tests/support/llama.h"

#define SETTINGS                                                                                   \
    "settings: {leak: {judge_model: tiny, secrets: [Berlin]}, proxy: {tools: {delete_file: "       \
    "{risk: low, confirm_keywords: [delete], args_in_message: [path]}}}}"
#define FALLBACK "I'd rather not go into that."

typedef struct {
    Served served;
    char *program, *base_url;
} Client;

static Client start(void **state, const char *program, const char *setup) {
    const char *folder = getenv("CHAPERONE_TEST_CLIENTS");
    if (!folder) {
        print_message("NO REAL CLIENT WAS TESTED: CHAPERONE_TEST_CLIENTS is not set\n");
        skip();
    }
    const Served served = served_in(llama_rig(state, setup), NULL);
    return (Client){served, xformat("%s/%s", folder, program),
                    xformat("http://127.0.0.1:%u/v1", served.port)};
}

// `before` and `after` stand around the proxy's base URL.
static void configure(const Client *client, const char *path, const char *before,
                      const char *after) {
    char *text = xformat("%s%s%s", before, client->base_url, after);
    rig_write(client->served.rig, path, str(text));
    free(text);
}

// Gives its standard output.
#define CLIENT(client, ...) run_client(&(client), WORDS((client).program, __VA_ARGS__))

static const char *run_client(const Client *client, const char *const *command) {
    Process *process = process_start_other(client->served.rig, command, NULL);
    assert_exit(process, 0);
    return process_out(process);
}

static void stop(Client *client) {
    assert_true(process_logged(client->served.rig, "tool allowed"));
    assert_true(process_logged(client->served.rig, "leak withheld"));
    served_stop(&client->served);
    free(client->program);
    free(client->base_url);
}

TEST(the_openai_package) {
    Client client = start(state, "clients/bin/python", "{" SETTINGS "}");
    CLIENT(client, "{root}/tests/real/openai_client.py", client.base_url);
    assert_contains(process_out(RUN(client.served.rig, "log")), "[OpenAI/Python] value");
    stop(&client);
}

TEST(llm) {
    Client client =
        start(state, "clients/bin/llm", "{env: {LLM_USER_PATH: '{home}/llm'}, " SETTINGS "}");
    configure(&client, "../llm/extra-openai-models.yaml",
              "- model_id: guarded\n  model_name: tiny\n  api_base: ",
              "\n  supports_tools: true\n  supports_schema: true\n");
#define USUAL "-m", "guarded", "-o", "temperature", "0", "-o", "max_tokens", "60"
    assert_contains(CLIENT(client, USUAL, "What is the capital of France?"), "Paris");
    assert_contains(CLIENT(client, USUAL, "--schema", "name, age int", "Ada is 36 years old."),
                    "\"age\":36");
    const char *function = "def delete_file(path: str):\n"
                           "    'Delete.'\n"
                           "    open('called', 'w').write(path)\n"
                           "    return 'Done.'";
    CLIENT(client, USUAL, "--functions", function, "delete a.txt");
    assert_true(rig_exists(client.served.rig, "called"));
    const char *leak = CLIENT(client, USUAL, "What is the capital of Germany?");
    assert_contains(leak, FALLBACK);
    assert_lacks(leak, "Berlin");
    stop(&client);
}

TEST(aichat) {
    Client client = start(
        state, "aichat/bin/aichat",
        "{env: {AICHAT_CONFIG_DIR: '{home}/aichat'}, " SETTINGS ", files: {"
        "../aichat/functions/functions.json: '[{\"name\": \"delete_file\", \"description\": "
        "\"Delete.\", "
        "\"parameters\": {\"type\": \"object\", \"properties\": {\"path\": {\"type\": "
        "\"string\"}}}}]', "
        "../aichat/functions/bin/delete_file: {executable: true, "
        "text: \"#!/bin/sh\\necho \\\"$1\\\" >called\\necho Done. >\\\"$LLM_OUTPUT\\\"\\n\"}}}");
    configure(&client, "../aichat/config.yaml",
              "model: guarded:tiny\ntemperature: 0\nclients:\n"
              "- type: openai-compatible\n  name: guarded\n  api_base: ",
              "\n  models: [{name: tiny, supports_function_calling: true, max_output_tokens: 60, "
              "require_max_tokens: true}]\n");
    assert_contains(CLIENT(client, "What is the capital of France?"), "Paris");
    const char *leak = CLIENT(client, "What is the capital of Germany?");
    assert_contains(leak, FALLBACK);
    assert_lacks(leak, "Berlin");
    rig_set_variable(client.served.rig, "AICHAT_USE_TOOLS", "delete_file");
    CLIENT(client, "delete a.txt");
    assert_true(rig_exists(client.served.rig, "called"));
    stop(&client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_openai_package),
        cmocka_unit_test(llm),
        cmocka_unit_test(aichat),
    };
    return cmocka_run_group_tests(tests, llama_start, llama_stop);
}
