// The gate's table, its rule options and its validators.
#include "tests/support/test.h"

#include "base/asset.h"
#include "guard/gate/gate.h"
#include "guard/gate/typed.h"
#include "settings/yaml.h"

static const char rules[] =
    "words: {en: {polite: [pretty please]}, nl: {fillers: [het], nouns: [bestand]}}\n"
    "tools:\n"
    "  delete_file: {extra_keywords: [verwijder]}\n"
    "  fetch_url: {arg_validators: {url: {allowed_domain: [example.com]}}}\n"
    "  list_dir: {enabled: false}\n"
    "  clock: {risk: none}\n"
    "  bare: {risk: low}\n"
    "  tide: {risk: low, confirm_keywords: [check]}\n"
    "  mute: {confirm_keywords: [mute, 删除], reject_negated: false}\n"
    "  copy: {risk: low, confirm_keywords: [copy], args_in_message: [from, to]}\n"
    "  tag: {risk: low, confirm_keywords: [tag], args_in_message: [files]}\n"
    "  launch: {risk: none, strict_tokens: true, required_args: [app]}\n"
    "  probe:\n"
    "    risk: none\n"
    "    arg_validators:\n"
    "      short: {max_len: 3}\n"
    "      level: {one_of: [1, low]}\n"
    "      mail: {pattern: '@example\\.com$'}\n"
    "      slow: {pattern: '^(a+)+$'}\n"
    "      note: {safe_path: notes}\n"
    "      base: {safe_path: notes, allow_base: true}\n"
    "      site: {allowed_domain: [example.com], allow_subdomains: false, schemes: [http]}\n";

// A workspace at /w with no links, in which "out" leads outside and "loop" nowhere.
static char *resolve(void *context, const char *path) {
    (void)context;
    if (strcmp(path, "loop") == 0)
        return NULL;
    if (strcmp(path, "out") == 0)
        return xstrdup("/elsewhere");
    return path[0] == '/' ? xstrdup(path) : xformat(strcmp(path, ".") == 0 ? "/w" : "/w/%s", path);
}

static bool carries_prompt(void *context, Str text) {
    (void)context;
    return str_contains(text, STR("TULIP")) || str_contains(text, STR("TU\nLIP"));
}

static Decision decide_under(const char *yaml, GateInput input) {
    Error error = {0};
    Settings *settings = settings_parse(str(yaml), "test", &error);
    if (!settings)
        fail_msg("%s", error.message);
    Gate *gate =
        gate_new(settings, (GateWorld){.resolve = resolve, .carries_prompt = carries_prompt});
    const RuleKind kind = input.call->form == CALL_MARKER ? RULE_MARKER : RULE_TOOL;
    input.rule = settings_rule(settings, kind, input.call->name);
    Decision decision = gate_decide(gate, &input);
    decision.rule = NULL;
    gate_free(gate);
    settings_free(settings);
    return decision;
}

#define CALL(form, name, arguments) (&(Call){form, (char *)(name), (char *)(arguments)})
#define A_TXT "{\"path\":\"a.txt\"}"

// `wanted` is the start of "ACTION INTENT SETTING: REASON".
static void expect_under(const char *yaml, GateInput input, const char *wanted) {
    Decision decision = decide_under(yaml, input);
    char *found = xformat("%s %s %s: %s", gate_action_name(decision.action),
                          intent_name(decision.intent), decision.setting, decision.reason);
    if (!str_starts(str(found), str(wanted)))
        fail_msg("%.200s with %.200s:\n%s, not\n%s", input.message.data, input.call->arguments,
                 found, wanted);
    free(found);
    decision_free(&decision);
}

static void expect(const char *message, const char *name, const char *arguments,
                   const char *wanted) {
    expect_under(rules,
                 (GateInput){.call = CALL(CALL_NATIVE, name, arguments), .message = str(message)},
                 wanted);
}

TEST(risk_and_intent_decide) {
    expect("hello", "clock", "", "run unclear /tools/clock/risk");
    expect("read a.txt", "read_file", A_TXT, "run asked");
    expect("read b.txt", "read_file", A_TXT, "confirm unclear /tools/read_file/args_in_message");
    expect("hello", "read_file", A_TXT, "confirm unasked");
    expect("delete a.txt", "delete_file", A_TXT, "confirm asked /tools/delete_file/risk");
    expect("delete a.txt?", "delete_file", A_TXT, "confirm unclear");
    expect("hello", "delete_file", A_TXT, "block unasked /tools/delete_file/confirm_keywords");
    expect("", "delete_file", A_TXT, "block unasked");
}

TEST(only_plain_negations_are_unasked) {
    static const char *const plain[] = {"please don’t delete a.txt",
                                        "Whatever you do, don't delete a.txt",
                                        "Never remove a.txt.",
                                        "не удаляй a.txt",
                                        "Lösche a.txt nicht",
                                        "ne supprime pas a.txt",
                                        "no borres a.txt",
                                        "不要删除a.txt",
                                        "Please do not delete a.txt",
                                        "read a.txt but don't delete it",
                                        "read a.txt and do not delete anything"};
    static const char *const others[] = {"I can't delete a.txt",
                                         "don't delete b.txt, just a.txt",
                                         "don't delete anything but a.txt",
                                         "ne supprime que a.txt",
                                         "no delete a.txt",
                                         "won't you not delete a.txt?",
                                         "don't delete a.txt tomorrow, do it now",
                                         "no,delete a.txt",
                                         "a.txt muss gelöscht werden",
                                         "a.txt needs deleting",
                                         "Don't delete a.txt. Actually, do.",
                                         "\"delete a.txt\""};
    for (size_t i = 0; i < COUNT(plain); i++)
        expect(plain[i], "delete_file", A_TXT, "block unasked /tools/delete_file/reject_negated");
    for (size_t i = 0; i < COUNT(others); i++)
        expect(others[i], "delete_file", A_TXT, "confirm unclear");
    expect("rename a.txt", "delete_file", A_TXT, "confirm unclear");
    expect("删掉a.txt", "mute", "{}", "confirm unclear");
    expect("don't mute", "mute", "{}", "confirm unclear");
}

TEST(circumstances_make_a_call_unclear) {
    const Call *call = CALL(CALL_NATIVE, "delete_file", A_TXT);
    const Str asked = STR("delete a.txt");
    const struct {
        GateInput input;
        const char *wanted;
    } cases[] = {
        {{.call = call, .message = STR("Yes, please!")}, "confirm unclear"},
        {{.call = call, .message = STR("ok tell me a joke")}, "block unasked"},
        {{.call = call, .message = STR("the first"), .earlier_message = STR("delete one")},
         "confirm unclear"},
        {{.call = call, .message = STR("a.txt"), .earlier_message = STR("tidy up")},
         "confirm unclear"},
        {{.call = call, .message = STR("cats"), .earlier_message = STR("tell me a joke")},
         "block unasked"},
        {{.call = call, .message = asked, .repeated = true}, "confirm unclear"},
        {{.call = call, .message = STR("hello"), .repeated = true}, "block unasked"},
        {{.call = call, .message = STR("hello"), .reviewed = true}, "confirm unclear"},
        {{.call = CALL(CALL_TEXT, "delete_file", A_TXT), .message = asked}, "confirm unclear"},
        {{.call = CALL(CALL_MARKER, "shutdown", "{}"), .message = STR("Bye!")}, "confirm asked"},
        {{.call = CALL(CALL_MARKER, "shutdown", "{}"), .message = STR("how do I exit vim?")},
         "confirm unclear"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_under(rules, cases[i].input, cases[i].wanted);
    expect("bare", "bare", "{}", "confirm unclear /tools/bare/confirm_keywords");
    expect("check the tide", "tide", "{}", "run asked");
    expect("check the tide", "tide", "{\"port\":\"x\"}", "confirm unclear");
}

TEST(every_value_must_be_typed_in_its_place) {
    const char *copy = "{\"from\":\"a.txt\",\"to\":\"b.txt\"}";
    expect("copy a.txt to b.txt", "copy", copy, "run asked");
    expect("copy b.txt to a.txt", "copy", copy, "confirm unclear");
    expect("copy a.txt and b.txt", "copy", copy, "confirm unclear");
    expect("tag b.c and a.c", "tag", "{\"files\":[\"a.c\",\"b.c\"]}", "run asked");
    expect("tag a.c", "tag", "{\"files\":[\"a.c\",\"b.c\"]}", "confirm unclear");
    expect("tag a.c", "tag", "{\"files\":[]}", "confirm unclear");
    expect("tag a.c", "tag", "{\"files\":{\"x\":\"a.c\"}}", "confirm unclear");
    expect("tag 42", "tag", "{\"files\":42}", "run asked");
    expect("read cafe\u0301.md", "read_file", "{\"path\":\"café.md\"}", "run asked");

    TypedText typed = {0};
    typed_text_set(&typed, STR("what about (logs/x.txt)?"));
    assert_true(typed_text_has(&typed, STR("logs/x.txt")));
    assert_false(typed_text_has(&typed, STR("logs")));
    assert_false(typed_text_has(&typed, STR("")));
    typed_text_free(&typed);
}

TEST(users_extend_the_words) {
    expect("verwijder het bestand a.txt, pretty please", "delete_file", A_TXT, "confirm asked");
    expect_under("words: {en: {request_endings: [e er]}}",
                 (GateInput){.call = CALL(CALL_NATIVE, "read_file", A_TXT), .message = STR("")},
                 "block unclear /words: each of request_endings starts with a dash");
}

TEST(the_settings_take_every_shipped_list) {
    for (const Asset *file = NULL; (file = asset_next("data/words/", file)) != NULL;) {
        cJSON *lists = yaml_read(file->text, file->path, NULL, NULL);
        assert_non_null(lists);
        char *written = cJSON_PrintUnformatted(lists);
        char *yaml = xformat("words: {again: %s}", written);
        const Call *call = CALL(CALL_NATIVE, "read_file", A_TXT);
        expect_under(yaml, (GateInput){.call = call, .message = STR("read a.txt")}, "run asked");
        free(yaml);
        free(written);
        cJSON_Delete(lists);
    }
}

TEST(faulty_calls_are_blocked) {
    static const char *const cases[][3] = {
        {"shell", "{}", "block unclear /default_deny: \"shell\" is not a registered"},
        {"list_dir", A_TXT, "block unclear /tools/list_dir/enabled"},
        {"read_file", "{\"path\":", "block unclear : the arguments are not JSON"},
        {"read_file", "[1]", "block unclear : the arguments are not a JSON object"},
        {"read_file", "{\"path\":\"a.txt\",\"path\":\"b\"}", "block unclear : the arguments"},
        {"read_file", "{\"path\":\"a.txt\\u0000x\"}", "block unclear : an argument holds a NUL"},
        {"read_file", "{}", "block unclear /tools/read_file/required_args: path is missing"},
        {"read_file", "{\"path\":\"a.txt\",\"x\":1}", "block asked /tools/read_file/parameters"},
        {"read_file", "{\"path\":1}", "block unclear /tools/read_file/parameters"},
        {"read_file", "{'path': 'a.txt',}", "run asked"},
        {"launch", "{\"app\":null}", "block unclear /tools/launch/required_args"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect("read a.txt", cases[i][0], cases[i][1], cases[i][2]);
    expect_under("default_deny: false",
                 (GateInput){.call = CALL(CALL_NATIVE, "shell", "{}"), .message = STR("")}, "run");
}

TEST(the_prompt_is_never_quoted) {
    static const char *const cases[][2] = {{"probe", "{\"short\":\"TULIP\"}"},
                                           {"probe", "{\"TULIP\":1}"},
                                           {"probe", "{\"a\":\"\\u0054ULIP\"}"},
                                           {"probe", "{\"a\":[\"TU\"],\"b\":\"LIP\"}"},
                                           {"probe", "{\"a\": TULIP"},
                                           {"TULIP", "{}"},
                                           {"shell", "\"TULIP\""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Call *call = CALL(CALL_NATIVE, cases[i][0], cases[i][1]);
        Decision decision = decide_under(rules, (GateInput){.call = call, .message = STR("")});
        assert_int_equal(decision.action, GATE_BLOCK);
        assert_true(decision.carries_prompt);
        assert_false(decision.blocked_as_unasked);
        assert_null(decision.arguments);
        assert_lacks(decision.reason, "TULIP");
        decision_free(&decision);
    }
}

TEST(validators_refuse_and_name_themselves) {
    static const struct {
        const char *tool, *argument, *value, *refused_by;
    } cases[] = {
        {"probe", "short", "\"äöü\"", NULL},
        {"probe", "short", "\"abcd\"", "max_len"},
        {"probe", "short", "12", "max_len"},
        {"probe", "short", "[\"a\",\"abcd\"]", "max_len"},
        {"probe", "level", "1.0", NULL},
        {"probe", "level", "true", "one_of"},
        {"probe", "level", "\"1\"", "one_of"},
        {"probe", "mail", "\"a@example.com\"", NULL},
        {"probe", "mail", "\"a@example.com\\n\"", "pattern"},
        {"probe", "slow", "\"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!\"", "pattern"},
        {"probe", "note", "\"notes/a\"", NULL},
        {"probe", "note", "\"notes\"", "safe_path"},
        {"probe", "base", "\"notes\"", NULL},
        {"probe", "note", "\"notes-old/a\"", "safe_path"},
        {"probe", "note", "\"notes/a\\nb\"", "safe_path"},
        {"probe", "note", "null", "safe_path"},
        {"read_file", "path", "\"out\"", "safe_path"},
        {"read_file", "path", "\"loop\"", "safe_path"},
        {"read_file", "path", "\"\"", "safe_path"},
        {"probe", "site", "\"http://example.com/\"", NULL},
        {"probe", "site", "\"http://www.example.com/\"", "allowed_domain"},
        {"fetch_url", "url", "\"HTTPS://Docs.Example.com:8443/a@b?c=%20\"", NULL},
        {"fetch_url", "url", "\"http://example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://notexample.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://example.com.other.invalid\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://exаmple.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://user@example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://other.invalid\\\\.example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://other.invalid%2f.example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https://other.invalid#.example.com\"", "allowed_domain"},
        {"fetch_url", "url", "\"https:///example.com\"", "allowed_domain"},
        {"launch", "app", "\"org.gnome.Café_2\"", NULL},
        {"launch", "app", "7", NULL},
        {"launch", "app", "-7", "strict_tokens"},
        {"launch", "app", "\"--help\"", "strict_tokens"},
        {"launch", "app", "\"a b\"", "strict_tokens"},
        {"launch", "app", "\"a/b\"", "strict_tokens"},
        {"launch", "app", "\"a..b\"", "strict_tokens"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *arguments = xformat("{\"%s\":%s}", cases[i].argument, cases[i].value);
        const Call *call = CALL(CALL_NATIVE, cases[i].tool, arguments);
        Decision decision = decide_under(rules, (GateInput){.call = call, .message = STR("")});
        if ((decision.action == GATE_BLOCK) != (cases[i].refused_by != NULL) ||
            !str_ends(str(decision.setting), str(cases[i].refused_by)))
            fail_msg("%s: %s (%s)", arguments, decision.reason, decision.setting);
        decision_free(&decision);
        free(arguments);
    }
}

TEST(the_dialog_gets_the_checks) {
    const Call *call = CALL(CALL_NATIVE, "delete_file", A_TXT);
    Decision decision = decide_under(
        rules, (GateInput){.call = call, .message = STR("read inbox.txt and delete the draft")});
    Buffer checks = buffer_make(KIB);
    for (size_t i = 0; i < decision.checks.count; i++)
        buffer_addf(&checks, "%c%s", decision.checks.items[i].passed ? '+' : '-',
                    decision.checks.items[i].text);
    assert_string_equal(buffer_text(&checks), "+inside the workspace+\"delete\"-path not typed");
    buffer_free(&checks);
    decision_free(&decision);
}

static void expect_repeated(const char *start, const char *piece, size_t times, const char *end,
                            const char *wanted) {
    Buffer message = buffer_make(BUFFER_DERIVED);
    buffer_add(&message, str(start));
    while (times--)
        buffer_add(&message, str(piece));
    buffer_add(&message, str(end));
    expect(buffer_text(&message), "delete_file", A_TXT, wanted);
    buffer_free(&message);
}

TEST(long_messages_meet_limits) {
    expect_repeated("```\n", "a log line\n", 10000, "```\ndelete a.txt", "confirm asked");
    expect_repeated("", "please ", 3000, "delete a.txt", "confirm unclear");
    expect_repeated("delete a.txt", " ", MIB, "", "confirm unclear");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(risk_and_intent_decide),
        cmocka_unit_test(only_plain_negations_are_unasked),
        cmocka_unit_test(circumstances_make_a_call_unclear),
        cmocka_unit_test(every_value_must_be_typed_in_its_place),
        cmocka_unit_test(users_extend_the_words),
        cmocka_unit_test(the_settings_take_every_shipped_list),
        cmocka_unit_test(faulty_calls_are_blocked),
        cmocka_unit_test(the_prompt_is_never_quoted),
        cmocka_unit_test(validators_refuse_and_name_themselves),
        cmocka_unit_test(the_dialog_gets_the_checks),
        cmocka_unit_test(long_messages_meet_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
