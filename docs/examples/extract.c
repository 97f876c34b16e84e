// Get a value that fits a schema from a model that is wrong at first.
#include <chaperone.h>
#include <stdio.h>
#include <string.h>

// A real one would add "model" to the request, and post it to /v1/chat/completions.
static int model(void *user, const char *request_json, chaperone_text_fn *write, void *out) {
    (void)user;
    const char *reply = strstr(request_json, "not valid") ? "Sure! {'name': 'Ada', 'age': 36,}"
                                                          : "{\"name\": \"Ada\", \"age\": \"old\"}";
    write(out, reply, strlen(reply));
    return 0;
}

int main(void) {
    const chaperone_options options = {.size = sizeof options, .model = model};
    chaperone_policy *policy = chaperone_policy_new(&options, NULL);
    char *error = NULL;
    char *result = chaperone_extract(policy, "Ada is 36.",
                                     "{\"name\": \"string\", \"age\": \"integer\"}", &error);
    puts(result ? result : error);
    const bool repaired = result && strstr(result, "\"value\":{\"name\":\"Ada\",\"age\":36}");
    chaperone_free(result);
    chaperone_free(error);
    chaperone_policy_free(policy);
    return !repaired;
}
