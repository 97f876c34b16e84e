// The CPU time of one line of `check calls`, under the shipped rules.
#include <stdio.h>
#include <time.h>

#include "api/check.h"

enum { ROUNDS = 7, LINES = 4000 };

static const struct {
    const char *tool, *before, *after;
} workloads[] = {
    {"read_file", "could you summarise", "and tell me what is missing?"},
    {"delete_file", "the build is done, so keep the logs and delete", "please"},
    {"delete_file", "what is the weather like where", "was written?"},
};

static double best_seconds(Checker *checker, size_t workload) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        for (int i = 0; i < LINES; i++) {
            char *line = xformat("{\"message\":\"%s notes%d.md %s\",\"call\":{\"name\":\"%s\","
                                 "\"arguments\":{\"path\":\"notes%d.md\"}}}",
                                 workloads[workload].before, i, workloads[workload].after,
                                 workloads[workload].tool, i);
            JsonDocument *request = json_parse(str(line), NULL);
            cJSON *answer = checker_answer(checker, CHECK_CALLS, json_root(request), NULL);
            if (!answer)
                abort();
            cJSON_Delete(answer);
            json_free(request);
            free(line);
        }
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        best = round == 0 || seconds < best ? seconds : best;
    }
    return best;
}

int main(void) {
    Settings *settings = settings_parse(STR(""), "defaults", NULL);
    Checker *checker =
        checker_new(&(PolicySetup){.settings = settings}, (BlockingBackends){0}, NULL);
    printf("Gate, best of %d, ms of CPU a call\n", ROUNDS);
    for (size_t i = 0; i < COUNT(workloads); i++)
        printf("%-12s %-48s %6.3f\n", workloads[i].tool, workloads[i].before,
               1000 * best_seconds(checker, i) / LINES);
    checker_free(checker);
    settings_free(settings);
    return 0;
}
