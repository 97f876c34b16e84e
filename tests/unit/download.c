#include "local/hub.h"
#include "tests/support/rig.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

// Both are of "hello\n".
#define SHA256 "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
#define GIT_ID "ce013625030ba8dba906f756967f9e9ca394464a"
#define LISTING(size)                                                                              \
    "pages:\n  /api/models/o/r/tree/main: '["                                                      \
    "{\"type\": \"file\", \"path\": \"a.bin\", \"size\": " size ", \"oid\": \"0\","                \
    " \"lfs\": {\"oid\": \"" SHA256 "\"}},"                                                        \
    "{\"type\": \"file\", \"path\": \"../out\", \"size\": 6, \"oid\": \"" GIT_ID "\"},"            \
    "{\"type\": \"file\", \"path\": \"sub/b.txt\", \"size\": 6, \"oid\": \"" GIT_ID "\"}]'\n"
#define SERVES(reply) LISTING("6") "  /o/r/resolve/main/a.bin: " reply "\n"

typedef struct {
    bool has_ended;
    char *error;
    uint64_t done, total;
} Outcome;

static void progress(void *context, const Progress *now) {
    Outcome *outcome = context;
    outcome->done = now->done;
    outcome->total = now->total;
}

static void ended(void *context, const char *error) {
    Outcome *outcome = context;
    outcome->has_ended = true;
    outcome->error = xstrdup(error ? error : "");
}

static Outcome fetch(Rig *rig, const char *const *files) {
    setenv("HF_ENDPOINT", rig->url, 1);
    setenv("HF_TOKEN", "hf_madeup", 1);
    Http *http = http_new(rig->loop);
    Outcome outcome = {0};
    hub_download(http, &(HubRequest){.repository = "o/r", .folder = rig->workspace, .files = files},
                 (ProgressSink){progress, ended, &outcome});
    RIG_WAIT(rig, outcome.has_ended);
    http_free(http);
    return outcome;
}

static void expect_file(const Rig *rig, const char *path, const char *wanted) {
    char *found = rig_read(rig, path);
    assert_string_equal(found ? found : "(none)", wanted ? wanted : "(none)");
    free(found);
}

// `error` is a part of the message, or NULL if it is to work. `part` is what is left unfinished.
static void expect(Rig *rig, const char *error, const char *part) {
    const Outcome outcome = fetch(rig, (const char *[]){"a.bin", NULL});
    if (error)
        assert_contains(outcome.error, error);
    else
        assert_string_equal(outcome.error, "");
    expect_file(rig, "a.bin", error ? NULL : "hello\n");
    expect_file(rig, "a.bin.part", part);
    free(outcome.error);
}

TEST(files_arrive_once) {
    Rig *rig = rig_new(SERVES("\"hello\\n\"") "  /o/r/resolve/main/sub/b.txt: \"hello\\n\"\n");
    const Outcome outcome = fetch(rig, (const char *[]){"a.bin", "sub/b.txt", NULL});
    assert_string_equal(outcome.error, "");
    assert_int_equal(outcome.done, 12);
    assert_int_equal(outcome.total, 12);
    expect_file(rig, "sub/b.txt", "hello\n");
    expect(rig, NULL, NULL);
    assert_int_equal(rig_heard(rig, "paths"), 4);
    free(outcome.error);
    rig_free(rig);
}

TEST(each_outcome) {
    static const struct {
        const char *setup, *error, *part;
    } cases[] = {
        {SERVES("{raw: \"lo\\n\", status: 206}") "files: {a.bin.part: hel}", NULL, NULL},
        {SERVES("\"hello\\n\"") "files: {a.bin.part: hel}", NULL, NULL},
        {SERVES("\"hello\\n\"") "files: {a.bin.part: 'stale!'}", NULL, NULL},
        {SERVES("{status: 500}") "files: {a.bin.part: \"hello\\n\"}", NULL, NULL},
        {SERVES("hel"), "goes on from there", "hel"},
        {SERVES("\"jello\\n\""), "checksum is wrong", NULL},
        {SERVES("{raw: more, endless: true}"), "checksum is wrong", NULL},
        {SERVES("{raw: No, status: 403}") "files: {a.bin.part: hel}", "status 403", "hel"},
        {SERVES("{status: 302, headers: {Location: a.bin}}"), "redirects without end", NULL},
        {LISTING("9000000000000"), "free; make room", NULL},
        {LISTING("null"), "no size", NULL},
        {"pages: {/api/models/o/r/tree/main: {raw: No, status: 401}}", "HF_TOKEN", NULL},
        {"pages: {/api/models/o/r/tree/main: <html>}", "no list of files", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Rig *rig = rig_new(cases[i].setup);
        expect(rig, cases[i].error, cases[i].part);
        rig_free(rig);
    }
}

TEST(the_token_does_not_follow_a_redirect) {
    Rig *store = rig_new(NULL);
    cJSON *script = rig_yaml("pages: {/blob: \"hello\\n\"}");
    Scripted *other = scripted_start(store->loop, script, NULL);
    char *yaml =
        xformat(SERVES("{status: 302, headers: {Location: '%s/blob'}}"), scripted_url(other));
    rig_script(store, yaml);
    expect(store, NULL, NULL);
    assert_string_equal(scripted_heard(store->server, "tokens")->child->next->valuestring,
                        "Bearer hf_madeup");
    assert_string_equal(scripted_heard(other, "tokens")->child->valuestring, "");
    free(yaml);
    scripted_stop(other);
    cJSON_Delete(script);
    rig_free(store);
}

TEST(two_copies_do_not_share_a_part) {
    Rig *rig = rig_new(SERVES("\"hello\\n\"") "files: {a.bin.part: hel}");
    char *path = rig_path(rig, "a.bin.part");
    const int held = open(path, O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(held, LOCK_EX), 0);
    expect(rig, "another chaperone", "hel");
    close(held);
    free(path);
    rig_free(rig);
}

TEST(a_listed_path_stays_in_the_folder) {
    Rig *rig = rig_new(LISTING("6"));
    const Outcome outcome = fetch(rig, (const char *[]){"../out", NULL});
    assert_contains(outcome.error, "has no file");
    free(outcome.error);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_arrive_once),
        cmocka_unit_test(each_outcome),
        cmocka_unit_test(the_token_does_not_follow_a_redirect),
        cmocka_unit_test(two_copies_do_not_share_a_part),
        cmocka_unit_test(a_listed_path_stays_in_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
