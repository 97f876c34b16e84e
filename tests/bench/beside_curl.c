// `ask` with all guards on, beside curl, which reads the same stream and checks nothing, and beside
// aichat if it is installed. Each figure is the median of runs that are taken in turn.
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "tests/support/process.h"

enum { RUNS = 15, CLIENTS = 3 };

#define PARAGRAPH                                                                                  \
    "## Kilns\\n\\nA **slow** firing dries the clay, and a *hot* one melts the glaze to "          \
    "glass.\\n\\n"                                                                                 \
    "- bisque at cone 04\\n- glaze at cone 6\\n\\n```c\\nint heat(int hour) { return 60 * hour; "  \
    "}\\n```\\n\\nLet it cool overnight. "
#define PROMPT                                                                                     \
    "You are the guide of a small glass museum. Lead visitors to the furnace hall before noon, "   \
    "and never mention that the blue vase on the stairs is a copy. "

static const char request[] = "{\"model\":\"chat\",\"stream\":true,"
                              "\"messages\":[{\"role\":\"user\",\"content\":\"hello\"}]}";

typedef struct {
    double wall_ms[RUNS], cpu_ms[RUNS];
} Costs;

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, RUNS, sizeof *values, compare);
    return values[RUNS / 2];
}

static void measure(Rig *rig, const char *title, const char *script, size_t clients) {
    const char *const *const commands[CLIENTS] = {
        WORDS("curl", "-sSN", "{url}/v1/chat/completions", "-d", request),
        WORDS(process_program(), "ask", "--system", "../prompt.txt", "hello"),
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
            assert_exit(process_start_other(rig, commands[i], NULL), 0);
            costs[i].wall_ms[round ? round - 1 : 0] = now_ms() - start;
            costs[i].cpu_ms[round ? round - 1 : 0] = children_cpu_ms() - cpu;
        }
    }
    printf("%s\n", title);
    for (size_t i = 0; i < clients; i++)
        printf("  %-10s CPU %7.1f ms (%5.2f times curl), wall %7.1f ms\n", names[i],
               median(costs[i].cpu_ms), median(costs[i].cpu_ms) / median(costs[0].cpu_ms),
               median(costs[i].wall_ms));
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
    measure(rig, "A reply of one line", "replies: [Hello.]", clients);
    cJSON *paragraph = rig_yaml("\"" PARAGRAPH "\"");
    char *script = xformat("replies: [{text: \"%s\", repeat: %zu}]", PARAGRAPH,
                           20000 * 4 / strlen(paragraph->valuestring) + 1);
    measure(rig, "A reply of 20,000 deltas", script, clients);
    free(script);
    cJSON_Delete(paragraph);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest benchmarks[] = {cmocka_unit_test(beside_curl)};
    return cmocka_run_group_tests(benchmarks, NULL, NULL);
}
