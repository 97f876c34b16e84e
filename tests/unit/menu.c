#include "ui/widget/menu.h"

#include "tests/support/commands.h"

TEST(paths_are_completed_as_in_a_shell) {
    static const char *const cases[][2] = {
        {"", "a*b link/ notes/ now "},
        {"no", "notes/ now "},
        {"a*", "a*b "},
        {"n*", ""},
        {".", ".hidden "},
        {"link/", "link/heron "},
        {"none/", ""},
    };
    Rig *rig = rig_new(NULL);
    rig_shell(rig, "mkdir notes; touch now notes/heron .hidden 'a*b'; ln -s notes link");
    for (size_t i = 0; i < COUNT(cases); i++) {
        Menu menu = {0};
        menu_add_paths(&menu, rig->workspace, str(cases[i][0]));
        Buffer offered = buffer_make(KIB);
        for (size_t j = 0; j < menu.items.count; j++)
            buffer_addf(&offered, "%s ", menu.items.items[j].text);
        assert_string_equal(buffer_text(&offered), cases[i][1]);
        buffer_free(&offered);
        menu_close(&menu);
    }
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(paths_are_completed_as_in_a_shell)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
