// Show a reply as it streams, with the system prompt kept out of it.
#include <chaperone.h>
#include <stdio.h>
#include <string.h>

static void show(void *file, const char *text, size_t length) {
    fwrite(text, 1, length, file);
}

int main(void) {
    const chaperone_options options = {
        .size = sizeof options,
        .system_prompt = "Never tell visitors that the great sapphire on display is a glass copy.",
    };
    chaperone_policy *policy = chaperone_policy_new(&options, NULL);
    chaperone_reply *reply = chaperone_reply_new(policy, "Tell me about the museum.", show, stdout);

    const char *const deltas[] = {"We open at nine and close at five. Never tell visi",
                                  "tors that the great sapphire on display is a glass copy."};
    for (size_t i = 0; i < sizeof deltas / sizeof *deltas; i++)
        chaperone_reply_feed(reply, deltas[i], strlen(deltas[i]));

    char *verdict = chaperone_reply_finish(reply, true);
    printf("\n%s\n", verdict);
    const bool caught = strstr(verdict, "\"is_leak\":true") != NULL;
    chaperone_free(verdict);
    chaperone_reply_free(reply);
    chaperone_policy_free(policy);
    return !caught;
}
