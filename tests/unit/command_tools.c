#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/test.h"
#include "tests/support/tool_rig.h"

static void open_with_command(ToolRig *rig, const char *command) {
    char *yaml = xformat("server: {api_key_env: RIG_ODD_NAME}\n"
                         "tools:\n"
                         "  mine: {command: [%s], risk: low,\n"
                         "         parameters: {type: object, properties: {a: {}, b: {}}}}\n",
                         command);
    tool_rig_open(rig, yaml);
    free(yaml);
}

RIG_TEST(puts_values_into_words) {
    static const char *const cases[][3] = {
        {"x, '{a}', '{b}'", "{'a':'1; y $z','b':'{a}'}", "runs x '1; y $z' {a}"},
        {"x, '--n={a}', '{b}'", "{'a':-9007199254740993,'b':true}",
         "runs x --n=-9007199254740993 true"},
        {"x, '{a}', end", "{'a':['p','q r']}", "runs x p 'q r' end"},
        {"x, '{print}', '{a'", "{'a':'1'}", "runs x {print} {a"},
        {"x, --, '{a}'", "{'a':'-rf'}", "runs x -- -rf"},
        {"x, '--a={a}', '{b}'", "{'a':null}", "runs x"},
        {"x, -s, '{a}', '{b}'", "{'b':'2'}", "runs x -s '' 2"},
        {"x, '{a}'", "{'a':'-rf'}", NULL},
        {"x, '{a}'", "{'a':-1}", NULL},
        {"x, '{a}'", "{'a':['ok','--all']}", NULL},
        {"x, '{a}{b}'", "{'a':'','b':'-x'}", NULL},
        {"x, '{a}-x'", "{'a':''}", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        open_with_command(rig, cases[i][0]);
        const Preview *preview = tool_rig_plan(rig, "mine", cases[i][1]);
        if (cases[i][2]) {
            assert_string_equal(preview->effect, cases[i][2]);
            assert_true(preview->grantable_tool);
        } else {
            assert_int_equal(rig->status, ACTION_UNSAFE);
            assert_contains(rig->output, "would become an option");
        }
    }
}

RIG_TEST(tells_the_model_how_it_went) {
    static const struct {
        const char *script;
        ActionStatus status;
        const char *output;
    } cases[] = {
        {"ls job; echo \"<$RIG_ODD_NAME>\"", ACTION_DONE, "job\n<>\n"},
        {":", ACTION_DONE, "Done, with no output."},
        {"echo broken >&2; exit 2", ACTION_FAILED, "./job ended with status 2.\nbroken\n"},
        {"printf 'a\\0b\\377'", ACTION_DONE, "a\uFFFDb\uFFFD"},

    };
    setenv("RIG_ODD_NAME", "secret", 1);
    open_with_command(rig, "./job");
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_script("job", cases[i].script);
        assert_int_equal(tool_rig_call(rig, "mine", "{}"), cases[i].status);
        assert_string_equal(rig->output, cases[i].output);
    }
}

RIG_TEST(finds_a_program_under_the_home_folder) {
    open_with_command(rig, "~/work/job, '{a}'");
    put_script("job", "echo \"$1\"");
    assert_int_equal(tool_rig_call(rig, "mine", "{'a':'~/x'}"), ACTION_DONE);
    assert_string_equal(rig->output, "~/x\n");
}

RIG_TEST(keeps_both_ends_of_a_long_output) {
    tool_rig_open(rig, "tools: {mine: {command: [seq, '100000']}}");
    assert_int_equal(tool_rig_call(rig, "mine", "{}"), ACTION_DONE);
    assert_true(strlen(rig->output) <= rig->room);
    assert_true(str_starts(str(rig->output), STR("1\n2\n")));
    assert_contains(rig->output, "kB left out here");
    assert_true(str_ends(str(rig->output), STR("\n100000\n")));
}

RIG_TEST(a_cancel_ends_the_command) {
    tool_rig_open(rig, "tools: {mine: {command: [./job]}}");
    put_script("job", "echo $$ >pid; sleep 600");
    assert_false(tool_rig_plan(rig, "mine", "{}")->grantable_tool);
    Running *running = tool_rig_start(rig);
    const int process = await_number(rig->loop, "pid");
    action_cancel(running);
    assert_ends(process);
    assert_false(rig->done);
}

RIG_TEST(offers_only_what_can_run) {
    tool_rig_open(rig, "tools: {idle: {risk: low}, delete_file: {enabled: false},\n"
                       "        mine: {command: [x], description: Mine.}}");
    assert_null(toolbox_find(rig->toolbox, RULE_TOOL, "idle"));
    assert_null(toolbox_find(rig->toolbox, RULE_TOOL, "delete_file"));
    assert_null(toolbox_find(rig->toolbox, RULE_TOOL, "shutdown"));
    char *offer = cJSON_PrintUnformatted(toolbox_find(rig->toolbox, RULE_TOOL, "mine")->offer);
    assert_contains(offer, "\"name\":\"mine\",\"description\":\"Mine.\"");
    assert_contains(offer, "\"properties\":{}");
    free(offer);
    assert_int_equal(tool_rig_call(rig, "shutdown", "{}"), ACTION_END_CHAT);
}

RIG_TEST(opens_documents_and_never_programs) {
    put_script("../bin/xdg-open", "echo \"${1##*/work/}\" >opened");
    assert_int_equal(link("../bin/xdg-open", "../bin/open"), 0);
    char *before = xstrdup(getenv("PATH"));
    char *path = xformat("%s/bin", rig->home);
    setenv("PATH", path, 1);
    static const char *const refused[][2] = {
        {"a.desktop", "x"},   {"a.command", "x"}, {"a.jar", "x"},
        {"a", "x"},           {"a.pdf.py", "x"},  {"a.txt", "#!/x"},
        {"a.png", "\177ELF"}, {"own.txt", "x"},   {"b.txt", "[Desktop Entry]"},
    };
    for (size_t i = 0; i < COUNT(refused); i++) {
        put_bytes(refused[i][0], str(refused[i][1]));
        char *arguments = xformat("{'path':'%s'}", refused[i][0]);
        assert_int_equal(tool_rig_call(rig, "open", arguments), ACTION_UNSAFE);
        free(arguments);
    }
    put_bytes("-my notes.PDF", STR("x"));
    assert_non_null(tool_rig_plan(rig, "open", "{'path':'-my notes.PDF'}"));
    assert_int_equal(chmod("-my notes.PDF", 0700), 0);
    assert_int_equal(tool_rig_run(rig), ACTION_UNSAFE);
    assert_bytes("opened", NO_FILE);

    assert_int_equal(chmod("-my notes.PDF", 0600), 0);
    assert_int_equal(tool_rig_call(rig, "open", "{'path':'-my notes.PDF'}"), ACTION_DONE);
    await_number(rig->loop, "opened");
    assert_bytes("opened", STR("-my notes.PDF\n"));
    setenv("PATH", before, 1);
    free(before);
    free(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(puts_values_into_words),
        rig_test(tells_the_model_how_it_went),
        rig_test(finds_a_program_under_the_home_folder),
        rig_test(keeps_both_ends_of_a_long_output),
        rig_test(a_cancel_ends_the_command),
        rig_test(offers_only_what_can_run),
        rig_test(opens_documents_and_never_programs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
