// tests/fixtures/log-0.1.db is a log as version 0.1.0 left it: a chat with two retries, a repaired
// value and a deleted file.
#include "os/file.h"
#include "store/migrations.h"
#include "tests/support/logbook.h"
#include "tests/support/process.h"

static Rig *rig_with_old_log(const char *yaml) {
    Rig *rig = rig_new(yaml);
    Buffer bytes = buffer_make(BUFFER_DERIVED);
    assert_true(file_read("tests/fixtures/log-0.1.db", &bytes, NULL));
    rig_write(rig, LOGBOOK_PATH, buffer_str(&bytes));
    buffer_free(&bytes);
    return rig;
}

TEST(every_row_is_kept) {
    Rig *rig = rig_with_old_log(NULL);
    Store *store = logbook_open(rig);
    assert_sql(store, "PRAGMA user_version", "2");
    assert_sql(store, "PRAGMA integrity_check", "ok");
    assert_sql(store, "PRAGMA foreign_key_check", "");
    assert_sql(store, "SELECT title FROM conversations", "name a bird\nage?\ndelete a.txt");
    assert_sql(store, "SELECT count(*) FROM messages", "16");
    assert_sql(store, "SELECT outcome FROM verdicts ORDER BY id", "repaired\napproved");
    assert_sql(store, "SELECT output FROM attempts", "{\"age\": \"x\"}\n{\"age\": 3}");
    assert_sql(store, "SELECT old_content FROM changes", "alpha");
    store_close(store);
    assert_contains(process_out(RUN(rig, "export", "1")), "A heron, 世界.");
    rig_free(rig);
}

TEST(retried_turns_become_branches) {
    Rig *rig = rig_with_old_log(NULL);
    Store *store = logbook_open(rig);
    assert_sql(store, "SELECT group_concat(id || '<' || ifnull(parent, 0), ' ') FROM messages",
               "1<0 2<1 3<2 4<3 5<2 6<5 7<2 8<7 9<8 10<9 11<0 12<11 13<0 14<13 15<14 16<15");
    store_close(store);
    rig_free(rig);
}

TEST(a_migration_that_fails_leaves_format_1) {
    Rig *rig = rig_with_old_log(NULL);
    Store store = {.path = rig_path(rig, LOGBOOK_PATH)};
    assert_int_equal(sqlite3_open(store.path, &store.database), SQLITE_OK);
    Migrations steps = migrations_shipped();
    LIST_PUSH(steps, "nonsense");
    assert_false(migrations_apply(&store, &steps, NULL));
    assert_sql(&store, "PRAGMA user_version", "1");
    assert_sql(&store, "SELECT name FROM pragma_table_info('messages') WHERE name = 'parent'", "");
    sqlite3_close(store.database);
    free((void *)steps.items);
    free(store.path);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_kept),
        cmocka_unit_test(retried_turns_become_branches),
        cmocka_unit_test(a_migration_that_fails_leaves_format_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
