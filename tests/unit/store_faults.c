#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "store/migrations.h"
#include "tests/support/logbook.h"

enum { COPIES = 8, TURNS = 25, NOBODY = 65534 };

static struct stat stat_of(const char *path, const char *ending) {
    char *full = xformat("%s%s", path, ending);
    struct stat file = {0};
    stat(full, &file);
    free(full);
    return file;
}

static uint64_t hash_of(const char *path) {
    Buffer bytes = buffer_make(BUFFER_DERIVED);
    assert_true(file_read(path, &bytes, NULL));
    const uint64_t hash = str_hash(buffer_str(&bytes));
    buffer_free(&bytes);
    return hash;
}

static void run_elsewhere(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static void assert_error(bool ok, Error *error, const char *words) {
    assert_false(ok);
    assert_contains(error->message, words);
    error_clear(error);
}

static void assert_refused(const char *path, const char *words) {
    const uint64_t before = hash_of(path);
    Error error = {0};
    assert_error(store_open(path, &error), &error, words);
    assert_true(hash_of(path) == before);
}

// With one message in conversation 1.
static Store *open_used(const Rig *rig) {
    Store *store = logbook_open(rig);
    logbook_message(store, logbook_conversation(store, FRONTEND_CHAT, "title"), ROLE_USER, "kept");
    return store;
}

// The caller frees the path.
static char *make_used(const Rig *rig) {
    Store *store = open_used(rig);
    char *path = xstrdup(store_path(store));
    store_close(store);
    return path;
}

static bool say(Store *store, const char *text, Error *error) {
    return message_add(store, &(Message){.conversation = 1, .text = text}, error);
}

TEST(the_files_are_private) {
    Rig *rig = rig_new(NULL);
    const mode_t mask = umask(0);
    for (int round = 0; round < 2; round++) {
        Store *store = open_used(rig);
        char *path = xstrdup(store_path(store));
        assert_int_equal(stat_of(path, "").st_mode & 0777, 0600);
        assert_int_equal(stat_of(path, "-wal").st_mode & 0777, 0600);
        assert_int_equal(stat_of(path, "-shm").st_mode & 0777, 0600);
        store_close(store);
        chmod(path, 0644);
        free(path);
    }
    umask(mask);
    rig_free(rig);
}

TEST(files_that_are_not_ours_are_left_alone) {
    Rig *rig = rig_new("{files: {notes.txt: {text: 'not a database ', repeat: 100}}}");
    char *notes = rig_path(rig, "notes.txt");
    char *other = rig_path(rig, "other.db");
    assert_refused(notes, "is not a database");
    run_elsewhere(other, "CREATE TABLE recipes (name); PRAGMA user_version = 7");
    assert_refused(other, "another program's database");
    Error error = {0};
    assert_error(store_open(rig->workspace, &error), &error, "is not a file");
    assert_error(store_open("", &error), &error, "cannot make the log");
    free(notes);
    free(other);
    rig_free(rig);
}

TEST(a_newer_log_is_left_alone) {
    Rig *rig = rig_new(NULL);
    char *path = make_used(rig);
    run_elsewhere(path, "PRAGMA user_version = 999");
    assert_refused(path, "newer chaperone (its version is 999");
    free(path);
    rig_free(rig);
}

TEST(damage_is_reported) {
    Rig *rig = rig_new(NULL);
    char *path = make_used(rig);
    run_elsewhere(path, "INSERT INTO verdicts (time, guard, outcome) VALUES (0, 'tool', 'maybe')");
    Store *store = logbook_open(rig);
    Error error = {0};
    assert_error(verdict_get(store, 1, NULL, NULL, &error), &error, "is damaged");
    store_close(store);
    assert_int_equal(truncate(path, 6000), 0);
    assert_refused(path, "is damaged");
    free(path);
    rig_free(rig);
}

TEST(migrations_are_applied_once_and_all_or_none) {
    Rig *rig = rig_new(NULL);
    Store *store = open_used(rig);
    Migrations steps = migrations_shipped();
    const size_t shipped = steps.count;
    LIST_PUSH(steps, "ALTER TABLE messages ADD stars DEFAULT 3");
    LIST_PUSH(steps, "nonsense");
    Error error = {0};
    assert_error(migrations_apply(store, &steps, &error), &error, "syntax error");
    steps.items[shipped + 1] = "UPDATE messages SET stars = stars + 1";
    assert_true(migrations_apply(store, &steps, NULL));
    assert_true(migrations_apply(store, &steps, NULL));
    assert_sql(store, "SELECT text, stars FROM messages", "kept|4");
    steps.count = shipped;
    assert_error(migrations_apply(store, &steps, &error), &error, "newer");
    free((void *)steps.items);
    store_close(store);
    rig_free(rig);
}

TEST(a_read_only_log_can_still_be_read) {
    Rig *rig = rig_new(NULL);
    free(make_used(rig));
    char *path = rig_path(rig, "copy.db");
    char *copying = xformat("VACUUM INTO '%s'", path);
    Store *store = logbook_open(rig);
    assert_sql(store, copying, "");
    store_close(store);
    // Modes do not bind root.
    const bool is_root = geteuid() == 0;
    chmod(rig->home, 0755);
    chmod(rig->workspace, 0755);
    chmod(path, 0444);
    assert_true(!is_root || seteuid(NOBODY) == 0);
    store = store_open(path, NULL);
    Error error = {0};
    const bool wrote = store && say(store, "lost", &error);
    assert_true(!is_root || seteuid(0) == 0);
    assert_non_null(store);
    assert_error(wrote, &error, "is read-only");
    assert_sql(store, "SELECT text FROM messages", "kept");
    store_close(store);
    free(copying);
    free(path);
    rig_free(rig);
}

TEST(a_locked_log_is_waited_for_and_then_reported) {
    Rig *rig = rig_new(NULL);
    Store *holder = open_used(rig);
    assert_true(sql_begin(holder, SURVIVES_KILL, NULL));
    Store *store = logbook_open(rig);
    Verdict verdict = {.outcome = OUTCOME_APPROVED};
    Error error = {0};
    const int64_t start = clock_steady_ms();
    assert_error(verdict_add(store, &verdict, &error), &error, "locked by another program");
    assert_true(clock_steady_ms() - start >= SQL_LOCK_WAIT_MS);
    assert_int_equal(verdict.id, 0);
    const int64_t last_wait = store->waiting_since;
    assert_false(store_remember_now(store, "draft", "typed"));
    assert_true(store->waiting_since == last_wait);
    store_close(holder);
    assert_true(store_remember_now(store, "draft", "typed"));
    assert_true(verdict_add(store, &verdict, NULL));
    store_close(store);
    rig_free(rig);
}

TEST(a_screen_waits_only_once_for_a_lock_that_lasts) {
    Rig *rig = rig_new(NULL);
    Store *holder = open_used(rig);
    Store *store = logbook_open(rig);
    store_keep_responsive(store);
    for (int lock = 0; lock < 2; lock++) {
        assert_true(sql_begin(holder, SURVIVES_KILL, NULL));
        for (int write = 0; write < 2; write++) {
            store->waiting_since = -1;
            assert_false(store_remember(store, "model", "first", NULL));
            assert_int_equal(store->waiting_since != -1, write == 0);
        }
        assert_true(sql_end(holder, true, NULL));
        assert_true(store_remember(store, "model", "second", NULL));
    }
    store_close(holder);
    store_close(store);
    rig_free(rig);
}

TEST(a_full_disk_loses_nothing) {
    Rig *rig = rig_new(NULL);
    Store *store = open_used(rig);
    char *large = xformat("%01000000d", 0);
    Error error = {0};
    assert_sql(store, "PRAGMA max_page_count = 100", "100");
    assert_error(say(store, large, &error), &error, "the disk is full");
    assert_sql(store, "PRAGMA max_page_count = 10000", "10000");

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500 * KIB, usual.rlim_max});
    const bool wrote = say(store, large, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_error(wrote, &error, "is not full");

    assert_true(say(store, "later", NULL));
    assert_sql(store, "SELECT text FROM messages", "kept\nlater");
    assert_sql(store, "PRAGMA integrity_check", "ok");
    free(large);
    store_close(store);
    rig_free(rig);
}

// Writes a byte to `progress` after each turn that is committed. The rest is as `ask` does it.
static void write_turns(const char *path, size_t turns, int progress) {
    Error error = {0};
    for (size_t i = 0; i < turns; i++) {
        Store *store = store_open(path, &error);
        Conversation ask = {.frontend = FRONTEND_ASK};
        if (!store || !conversation_add(store, &ask, &error) ||
            !message_add(store, &(Message){.conversation = ask.id, .text = "hi"}, &error) ||
            !verdict_add(store, &(Verdict){.outcome = OUTCOME_BLOCKED}, &error) ||
            !file_write_descriptor(progress, STR("."))) {
            print_error("%s\n", error.message);
            _exit(1);
        }
        store_close(store);
    }
    _exit(0);
}

TEST(eight_copies_make_and_write_the_log_at_once) {
    Rig *rig = rig_new(NULL);
    char *path = rig_path(rig, LOGBOOK_PATH);
    int progress[2] = {0};
    int gate[2] = {0};
    assert_true(pipe(progress) == 0 && pipe(gate) == 0);
    pid_t copies[COPIES];
    for (size_t i = 0; i < COPIES; i++)
        if ((copies[i] = fork()) == 0 && read(gate[0], &(char){0}, 1) == 1)
            write_turns(path, TURNS, progress[1]);
    assert_int_equal(write(gate[1], "12345678", COPIES), COPIES);
    for (size_t i = 0; i < COPIES; i++) {
        int status = -1;
        waitpid(copies[i], &status, 0);
        assert_int_equal(status, 0);
    }
    Store *store = logbook_open(rig);
    assert_sql(store, "SELECT (SELECT count(*) FROM messages), count(*) FROM evidence", "200|200");
    store_close(store);
    free(path);
    rig_free(rig);
}

TEST(a_kill_loses_nothing_that_was_committed) {
    Rig *rig = rig_new(NULL);
    char *path = rig_path(rig, LOGBOOK_PATH);
    uint64_t seed = 7;
    Buffer committed = buffer_make(BUFFER_DERIVED);
    for (size_t round = 0; round < 20; round++) {
        int progress[2];
        assert_int_equal(pipe(progress), 0);
        const pid_t writer = fork();
        if (writer == 0)
            write_turns(path, SIZE_MAX, progress[1]);
        close(progress[1]);
        // The first rounds strike while the file is being made.
        char first = 0;
        if (round >= 5 && read(progress[0], &first, 1) == 1)
            buffer_add_char(&committed, first);
        usleep((useconds_t)roll(&seed, 5000));
        kill(writer, SIGKILL);
        int status = 0;
        waitpid(writer, &status, 0);
        assert_true(WIFSIGNALED(status));
        assert_true(file_read_descriptor(progress[0], "progress", &committed, NULL));
        close(progress[0]);
    }
    Store *store = logbook_open(rig);
    char *enough = xformat("SELECT count(*) >= %zu, count(*) = (SELECT count(*) FROM evidence)"
                           " FROM verdicts",
                           committed.length);
    assert_sql(store, enough, "1|1");
    assert_sql(store, "PRAGMA integrity_check", "ok");
    store_close(store);
    free(enough);
    free(path);
    buffer_free(&committed);
    rig_free(rig);
}

TEST(brief_runs_leave_a_short_wal_and_others_none) {
    Rig *rig = rig_new(NULL);
    char *path = make_used(rig);
    assert_int_equal(stat_of(path, "-wal").st_size, 0);
    size_t left = 0;
    for (size_t i = 0; i < 100; i++) {
        Store *store = open_used(rig);
        store_close(store);
        left += stat_of(path, "-wal").st_size > 0;
        assert_in_range(stat_of(path, "-wal").st_size, 0, 512 * KIB);
    }
    assert_true(left > 50);
    Store *store = open_used(rig);
    store->opened -= 1000;
    store_close(store);
    assert_int_equal(stat_of(path, "-wal").st_size, 0);
    free(path);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_are_private),
        cmocka_unit_test(files_that_are_not_ours_are_left_alone),
        cmocka_unit_test(a_newer_log_is_left_alone),
        cmocka_unit_test(damage_is_reported),
        cmocka_unit_test(migrations_are_applied_once_and_all_or_none),
        cmocka_unit_test(a_read_only_log_can_still_be_read),
        cmocka_unit_test(a_locked_log_is_waited_for_and_then_reported),
        cmocka_unit_test(a_screen_waits_only_once_for_a_lock_that_lasts),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(eight_copies_make_and_write_the_log_at_once),
        cmocka_unit_test(a_kill_loses_nothing_that_was_committed),
        cmocka_unit_test(brief_runs_leave_a_short_wal_and_others_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
