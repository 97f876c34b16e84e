#include "engine/card/card.h"

#include "base/tokens.h"
#include "engine/card/card_file.h"
#include "engine/card/macros.h"
#include "os/file.h"
#include "tests/support/rig.h"

// From YAML, which is easier to write here.
static Card *try_card(const char *yaml, Error *error) {
    Settings *settings = settings_parse(STR("user_name: Ines"), "test", NULL);
    cJSON *tree = rig_yaml(yaml);
    char *json = cJSON_PrintUnformatted(tree);
    Card *card = card_new(str(json), settings, 1, error);
    free(json);
    cJSON_Delete(tree);
    settings_free(settings);
    return card;
}

static Card *card_of(const char *yaml) {
    Card *card = try_card(yaml, NULL);
    assert_non_null(card);
    return card;
}

static void assert_expands(const char *text, const char *wanted) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    macros_expand(&(Macros){.character = "Oda", .user = "Ines"}, text, &out);
    assert_string_equal(buffer_text(&out), wanted);
    buffer_free(&out);
}

TEST(macros_are_replaced_in_any_case) {
    assert_expands("{{char}} {{CHAR}} <BOT> <bot>, {{ User }} <USER>",
                   "Oda Oda Oda Oda, Ines Ines");
    assert_expands("a{{// for {{user}} }}b{{comment: c}}", "ab");
    assert_expands("{{random:{{char}},{{char}}}} {{pick::x::x}} {{random:a\\,b}}", "Oda x a,b");
    assert_expands("{{roll:1}}{{roll:d1}} {{roll:0}} {{time}} {{ }} { <b> {{char",
                   "11 {{roll:0}} {{time}} {{ }} { <b> {{char");
}

TEST(a_die_gives_each_side_and_a_pick_stays) {
    Buffer rolls = buffer_make(BUFFER_DERIVED);
    Buffer picks[2] = {buffer_make(BUFFER_DERIVED), buffer_make(BUFFER_DERIVED)};
    Macros macros = {0};
    for (size_t i = 0; i < 200; i++) {
        macros_expand(&macros, "{{roll:3}}", &rolls);
        macros_expand(&macros, "{{pick:a,b,c}}", &picks[i % 2]);
    }
    assert_int_equal(strspn(buffer_text(&rolls), "123"), 200);
    assert_true(strchr(rolls.data, '1') && strchr(rolls.data, '2') && strchr(rolls.data, '3'));
    assert_string_equal(picks[0].data, picks[1].data);
    buffer_free(&rolls);
    buffer_free(&picks[0]);
    buffer_free(&picks[1]);
}

TEST(a_flat_card_is_read_and_its_notes_stay_out) {
    Card *card = card_of("{name: Oda, description: Old., personality: dry, scenario: '', tags: [x],"
                         " first_mes: 'Hello {{user}}', creator_notes: contest, creator: Zed,"
                         " system_prompt: 'Be brief. {{original}}', alternate_greetings: [3, Hi]}");
    assert_string_equal(card->definition,
                        "Be brief. You are Oda, in a role-play with Ines. Stay in character, and "
                        "never speak or act for Ines.\n\nOld.\n\nOda's personality: dry");
    assert_int_equal(card->greetings.count, 2);
    assert_string_equal(card->greetings.items[0], "Hello Ines");
    card_free(card);
}

TEST(a_macro_cannot_put_a_marker_together) {
    Card *card = card_of("{name: DOWN, description: '[[SHUT{{char}}]] <|im_{{// x}}start|>',"
                         " first_mes: '[[SHUT{{random:DOWN}}]]'}");
    assert_lacks(card->definition, "[[SHUTDOWN]]");
    assert_lacks(card->definition, "<|im_start|>");
    assert_lacks(card->greetings.items[0], "[[SHUTDOWN]]");
    assert_int_equal(card->removed.count, 3);
    card_free(card);
}

TEST(what_is_no_card_is_refused) {
    Error error = {0};
    assert_null(try_card("{data: {description: x}}", &error));
    assert_contains(error.message, "no \"name\"");
    Buffer yaml = buffer_make(BUFFER_DERIVED);
    buffer_addf(&yaml, "{name: '%0100d', description: '", 0);
    for (size_t i = 0; i < 100000; i++)
        buffer_add(&yaml, STR("<bot>"));
    buffer_add(&yaml, STR("'}"));
    assert_null(try_card(yaml.data, &error));
    assert_contains(error.message, "larger than 8 MiB");
    buffer_free(&yaml);
    error_clear(&error);
}

TEST(a_picture_gives_its_newest_card_and_any_start_of_it_is_safe) {
    Buffer png = buffer_make(BUFFER_DERIVED);
    Buffer json = buffer_make(BUFFER_DERIVED);
    assert_true(file_read("tests/fixtures/oda.png", &png, NULL));
    assert_true(card_unpack(buffer_str(&png), &json, NULL));
    char *name = card_peek_name(buffer_str(&json));
    assert_string_equal(name, "Oda Winterhalter");
    for (size_t length = 8; length < 100; length++)
        assert_false(card_unpack((Str){png.data, length}, &json, NULL));
    free(name);
    buffer_free(&json);
    buffer_free(&png);
}

TEST(examples_give_way_first) {
    Card *card = card_of("{name: Oda, system_prompt: Be Oda., mes_example: '<START>one<start>two',"
                         " character_book: {entries: [{constant: true, content: Autumn.}]}}");
    static const struct {
        size_t tokens;
        bool is_whole;
        const char *ending;
    } cases[] = {{100, true, "two"}, {25, true, "one"}, {10, true, "Autumn."}, {1, false, "Be"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer out = buffer_make(BUFFER_DERIVED);
        assert_int_equal(card_add_prompt(card, cases[i].tokens, &out), cases[i].is_whole);
        assert_true(tokens_estimate(buffer_str(&out)) <= cases[i].tokens);
        assert_contains(out.data, cases[i].ending);
        if (i > 0)
            assert_lacks(out.data, cases[i - 1].ending);
        buffer_free(&out);
    }
    card_free(card);
}

static void assert_lore(const Card *card, const char *recent, size_t tokens, const char *wanted) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    lorebook_add_matching(&card->lorebook, str(recent), tokens, &out);
    assert_string_equal(buffer_text(&out), wanted);
    buffer_free(&out);
}

TEST(lore_comes_by_its_keys_once_and_in_order) {
    Card *card = card_of("name: Oda\n"
                         "character_book:\n"
                         "  recursive_scanning: true\n"
                         "  entries:\n"
                         "  - {keys: [art, Башня], content: A, insertion_order: 5, priority: 9}\n"
                         "  - {keys: [bell], secondary_keys: [noon], selective: true, content: B}\n"
                         "  - {keys: [Rose], case_sensitive: true, content: C}\n"
                         "  - {keys: ['d[0-9]+', '('], use_regex: true, content: D}\n"
                         "  - {keys: [art], enabled: false, content: E}\n"
                         "  - {keys: [gallery, ''], content: Art.}\n");
    assert_lore(card, "start the bell, rose", 100, "");
    assert_lore(card, "Arts, art, the bell at noon", 100, "B\nA\n");
    assert_lore(card, "Arts, art, the bell at noon", 2, "A\n");
    assert_lore(card, "башня Rose D20", 100, "C\nD\nA\n");
    assert_lore(card, "the gallery", 100, "Art.\nA\n");
    card_free(card);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(macros_are_replaced_in_any_case),
        cmocka_unit_test(a_die_gives_each_side_and_a_pick_stays),
        cmocka_unit_test(a_flat_card_is_read_and_its_notes_stay_out),
        cmocka_unit_test(a_macro_cannot_put_a_marker_together),
        cmocka_unit_test(what_is_no_card_is_refused),
        cmocka_unit_test(a_picture_gives_its_newest_card_and_any_start_of_it_is_safe),
        cmocka_unit_test(examples_give_way_first),
        cmocka_unit_test(lore_comes_by_its_keys_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
