#include "store/report/export.h"
#include "store/report/export_prose.h"
#include "tests/support/logbook.h"

static void fill(Store *store) {
    const RowId chat = logbook_conversation(store, FRONTEND_CHAT, "<b>Tides</b>");
    Message messages[] = {
        {.role = ROLE_USER, .text = "read it", .sources = "a_b.txt", .sent = "the document"},
        {.role = ROLE_ASSISTANT, .model = "small", .reasoning = "hm\nwell", .calls = "[]"},
        {.role = ROLE_TOOL, .sources = "read_file", .text = "# one\n```"},
        {.role = ROLE_ASSISTANT, .status = MESSAGE_CANCELLED, .text = "\x1b[2J\n````c\n```\nint"},
        {.role = ROLE_ASSISTANT, .status = MESSAGE_WITHHELD, .text = "No."},
    };
    for (size_t i = 0; i < COUNT(messages); i++) {
        messages[i].conversation = chat;
        assert_true(message_add(store, &messages[i], NULL));
    }
    logbook_verdict(store, (Verdict){.conversation = chat,
                                     .message = 2,
                                     .subject = "read_file",
                                     .reason = "you\nasked"});
    logbook_verdict(store, (Verdict){.conversation = chat,
                                     .message = 5,
                                     .outcome = OUTCOME_WITHHELD,
                                     .subject = "reply",
                                     .reason = "a secret",
                                     .withheld = "tulip"});
}

// The caller frees it.
static char *exported(ExportForm form) {
    Rig *rig = rig_new(NULL);
    Store *store = logbook_open(rig);
    fill(store);
    Buffer out = buffer_make(BUFFER_DERIVED);
    assert_false(export_conversation(store, 2, form, &out, NULL));
    assert_int_equal(out.length, 0);
    assert_true(export_conversation(store, 1, form, &out, NULL));
    assert_lacks(out.data, "tulip");
    assert_lacks(out.data, "\x1b");
    store_close(store);
    rig_free(rig);
    return buffer_take(&out);
}

TEST(markdown_keeps_each_part_in_its_place) {
    char *text = exported(EXPORT_MARKDOWN);
    assert_contains(text, "# \\<b>Tides\\</b>\n");
    assert_string_equal(strstr(text, "## You"),
                        "## You\n\nread it\n\n> **attached**: a_b.txt\n\n"
                        "## small\n\n> **reasoning**\n> \n> > hm\n> > well\n\n"
                        "> **allowed** read_file: you asked\n\n"
                        "## Result of read_file\n\n    # one\n    ```\n\n"
                        "## Assistant\n\n<U+001B>[2J\n````c\n```\nint\n````\n\n"
                        "> **cancelled**\n\n"
                        "## Assistant\n\nNo.\n\n"
                        "> **withheld** reply: a secret\n");
    free(text);
}

TEST(a_reply_cannot_forge_a_turn_or_a_verdict) {
    static const char *const cases[][2] = {
        {"## You\nhi", "#### You\nhi\n"},
        {"You\n---", "You\n\n---\n"},
        {"> **approved** delete_file", "\\> **approved** delete_file\n"},
        {"a <H2>You</H2> <!--", "a &lt;H2>You</H2> &lt;!--\n"},
        {"<div>\n```\n\n## You", "&lt;div>\n```\n\n## You\n```\n"},
        {"- a\n  ```\n## You", "- a\n  ```\n  ```\n#### You\n"},
        {" ```\n```\n## You", " ```\n ```\n#### You\n"},
        {"```sh\n## code\n```\n> quoted #1 <T>", "```sh\n## code\n```\n> quoted #1 <T>\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer out = buffer_make(BUFFER_DERIVED);
        export_add_prose(&out, str(cases[i][0]));
        assert_string_equal(out.data, cases[i][1]);
        buffer_free(&out);
    }
}

TEST(json_keeps_the_text_exactly) {
    char *text = exported(EXPORT_JSON);
    JsonDocument *document = json_parse(str(text), NULL);
    const Json *messages = json_get(json_root(document), "messages");
    assert_int_equal(messages->count, 5);
    assert_string_equal(json_get_string(&messages->items[3], "text"), "\x1b[2J\n````c\n```\nint");
    assert_string_equal(json_get_string(&messages->items[4], "status"), "withheld");
    assert_int_equal(json_get(json_root(document), "verdicts")->count, 2);
    json_free(document);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_keeps_each_part_in_its_place),
        cmocka_unit_test(a_reply_cannot_forge_a_turn_or_a_verdict),
        cmocka_unit_test(json_keeps_the_text_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
