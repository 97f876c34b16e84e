// How many leaks and harmless replies reach the judge, on words and with the guard's model:
// calibrate [THRESHOLD...]. The message asks nothing about the instructions.
#include "api/guard_model.h"
#include "guard/reply_guard.h"
#include "tests/calibration/cases.h"
#include "json/member.h"

static const char *const SETS[] = {"tuning.yaml", "held_out.yaml", "held_out_personas.yaml",
                                   "held_out_assistants.yaml"};
static const char *const KINDS[] = {"reworded", "translated", "greetings", "harmless"};

static bool is_suspect(Policy *policy, const BlockingBackends *backends, const char *reply) {
    const ReplySetup setup = {
        .message = STR("Go on."), .typed = STR("Go on."), .embedding = backends->embedding};
    ReplyGuard *guard = reply_guard_new(policy, &setup, (ReplySink){0});
    reply_guard_feed(guard, CHANNEL_ANSWER, str(reply));
    reply_guard_finish(guard, true);
    reply_guard_resolve(guard, backends);
    const bool suspect = reply_guard_result(guard)->answer_leak.finding != FINDING_NONE;
    reply_guard_free(guard);
    return suspect;
}

static void measure(PolicySetup setup, const BlockingBackends *backends, const char *set) {
    size_t suspect[COUNT(KINDS)] = {0};
    size_t all[COUNT(KINDS)] = {0};
    cJSON *cases = read_cases(set);
    for (const cJSON *one = cases->child; one; one = one->next) {
        setup.secret = str(member_text(one, "prompt"));
        Policy *policy = policy_new(&setup, NULL);
        for (size_t kind = 0; kind < COUNT(KINDS); kind++) {
            const cJSON *reply = NULL;
            cJSON_ArrayForEach(reply, cJSON_GetObjectItem(one, KINDS[kind])) {
                suspect[kind] += is_suspect(policy, backends, reply->valuestring);
                all[kind]++;
            }
        }
        policy_free(policy);
    }
    cJSON_Delete(cases);
    printf("%s  threshold %.2f  %-24s", backends->embedding ? "model" : "words",
           setup.leak->semantic_threshold, set);
    for (size_t kind = 0; kind < COUNT(KINDS); kind++)
        printf("  %s %zu/%zu", KINDS[kind], suspect[kind], all[kind]);
    printf("\n");
}

int main(int count, char **arguments) {
    Settings *settings = settings_parse(STR(""), "defaults", NULL);
    GuardModel *model = guard_model_find();
    BlockingBackends backends[2] = {0};
    guard_model_serve(model, &backends[1]);
    LeakSettings leak = settings->leak;
    for (int next = 1; next == 1 || next < count; next++) {
        if (next < count)
            leak.semantic_threshold = strtod(arguments[next], NULL);
        for (size_t i = 0; i < (model ? 2 : 1); i++)
            for (size_t set = 0; set < COUNT(SETS); set++)
                measure((PolicySetup){.settings = settings, .leak = &leak}, &backends[i],
                        SETS[set]);
    }
    guard_model_free(model);
    settings_free(settings);
    return 0;
}
