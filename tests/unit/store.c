#include <inttypes.h>

#include "os/file.h"
#include "store/branches.h"
#include "store/changes.h"
#include "store/report/overview.h"
#include "store/search.h"
#include "tests/support/logbook.h"
#include "tests/support/process.h"

typedef struct {
    Rig *rig;
    Store *store;
    Buffer seen; // what the visitors note
    Error error;
} Fixture;

#define STORE_TEST(name)                                                                           \
    static void name##_body(Fixture *f);                                                           \
    TEST(name) {                                                                                   \
        Fixture f = {.rig = rig_new(NULL), .seen = buffer_make(BUFFER_DERIVED)};                   \
        f.store = logbook_open(f.rig);                                                             \
        name##_body(&f);                                                                           \
        store_close(f.store);                                                                      \
        buffer_free(&f.seen);                                                                      \
        error_clear(&f.error);                                                                     \
        rig_free(f.rig);                                                                           \
    }                                                                                              \
    static void name##_body(Fixture *f)

static void assert_seen(Fixture *f, bool ok, const char *wanted) {
    assert_true(ok);
    assert_str(str_trim(buffer_str(&f->seen)), wanted);
    buffer_truncate(&f->seen, 0);
}

static bool note_text(void *seen, const Message *message) {
    return buffer_addf(seen, "%s ", message->text);
}

static bool note_title(void *seen, const Conversation *conversation) {
    return buffer_addf(seen, "%s ", conversation->title);
}

static bool note_excerpt(void *seen, const Conversation *conversation) {
    return buffer_add(seen, str(conversation->excerpt));
}

static bool note_id(void *seen, const Verdict *verdict) {
    assert_null(verdict->withheld);
    return buffer_addf(seen, "%" PRId64 " ", verdict->id);
}

static bool note_fields(void *seen, const Message *m) {
    return buffer_addf(seen, "%s %s %s %s %s %s %s %s %s %s %s %zu %zu %" PRId64 " %" PRId64,
                       role_name(m->role), message_status_name(m->status), m->text, m->own_words,
                       m->sent, m->sources, m->reasoning, m->calls, m->call_id, m->error, m->model,
                       m->prompt_tokens, m->completion_tokens, m->reasoning_ms, m->duration_ms);
}

STORE_TEST(a_message_keeps_every_field) {
    const RowId chat = logbook_conversation(f->store, FRONTEND_CHAT, "title");
    Message message = {.conversation = chat,
                       .role = ROLE_TOOL,
                       .status = MESSAGE_FAILED,
                       .text = "te'xt",
                       .own_words = "own",
                       .sent = "sent",
                       .sources = "sources",
                       .reasoning = "reasoning",
                       .calls = "calls",
                       .call_id = "call",
                       .error = "error",
                       .model = "name",
                       .prompt_tokens = 1,
                       .completion_tokens = 2,
                       .reasoning_ms = 3,
                       .duration_ms = 4};
    assert_true(message_add(f->store, &message, NULL));
    assert_true(message_set_sent(f->store, message.id, "notes", NULL));
    store_close(f->store);
    f->store = logbook_open(f->rig);
    assert_seen(f, messages_list(f->store, chat, OLDEST_FIRST, note_fields, &f->seen, NULL),
                "tool failed te'xt own notes sources reasoning calls call error name 1 2 3 4");
    assert_sql(f->store, "SELECT front, role, status FROM conversations, messages",
               "chat|tool|failed");
}

STORE_TEST(retracted_messages_leave_the_conversation_and_can_still_be_found) {
    const RowId chat = logbook_conversation(f->store, FRONTEND_CHAT, "title");
    logbook_message(f->store, chat, ROLE_USER, "one");
    const RowId second = logbook_message(f->store, chat, ROLE_USER, "two");
    logbook_message(f->store, chat, ROLE_ASSISTANT, "three");
    assert_true(messages_retract(f->store, chat, second, NULL));
    const RowId last = logbook_message(f->store, chat, ROLE_ASSISTANT, "fallback");
    assert_true(message_restore(f->store, last, "four", NULL));
    assert_seen(f, messages_list(f->store, chat, NEWEST_FIRST, note_text, &f->seen, NULL),
                "four one");
    assert_seen(f, conversations_list(f->store, "three", note_title, &f->seen, NULL), "title");
    assert_seen(f, conversations_list(f->store, "four", note_title, &f->seen, NULL), "title");
}

STORE_TEST(chats_are_listed_by_their_last_change) {
    const RowId old = logbook_conversation(f->store, FRONTEND_CHAT, "old");
    logbook_conversation(f->store, FRONTEND_CHAT, "new");
    logbook_conversation(f->store, FRONTEND_ASK, "asked");
    assert_sql(f->store, "UPDATE conversations SET updated = id", "");
    logbook_message(f->store, old, ROLE_USER, "again");
    assert_seen(f, conversations_list(f->store, NULL, note_title, &f->seen, NULL), "old new");
    assert_seen(f, conversations_list_all(f->store, " ", note_title, &f->seen, NULL),
                "old asked new");
    assert_false(conversation_get(f->store, 9, note_title, &f->seen, &f->error));
    assert_contains(f->error.message, "no conversation 9");
}

STORE_TEST(a_search_goes_on_where_its_last_slice_ended) {
    static const char *const titles[] = {"tide1", "owl", "tide2", "tide3", "tide4"};
    for (size_t i = 0; i < COUNT(titles); i++)
        logbook_conversation(f->store, FRONTEND_CHAT, titles[i]);
    assert_sql(f->store, "UPDATE conversations SET updated = 7", "");
    static const char *const slices[] = {"tide4 tide3", "tide2", "tide1"};
    ConversationCursor cursor = {0};
    for (size_t i = 0; i < COUNT(slices); i++) {
        assert_seen(
            f, conversations_list_next(f->store, "tide", &cursor, 2, note_title, &f->seen, NULL),
            slices[i]);
        assert_int_equal(cursor.has_more, i + 1 < COUNT(slices));
    }
}

static int count_step(void *steps) {
    ++*(size_t *)steps;
    return 0;
}

static bool note_turn(void *seen, const Branch *branch) {
    return buffer_addf(seen, "%zu ", branch->turn);
}

STORE_TEST(listing_branches_reads_each_message_once) {
    enum { MESSAGES = 400, STEPS_FOR_EACH = 100 };
    const RowId id = logbook_conversation(f->store, FRONTEND_CHAT, "long");
    for (int i = 0; i < MESSAGES; i++)
        logbook_message(f->store, id, i % 2 ? ROLE_ASSISTANT : ROLE_USER, "tide");
    size_t steps = 0;
    sqlite3_progress_handler(f->store->database, 1, count_step, &steps);
    assert_seen(f, branches_list(f->store, id, note_turn, &f->seen, NULL), "1");
    sqlite3_progress_handler(f->store->database, 0, NULL, NULL);
    assert_in_range(steps, 1, MESSAGES * STEPS_FOR_EACH);
}

STORE_TEST(search_takes_whatever_people_type) {
    static const char *const texts[][2] = {
        {"a", "Please don’t use a-b tests"},
        {"b", "東京の天気はどうですか"},
        {"c", "Привет, CAFÉ 100% (x*y)"},
        {"d", "bad \xff byte, \"NOT\" this\nor that"},
    };
    static const char *const cases[][2] = {
        {"don't", "a"},       {"a-b", "a"},      {"天気", "b"},         {"東", "b"},
        {"привет", "c"},      {"café", "c"},     {"cafe\u0301", "c"},   {"%", "c"},
        {"(x*", "c"},         {"_", ""},         {"tests please", "a"}, {"\"tests please\"", ""},
        {"\"this or\"", "d"}, {"\"use a-", "a"}, {"\"", "d"},           {"NOT byte", "d"},
        {"tests 天気", ""},   {"\\E.*", ""},     {"' OR 1 --", ""},     {"tulip", ""},
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        const RowId chat = logbook_conversation(f->store, FRONTEND_CHAT, texts[i][0]);
        logbook_message(f->store, chat, ROLE_ASSISTANT, texts[i][1]);
        logbook_verdict(f->store, (Verdict){.conversation = chat, .withheld = "tulip"});
    }
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_seen(f, conversations_list(f->store, cases[i][0], note_title, &f->seen, NULL),
                    cases[i][1]);
    assert_false(conversations_list(f->store, "\xff", note_title, &f->seen, &f->error));
    assert_contains(f->error.message, "UTF-8");
    char *longest = xformat("%0*d", (int)SEARCH_MAX_BYTES + 1, 0);
    assert_seen(f, conversations_list(f->store, longest + 1, note_title, &f->seen, NULL), "");
    assert_false(conversations_list(f->store, longest, note_title, &f->seen, &f->error));
    free(longest);
}

STORE_TEST(an_excerpt_starts_near_the_match) {
    logbook_message(f->store, logbook_conversation(f->store, FRONTEND_CHAT, "tides"), ROLE_USER,
                    "Twice a day the water climbs the old wall of the\nharbour.");
    assert_seen(f, conversations_list(f->store, "harbour", note_excerpt, &f->seen, NULL),
                "…the old wall of the harbour.");
    assert_seen(f, conversations_list(f->store, "TIDE", note_excerpt, &f->seen, NULL), "tides");
}

static bool files_hold(const Store *store, const char *text) {
    Buffer bytes = buffer_make(BUFFER_DERIVED);
    char *wal = xformat("%s-wal", store_path(store));
    assert_true(file_read(store_path(store), &bytes, NULL) && file_read(wal, &bytes, NULL));
    const bool found = str_contains(buffer_str(&bytes), str(text));
    free(wal);
    buffer_free(&bytes);
    return found;
}

static void add_turn(Store *store, RowId chat, const char *word, size_t repeats) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i <= repeats; i++)
        buffer_add(&text, str(word));
    const RowId message = logbook_message(store, chat, ROLE_USER, text.data);
    assert_true(message_set_sent(store, message, text.data, NULL));
    Verdict verdict = {
        0,         chat, message,         0,         GUARD_TOOL,      OUTCOME_BLOCKED, word, word,
        "a-model", word, "/default_deny", text.data, .withheld = word};
    logbook_verdict(store, verdict);
    verdict.outcome = OUTCOME_FLAGGED;
    logbook_value(store, verdict, WORDS(text.data));
    assert_true(attempts_add(store, NULL, message, &(Attempt){.output = word}, 1, NULL));
    buffer_free(&text);
}

STORE_TEST(deleting_leaves_no_trace_in_the_files) {
    const RowId doomed = logbook_conversation(f->store, FRONTEND_CHAT, "doomed");
    const RowId spared = logbook_conversation(f->store, FRONTEND_CHAT, "spared");
    uint64_t seed = 1;
    for (size_t i = 0; i < 100; i++) {
        add_turn(f->store, doomed, "doomed", roll(&seed, 1 + i * 20));
        add_turn(f->store, spared, "spared", roll(&seed, 100));
    }
    logbook_verdict(f->store, (Verdict){.conversation = doomed,
                                        .outcome = OUTCOME_BLOCKED,
                                        .subject = "delete_file",
                                        .setting = "/tools/delete_file/risk"});
    Store *other_copy = logbook_open(f->rig);
    assert_true(files_hold(f->store, "doomed"));
    assert_true(conversation_delete(f->store, doomed, NULL));
    assert_false(files_hold(f->store, "doomed"));
    assert_sql(f->store, "SELECT count(*) FROM messages WHERE text LIKE 'spared%'", "100");
    assert_sql(f->store, "SELECT subject, count(*) FROM verdicts GROUP BY 1",
               "|100\ndelete_file|1\nspared|100\nvalue|200");

    assert_false(message_add(other_copy, &(Message){.conversation = doomed}, &f->error));
    assert_contains(f->error.message, "has been deleted");
    assert_false(conversation_delete(other_copy, doomed, &f->error));
    assert_contains(f->error.message, "no conversation");
    store_close(other_copy);
}

// Deleting one conversation moves the rows of others between pages, and leaves copies of them.
STORE_TEST(deleting_leaves_no_trace_of_rows_that_moved) {
    enum { CHATS = 20 };
    for (size_t i = 0; i < CHATS; i++)
        logbook_conversation(f->store, FRONTEND_CHAT, NULL);
    uint64_t seed = 1;
    for (size_t i = 0; i < 3000; i++) {
        const size_t chat = 1 + roll(&seed, CHATS);
        buffer_truncate(&f->seen, 0);
        for (size_t words = 1 + roll(&seed, 80); words > 0; words--)
            buffer_addf(&f->seen, "<w%zuw>", chat);
        logbook_message(f->store, (RowId)chat, ROLE_USER, f->seen.data);
    }
    for (RowId chat = 1; chat <= CHATS; chat++) {
        char *word = xformat("<w%" PRId64 "w>", chat);
        assert_true(conversation_delete(f->store, chat, NULL));
        assert_false(files_hold(f->store, word));
        free(word);
    }
}

STORE_TEST(ids_are_never_reused) {
    const RowId chat = logbook_conversation(f->store, FRONTEND_CHAT, "first");
    const RowId message = logbook_message(f->store, chat, ROLE_USER, "hello");
    assert_true(conversation_delete(f->store, chat, NULL));
    assert_int_equal(logbook_conversation(f->store, FRONTEND_CHAT, "second"), chat + 1);
    assert_int_equal(logbook_message(f->store, chat + 1, ROLE_USER, "hello"), message + 1);
}

static void add_sample_verdicts(Store *store) {
    logbook_verdict(store, (Verdict){.conversation = 1,
                                     .outcome = OUTCOME_BLOCKED,
                                     .subject = "delete_file",
                                     .model = "small",
                                     .typed = "tell me a joke"});
    logbook_verdict(store, (Verdict){.guard = GUARD_LEAK,
                                     .outcome = OUTCOME_WITHHELD,
                                     .reason = "a listed secret",
                                     .model = "large",
                                     .withheld = "tulip"});
    logbook_value(store, (Verdict){.outcome = OUTCOME_REPAIRED, .model = "small"},
                  WORDS("a", "b", "c"));
    logbook_value(store, (Verdict){.outcome = OUTCOME_VALID, .model = "small"}, WORDS("a"));
    logbook_verdict(store, (Verdict){.outcome = OUTCOME_ALLOWED, .subject = "read_file"});
    assert_true(verdict_overturn(store, 5, "it is a link", NULL));
    assert_sql(store, "UPDATE verdicts SET time = 1000 WHERE id = 1", "");
}

STORE_TEST(verdicts_are_filtered) {
    static const struct {
        VerdictFilter filter;
        size_t limit;
        const char *ids;
    } cases[] = {
        {{0}, 0, "1 2 3 4 5"},
        {{0}, 2, "4 5"},
        {{.guards = 1 << GUARD_LEAK | 1 << GUARD_FORMAT}, 0, "2 3 4"},
        {{.outcomes = 1 << OUTCOME_BLOCKED}, 0, "1 5"},
        {{.model = "small", .since = 1001}, 0, "3 4"},
        {{.model = "small"}, 1, "4"},
        {{.conversation = 1}, 0, "1"},
        {{.text = "JOKE delete"}, 0, "1"},
        {{.text = "a link"}, 0, "5"},
        {{.text = "tulip"}, 0, ""},
    };
    add_sample_verdicts(f->store);
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_seen(
            f, verdicts_list(f->store, &cases[i].filter, cases[i].limit, note_id, &f->seen, NULL),
            cases[i].ids);
    char *withheld = verdict_withheld(f->store, 2, NULL);
    assert_string_equal(withheld, "tulip");
    free(withheld);
    assert_null(verdict_withheld(f->store, 1, NULL));
}

STORE_TEST(the_overview_adds_up) {
    add_sample_verdicts(f->store);
    Overview all;
    assert_true(overview_read(f->store, 0, NULL, &all, NULL));
    assert_int_equal(all.total, 5);
    assert_int_equal(all.timeline[OUTCOME_BLOCKED][0], 1);
    assert_int_equal(all.timeline[OUTCOME_BLOCKED][OVERVIEW_PERIODS - 1], 1);
    cJSON *json = overview_json(&all);
    json_write_cjson(&f->seen, cJSON_GetObjectItem(json, "most_blocked"));
    assert_seen(
        f, true,
        "[{\"subject\":\"delete_file\",\"count\":1},{\"subject\":\"read_file\",\"count\":1}]");
    json_write_cjson(&f->seen, cJSON_GetObjectItem(json, "models"));
    assert_seen(f, true,
                "[{\"model\":\"small\",\"values\":2,\"first_try\":1,\"repaired\":1,\"flagged\":0,"
                "\"attempts\":4,\"repairs\":2,\"first_try_rate\":0.5,\"repair_rate\":0.5,"
                "\"failures\":{\"syntax\":0,\"type\":2,\"missing\":0,\"extra\":0,\"constraint\":0,"
                "\"cut off\":0,\"empty\":0},\"extra_tokens\":200,\"extra_ms\":2000}]");
    cJSON_Delete(json);
    overview_free(&all);

    Overview part;
    assert_true(overview_read(f->store, 1001, "small", &part, NULL));
    assert_int_equal(part.total, 2);
    assert_int_equal(part.blocked.count, 0);
    overview_free(&part);
}

static void note_change(void *seen, const Change *change) {
    buffer_addf(seen, "%s %o %zu bytes %" PRIx64 ";", change->path, change->old_mode,
                change->old_content.length, change->new_hash);
}

static void add_step(Store *store, const char *workspace, RowId turn, Change change) {
    ChangeStep step = {.workspace = workspace, .turn = turn};
    assert_true(step_add(store, &step, &change, 1, NULL));
    assert_true(step_mark_done(store, step.id, NULL));
}

STORE_TEST(changes_come_back_last_first) {
    add_step(f->store, "/w", 1, (Change){.path = "/w/made", .new_hash = UINT64_MAX});
    add_step(f->store, "/w", 2, (Change){.path = "/w/empty", .old_mode = 0100600});
    add_step(f->store, "/w", 2,
             (Change){.path = "/w/binary", .old_content = STR("a\0b"), .old_mode = 0100755});
    add_step(f->store, "/other", 3, (Change){.path = "/other/a"});
    add_step(f->store, "/w", 0, (Change){.path = "/w/an undo"});
    static const char *const wanted[] = {"/w/empty 100600 0 bytes 0;/w/binary 100755 3 bytes 0;",
                                         "/w/made 0 0 bytes ffffffffffffffff;", ""};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        RowIds steps = {0};
        bool ok = steps_of_last_turn(f->store, "/w", &steps, NULL);
        for (size_t j = 0; j < steps.count; j++)
            ok = ok && changes_of_step(f->store, steps.items[j], true, note_change, &f->seen, NULL);
        assert_seen(f, ok, wanted[i]);
        assert_true(steps_mark_undone(f->store, &steps, NULL));
        free(steps.items);
    }
}

STORE_TEST(only_so_many_changes_are_kept) {
    assert_sql(f->store,
               "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1000)"
               " INSERT INTO steps (time, workspace, turn, state, bytes)"
               " SELECT 0, '/w', i, 'done', 0 FROM n",
               "");
    add_step(f->store, "/w", 1001, (Change){.path = "/w/new"});
    assert_sql(f->store, "SELECT min(id), count(*) FROM steps", "2|1000");

    // However large a workspace's last turn is, all of it stays.
    add_step(f->store, "/other", 1002, (Change){.path = "/other/a"});
    add_step(f->store, "/w", 1003, (Change){.path = "/w/a"});
    assert_sql(f->store, "UPDATE steps SET bytes = 300 << 20 WHERE turn > 1001", "");
    add_step(f->store, "/w", 1003, (Change){.path = "/w/b"});
    assert_sql(f->store, "SELECT group_concat(path) FROM changes", "/other/a,/w/a,/w/b");

    char *bytes = xcalloc(CHANGE_MAX_BYTES + 1, 1);
    const Change huge = {.path = "/huge", .old_content = {bytes, CHANGE_MAX_BYTES + 1}};
    assert_false(step_add(f->store, &(ChangeStep){0}, &huge, 1, &f->error));
    assert_contains(f->error.message, "/huge is over 64 MiB");
    free(bytes);
}

STORE_TEST(small_things_are_remembered) {
    assert_true(store_remember(f->store, "model", "first", NULL));
    assert_true(store_remember(f->store, "model", "second", NULL));
    char *model = store_recall(f->store, "model");
    assert_string_equal(model, "second");
    free(model);
    assert_true(store_remember(f->store, "model", NULL, NULL));
    assert_null(store_recall(f->store, "model"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_keeps_every_field),
        cmocka_unit_test(retracted_messages_leave_the_conversation_and_can_still_be_found),
        cmocka_unit_test(chats_are_listed_by_their_last_change),
        cmocka_unit_test(a_search_goes_on_where_its_last_slice_ended),
        cmocka_unit_test(listing_branches_reads_each_message_once),
        cmocka_unit_test(search_takes_whatever_people_type),
        cmocka_unit_test(an_excerpt_starts_near_the_match),
        cmocka_unit_test(deleting_leaves_no_trace_in_the_files),
        cmocka_unit_test(deleting_leaves_no_trace_of_rows_that_moved),
        cmocka_unit_test(ids_are_never_reused),
        cmocka_unit_test(verdicts_are_filtered),
        cmocka_unit_test(the_overview_adds_up),
        cmocka_unit_test(changes_come_back_last_first),
        cmocka_unit_test(only_so_many_changes_are_kept),
        cmocka_unit_test(small_things_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
