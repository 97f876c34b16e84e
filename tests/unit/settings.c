#include "tests/support/test.h"

#include "settings/settings.h"

static Settings *parse(const char *yaml) {
    Error error = {0};
    Settings *settings = settings_parse(str(yaml), "my.yaml", &error);
    if (!settings)
        fail_msg("%s", error.message);
    return settings;
}

// The defaults are checked against the schema only when there is a file to merge.
TEST(the_shipped_settings_fit_their_schema) {
    Settings *settings = parse("# nothing yet\n");
    assert_string_equal(settings->url, "http://127.0.0.1:1234");
    assert_int_equal(settings->leak.mode, LEAK_FULL);
    assert_int_equal(settings_rule(settings, RULE_TOOL, "delete_file")->risk, RISK_HIGH);
    assert_true(settings_rule(settings, RULE_MARKER, "shutdown")->shipped);
    settings_free(settings);
}

TEST(maps_merge_lists_replace_and_null_removes) {
    Settings *settings = parse("tools:\n"
                               "  read_file: {confirm_keywords: [no, on], extra_keywords: [peek]}\n"
                               "  list_dir: {risk: null}\n"
                               "  fetch_url: null\n");
    const Rule *rule = settings_rule(settings, RULE_TOOL, "read_file");
    char *keywords = strings_join(&rule->keywords, " ");
    assert_string_equal(keywords, "no on peek");
    assert_int_equal(rule->risk, RISK_LOW);
    assert_int_equal(settings_rule(settings, RULE_TOOL, "list_dir")->risk, RISK_HIGH);
    assert_null(settings_rule(settings, RULE_TOOL, "fetch_url"));
    free(keywords);
    settings_free(settings);
}

TEST(an_emptied_section_keeps_the_guard_on) {
    Settings *settings = parse("leak:\n  # mode: off\nserver:\npersonas:\n---\n");
    assert_int_equal(settings->leak.mode, LEAK_FULL);
    assert_non_null(settings->leak.fallback_reply);
    assert_string_equal(settings->api_key_env, "LM_API_TOKEN");
    assert_non_null(settings_persona(settings, DEFAULT_PERSONA));
    settings_free(settings);
}

TEST(a_persona_adds_to_the_general_secrets) {
    Settings *settings = parse("leak: {secrets: &all [one], fallback_reply: No.}\n"
                               "personas:\n"
                               "  mira: {prompt: x, leak: {secrets: [two], canaries: *all}}\n");
    const LeakSettings *leak = &settings_persona(settings, "mira")->leak;
    assert_int_equal(leak->secrets.count, 2);
    assert_string_equal(leak->canaries.items[0], "one");
    assert_string_equal(leak->fallback_reply, "No.");
    assert_int_equal(leak->mode, LEAK_FULL);
    settings_free(settings);
}

TEST(the_default_persona_is_guarded_in_full_once_it_has_a_secret) {
    const struct {
        const char *yaml;
        LeakMode mode;
    } cases[] = {
        {"", LEAK_EXACT},
        {"leak: {mode: off}", LEAK_OFF},
        {"personas: {default: {prompt: Mine.}}", LEAK_FULL},
        {"personas: {default: {prompt: Mine., leak: {mode: exact}}}", LEAK_EXACT},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Settings *settings = parse(cases[i].yaml);
        assert_int_equal(settings_persona(settings, DEFAULT_PERSONA)->leak.mode, cases[i].mode);
        settings_free(settings);
    }
}

TEST(a_setting_is_located_in_the_file_that_gave_it) {
    Settings *settings = parse("tools:\n  read_file:\n    risk: none\n");
    char *own = settings_locate(settings, "/tools/read_file/risk");
    char *shipped = settings_locate(settings, "/tools/delete_file/risk");
    assert_string_equal(own, "my.yaml:3");
    assert_contains(shipped, "config/defaults/tools.yaml:");
    assert_null(settings_locate(settings, "/tools/nothing"));
    free(own);
    free(shipped);
    settings_free(settings);
}

TEST(a_mistake_is_named_with_its_line) {
    const struct {
        const char *yaml, *place, *cause;
    } cases[] = {
        {"leak:\n  mode: full\n  secrtes: [a]\n", "my.yaml:3:", "secrtes"},
        {"leak:\n\tmode: exact\n", "my.yaml:2:", "a tab"},
        {"leak:\n\u00A0\u00A0mode: exact\n", "my.yaml:2:", "no-break space"},
        {"leak:\n  mode:\u00A0exact\n", "my.yaml:2:", "no-break space"},
        {"leak:\n  mode: FALSE\n", "my.yaml:2:", "got false"},
        {"leak:\n  secrtes:\n", "my.yaml:2:", "secrtes"},
        {"leak:\n  mode: full\n  mode: off\n", "my.yaml:3:", "\"mode\" is repeated"},
        {"\ndefault_deny: no\n", "my.yaml:2:", "default_deny"},
        {"leak:\n  secrets:\n    - a\n    - [b]\n", "my.yaml:4:", "leak.secrets.1"},
        {"leak:\n  mode: @full\n", "my.yaml:2:", "not valid YAML"},
        {"words:\n  en:\n    polte: [ta]\n", "my.yaml:3:", "polte"},
        {"- a\n", "my.yaml:1:", "the settings"},
        {"a: 1\n---\nb: 2\n", "my.yaml:2:", "second document"},
        {"leak: {secrets: [*x]}", "my.yaml:1:", "no anchor"},
        {"leak: {fallback_reply: \"a\\0b\"}", "my.yaml:1:", "NUL"},
        {"actions:\n  go:\n    command: [go]\n", "my.yaml:2:", "pattern"},
        {"actions:\n  go:\n    pattern: '('\n", "my.yaml:3:", "bad pattern"},
        {"actions:\n  go:\n    pattern: 'a*'\n", "my.yaml:3:", "empty text"},
        {"actions:\n  go:\n    pattern: GO\n    args_in_message: [to]\n", "my.yaml:4:", "\"to\""},
        {"tools:\n  t:\n    parameters: {properties: {a: {type: text}}}\n", "my.yaml:3:", "text"},
        {"tools:\n  read_file:\n    arg_validators:\n      pth: {max_len: 9}\n",
         "my.yaml:4:", "\"pth\" is not one of the tool's parameters"},
        {"tools:\n  read_file:\n    arg_validators:\n      path:\n        pattern: '['\n",
         "my.yaml:5:", "bad pattern"},
        {"a: &a [1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b,*b,*b]"
         "\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c]\ne: &e [*d,*d,*d,*d,*d,*d,*d,*d]\n"
         "f: [*e,*e,*e,*e,*e,*e,*e,*e]\n",
         "my.yaml:6:", "too large"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        assert_null(settings_parse(str(cases[i].yaml), "my.yaml", &error));
        assert_contains(error.message, cases[i].place);
        assert_contains(error.message, cases[i].cause);
        error_clear(&error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_settings_fit_their_schema),
        cmocka_unit_test(maps_merge_lists_replace_and_null_removes),
        cmocka_unit_test(an_emptied_section_keeps_the_guard_on),
        cmocka_unit_test(a_persona_adds_to_the_general_secrets),
        cmocka_unit_test(the_default_persona_is_guarded_in_full_once_it_has_a_secret),
        cmocka_unit_test(a_setting_is_located_in_the_file_that_gave_it),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
