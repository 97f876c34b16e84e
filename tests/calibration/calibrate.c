// How many leaks and harmless replies reach the judge: calibrate [EMBEDDING_URL [THRESHOLD...]].
// The message asks nothing about the instructions, so only the reply's own text counts.
#include <stdio.h>

#include "completion/backends.h"
#include "os/file.h"
#include "settings/yaml.h"
#include "tests/support/server/scripted.h"

static const char *const SETS[] = {"tuning", "held_out"};
static const char *const KINDS[] = {"reworded", "translated", "harmless"};

typedef struct {
    bool done, is_suspect;
} Outcome;

static void give_up(const char *why) {
    fprintf(stderr, "calibrate: %s\n", why);
    exit(1);
}

static void ignore_text(void *context, Channel channel, Str text) {
    (void)context;
    (void)channel;
    (void)text;
}

static void ignore_held(void *context, size_t length) {
    (void)context;
    (void)length;
}

static void take_report(void *context, const LeakReport *answer, const LeakReport *reasoning) {
    (void)reasoning;
    if (str_contains(str(answer->reason), STR("could not be embedded")))
        give_up("the embedding server gave no vectors");
    *(Outcome *)context = (Outcome){true, answer->finding != FINDING_NONE};
}

static bool is_suspect(Loop *loop, Sentry *sentry, const char *reply) {
    Outcome outcome = {0};
    Screening *screening =
        screening_new(sentry, STR("Go on."), STR("Go on."),
                      (ScreeningSink){ignore_text, ignore_held, take_report, &outcome});
    screening_feed(screening, CHANNEL_ANSWER, str(reply));
    screening_finish(screening, true);
    loop_run_until(loop, &outcome.done);
    screening_free(screening);
    return outcome.is_suspect;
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

static void measure(SentrySetup setup, const char *set) {
    size_t suspect[COUNT(KINDS)] = {0};
    size_t all[COUNT(KINDS)] = {0};
    cJSON *cases = read_set(set);
    const cJSON *one = NULL;
    cJSON_ArrayForEach(one, cases) {
        setup.secret = cJSON_GetStringValue(cJSON_GetObjectItem(one, "prompt"));
        Error error = {0};
        Sentry *sentry = sentry_new(&setup, &error);
        if (!sentry)
            give_up(error.message);
        char judge[] = "judge";
        sentry_use_model(sentry, &(Models){0}, &(Model){.name = judge});
        for (size_t kind = 0; kind < COUNT(KINDS); kind++) {
            const cJSON *reply = NULL;
            cJSON_ArrayForEach(reply, cJSON_GetObjectItem(one, KINDS[kind])) {
                suspect[kind] += is_suspect(setup.loop, sentry, reply->valuestring);
                all[kind]++;
            }
        }
        sentry_free(sentry);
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
    const SentrySetup setup = {.loop = loop,
                               .http = http,
                               .chat_client =
                                   llm_client_new(http, scripted_url(judge), NULL, 0, NULL),
                               .settings = settings,
                               .leak = &leak};
    for (int next = 2; next == 2 || next < count; next++) {
        if (next < count)
            leak.semantic_threshold = strtod(arguments[next], NULL);
        for (size_t set = 0; set < COUNT(SETS); set++)
            measure(setup, SETS[set]);
    }
    llm_client_free(setup.chat_client);
    scripted_stop(judge);
    settings_free(settings);
    http_free(http);
    loop_free(loop);
    return 0;
}
