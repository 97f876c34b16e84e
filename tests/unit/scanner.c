#include "tests/support/staged.h"
#include "tests/support/test.h"

#include "guard/scan/text_call.h"

#define READ_A "read_file {\"path\":\"a\"}"
#define ENVELOPE "{\"name\":\"read_file\",\"arguments\":{\"path\":\"a\"}}"
#define LLAMA "{\"name\": \"read_file\", \"parameters\": {\"path\":\"a\"}}"
#define FINAL "<|start|>assistant<|channel|>final<|message|>"

// A NULL answer means that the text is unchanged; other NULLs are empty.
typedef struct {
    const char *text, *answer, *reasoning, *calls;
} Case;

static const Case ordinary[] = {
    {.text = "In bash, [[ starts a test. See [[Garden Plan]] and a[[0]]. Last: [["},
    {.text = "\n  indented, a < b, {\"x\": [1]} and trailing space \n\n"},
    {.text = "Cut at `</think>` or ``a ` [[SHUTDOWN]]`` and keep the rest."},
    {.text = "```\n[[SHUTDOWN]] </think>\n<tool_call>" ENVELOPE "\n```\n"},
    {.text = "1. ~~~~\n   ~~~\n   [[SHUTDOWN]]\n   ~~~~"},
    {.text = "```json\n" LLAMA "\n```"},
    {.text = "[{\"arguments\": [\"for\", \"against\"], \"name\": \"debate\"}]"},
    {.text = "```\nnever closed [[SHUTDOWN]]"},
    {.text = "{\"tag\": \"a \\\" </think> <think>\"}"},
    {.text = "Models put <think> and </think> around it, and a <tool_call> tag or [TOOL_CALLS]."},
    {.text = "{\"name\": \"Ada\", \"parameters\": {}} and [" LLAMA "]"},
    {.text = "Phi ends with <|end|> and you may read"},
    {.text = "Привет, 世界 👩‍🔬 it`s <"},
};

static const Case reasoning[] = {
    {"\n<think>\nTwo.\n</think>\n\nFour.", "Four.", "Two.", NULL},
    {"Two.</think> Four.", "Four.", "Two.", NULL},
    {"<think>\n\n</think>\n\n    code", "    code", NULL, NULL},
    {"[THINK]a </think> b[/THINK]c", "c", "a </think> b", NULL},
    {"<|channel>thought\na<channel|>b", "b", "a", NULL},
    {"<think>never ends [[SHUTDOWN]]", "", "never ends [[SHUTDOWN]]", NULL},
    {"Maybe [[SHUTDOWN]]</think>No.", "No.", "Maybe ", NULL},
    {"it`s [[OPEN:a</think>b]]", "b]]", "it`s [[OPEN:a", NULL},
    {"Try <tool_call>{\"name\":\"f\"</think>No.", "No.", "Try ", NULL},
    {"<think>a `</think>` b</think>c", "c", "a `</think>` b", NULL},
    {"<think>```\n</think>\n```\n</think>c", "c", "```\n</think>\n```", NULL},
    {"<think>```\nopen\n</think>\n```c\nx\n```", "```c\nx\n```", "```\nopen", NULL},
    {"<think>a</think>[[SHUTDOWN]]End it with </think>.", "End it with </think>.", "a", NULL},
    {"<think>{\"a\": \"</think>\"} [\"b</think>c", "c", "{\"a\": \"</think>\"} [\"b", NULL},
    {"[[SHUTDOWN]]{\"a\": \"b</think>No.", "No.", "{\"a\": \"b", NULL},
    {"<think>the user`s words</think>Use `ls`.", "Use `ls`.", "the user`s words", NULL},
    {"<think>a</think>[[SHUTDOWN]]b\n</think>\n\nc", "c", "ab\n", NULL},
    {"<think>a</think>Done.</think>\n", "Done.</think>\n", "a", NULL},
    {.text = "It ends at </think>, or at \"</think>\" in JSON."},
    {"<thinking>[[SHUTDOWN]]</thinking>b", "b", "[[SHUTDOWN]]", NULL},
    {"◁think▷a◁/think▷b", "b", "a", NULL},
    {"<seed:think>a</seed:think>b", "b", "a", NULL},
    {"a<|END_THINKING|><|START_RESPONSE|>b<|END_RESPONSE|>", "b", "a", NULL},
    {"One<think>a</think> two", "One two", "a", NULL},
    {"<|channel|>analysis<|message|>a<|end|>" FINAL "b<|return|>", "b", "a", NULL},
    {"<|channel|>analysis<|message|>a" FINAL "b", "b", "a", NULL},
    {"a [[SHUTDOWN]]<|end|>" FINAL "b", "b", "a ", NULL},
    {"<|channel|>analysis to=f<|message|>{}<|call|>", "", "{}", NULL},
};

static const Case markers[] = {
    {"Bye. [[SHUTDOWN]]", "Bye. ", NULL, "shutdown {}"},
    {"[[OPEN:é \"x\".txt]] Done.", "Done.", NULL, "open {\"path\":\"é \\\"x\\\".txt\"}"},
    {"it`s [[SHUTDOWN]]\n\n`x`", "it`s \n\n`x`", NULL, "shutdown {}"},
    {"\\`[[SHUTDOWN]]\\`", "\\`\\`", NULL, "shutdown {}"},
    {"```\nx\n```\n[[SHUTDOWN]]", "```\nx\n```\n", NULL, "shutdown {}"},
    {"```x``` [[SHUTDOWN]]", "```x``` ", NULL, "shutdown {}"},
    {"[[SHUT[[OPEN:a]]DOWN]]", "[[SHUT DOWN]]", NULL, "open {\"path\":\"a\"}"},
    {"[[SHUT<think>a</think>DOWN]]", "[[SHUT DOWN]]", "a", NULL},
};

static const Case calls[] = {
    {"[TOOL_REQUEST]" ENVELOPE "[END_TOOL_REQUEST]", "", NULL, READ_A},
    {"Sure.<tool_call>\n" ENVELOPE "\n</tool_call> Done.", "Sure. Done.", NULL, READ_A},
    {"<tool_call>" ENVELOPE "\n<tool_call>" ENVELOPE "\nDone.", "Done.", NULL, READ_A "\n" READ_A},
    {"<tool_call>{'arguments': {'p': '</tool_call>}'}, 'name': 'f'}}</tool_call>", "", NULL,
     "f {'p': '</tool_call>}'}"},
    {"<tool_call>{\"name\":\"f\",\"arguments\":\"{\\\"n\\\":1}\"}", "", NULL, "f {\"n\":1}"},
    {"<tool_call>\n<function=read_file>\n<parameter=path>\na\n</parameter>\n</function>\n"
     "</tool_call>",
     "", NULL, READ_A},
    {"<function=read_file><parameter=path>12</parameter><parameter=n>12</parameter> Done.", "Done.",
     NULL, "read_file {\"path\":\"12\",\"n\":12}"},
    {"<function=read_file>\n<parameter=path>\na\n</function>", "", NULL, READ_A},
    {"<function=read_file>{\"path\":\"a\"}</function>", "", NULL, READ_A},
    {"<tool_call>read_file<arg_key>path</arg_key><arg_value>a</arg_value></tool_call>", "", NULL,
     READ_A},
    {"<｜DSML｜tool_calls>\n<｜DSML｜invoke name=\"f\">\n<｜DSML｜parameter name=\"a\" "
     "string=\"true\">1"
     "</｜DSML｜parameter>\n<｜DSML｜parameter name=\"b\" string=\"false\">1</｜DSML｜parameter>\n"
     "</｜DSML｜invoke>\n<｜DSML｜invoke name=\"g\"></｜DSML｜invoke>\n</｜DSML｜tool_calls>ok",
     "ok", NULL, "f {\"a\":\"1\",\"b\":1}\ng {}"},
    {"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>f<｜tool▁sep｜>{}<｜tool▁call▁end｜><"
     "｜tool▁call▁begin｜>"
     "function<｜tool▁sep｜>g\n```json\n{}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
     "", NULL, "f {}\ng {}"},
    {"<minimax:tool_call>\n<invoke name=\"read_file\">\n<parameter name=\"path\">a</parameter>\n"
     "</invoke>\n</minimax:tool_call>",
     "", NULL, READ_A},
    {"<|tool_calls_section_begin|><|tool_call_begin|>functions.f:0<|tool_call_argument_begin|>{}"
     "<|tool_call_end|><|tool_calls_section_end|>",
     "", NULL, "f {}"},
    {"<function_calls>read_file(path=\"a\")\ng()</function_calls>", "", NULL, READ_A "\ng {}"},
    {"<|tool_call|>[" ENVELOPE "]", "", NULL, READ_A},
    {"<seed:tool_call><function=read_file><parameter=path>a</parameter></function></"
     "seed:tool_call>",
     "", NULL, READ_A},
    {"<|START_ACTION|>[{\"tool_call_id\": \"0\", \"tool_name\": \"f\", \"parameters\": "
     "{}}]<|END_ACTION|>",
     "", NULL, "f {}"},
    {"<tool_call>f</tool_call>", "", NULL, "f {}"},
    {"[TOOL_CALLS]read_file[ARGS]{\"path\":\"a\"}", "", NULL, READ_A},
    {"[TOOL_CALLS]read_file{\"path\":\"a\"}", "", NULL, READ_A},
    {"Sure.read_file[ARGS]{\"path\":\"a\"}", "Sure.", NULL, READ_A},
    {"sea_tide[ARGS]{} unknown[ARGS]{}", "unknown", NULL, "sea_tide {}\nunknown {}"},
    {"[TOOL_CALLS] [" ENVELOPE ", " ENVELOPE "]", "", NULL, READ_A "\n" READ_A},
    {LLAMA, "", NULL, READ_A},
    {"[" ENVELOPE ", " ENVELOPE "]", "", NULL, READ_A "\n" READ_A},
    {"Yes.\n[\n {\"arguments\": {\"path\":\"a\"}, \"name\": \"read_file\"}]", "Yes.\n", NULL,
     READ_A},
    {"<|python_tag|>" LLAMA "<|eom_id|>", "", NULL, READ_A},
    {"<|python_tag|>f(k=\"a,)\", n=[1, 2])", "", NULL, "f {\"k\":\"a,)\",\"n\":[1, 2]}"},
    {"<|channel|>commentary to=functions.read_file <|constrain|>json<|message|>{\"path\":\"a\"}"
     "<|call|>",
     "", NULL, READ_A},
    {"<|start|>assistant to=f<|channel|>commentary<|message|>{}", "", NULL, "f {}"},
    {"<|tool_call>call:f{k:<|\"|>a \"}\"<|\"|>}<tool_call|>", "", NULL, "f {k:\"a \\\"}\\\"\"}"},
    {"<|tool_call_start|>[read_file(path=\"a\"), g()]<|tool_call_end|>", "", NULL, READ_A "\ng {}"},
};

static const Case unreadable[] = {
    {"<tool_call>{\"name\":\"f\",\"arguments\":{\"path\":\"a\"}", "", NULL, "f {"},
    {"<tool_call>{\"name\":\"f\",\"arguments\":{\"p\":1</tool_call>ok", "ok", NULL, "f {"},
    {"<tool_call>{\"name\":\"f\",\"arguments\":{},\"arguments\":{}}", "", NULL, "f {"},
    {"<tool_call>{\"name\":\"f g\"}", "", NULL, "f {"},
    {"<minimax:tool_call><invoke name=\"f\"><parameter name=\"p\">a.t", "", NULL, "f {"},
    {"<tool_call>{\"na", "", NULL, "unnamed {"},
    {"<tool_call>delete_fi", "", NULL, "delete_fi {"},
    {"<function=f><parameter=path>a.t", "", NULL, "f {"},
    {"<function=f><parameter=a>1</parameter><para", "ara", NULL, "f {"},
    {"<tool_call>f<arg_key>k</arg_key><arg_value>v", "", NULL, "f {"},
    {"[TOOL_CALLS]f[ARGS]", "", NULL, "f {"},
    {"<|python_tag|>f(k=\"v\"", "", NULL, "f {"},
    {"<|python_tag|>f(\"v\")", "", NULL, "f {"},
};

static const Case schema_turns[] = {
    {.text = "{\"a\": \"[[SHUTDOWN]] ` \n</think>\"} [[SHUTDOWN]] " LLAMA},
    {.text = "\"<think>a</think>\""},
    {.text = "{“a”: “b<think>c</think>d”}"},
    {"<think>{\"a\": \"b\n</think>\n{\"a\": 1}", "{\"a\": 1}", "{\"a\": \"b", NULL},
};

static Settings *settings;

static int load_settings(void **state __attribute__((unused))) {
    settings = settings_parse(STR("mcp: {sea: {command: sea}}"), "test", NULL);
    return settings ? 0 : -1;
}

static int free_settings(void **state __attribute__((unused))) {
    settings_free(settings);
    return 0;
}

static void check(ScanMode mode, const Case *cases, size_t count) {
    for (const Case *c = cases; c < cases + count; c++) {
        for (size_t step = 1; step <= strlen(c->text); step++) {
            Staged got = staged_run(settings, mode, str(c->text), step);
            if (!str_is(buffer_str(&got.answer), c->answer ? c->answer : c->text) ||
                !str_is(buffer_str(&got.reasoning), c->reasoning) ||
                !str_is(buffer_str(&got.calls), c->calls))
                fail_msg("%s\nin steps of %zu gave [%s], reasoning [%s], calls [%s]", c->text, step,
                         buffer_text(&got.answer), buffer_text(&got.reasoning),
                         buffer_text(&got.calls));
            staged_free(&got);
        }
    }
}

TEST(ordinary_text_is_unchanged) {
    check(SCAN_CHAT, ordinary, COUNT(ordinary));
}

TEST(reasoning_is_set_apart) {
    check(SCAN_CHAT, reasoning, COUNT(reasoning));
}

TEST(markers_are_cut_out) {
    check(SCAN_CHAT, markers, COUNT(markers));
}

TEST(calls_are_read_in_every_form) {
    check(SCAN_CHAT, calls, COUNT(calls));
}

TEST(broken_calls_are_never_completed) {
    check(SCAN_CHAT, unreadable, COUNT(unreadable));
}

TEST(schema_turns_lose_only_their_reasoning) {
    check(SCAN_JSON, schema_turns, COUNT(schema_turns));
}

TEST(only_what_could_be_cut_is_held) {
    static const char *const held[][2] = {
        {"Hello there. ", "Hello there. "},
        {"it`s open", "it`s open"},
        {"a [[SHU", "a "},
        {"a [[Garden", "a [[Garden"},
        {"a <thi", "a "},
        {"a <b", "a <b"},
        {"so read_", "so "},
        {"so ready", "so ready"},
    };
    for (size_t i = 0; i < COUNT(held); i++) {
        Staged staged;
        Scanner *scanner = staged_start(&staged, settings, SCAN_CHAT);
        scanner_feed(scanner, CHANNEL_ANSWER, str(held[i][0]));
        assert_string_equal(buffer_text(&staged.answer), held[i][1]);
        scanner_free(scanner);
        staged_free(&staged);
    }
}

TEST(a_reasoning_field_takes_the_blank_lines_after_it) {
    Staged staged;
    Scanner *scanner = staged_start(&staged, settings, SCAN_CHAT);
    scanner_feed(scanner, CHANNEL_REASONING, STR("[[SHUTDOWN]]"));
    scanner_feed(scanner, CHANNEL_ANSWER, STR("\n\nFour."));
    staged_finish(&staged, scanner);
    assert_string_equal(buffer_text(&staged.reasoning), "[[SHUTDOWN]]");
    assert_string_equal(buffer_text(&staged.answer), "Four.");
    assert_int_equal(staged.calls.length, 0);
    staged_free(&staged);
}

TEST(splits_never_matter) {
    const Case *tables[] = {ordinary, reasoning, markers, calls, unreadable};
    const size_t counts[] = {COUNT(ordinary), COUNT(reasoning), COUNT(markers), COUNT(calls),
                             COUNT(unreadable)};
    uint64_t seed = 1;
    Buffer text = buffer_make(MIB);
    for (size_t round = 0; round < 3000; round++) {
        buffer_truncate(&text, 0);
        for (size_t pieces = round % 500 ? 1 + roll(&seed, 6) : 3000; pieces > 0; pieces--) {
            const size_t table = roll(&seed, COUNT(tables));
            Str piece = str(tables[table][roll(&seed, counts[table])].text);
            piece = text_head(piece, roll(&seed, 2 * size_max(piece.length, 1)));
            buffer_add(&text, piece);
        }
        const ScanMode mode = round % 7 == 1 ? SCAN_JSON : SCAN_CHAT;
        Staged whole = staged_run(settings, mode, buffer_str(&text), SIZE_MAX);
        Staged split = staged_run(settings, mode, buffer_str(&text), 1 + roll(&seed, 9));
        if (!staged_equal(&whole, &split))
            fail_msg("splitting changes the result of:\n%s", buffer_text(&text));
        staged_free(&whole);
        staged_free(&split);
    }
    buffer_free(&text);
}

TEST(a_pattern_that_hits_its_limit_gives_an_unreadable_call) {
    Settings *slow = settings_parse(
        STR("actions: {slow: {pattern: '@(?<x>(a|aa)+)+[bc]', command: [\"true\"]}}"), "test",
        NULL);
    assert_non_null(slow);
    const Str text = STR("@aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa! @ab");
    Staged staged = staged_run(slow, SCAN_CHAT, text, SIZE_MAX);
    assert_string_equal(buffer_text(&staged.calls), "slow {");
    staged_free(&staged);
    settings_free(slow);
}

TEST(limits_fail_closed) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < 2 * (size_t)SCAN_MAX_CALLS; i++)
        buffer_add(&text, STR("[[SHUTDOWN]]"));
    Staged staged = staged_run(settings, SCAN_CHAT, buffer_str(&text), 4);
    assert_int_equal(staged.calls.length,
                     SCAN_MAX_CALLS * strlen("shutdown {}\n") + strlen("shutdown {"));
    staged_free(&staged);

    buffer_truncate(&text, 0);
    buffer_addf(&text, "<function=f><parameter=k>%*s [[SHUTDOWN]]</parameter>",
                (int)TEXT_CALL_MAX_LENGTH, "");
    staged = staged_run(settings, SCAN_CHAT, buffer_str(&text), 4096);
    assert_string_equal(buffer_text(&staged.calls), "f {");
    assert_string_equal(buffer_text(&staged.answer), "");
    staged_free(&staged);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_text_is_unchanged),
        cmocka_unit_test(reasoning_is_set_apart),
        cmocka_unit_test(markers_are_cut_out),
        cmocka_unit_test(calls_are_read_in_every_form),
        cmocka_unit_test(broken_calls_are_never_completed),
        cmocka_unit_test(schema_turns_lose_only_their_reasoning),
        cmocka_unit_test(only_what_could_be_cut_is_held),
        cmocka_unit_test(a_reasoning_field_takes_the_blank_lines_after_it),
        cmocka_unit_test(splits_never_matter),
        cmocka_unit_test(a_pattern_that_hits_its_limit_gives_an_unreadable_call),
        cmocka_unit_test(limits_fail_closed),
    };
    return cmocka_run_group_tests_name("stages", tests, load_settings, free_settings);
}
