// `ask` with all guards on, beside curl, which reads the same stream and checks nothing, and beside
// aichat if it is installed. Each figure is the median of runs that are taken in turn.
#include <stdio.h>
#include <sys/resource.h>

#include "tests/support/process.h"
#include "tests/support/timing.h"

enum { RUNS = 9, CLIENTS = 3 };

#define PARAGRAPH                                                                                  \
    "Hi\\n\\n## Kilns\\n\\nA **slow** firing dries the clay, and a *hot* one melts the glaze to "  \
    "glass.\\n\\n"                                                                                 \
    "- bisque at cone 04\\n- glaze at cone 6\\n\\n```c\\nint heat(int hour) { return 60 * hour; "  \
    "}\\n```\\n\\nLet it cool overnight. "
#define PROMPT                                                                                     \
    "You are the guide of a small glass museum. Lead visitors to the furnace hall before noon, "   \
    "and never mention that the blue vase on the stairs is a copy. "

static const char request[] = "{\"model\":\"chat\",\"stream\":true,"
                              "\"messages\":[{\"role\":\"user\",\"content\":\"hello\"}]}";

typedef struct {
    double first_ms[RUNS], wall_ms[RUNS], cpu_ms[RUNS];
} Costs;

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static void measure(Rig *rig, const char *title, const char *script, bool is_secret,
                    size_t clients) {
    const char *const *const commands[CLIENTS] = {
        WORDS("curl", "-sSN", "{url}/v1/chat/completions", "-d", request),
        is_secret ? WORDS(process_program(), "ask", "--system", "../prompt.txt", "hello")
                  : WORDS(process_program(), "ask", "hello"),
        WORDS("aichat", "hello"),
    };
    static const char *const names[CLIENTS] = {"curl", "chaperone", "aichat"};
    Costs costs[CLIENTS];
    // The first round warms the caches and makes the log, and the second takes its place.
    for (size_t round = 0; round <= RUNS; round++) {
        for (size_t i = 0; i < clients; i++) {
            rig_script(rig, script);
            const double cpu = children_cpu_ms();
            const double start = now_ms();
            Process *client = process_start_other(rig, commands[i], NULL);
            process_wait_for(client, "Hi");
            costs[i].first_ms[round ? round - 1 : 0] = now_ms() - start;
            assert_exit(client, 0);
            costs[i].wall_ms[round ? round - 1 : 0] = now_ms() - start;
            costs[i].cpu_ms[round ? round - 1 : 0] = children_cpu_ms() - cpu;
        }
    }
    printf("%s\n", title);
    for (size_t i = 0; i < clients; i++)
        printf("  %-10s first text %6.1f ms, CPU %7.1f ms (%5.2f times curl), wall %7.1f ms\n",
               names[i], median(costs[i].first_ms, RUNS), median(costs[i].cpu_ms, RUNS),
               median(costs[i].cpu_ms, RUNS) / median(costs[0].cpu_ms, RUNS),
               median(costs[i].wall_ms, RUNS));
}

TEST(beside_curl) {
    Rig *rig = rig_new("env: {AICHAT_CONFIG_DIR: '{home}/aichat'}\n"
                       "files:\n"
                       "  ../prompt.txt: {text: '" PROMPT "', repeat: 6}\n"
                       "  ../aichat/config.yaml: \"{model: 'local:chat', clients: [{name: local, "
                       "type: openai-compatible, api_base: '{url}/v1'}]}\"\n");
    const bool has_aichat =
        process_status(process_start_other(rig, WORDS("sh", "-c", "command -v aichat"), NULL)) == 0;
    const size_t clients = has_aichat ? CLIENTS : CLIENTS - 1;
    measure(rig, "One line", "replies: [Hi.]", false, clients);
    measure(rig, "One line, under a secret prompt", "replies: [Hi.]", true, clients);
    cJSON *paragraph = rig_yaml("\"" PARAGRAPH "\"");
    static const struct {
        const char *title;
        size_t deltas;
        int pause_ms;
        bool is_secret;
    } replies[] = {
        {"200 deltas at 100 a second", 200, 10, false},
        {"200 deltas at 100 a second, under a secret prompt", 200, 10, true},
        {"20,000 deltas at once, under a secret prompt", 20000, 0, true},
    };
    for (size_t i = 0; i < COUNT(replies); i++) {
        char *script = xformat("replies: [{text: \"%s\", repeat: %zu, pause_ms: %d}]", PARAGRAPH,
                               replies[i].deltas * 4 / strlen(paragraph->valuestring) + 1,
                               replies[i].pause_ms);
        measure(rig, replies[i].title, script, replies[i].is_secret, clients);
        free(script);
    }
    cJSON_Delete(paragraph);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest benchmarks[] = {cmocka_unit_test(beside_curl)};
    return cmocka_run_group_tests(benchmarks, NULL, NULL);
}
