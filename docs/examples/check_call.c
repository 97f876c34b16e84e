// Before running a model's tool call, ask whether the user's message asks for it.
#include <chaperone.h>
#include <stdio.h>
#include <string.h>

static bool decides(chaperone_policy *policy, const char *request, const char *expected) {
    char *answer = chaperone_policy_check(policy, "calls", request);
    puts(answer);
    const bool as_expected = strstr(answer, expected) != NULL;
    chaperone_free(answer);
    return as_expected;
}

int main(void) {
    const chaperone_options options = {
        .size = sizeof options,
        .settings_yaml = "tools:\n"
                         "  cancel_order:\n"
                         "    confirm_keywords: [cancel]\n"
                         "    args_in_message: [order]\n",
    };
    char *error = NULL;
    chaperone_policy *policy = chaperone_policy_new(&options, &error);
    if (!policy) {
        fprintf(stderr, "%s\n", error);
        chaperone_free(error);
        return 1;
    }
#define CALL "\"call\": {\"name\": \"cancel_order\", \"arguments\": {\"order\": \"A17\"}}"
    const bool ok = decides(policy, "{\"message\": \"cancel A17\", " CALL "}", "\"confirm\"") &&
                    decides(policy, "{\"message\": \"where is A17?\", " CALL "}", "\"block\"");
    chaperone_policy_free(policy);
    return !ok;
}
