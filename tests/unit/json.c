#include "json/json.h"
#include "tests/support/test.h"
#include "json/decimal.h"

static char *rewrite(Str text) {
    Error error = {0};
    JsonDocument *document = json_parse(text, &error);
    if (!document)
        return error.message;
    Buffer out = buffer_make(BUFFER_DERIVED);
    json_write(&out, json_root(document));
    json_free(document);
    return buffer_take(&out);
}

TEST(reads_and_writes_or_says_what_is_wrong) {
    static const char *const cases[][2] = {
        {" {\"b\": [1.50, -0, 1E+400], \"a\": {}}\n", "{\"b\":[1.50,-0,1E+400],\"a\":{}}"},
        {"[true,false,null,12345678901234567890123]", "[true,false,null,12345678901234567890123]"},
        {"\"a\\u0000b\\/\\ud83d\\ude00\\u00e9\\n\"", "\"a\\u0000b/😀é\\n\""},
        {"\"\\u001b\x7f\xc2\x9b\\u202e\"", "\"\\u001b\\u007f\\u009b\\u202e\""},
        {"7", "7"},
        {"", "expected a value at line 1, column 1"},
        {"{\"a\":1,\n\"\\u0061\":2}",
         "the key \"a\" is repeated in the object at line 1, column 1"},
        {"[\"é\" 1]", "expected a comma or ] at line 1, column 6"},
        {"[01]", "expected a value at line 1, column 2"},
        {"[1.]", "expected a value at line 1, column 2"},
        {"[1,]", "expected a value at line 1, column 4"},
        {"{} {}", "text after the value at line 1, column 4"},
        {"\"\\ud83d\"", "half of a surrogate pair at line 1, column 8"},
        {"\"\\x41\"", "a backslash that starts no JSON escape at line 1, column 2"},
        {"\"\xff\"", "a byte that is not UTF-8 at line 1, column 2"},
        {"\"a\nb\"", "a control character in a string at line 1, column 3"},
        {"\"abc", "a string with no closing quote at line 1, column 5"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *found = rewrite(str(cases[i][0]));
        assert_string_equal(found, cases[i][1]);
        free(found);
    }
}

TEST(limits_nesting) {
    char text[2 * (JSON_MAX_DEPTH + 1)];
    memset(text, '[', sizeof text / 2);
    memset(text + sizeof text / 2, ']', sizeof text / 2);
    assert_null(json_parse((Str){text, sizeof text}, NULL));
    JsonDocument *deepest = json_parse((Str){text + 1, sizeof text - 2}, NULL);
    assert_non_null(deepest);
    json_free(deepest);
}

TEST(finds_members) {
    JsonDocument *document = json_parse(STR("{\"bb\":\"x\",\"a\\u0000\":1,\"c\":2,\"\":3}"), NULL);
    const Json *root = json_root(document);
    assert_string_equal(json_get_string(root, "bb"), "x");
    assert_str(json_get(root, "")->text, "3");
    assert_str(json_find(root, STR("a\0"))->text, "1");
    assert_null(json_get(root, "a"));
    assert_null(json_get_string(root, "c"));
    assert_null(json_get(json_get(root, "c"), "d"));
    json_free(document);
}

TEST(compares_by_value) {
    static const struct {
        const char *a, *b;
        int order;
    } cases[] = {
        {"1", "1.0", 0},
        {"100", "1e2", 0},
        {"0.0120", "12E-3", 0},
        {"-0", "0e9", 0},
        {"9007199254740992", "9007199254740993", -1},
        {"-2", "-1.5", -1},
        {"1e400", "9e399", 1},
        {"10.01", "10.1", -1},
        {"true", "1", -1},
        {"{\"a\":1,\"b\":[2]}", "{\"b\":[2.0],\"a\":1}", 0},
        {"[1,2]", "[2,1]", -1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        JsonDocument *a = json_parse(str(cases[i].a), NULL);
        JsonDocument *b = json_parse(str(cases[i].b), NULL);
        assert_int_equal(json_compare(json_root(a), json_root(b)), cases[i].order);
        assert_int_equal(json_compare(json_root(b), json_root(a)), -cases[i].order);
        json_free(a);
        json_free(b);
    }
}

TEST(divides_exactly) {
    static const struct {
        const char *number, *divisor;
        bool is_multiple;
    } cases[] = {
        {"19.99", "0.01", true}, {"19.999", "0.01", false}, {"0", "7", true},
        {"-4.5", "1.5", true},   {"1e999", "1024", true},   {"1e999", "3", false},
        {"10", "100", false},    {"0.3", "0.1", true},      {"9007199254740993", "2", false},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_int_equal(decimal_is_multiple(str(cases[i].number), str(cases[i].divisor)),
                         cases[i].is_multiple);
    assert_true(decimal_is_integer(STR("1.50e1")));
    assert_false(decimal_is_integer(STR("1.00000000000000000001")));
}

TEST(writes_cjson_safely) {
    cJSON *value = cJSON_CreateObject();
    cJSON_AddStringToObject(value, "k", "\x1b\xc2\x9b\xff\"é");
    Buffer out = buffer_make(KIB);
    json_write_cjson(&out, value);
    assert_string_equal(buffer_text(&out), "{\"k\":\"\\u001b\\u009b\xef\xbf\xbd\\\"é\"}");
    buffer_free(&out);
    cJSON_Delete(value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_and_writes_or_says_what_is_wrong),
        cmocka_unit_test(limits_nesting),
        cmocka_unit_test(finds_members),
        cmocka_unit_test(compares_by_value),
        cmocka_unit_test(divides_exactly),
        cmocka_unit_test(writes_cjson_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
