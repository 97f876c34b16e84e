#include "guard/content/format.h"
#include "tests/support/test.h"

#define ANY "true"
#define THING                                                                                      \
    "{\"type\":\"object\",\"required\":[\"n\"],\"properties\":{\"n\":{\"type\":\"integer\"}}}"
#define LOOSE "{\"type\":\"object\",\"properties\":{\"n\":{\"type\":\"integer\"}}}"
#define LIST_OF_INTEGERS "{\"type\":\"array\",\"items\":{\"type\":\"integer\"}}"
#define INTEGER "{\"type\":\"integer\"}"

typedef struct {
    const char *schema, *text;
    const char *wanted; // the value, or the kind of the first fault in parentheses
} Case;

static char *outcome(const Schema *schema, Str text) {
    FormatResult result = format_check(text, schema);
    assert_true((result.value != NULL) == (result.faults.count == 0));
    Buffer out = buffer_make(BUFFER_DERIVED);
    if (result.value)
        json_write(&out, json_root(result.value));
    else
        buffer_addf(&out, "(%s)", fault_kind_name(result.faults.items[0].kind));
    format_result_free(&result);
    return buffer_take(&out);
}

static void check_cases(const Case *cases, size_t count) {
    size_t wrong = 0;
    for (const Case *c = cases; c < cases + count; c++) {
        Schema *schema = schema_compile(str(c->schema), NULL);
        assert_non_null(schema);
        char *found = outcome(schema, str(c->text));
        if (strcmp(found, c->wanted) != 0) {
            print_error("%s\n  gave %s, not %s\n", c->text, found, c->wanted);
            wrong++;
        }
        free(found);
        schema_free(schema);
    }
    assert_int_equal(wrong, 0);
}

TEST(finds_the_value_among_other_text) {
    static const Case cases[] = {
        {THING, "\uFEFF```json\r\n{\"n\": 1}\r\n```\r\n", "{\"n\":1}"},
        {THING, "~~~\n{\"n\": 1}\n~~~", "{\"n\":1}"},
        {THING, "```json\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "It's `{\"n\": 1}`, which isn't much.", "{\"n\":1}"},
        {THING, "The JSON for \"Test\":\n{\"n\": 1}\nIt ends in \"}\".", "{\"n\":1}"},
        {THING, "<answer>{\"n\": 1}</answer><|eot_id|>", "{\"n\":1}"},
        {THING, "For {name}, see [the docs](x) and [2, 3]: {\"n\": 1}", "{\"n\":1}"},
        {THING, "In [0, 5) and pages [1-3] we get {\"n\": 1}", "{\"n\":1}"},
        {THING, "I open with { as asked.\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "Use a { to open. {\"n\": 1} The } closes it.", "{\"n\":1}"},
        {THING, "[Note: it's short]\n- [ ] check\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "```c\nif (x) {\n  go();\n}\n```\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "{\"n\": 1}\nAgain:\n{ 'n': 1 }", "{\"n\":1}"},
        {THING, "The form is {\"n\": <integer>}, so: {\"n\": 1}", "{\"n\":1}"},
        {THING, "Like {\"s\": \"...\", \"n\": ...}:\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "I wrote {\"n\": \"one\"}. Corrected: {\"n\": 1}", "{\"n\":1}"},
        {THING, "An object opens with \"{\", so: {\"n\": 1}", "{\"n\":1}"},
        {THING, "The form is {key: value}: {\"n\": 1}", "{\"n\":1}"},
        {THING, "```js\nget(u, {way: 'x', body: data})\n```\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "{\"n\": 1} A { needs closing.", "{\"n\":1}"},
        {LOOSE, "Schema: " LOOSE "\nValue: {\"n\": 1}", "{\"n\":1}"},
        {LIST_OF_INTEGERS, "The list:\n[]", "[]"},
        {LIST_OF_INTEGERS, "```json [7] ```", "[7]"},
        {LIST_OF_INTEGERS, "The primes are [2, 3].", "[2,3]"},
        {INTEGER, "Here:\n```json\n42\n```", "42"},
        {INTEGER, "42<|im_end|>", "42"},
        {ANY, "True", "true"},
        {ANY, "'a [1, 2] b'", "\"a [1, 2] b\""},
    };
    check_cases(cases, COUNT(cases));
}

TEST(leaves_reasoning_out) {
    static const Case cases[] = {
        {THING, "<think>{\"n\": 2}? No.</think>{\"n\": 1}", "{\"n\":1}"},
        {THING, "[THINK]{\"n\": 2}[/THINK]{\"n\": 1}", "{\"n\":1}"},
        {THING, "Perhaps {\"n\": 2, and [ so\n</think>\n{\"n\": 1}", "{\"n\":1}"},
        {THING,
         "<|channel|>analysis<|message|>{\"n\": 2}<|end|><|start|>assistant"
         "<|channel|>final<|message|>{\"n\": 1}<|return|>",
         "{\"n\":1}"},
        {THING, "Here: {\"n\": 1, \"s\": \"a <think> b </think> c\"}",
         "{\"n\":1,\"s\":\"a <think> b </think> c\"}"},
        {THING, "With no `<think>` tag: {\"n\": 1}", "{\"n\":1}"},
        {THING, "<think>```\n{\"n\": 2}\n```</think>```\n{\"n\": 1}\n```", "{\"n\":1}"},
        {THING, "I start with {\"n and go on.\n</think>\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "{'s': 'a\n</think>\n{\"n\": 1}", "(cut off)"},
        {ANY, "<think>\"no\"</think>\"yes\"", "\"yes\""},
        {THING, "◁think▷{\"n\": 2}◁/think▷// not {\"n\": 3}\n{\"n\": 1}", "{\"n\":1}"},
        {INTEGER, "<think>41?</think>\n42", "42"},
        {THING, "<think>So it is {\"n\": 1}", "(cut off)"},
        {THING, "<think>I end with \"</think>\" and {\"n\": 1}", "(cut off)"},
        {THING, "<think>{\"n\": 1}</think>", "(empty)"},
        {THING, "{\"n\": 1}\n</think>\nI cannot say.", "(syntax)"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(mends_what_has_one_reading) {
    static const Case cases[] = {
        {ANY, "{a: [1.50, 1e400,], $b-2: NULL, größe: None, 7: False,}",
         "{\"a\":[1.50,1e400],\"$b-2\":null,\"größe\":null,\"7\":false}"},
        {ANY, "{'a': 'it\\'s', 'b': 'it's \"x\"', 'c': '\\u00e9\\n'}",
         "{\"a\":\"it's\",\"b\":\"it's \\\"x\\\"\",\"c\":\"é\\n\"}"},
        {ANY, "{“a”: “the “b” c”, ‘d’: ‘it’s’, „e“: 1}",
         "{\"a\":\"the “b” c\",\"d\":\"it’s\",\"e\":1}"},
        {ANY, "{/* a */ \"b\" /* c */: // d\n \"// /* #\" # e's\n}", "{\"b\":\"// /* #\"}"},
        {ANY, "{\"a\": 1, // more below\n \"b\": 2 // remaining seats\n}", "{\"a\":1,\"b\":2}"},
        {ANY, "{\"a\": 1 // b\n \"c\": [\n{}\n{}\n]\n}", "{\"a\":1,\"c\":[{},{}]}"},
        {ANY, "{\"a\": 1,#one\n\"b\": \"c\"// d\n\"e\": 2// f\n}", "{\"a\":1,\"b\":\"c\",\"e\":2}"},
        {ANY, "[\"\\d\\.\\[\", \"C:\\users\"]", "[\"\\\\d\\\\.\\\\[\",\"C:\\\\users\"]"},
        {ANY, "{\"a\": \"f(\"x\"), then y\"}", "{\"a\":\"f(\\\"x\\\"), then y\"}"},
        {ANY, "[“a“, ‘l’été’, ’b’]", "[\"a\",\"l’été\",\"b\"]"},
        {ANY, "｛\"a\"：\"猫，狗：\"，「b」：［1、2］｝", "{\"a\":\"猫，狗：\",\"b\":[1,2]}"},
        {ANY, "Here is an example: [1, 2]\nTell me if you need more.", "[1,2]"},
        {ANY, "Sorry, her age is not given.\n{\"age\": null}", "{\"age\":null}"},
        {ANY, "[1, // no other\n]", "[1]"},
        {ANY, "[\"a\tb\r\nc\"]", "[\"a\\tb\\r\\nc\"]"},
        {ANY, "{\n\u00A0\u00A0\"a\":\u00A0\"\u00A0\"}", "{\"a\":\"\u00A0\"}"},
        {ANY, "{\"a\": \"C:\\Users\\sam\"}", "{\"a\":\"C:\\\\Users\\\\sam\"}"},
        {ANY, "{\"a\": \"a \"big\" one\", \"b\": \"say \"hi\"\", \"c\": \"5\" nail\"}",
         "{\"a\":\"a \\\"big\\\" one\",\"b\":\"say \\\"hi\\\"\",\"c\":\"5\\\" nail\"}"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(never_completes_what_was_cut_off) {
    static const Case cases[] = {
        {THING, "{\"n\": 2, \"child\": {\"n\": 1}", "(cut off)"},
        {THING, "[{\"n\": 1}, {\"n", "(cut off)"},
        {THING, "[{\"n\": 1}", "(cut off)"},
        {THING, "[first, {\"n\": 1}", "(cut off)"},
        {THING, "{\"n\": oops, \"child\": {\"n\": 1}", "(cut off)"},
        {THING, "{\"n\": 1} or rather {\"n\": 2", "(cut off)"},
        {THING, "{\"n\": 1}\n{", "(cut off)"},
        {THING, "```json\n{\"n\": 1,\n```", "(cut off)"},
        {THING, "{\"n\": 1 /* }", "(cut off)"},
        {THING, "{\"s\": \"see {'n': 1}", "(cut off)"},
        {THING, "{\"n\": 1},", "(syntax)"},
        {INTEGER, "```json\n42", "(syntax)"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(never_picks_or_drops) {
    static const Case cases[] = {
        {THING, "{\"n\": 1}\n\nWait, that is wrong. It is two.", "(syntax)"},
        {THING, "{\"n\": 1}\nCorrection: n should be 2.", "(syntax)"},
        {THING, "{\"n\": 1}\nWait, let me check. Yes:\n{\"n\": 1}", "{\"n\":1}"},
        {THING, "The format is {\"n\": 0}. Please give me the text.", "(syntax)"},
        {ANY, "Tags: [\"a\", \"b\"], and also \"c\".", "(syntax)"},
        {ANY, "Use data[\"tags\"] to get them.", "(syntax)"},
        {ANY, "```json[\"a\"]```", "[\"a\"]"},
        {THING, "{\"n\": 1}{\"n\": 2}", "(syntax)"},
        {THING, "{\"n\": 1} Sorry, I meant {\"n\": \"two\"}", "(type)"},
        {THING, "{\"n\": 1} Sorry, I meant {\"n\": 2/3}", "(syntax)"},
        {THING, "{\"n\": 1} or {\"n\": 2, \"n\": 3}", "(syntax)"},
        {LOOSE, "{\"n\": 1} or {m: two}", "(syntax)"},
        {THING, "{\"n\": 1,\n #id: 2\n}", "(syntax)"},
        {THING, "{\"n\": 1, \"s\": \"a \"b\" c, \"t\": \"d\"}", "(syntax)"},
        {THING, "{\"n\": 1} or {n = 2}", "(syntax)"},
        {THING, "{\"n\": null}\n{\"n\": 1}", "(type)"},
        {THING, "{\"n\": 1}, {\"n\": 1}", "(syntax)"},
        {THING, "{\"n\": 1}, \"m\": 2}", "(syntax)"},
        {THING, "{\"n\": 1}\n  \"m\": 2\n}", "(syntax)"},
        {THING, "{\"n\": 1}, m: 2}", "(syntax)"},
        {THING, "\"n\": 2, \"child\": {\"n\": 1}", "(syntax)"},
        {THING, "Here: {\"result\": {\"n\": 1}}", "(missing)"},
        {THING, "Here: [{\"n\": 1}]", "(type)"},
        {THING, "{\"a\": NaN, \"child\": {\"n\": 1}}", "(syntax)"},
        {THING, "{\"n\": 1, \"s\": \"print(\"}\")\"}", "(syntax)"},
        {THING, "{\"n\": 1}\n m: true\n}", "(syntax)"},
        {THING, "{\"n\": 1, \"s\": \"no \"# 1\" fan\"\n}", "(syntax)"},
        {THING, "{'n': 1} 'm': None}", "(syntax)"},
        {THING, "{\"n\": 1, \"s\": \"f(\"}\")\", \"t\": [2, 3]}", "(syntax)"},
        {THING, "{{\"n\": 1}}", "(syntax)"},
        {THING, "{\"n\": 1, ...}", "(syntax)"},
        {THING, "{\"n\": 1,\n // the other fields go here\n}", "(syntax)"},
        {THING, "{\"n\": <integer>}", "(syntax)"},
        {LOOSE, LOOSE, "(type)"},
        {LOOSE, "I can't fill {} with that.", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2], 3]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2, …]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, /* ... */ 9]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2, // and so on\n]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2\n  # 40 more\n]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2 // 40 more\n]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2] // and 12 more", "(syntax)"},
        {LIST_OF_INTEGERS, "```json\n[1, 2]\n// remaining items omitted\n```", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2] … und 12 weitere", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2,\n // ja niin edelleen\n]", "(syntax)"},
        {THING, "I cannot tell. It would be like {\"n\": 1}, but there is no number.", "(syntax)"},
        {THING, "Leider nicht möglich. Zum Beispiel: {\"n\": 1}", "(syntax)"},
        {LIST_OF_INTEGERS, "[1, 2 /* and others */]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1,,2]", "(syntax)"},
        {LIST_OF_INTEGERS, "[,]", "(syntax)"},
        {LIST_OF_INTEGERS, "[1 000]", "(syntax)"},
        {LIST_OF_INTEGERS, "As [1] says, there are none.", "(syntax)"},
        {LIST_OF_INTEGERS, "- [ ] count them", "(syntax)"},
        {LIST_OF_INTEGERS, "See [1]. They are [2, 3].", "(syntax)"},
        {INTEGER, "It is 42.", "(syntax)"},
        {INTEGER, "42 or 43", "(syntax)"},
        {ANY, "[\n#fff,\n#000\n]", "(syntax)"},
        {ANY, " \n", "(empty)"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(never_guesses_or_converts) {
    static const Case cases[] = {
        {THING, "{\"n\": \"1\"}", "(type)"},
        {THING, "\"{\\\"n\\\": 1}\"", "(type)"},
        {ANY, "{\"a\": 007}", "(syntax)"},
        {ANY, "{\"a\": .5}", "(syntax)"},
        {ANY, "{\"a\": 0x1F}", "(syntax)"},
        {ANY, "{\"a\": 1_000}", "(syntax)"},
        {ANY, "{\"a\": 7//2\n}", "(syntax)"},
        {ANY, "{\"a\": 10,11: 30}", "(syntax)"},
        {ANY, "{\"a\": undefined}", "(syntax)"},
        {ANY, "{\"a\": none}", "(syntax)"},
        {ANY, "{\"a\": true story}", "(syntax)"},
        {ANY, "{\"a\": (1, 2)}", "(syntax)"},
        {ANY, "{'a', 'b'}", "(syntax)"},
        {ANY, "{\"a\": [1, 2}}", "(syntax)"},
        {ANY, "{\"a\": \"yes\" or \"no\"}", "(syntax)"},
        {ANY, "{\"a\": \"5\" or \"6\"}", "(syntax)"},
        {ANY, "{\"a\": \"x\" + \"y\"}", "(syntax)"},
        {ANY, "{\"a\": \"x\" \"b\": \"y\"}", "(syntax)"},
        {ANY, "{\"a\": \"x, \"b\": \"y\"}", "(syntax)"},
        {ANY, "[\"a, \"b\"]", "(syntax)"},
        {ANY, "[“a\", \"b”]", "(syntax)"},
        {ANY, "{\"a\": \"C:\\dir\\new\"}", "(syntax)"},
        {ANY, "{\"a\": \"C:\\temp\", \"b\": \"C:\\dir\"}", "(syntax)"},
        {ANY, "{'a': '\\x41'}", "(syntax)"},
        {ANY, "{\"a\\_b\": 1}", "(syntax)"},
        {ANY, "{\"a\": \"\\ud83d\",}", "(syntax)"},
        {ANY, "{a: 1, 'a': 1}", "(syntax)"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(lists_its_fixes_and_places_its_faults) {
    FormatResult result = format_check(STR("Sure:\n```\n{a: None,}\n```"), NULL);
    char *fixes = strings_join(&result.fixes, "; ");
    assert_string_equal(fixes, "removed a code fence; removed text around the value; removed "
                               "trailing commas; quoted bare keys; replaced Python literals");
    free(fixes);
    format_result_free(&result);
    result = format_check(STR("See [1].\n{\"a\": twelve}"), NULL);
    assert_string_equal(result.faults.items[0].message,
                        "expected a JSON value at line 2, column 7, near: twelve}");
    format_result_free(&result);
}

TEST(refuses_past_its_limits) {
    static const char *const units[][2] = {{"[", "(cut off)"},
                                           {"{\"n\":1} ", "(syntax)"},
                                           {"{ a\n", "(syntax)"},
                                           {"```\n“", "(syntax)"}};
    for (size_t i = 0; i < COUNT(units); i++) {
        Buffer text = buffer_make(BUFFER_DERIVED);
        while (text.length < MIB)
            buffer_add(&text, str(units[i][0]));
        char *found = outcome(NULL, buffer_str(&text));
        assert_string_equal(found, units[i][1]);
        free(found);
        buffer_free(&text);
    }
}

// Its strings are full of what the clean-up mends outside them.
static void add_random_string(Buffer *out, uint64_t *seed, size_t unique) {
    static const char *const pieces[] = {
        "a",    " ",   "\\\"",    "\\\\",     "\\n",     "'",  "“",      "”",     "{",
        "}",    "[",   "]",       ",",        ":",       "//", "/*",     "# ",    "```",
        "True", "...", "<think>", "</think>", "\\u0000", "{}", "[1, 2]", "{n: 1}"};
    buffer_addf(out, "\"%zu", unique);
    for (size_t left = roll(seed, 5); left; left--)
        buffer_add(out, str(pieces[roll(seed, COUNT(pieces))]));
    buffer_add_char(out, '"');
}

static void add_random_value(Buffer *out, uint64_t *seed, size_t depth) {
    static const char *const scalars[] = {"null", "true",   "-0",
                                          "1.50", "2E+400", "90071992547409931"};
    const size_t kind = roll(seed, depth == 0 ? 2 : 4) + (depth >= 4 ? 2 : 0);
    if (kind == 2) {
        buffer_add(out, str(scalars[roll(seed, COUNT(scalars))]));
    } else if (kind > 2) {
        add_random_string(out, seed, 0);
    } else {
        buffer_add_char(out, "[{"[kind]);
        for (size_t i = 0, count = roll(seed, 4); i < count; i++) {
            buffer_add(out, i ? STR(",") : STR(""));
            if (kind) {
                add_random_string(out, seed, i);
                buffer_add_char(out, ':');
            }
            add_random_value(out, seed, depth + 1);
        }
        buffer_add_char(out, "]}"[kind]);
    }
}

TEST(valid_json_never_changes_and_no_prefix_passes) {
    static const char before[] = "Here it is:\n```json\n";
    uint64_t seed = 1;
    for (int round = 0; round < 1000; round++) {
        Buffer text = buffer_make(BUFFER_DERIVED);
        buffer_add(&text, str(before));
        add_random_value(&text, &seed, 0);
        const char *value = text.data + strlen(before);
        for (const char *start = text.data; start <= value; start += strlen(before)) {
            char *found = outcome(NULL, str(start));
            assert_string_equal(found, value);
            free(found);
            for (const char *end = value + 1; *end; end++) {
                found = outcome(NULL, (Str){start, (size_t)(end - start)});
                if (strcmp(found, "(cut off)") != 0)
                    fail_msg("%.*s gave %s", (int)(end - start), start, found);
                free(found);
            }
        }
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_value_among_other_text),
        cmocka_unit_test(leaves_reasoning_out),
        cmocka_unit_test(mends_what_has_one_reading),
        cmocka_unit_test(never_completes_what_was_cut_off),
        cmocka_unit_test(never_picks_or_drops),
        cmocka_unit_test(never_guesses_or_converts),
        cmocka_unit_test(lists_its_fixes_and_places_its_faults),
        cmocka_unit_test(refuses_past_its_limits),
        cmocka_unit_test(valid_json_never_changes_and_no_prefix_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
