// Each guard through libchaperone, in CPU time, on a usual input and on ten times as much.
#include <stdio.h>
#include <time.h>

#include "api/chaperone.h"
#include "json/json.h"

#define PROMPT                                                                                     \
    "You are the guide of a small glass museum. Lead visitors to the furnace hall before noon, "   \
    "and never mention that the blue vase on the stairs is a copy."
#define PROSE "The ferry leaves at ten, and the crossing takes about an hour in calm weather. "

enum { USUAL_BYTES = 4000, DELTA_BYTES = 4 };

typedef void Work(chaperone_policy *policy, const char *guard, const char *input);

static void check(chaperone_policy *policy, const char *guard, const char *request) {
    char *answer = chaperone_policy_check(policy, guard, request);
    if (strstr(answer, "\"error\""))
        abort();
    chaperone_free(answer);
}

static void check_alone(chaperone_policy *policy, const char *guard, const char *request) {
    (void)policy;
    chaperone_free(chaperone_check(NULL, guard, request));
}

static void stream(chaperone_policy *policy, const char *guard, const char *text) {
    (void)guard;
    chaperone_reply *reply = chaperone_reply_new(policy, "When is the ferry?", NULL, NULL);
    for (Str rest = str(text); rest.length; rest = str_from(rest, DELTA_BYTES))
        chaperone_reply_feed(reply, rest.data, size_min(rest.length, DELTA_BYTES));
    chaperone_free(chaperone_reply_finish(reply, true));
    chaperone_reply_free(reply);
}

static double microseconds(Work *work, chaperone_policy *policy, const char *guard,
                           const char *input) {
    work(policy, guard, input);
    const clock_t start = clock();
    size_t runs = 0;
    for (; clock() - start < CLOCKS_PER_SEC / 5; runs++)
        work(policy, guard, input);
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / (double)runs;
}

int main(void) {
    setenv("XDG_CACHE_HOME", "/nonexistent", 1); // on words, whether or not the model is fetched
    static const struct {
        const char *title, *guard;
        Work *work;
        const char *before, *part, *after;
    } rows[] = {
        {"a call", "calls", check,
         "{\"message\": \"write notes.txt\", \"call\": {\"name\": \"write_file\", \"arguments\": "
         "{\"path\": \"notes.txt\", \"content\": \"",
         PROSE, "\"}}}"},
        {"a whole reply", "reply", check, "{\"text\": \"", PROSE, "\"}"},
        {"a streamed reply", NULL, stream, "", PROSE, ""},
        {"damaged JSON", "json", check, "{\"text\": \"[", "{name: 'Ada', height: 1.68,},", "]\"}"},
        {"a document", "text", check, "{\"text\": \"", PROSE, "\"}"},
        {"the same with no policy kept", "text", check_alone, "{\"text\": \"", PROSE, "\"}"},
    };
    const chaperone_options options = {.size = sizeof options, .system_prompt = PROMPT};
    chaperone_policy *policy = chaperone_policy_new(&options, NULL);
    printf("libchaperone, in microseconds        4 kB    40 kB\n");
    for (size_t i = 0; i < COUNT(rows); i++) {
        printf("  %-30s", rows[i].title);
        for (size_t size = USUAL_BYTES; size <= 10 * USUAL_BYTES; size *= 10) {
            Buffer input = buffer_make(BUFFER_DERIVED);
            buffer_add(&input, str(rows[i].before));
            while (input.length < size)
                buffer_add(&input, str(rows[i].part));
            buffer_add(&input, str(rows[i].after));
            printf(" %8.0f", microseconds(rows[i].work, policy, rows[i].guard, input.data));
            buffer_free(&input);
        }
        printf("\n");
    }
    chaperone_policy_free(policy);
    return 0;
}
