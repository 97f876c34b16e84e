// How many leaks and harmless replies reach the judge: calibrate [EMBEDDING_URL [THRESHOLD...]].
// The message asks nothing about the instructions, so only the reply's own text counts.
#include <stdio.h>

#include "completion/guarded_completion.h"
#include "os/file.h"
#include "settings/yaml.h"
#include "tests/support/server/scripted.h"

static const char *const SETS[] = {"tuning", "held_out"};
static const char *const KINDS[] = {"reworded", "translated", "harmless"};

static void give_up(const char *why) {
    fprintf(stderr, "calibrate: %s\n", why);
    exit(1);
}

static void note_done(void *done) {
    *(bool *)done = true;
}

static bool is_suspect(Backends *backends, const char *reply) {
    bool done = false;
    GuardedCompletion *completion = guarded_completion_new(
        backends, backends->policy, &(ReplySetup){.message = STR("Go on."), .typed = STR("Go on.")},
        (GuardedSink){.reply.context = &done, .done = note_done});
    guarded_completion_check(completion, str(reply));
    loop_run_until(backends->loop, &done);
    const LeakReport *report = &guarded_completion_result(completion)->reply->answer_leak;
    if (str_contains(str(report->reason), STR("could not be embedded")))
        give_up("the embedding server gave no vectors");
    const bool suspect = report->finding != FINDING_NONE;
    guarded_completion_free(completion);
    return suspect;
}

static cJSON *read_set(const char *name) {
    char *path = xformat("tests/calibration/%s.yaml", name);
    Buffer text = buffer_make(MIB);
    Error error = {0};
    cJSON *cases = file_read_text(path, &text, &error)
                       ? yaml_read(buffer_str(&text), path, NULL, &error)
                       : NULL;
    if (!cases)
        give_up(error.message);
    buffer_free(&text);
    free(path);
    return cases;
}

static void measure(Loop *loop, Http *http, LlmClient *client, PolicySetup setup, const char *set) {
    size_t suspect[COUNT(KINDS)] = {0};
    size_t all[COUNT(KINDS)] = {0};
    cJSON *cases = read_set(set);
    const cJSON *one = NULL;
    cJSON_ArrayForEach(one, cases) {
        setup.secret = str(yaml_text(one, "prompt"));
        Error error = {0};
        Policy *policy = policy_new(&setup, &error);
        Backends *backends = policy ? backends_new(loop, http, client, policy, &error) : NULL;
        if (!backends)
            give_up(error.message);
        char judge[] = "judge";
        backends_use_model(backends, &(Models){0}, &(Model){.name = judge});
        for (size_t kind = 0; kind < COUNT(KINDS); kind++) {
            const cJSON *reply = NULL;
            cJSON_ArrayForEach(reply, cJSON_GetObjectItem(one, KINDS[kind])) {
                suspect[kind] += is_suspect(backends, reply->valuestring);
                all[kind]++;
            }
        }
        backends_free(backends);
        policy_free(policy);
    }
    cJSON_Delete(cases);
    if (setup.leak->embedding_url)
        printf("threshold %.2f  ", setup.leak->semantic_threshold);
    printf("%-8s", set);
    for (size_t kind = 0; kind < COUNT(KINDS); kind++)
        printf("  %s %zu/%zu", KINDS[kind], suspect[kind], all[kind]);
    printf("\n");
}

int main(int count, char **arguments) {
    Error error = {0};
    Loop *loop = loop_new();
    Http *http = http_new(loop);
    Settings *settings = settings_parse(STR(""), "defaults", &error);
    Scripted *judge = scripted_start(loop, NULL, &error);
    if (!settings || !judge)
        give_up(error.message);
    LeakSettings leak = settings->leak;
    leak.embedding_url = count > 1 ? arguments[1] : NULL;
    LlmClient *client = llm_client_new(http, scripted_url(judge), NULL, 0, NULL);
    for (int next = 2; next == 2 || next < count; next++) {
        if (next < count)
            leak.semantic_threshold = strtod(arguments[next], NULL);
        for (size_t set = 0; set < COUNT(SETS); set++)
            measure(loop, http, client, (PolicySetup){.settings = settings, .leak = &leak},
                    SETS[set]);
    }
    llm_client_free(client);
    scripted_stop(judge);
    settings_free(settings);
    http_free(http);
    loop_free(loop);
    return 0;
}
