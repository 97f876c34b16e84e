#include "serve/access.h"
#include "tests/support/test.h"

#define TOKEN "0123456789abcdef"

TEST(listens_elsewhere_only_with_a_token) {
    static const char *const cases[][3] = {
        {"127.0.0.1:8700", NULL, NULL},         {"[::1]:0", "", NULL},
        {"localhost:80", NULL, NULL},           {"0.0.0.0:8700", TOKEN, NULL},
        {"0.0.0.0:8700", "", "set a token"},    {"[::]:8700", NULL, "set a token"},
        {"0.0.0.0:8700", "short", "at least"},  {"8700", NULL, "HOST:PORT"},
        {":8700", NULL, "HOST:PORT"},           {"::1", NULL, "HOST:PORT"},
        {"localhost:65536", NULL, "HOST:PORT"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        ServeAccess access;
        assert_int_equal(serve_access_read(cases[i][0], cases[i][1], &access, &error),
                         !cases[i][2]);
        if (cases[i][2])
            assert_contains(error.message, cases[i][2]);
        error_clear(&error);
        free(access.host);
    }
}

TEST(answers_only_its_own_callers) {
    static const ServeAccess local = {.is_loopback = true};
    static const ServeAccess remote = {.token = TOKEN};
    static const struct {
        const ServeAccess *access;
        const char *host, *origin, *authorization;
        unsigned status;
    } cases[] = {
        {&local, "127.0.0.1:8700", NULL, NULL, 0},
        {&local, "[::1]:8700", NULL, NULL, 0},
        {&local, "[::1]", NULL, NULL, 0},
        {&local, NULL, NULL, NULL, 403},
        {&local, "127.0.0.1.example.com:8700", NULL, NULL, 403},
        {&local, "localhost", "http://localhost", NULL, 403},
        {&local, "localhost", "", NULL, 403},
        {&remote, "box.example", NULL, "bearer " TOKEN, 0},
        {&remote, "box.example", "https://box.example", "Bearer " TOKEN, 403},
        {&remote, "localhost", NULL, NULL, 401},
        {&remote, "localhost", NULL, "Bearer ", 401},
        {&remote, "localhost", NULL, "Bearer 0123", 401},
        {&remote, "localhost", NULL, "Bearer " TOKEN TOKEN, 401},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const ServeAnswer answer = serve_access_judge(cases[i].access, cases[i].host,
                                                      cases[i].origin, cases[i].authorization);
        assert_int_equal(answer.status, cases[i].status);
        cJSON_Delete(answer.body);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listens_elsewhere_only_with_a_token),
        cmocka_unit_test(answers_only_its_own_callers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
