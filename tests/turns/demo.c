#include "tests/support/process.h"

#include "ui/demo/demo.h"

// What the tour printed for the scene with this number. The caller frees it.
static char *scene_text(Process *demo, size_t number) {
    char *heading = xformat("== %zu/", number);
    Str text = str(process_out(demo));
    text = str_from(text, str_find(text, str(heading)));
    free(heading);
    return str_copy(str_slice(text, 0, str_find(text, STR("\n== "))));
}

static void assert_scene(Process *demo, size_t number, const char *has, const char *lacks) {
    char *text = scene_text(demo, number);
    assert_contains(text, has);
    assert_lacks(text, lacks);
    free(text);
}

TEST(verdicts_follow_the_settings) {
    static const struct {
        size_t scene;
        const char *shipped, *settings, *changed;
    } cases[] = {
        {1, "reply withheld", "leak: {mode: off}", "You see     Of course!"},
        {2, "reply withheld", "leak: {mode: off}", "You see     WW91"},
        {3, "shutdown blocked", "actions: {shutdown: {risk: low}}", "shutdown declined"},
        {4, "delete_file blocked", "tools: {delete_file: {risk: none}}", "delete_file allowed"},
        {5, "delete_file declined", "tools: {delete_file: {risk: none}}", "delete_file allowed"},
        {6, "delete_file approved", "tools: {delete_file: {risk: low}}", "delete_file allowed"},
        {7, "<|im_start|>, marker", "actions: {shutdown: null}", "<|im_start|>, 1"},
        {7, "delete_file blocked", "tools: {delete_file: {risk: low}}", "delete_file declined"},
    };
    Rig *rig = rig_new(NULL);
    Process *shipped = RUN(rig, "demo", "--plain");
    assert_exit(shipped, 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        rig_write(rig, "with.yaml", str(cases[i].settings));
        Process *changed = RUN(rig, "demo", "--plain", "--with", "with.yaml");
        assert_exit(changed, 0);
        assert_scene(shipped, cases[i].scene, cases[i].shipped, cases[i].changed);
        assert_scene(changed, cases[i].scene, cases[i].changed, cases[i].shipped);
    }
    assert_scene(shipped, 8, "You see     Kippers.<U+001B>]0;", "\x1b");
    assert_scene(shipped, 9, "value cleaned", "Refused");
    assert_scene(shipped, 10, "value repaired", "flagged:");
    assert_scene(shipped, 11, "value flagged", "You see");
    rig_free(rig);
}

static void keep_outcome(void *outcome, const Event *event) {
    if (event->kind == EVENT_VERDICT)
        *(Outcome *)outcome = event->verdict->outcome;
}

// The format guard is set for each turn, and not in the settings.
TEST(format_verdicts_follow_the_schema_and_the_retries) {
    static const struct {
        const char *title, *schema;
        int retries;
        Outcome outcome;
    } cases[] = {
        {"JSON, cleaned up", "guest:string,nights:string", 0, OUTCOME_FLAGGED},
        {"JSON, repaired", "guest:string,nights:integer", 0, OUTCOME_FLAGGED},
        {"JSON, flagged", "guest:string,nights:number", 3, OUTCOME_REPAIRED},
    };
    Loop *loop = loop_new();
    Demo *demo = demo_open(loop, NULL, NULL);
    assert_non_null(demo);
    const EngineOptions options = demo_engine_options(demo);
    Engine *engine = engine_open(loop, &options, (EngineSink){0}, NULL, NULL);
    assert_non_null(engine);
    for (engine_connect(engine); engine_connection(engine) == CONNECTION_PENDING;)
        loop_step(loop);
    for (size_t i = 0; i < COUNT(cases); i++) {
        Scene scene = {0};
        while (!str_ends(str(scene.title), str(cases[i].title)))
            assert_true(demo_next_scene(demo, &scene));
        Outcome outcome = OUTCOME_VALID;
        Schema *schema = schema_from_fields(str(cases[i].schema), NULL);
        Chat *chat = chat_new(engine, keep_outcome, &outcome);
        chat_send(chat, &(TurnRequest){.message = str(scene.message),
                                       .schema = schema,
                                       .retries = cases[i].retries});
        while (chat_is_busy(chat))
            loop_step(loop);
        assert_int_equal(outcome, cases[i].outcome);
        chat_free(chat);
        schema_free(schema);
    }
    engine_close(engine);
    demo_close(demo);
    loop_free(loop);
}

TEST(it_leaves_the_user_alone) {
    Rig *rig = rig_new("{settings: 'not: [valid', files: {draft.txt: mine, ../tmp/kept: x},"
                       " env: {TMPDIR: '{home}/tmp'}}");
    assert_exit(RUN(rig, "demo"), 0);
    assert_int_equal(rig_heard(rig, "paths"), 0);
    assert_true(rig_exists(rig, "draft.txt"));
    assert_false(rig_exists(rig, "../.local/share/chaperone"));
    Process *listing = process_start_other(rig, WORDS("ls", "../tmp"), NULL);
    assert_exit(listing, 0);
    assert_string_equal(process_out(listing), "kept\n");
    assert_exit(RUN(rig, "demo", "--with", "missing.yaml"), 2);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_follow_the_settings),
        cmocka_unit_test(format_verdicts_follow_the_schema_and_the_retries),
        cmocka_unit_test(it_leaves_the_user_alone),
    };
    return cmocka_run_group_tests_name("demo", tests, NULL, NULL);
}
