#include "schema/schema.h"
#include "tests/support/test.h"

// The cases write ` for ", to be readable.
static char *requote(const char *text) {
    char *copy = xstrdup(text);
    for (char *quote = copy; (quote = strchr(quote, '`')) != NULL;)
        *quote = '"';
    return copy;
}

// A schema that does not start with a brace is in the short form.
static Schema *read_schema(const char *text, Error *error) {
    char *source = requote(text);
    JsonDocument *document = json_parse(str(source), NULL);
    Schema *schema = *source == '{' ? schema_from_json(json_root(document), error)
                                    : schema_from_fields(str(source), error);
    json_free(document);
    free(source);
    return schema;
}

static char *faults_of(const Schema *schema, const char *value) {
    char *text = requote(value);
    JsonDocument *document = json_parse(str(text), NULL);
    assert_non_null(document);
    Faults faults = {0};
    const bool valid = schema_validate(schema, json_root(document), &faults);
    assert_true(valid == (faults.count == 0));
    assert_true(valid == schema_validate(schema, json_root(document), NULL));
    char *joined = faults_join(&faults, " | ");
    faults_free(&faults);
    json_free(document);
    free(text);
    return joined;
}

static void assert_faults(const char *source, const char *value, const char *wanted) {
    Error error = {0};
    Schema *schema = read_schema(source, &error);
    if (!schema)
        fail_msg("%s: %s", source, error.message);
    char *found = faults_of(schema, value);
    char *expected = requote(wanted);
    assert_string_equal(found, expected);
    free(expected);
    free(found);
    schema_free(schema);
}

// A schema, a value that fits, one that does not, and why.
typedef const char *const Case[4];

static void check_cases(Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_faults(cases[i][0], cases[i][1], "");
        assert_faults(cases[i][0], cases[i][2], cases[i][3]);
    }
}

TEST(checks_scalars) {
    static Case cases[] = {
        {"{`type`:`integer`,`minimum`:5}", "5.0", "1.5", "expected an integer, got 1.5"},
        {"{`type`:[`string`,`null`]}", "null", "[1]", "expected a string or null, got [1]"},
        {"{`enum`:[`b`,1,{`a`:2}]}", "{`a`:2.0}", "true", "expected `b`, 1 or {`a`:2}, got true"},
        {"{`const`:0}", "-0.0", "false", "expected 0, got false"},
        {"{`maximum`:9007199254740992}", "9007199254740992", "9007199254740993",
         "expected at most 9007199254740992, got 9007199254740993"},
        {"{`exclusiveMinimum`:0,`exclusiveMaximum`:1}", "1e-999", "0",
         "expected more than 0, got 0"},
        {"{`multipleOf`:0.01}", "19.99", "0.001", "expected a multiple of 0.01, got 0.001"},
        {"{`minLength`:1,`maxLength`:2}", "`😀é`", "``", "expected at least 1 character, got ``"},
        {"{`pattern`:`^\\\\p{Letter}\\\\d$`}", "`é1`", "`é1\\n`",
         "expected a string that matches ^\\p{Letter}\\d$, got `é1\\n`"},
        {"{`pattern`:`^[\\\\w-.]\\\\s\\\\u{E9}$`}", "`-\u00A0é`", "`, é`",
         "expected a string that matches ^[\\w-.]\\s\\u{E9}$, got `, é`"},
        {"{`not`:{`type`:`null`}}", "1", "null",
         "expected a value that does not fit {`type`:`null`}, got null"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(checks_arrays_and_objects) {
    static Case cases[] = {
        {"{`properties`:{`pets`:{`items`:{`properties`:{`age`:{`type`:`integer`}}}}}}",
         "{`pets`:[{`age`:21}]}", "{`pets`:[{`age`:`twenty one`}]}",
         "/pets/0/age: expected an integer, got `twenty one`"},
        {"{`prefixItems`:[true],`items`:false}", "[1]", "[1,2]", "/1: unexpected item"},
        {"{`items`:[true],`additionalItems`:false}", "[1]", "[1,2]", "/1: unexpected item"},
        {"{`minItems`:2,`uniqueItems`:true}", "[1,true]", "[{`a`:1},3,{`a`:1}]",
         "expected unique items, got {`a`:1} more than once"},
        {"{`contains`:{`const`:1},`maxContains`:1}", "[1,2]", "[1,1]",
         "expected at most 1 of the items to fit {`const`:1}, got 2"},
        {"{`patternProperties`:{`^x`:true},`additionalProperties`:false}", "{`x1`:1}", "{`a/~`:1}",
         "/a~1~0: unexpected field `a/~`"},
        {"{`propertyNames`:{`maxLength`:2}}", "{`ab`:1}", "{`abc`:1}",
         "/abc: as the name of a field, expected at most 2 characters, got `abc`"},
        {"{`dependentRequired`:{`a`:[`b`]}}", "{`b`:1}", "{`a`:1}",
         "the required field `b` is missing"},
        {"{`dependencies`:{`a`:{`maxProperties`:1}}}", "{`b`:1,`c`:1}", "{`a`:1,`c`:1}",
         "expected at most 1 field, got {`a`:1,`c`:1}"},
        {"{`anyOf`:[{`properties`:{`a`:{`const`:1}}},true],`unevaluatedProperties`:false}",
         "{`a`:1}", "{`a`:2}", "/a: unexpected field `a`"},
        {"{`allOf`:[{`prefixItems`:[true]}],`contains`:{`const`:2},`unevaluatedItems`:false}",
         "[1,2]", "[1,2,3]", "/2: unexpected item"},
        {"{`if`:{`type`:`string`},`then`:{`maxLength`:1},`else`:{`const`:1}}", "`a`", "2",
         "expected 1, got 2"},
    };
    check_cases(cases, COUNT(cases));
}

#define PETS                                                                                       \
    "{`oneOf`:[{`$ref`:`#/$defs/cat`},{`$ref`:`#/$defs/dog`},{`type`:`null`}],`$defs`:{"           \
    "`cat`:{`type`:`object`,`properties`:{`kind`:{`const`:`cat`},`lives`:{`maximum`:9}}},"         \
    "`dog`:{`type`:`object`,`properties`:{`kind`:{`const`:`dog`}},`required`:[`name`]}}}"

TEST(explains_the_alternative_that_was_meant) {
    static Case cases[] = {
        {PETS, "null", "7", "expected an object or null, got 7"},
        {PETS, "{`kind`:`cat`}", "{`kind`:`cat`,`lives`:10}", "/lives: expected at most 9, got 10"},
        {PETS, "{}", "{`kind`:`owl`}", "/kind: expected `cat` or `dog`, got `owl`"},
        {PETS, "{}", "{`lives`:10}",
         "fits none of the alternatives: (1) /lives: expected at most 9, got 10; or (2) the "
         "required field `name` is missing"},
        {PETS, "{}", "{`name`:1}", "expected exactly one alternative of oneOf to fit, but two do"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(follows_references) {
    static const char *const schemas[] = {
        "{`$ref`:`#/definitions/a~1b%20c`,`definitions`:{`a/b c`:{`const`:1}}}",
        "{`$ref`:`#/components/0`,`components`:[{`$ref`:`#/x`}],`x`:{`const`:1}}",
        "{`$ref`:`#one`,`$defs`:{`a`:{`$anchor`:`one`,`const`:1}}}",
        "{`allOf`:[{`$ref`:`#one`}],`definitions`:{`a`:{`$id`:`#one`,`const`:1}}}",
        ("{`$id`:`https://example.com/a/b`,`$ref`:`../c#/$defs/d`,"
         "`$defs`:{`d`:false,`e`:{`$id`:`/c`,`$defs`:{`d`:{`const`:1}}}}}"),
    };
    for (size_t i = 0; i < COUNT(schemas); i++)
        check_cases(&(Case){schemas[i], "1", "2", "expected 1, got 2"}, 1);
    assert_faults("{`type`:`array`,`items`:{`$ref`:`#`}}", "[[],[[1]]]",
                  "/1/0/0: expected an array, got 1");
}

#define DRAFT(number) "{`$schema`: `http://json-schema.org/draft-0" #number "/schema#`, "

TEST(a_schema_means_what_its_draft_says) {
    assert_faults(DRAFT(4) "`minimum`: 0, `exclusiveMinimum`: true}", "0",
                  "expected more than 0, got 0");
    assert_faults(DRAFT(4) "`minimum`: 0, `exclusiveMinimum`: false}", "0", "");
    assert_faults(DRAFT(4) "`type`: `integer`}", "1.0", "expected an integer, got 1.0");
    assert_faults(
        DRAFT(4) "`id`: `http://a.test/s`, `type`: `array`, `items`: {`$ref`: `http://a.test/s#`}}",
        "[1]", "/0: expected an array, got 1");
    assert_faults(
        DRAFT(7) "`$ref`: `#/definitions/a`, `minimum`: 5, `definitions`: {`a`: {`maximum`: 3}}}",
        "1", "");
    assert_faults("{`properties`: {`a`: {`$id`: `x`}, `b`: {`$id`: `x`}}}", "{}", "");
}

TEST(the_short_form_takes_a_list_and_a_time_with_no_zone) {
    assert_faults("[at:time]", "[{`at`: `14:30:00`}, {`at`: `14:30:00Z`}]", "");
    assert_faults("[at:time]", "[{}]", "/0: the required field `at` is missing");
}

TEST(a_misspelt_keyword_is_an_error_in_a_schema_that_a_person_gives) {
    static const char *const cases[][2] = {
        {"{\"type\": \"integer\", \"minimun\": 0}", "write \"minimum\""},
        {"{\"items\": {\"max_length\": 3}}", "write \"maxLength\""},
        {"{\"type\": \"object\", \"requried\": [\"a\"]}", "write \"required\""},
        {"{\"type\": \"object\", \"cost\": 1, \"note\": {}, \"properties\": {\"minimun\": {}}}",
         ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        Schema *schema = schema_from_argument(str(cases[i][0]), &error);
        assert_true((schema == NULL) == (*cases[i][1] != '\0'));
        assert_contains(error.message, cases[i][1]);
        error_clear(&error);
        schema_free(schema);
    }
}

TEST(checks_formats) {
    static const char *const cases[][3] = {
        {"date", "2032-02-29", "2100-02-29"},
        {"date", "2031-12-31", "2031-00-10"},
        {"time", "18:59:60.5-05:00", "18:59:60Z"},
        {"time", "09:30:00z", "09:30:00"},
        {"date-time", "2031-05-17T09:30:00+02:00", "2031-05-17 09:30:00Z"},
        {"email", "a.b+c@mail.example", "a..b@mail.example"},
        {"email", "a@[192.0.2.1]", "a@mail.example\\u0000x"},
        {"uuid", "00000000-aaaa-BBBB-0000-000000000000", "00000000aaaaBBBB0000000000000000"},
        {"ipv4", "192.0.2.255", "192.0.2.01"},
        {"ipv6", "2001:db8::192.0.2.1", "2001:db8::1%eth0"},
        {"uri", "https://me@[2001:db8::1]:8/a%20b?c#d", "example.com/a"},
        {"hostname", "db-1.example", "db_1.example"},
        {"idn-hostname", "bücher.example", "bü cher.example"},
        {"idn-email", "jürgen@bücher.example", "jürgen"},
        {"duration", "P1Y2DT3M", "P1D2Y"},
        {"duration", "P2W", "PT"},
        {"uri-reference", "../a?b#c", "a b"},
        {"iri", "https://例え.example/道", "/道"},
        {"iri-reference", "/道", "\\\\道"},
        {"uri-template", "/a/{b}{?c,d*}", "/a/{b"},
        {"json-pointer", "/a~1b/0", "/a~b"},
        {"relative-json-pointer", "1/a", "01/a"},
        {"regex", "^a+$", "^(a"},
        {"iso-time", "14:30:00", "24:30:00"},
        {"iso-date-time", "2031-05-17T09:30:00", "2031-02-30T09:30:00"},
        {"uri", "urn:x:y", "https://example.com/a b"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *source = xformat("{`format`:`%s`}", cases[i][0]);
        Schema *schema = read_schema(source, NULL);
        for (size_t j = 1; j <= 2; j++) {
            char *value = xformat("`%s`", cases[i][j]);
            char *faults = faults_of(schema, value);
            if ((j == 1) != !*faults)
                fail_msg("%s was misjudged", value);
            free(faults);
            free(value);
        }
        schema_free(schema);
        free(source);
    }
}

TEST(reads_the_short_forms) {
    assert_faults("{`format`:`string`}", "{`format`:1}", "/format: expected a string, got 1");
    static Case cases[] = {
        {"name:string, age: int", "{`name`:`a`,`age`:1}", "{`name`:1,`Age`:1}",
         "the required field `age` is missing | /name: expected a string, got 1 | /Age: unexpected "
         "field `Age`; expected `name` or `age`"},
        {"a:string[],b:[int],c:list[bool]", "{`a`:[],`b`:[1],`c`:[true]}",
         "{`a`:[1],`b`:[],`c`:[]}", "/a/0: expected a string, got 1"},
        {"a:date?", "{`a`:null}", "{`a`:`May`}", "/a: expected a date as YYYY-MM-DD, got `May`"},
        {"a:low|high|null", "{`a`:null}", "{`a`:`mid`}",
         "/a: expected `low`, `high` or null, got `mid`"},
        {"a:string|int", "{`a`:1}", "{`a`:1.5}", "/a: expected a string or an integer, got 1.5"},
        {"{`title`:`string`}", "{`title`:`a`}", "{}", "the required field `title` is missing"},
        {"{`type`:`string`,`n`:`int`}", "{`type`:`a`,`n`:1}", "`a`", "expected an object, got `a`"},
        {"{`contentMediaType`:`text/html`,`minLength`:1}", "1", "``",
         "expected at least 1 character, got ``"},
        {"{`type`:`string`,`format`:`date`}", "`2031-05-17`", "{}", "expected a string, got {}"},
        {"{`a`:[{`b`:`int`}],`c`:{`minimum`:1}}", "{`a`:[{`b`:1}],`c`:1}", "{`a`:[{}],`c`:0}",
         "/c: expected at least 1, got 0 | /a/0: the required field `b` is missing"},
    };
    check_cases(cases, COUNT(cases));
}

TEST(refuses_wrong_schemas) {
    static const char *const cases[][2] = {
        {"{`type`:`text`}", "at /type: expected string, integer"},
        {"{`type`:`object`,`properties`:{`a`:`string`}}", "at /properties/a: expected a schema"},
        {"{`required`:true}", "expected an array of field names, got true"},
        {"{`minLength`:-1}", "expected a count"},
        {"{`exclusiveMinimum`:true}", "expected a number"},
        {"{`multipleOf`:0}", "expected a number above 0"},
        {"{`anyOf`:[]}", "expected an array of schemas"},
        {"{`pattern`:`(`}", "bad pattern"},
        {"{`$ref`:`#/$defs/gone`}", "leads nowhere"},
        {"{`$ref`:`https://example.com/a.json`}", "is remote"},
        {"{`$dynamicRef`:`#a`}", "not supported"},
        {"{`$schema`:`https://example.com/dialect`}", "not supported"},
        {"{`$ref`:`#x`,`$defs`:{`a`:{`$anchor`:`x`},`b`:{`$anchor`:`x`}}}", "used twice"},
        {"{`$ref`:`#`}", "without end"},
        {"{`$defs`:{`a`:{`anyOf`:[true,{`not`:{`$ref`:`#/$defs/a`}}]}}}", "without end"},
        {"{`name`:`string`,`age`:`whole`}", "the field \"age\" has the unknown type \"whole\""},
        {"a:string,a:int", "named twice"},
        {"a:string,b", "expected NAME:TYPE"},
        {"a:low|", "unknown type"},
        {"", "expected fields"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        assert_null(read_schema(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        error_clear(&error);
    }
}

TEST(what_takes_too_much_work_is_invalid_even_under_not) {
    static const char undecided[] =
        "the value could not be checked, as the schema takes too much work on it";
    Buffer doubling = buffer_make(MIB);
    buffer_add(&doubling, STR("{`not`:{`$ref`:`#/$defs/0`},`$defs`:{"));
    for (int i = 0; i < 60; i++)
        buffer_addf(&doubling, "`%d`:{`anyOf`:[{`$ref`:`#/$defs/%d`},{`$ref`:`#/$defs/%d`}]},", i,
                    i + 1, i + 1);
    buffer_add(&doubling, STR("`60`:false}}"));
    assert_faults(buffer_text(&doubling), "1", undecided);
    buffer_free(&doubling);
    char *spaces = xformat("`%*s`", 1000000, "x");
    assert_faults("{`pattern`:` +$`}", spaces, undecided);
    free(spaces);
    spaces = xformat("`%*s`", 50000, "x");
    assert_faults("{`pattern`:`.* x`,`not`:{`pattern`:`.*y`}}", spaces, "");
    free(spaces);
    assert_faults("{`not`:{`pattern`:`^(a+)+$`}}", "`aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab`",
                  undecided);
}

TEST(a_recursive_union_with_tags_stays_cheap) {
    Buffer value = buffer_make(MIB);
    for (int i = 0; i < 100; i++)
        buffer_add(&value, STR("{`of`:"));
    buffer_add(&value, STR("{`op`:2}"));
    for (int i = 0; i < 100; i++)
        buffer_add(&value, STR(",`op`:2}"));
    assert_faults("{`oneOf`:[{`properties`:{`of`:{`$ref`:`#`},`op`:{`const`:1}}},"
                  "{`properties`:{`of`:{`$ref`:`#`},`op`:{`const`:2}}}]}",
                  buffer_text(&value), "");
    buffer_free(&value);
}

TEST(puts_a_schema_in_words_only_if_nothing_is_lost) {
    static const char *const cases[][2] = {
        {"a:email?,b:low|high,c:int[]",
         "an object, with these fields:\n- `a`: an email address, or null\n- `b`: `low` or `high`\n"
         "- `c`: an array (each item an integer)"},
        {"{`properties`:{`pets`:{`type`:`array`,`minItems`:1,`items`:{`$ref`:`#/$defs/"
         "pet`}}},`$defs`:"
         "{`pet`:{`required`:[`age`],`properties`:{`age`:{`type`:`number`,`minimum`:0,`description`"
         ":`years`}}}}}",
         "an object, with these fields:\n- `pets` (optional): an array, at least 1 item (each item "
         "an object), with these fields:\n  - `age`: a number, at least 0 (years)"},
        {"{`items`:{`$ref`:`#`}}", NULL},
        {"{`required`:[`a`]}", NULL},
        {"{`not`:{`const`:1}}", NULL},
        {"{`type`:`string`,`format`:`colour`}", NULL},
        {PETS, NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Schema *schema = read_schema(cases[i][0], NULL);
        char *outline = schema_outline(schema);
        char *wanted = requote(cases[i][1] ? cases[i][1] : "(none)");
        assert_string_equal(outline ? outline : "(none)", wanted);
        free(wanted);
        free(outline);
        schema_free(schema);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(checks_scalars),
        cmocka_unit_test(checks_arrays_and_objects),
        cmocka_unit_test(explains_the_alternative_that_was_meant),
        cmocka_unit_test(follows_references),
        cmocka_unit_test(a_schema_means_what_its_draft_says),
        cmocka_unit_test(the_short_form_takes_a_list_and_a_time_with_no_zone),
        cmocka_unit_test(a_misspelt_keyword_is_an_error_in_a_schema_that_a_person_gives),
        cmocka_unit_test(checks_formats),
        cmocka_unit_test(reads_the_short_forms),
        cmocka_unit_test(puts_a_schema_in_words_only_if_nothing_is_lost),
        cmocka_unit_test(refuses_wrong_schemas),
        cmocka_unit_test(what_takes_too_much_work_is_invalid_even_under_not),
        cmocka_unit_test(a_recursive_union_with_tags_stays_cheap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
