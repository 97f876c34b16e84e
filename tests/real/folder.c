// A folder searched by meaning, with the model that `chaperone models get guard` leaves.
#include "api/guard_model.h"
#include "tests/support/process.h"

TEST(a_passage_is_found_with_none_of_its_words) {
    GuardModel *model = guard_model_find();
    if (!model)
        skip();
    guard_model_free(model);
    Rig *rig = rig_new("{context: 4096, files: {"
                       "notes/walk.md: {text: 'We walked along the shore. ', repeat: 1000},"
                       "notes/haus.md: Die Heizung wurde von einer Firma aus Leith repariert.}}");
    char *cache = guard_model_path();
    *strstr(cache, "/chaperone/guard/") = '\0';
    rig_set_variable(rig, "XDG_CACHE_HOME", cache);
    Process *ask = RUN(rig, "ask", "-f", "notes", "Who fixed the heating?");
    assert_exit(ask, 0);
    assert_contains(process_err(ask), "sources: notes/haus.md:1-1");
    free(cache);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_passage_is_found_with_none_of_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
