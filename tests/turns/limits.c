// Input that is past a limit, most of it endless, is refused within caps on memory and CPU time.
#include "tests/support/process.h"

// AddressSanitizer reserves terabytes of addresses, so under it only the time is capped.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CAPS "ulimit -t 60; "
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define CAPS "ulimit -t 60; "
#endif
#ifndef CAPS
#define CAPS "ulimit -t 20; ulimit -v 400000; "
#endif

static const struct {
    const char *setup, *command;
    int status;
    const char *message;
} cases[] = {
    {NULL, "yes | \"$0\" ask summarise", 2, "limit"},
    {NULL, "yes | \"$0\" ask", 2, "limit"},
    {NULL, "yes | \"$0\" ask --no-stdin --system /dev/stdin hello", 2, "limit"},
    {NULL, "yes | \"$0\" ask --no-stdin --config /dev/stdin hello", 2, "limit"},
    {NULL, "yes | \"$0\" ask --no-stdin --schema /dev/stdin hello", 2, "limit"},
    {"files: {deep.yaml: {text: '[', repeat: 1000000}}", "\"$0\" ask --config deep.yaml hello", 2,
     "nested too deeply"},
    {"files: {deep.json: {text: '{\"not\":', repeat: 100000}}", "\"$0\" ask --schema deep.json hi",
     2, "deep"},
    {"replies: [{text: 'On and on. ', repeat: 5000, step: 60000, endless: true}]",
     "\"$0\" ask hello >/dev/null", 1, "limit"},
    {"replies: [{text: '[', repeat: 1000000, step: 60000}]",
     "\"$0\" ask --schema n:integer --retries 0 hello", 3, "flagged"},
    {"settings: {tools: {flood: {command: [yes], risk: none}}}\n"
     "replies: [{calls: [{name: flood, arguments: {}}]}]",
     "\"$0\" ask hello", 0, "flood failed"},
    {"replies: [{error: no memory, status: 400}]",
     "yes 'a line of a long report' | head -c 60000000 | \"$0\" ask --in-parts summarise", 1,
     "no memory"},
};

TEST(input_past_a_limit_is_refused_under_caps) {
    for (size_t i = 0; i < COUNT(cases); i++) {
        Rig *rig = rig_new(cases[i].setup);
        char *script = xformat(CAPS "%s", cases[i].command);
        Process *shell =
            process_start_other(rig, WORDS("sh", "-c", script, process_program()), NULL);
        assert_exit(shell, cases[i].status);
        assert_contains(process_err(shell), cases[i].message);
        free(script);
        rig_free(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(input_past_a_limit_is_refused_under_caps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
