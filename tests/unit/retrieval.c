#include "retrieval/retrieval.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "os/file.h"
#include "retrieval/index.h"
#include "retrieval/passages.h"
#include "tests/support/archive.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"

static void ignore_progress(void *context, const char *text) {
    (void)context;
    (void)text;
}

static void take_result(void *context, const FolderResult *result) {
    ToolRig *rig = context;
    Buffer text = buffer_make(MIB);
    buffer_add(&text, str(result->error.message));
    for (size_t i = 0; i < result->passages.count; i++) {
        const Passage *passage = &result->passages.items[i];
        buffer_addf(&text, "%s:%zu %s\n", passage->path, passage->first_line, passage->text);
    }
    for (size_t i = 0; i < result->notices.count; i++)
        buffer_add(&text, str(result->notices.items[i]));
    free(rig->output);
    rig->output = buffer_take(&text);
    rig->done = true;
}

static const char *search(ToolRig *rig, const char *question) {
    char *folder = realpath("notes", NULL);
    Retrieval *retrieval = retrieval_new(rig->loop, "../log");
    const FolderQuery query = {.folder = folder,
                               .settings = rig->settings,
                               .question = str(question),
                               .tokens = 300,
                               .progress = ignore_progress,
                               .done = take_result,
                               .context = rig};
    rig->done = false;
    retrieval_cancel(retrieval_search(retrieval, &query));
    retrieval_search(retrieval, &query);
    loop_run_until(rig->loop, &rig->done);
    retrieval_free(retrieval);
    free(folder);
    return rig->output;
}

// So many that the folder does not fit whole.
static void put_filler(void) {
    for (int i = 0; i < 20; i++) {
        char *path = xformat("notes/day%d.md", i);
        put_bytes(path, STR("We walked along the shore."));
        free(path);
    }
}

static char *index_path(void) {
    glob_t found = {0};
    assert_int_equal(glob("../log-folders/*.db", 0, NULL, &found), 0);
    char *path = xstrdup(found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static bool index_holds(const char *part) {
    char *path = index_path();
    Buffer bytes = buffer_make(BUFFER_DERIVED);
    assert_true(file_read(path, &bytes, NULL));
    const bool holds = str_contains(buffer_str(&bytes), str(part));
    buffer_free(&bytes);
    free(path);
    return holds;
}

RIG_TEST(finds_words_in_any_form_script_and_kind_of_file) {
    put_filler();
    put_bytes("notes/home/a.md", STR("\n\nThe boiler's valve was replaced."));
    put_bytes("notes/b.txt", STR("明天的渡轮八点出发。"));
    Buffer word =
        archive_package("<document><p><r><t>Café dues</t></r></p></document>", "<n/>", "<s/>");
    put_bytes("notes/c.docx", buffer_str(&word));
    buffer_free(&word);
    assert_string_equal(search(rig, "who replaces valves?"),
                        "home/a.md:3 The boiler's valve was replaced.\n");
    assert_contains(search(rig, "渡轮几点"), "b.txt:1");
    assert_string_equal(search(rig, "\"cafe\" NEAR(* OR -x:"), "c.docx:1 Café dues\n");
    assert_string_equal(search(rig, "?"), "");
    assert_contains(search(rig, "shore"), "day0.md");
}

RIG_TEST(follows_changes_and_forgets_what_is_gone) {
    put_filler();
    put_bytes("notes/a.md", STR("A heron."));
    assert_contains(search(rig, "heron"), "a.md");
    put_bytes("notes/a.md", STR("A zorilla."));
    assert_string_equal(search(rig, "heron"), "");
    assert_string_equal(search(rig, "zorilla"), "a.md:1 A zorilla.\n");
    assert_true(index_holds("zorilla"));
    unlink("notes/a.md");
    assert_string_equal(search(rig, "zorilla"), "");
    assert_false(index_holds("orilla"));
}

RIG_TEST(private_things_stay_out_of_the_index) {
    put_bytes("notes/a.md", STR("DB_PASSWORD=kittiwake7Qz9x\n"));
    put_bytes("notes/.gitignore", STR("ignored.md\n"));
    static const char *const others[] = {"notes/ignored.md", "notes/.env", "notes/id_rsa",
                                         "outside.md"};
    for (size_t i = 0; i < COUNT(others); i++)
        put_bytes(others[i], STR("osprey"));
    assert_int_equal(symlink("../outside.md", "notes/link.md"), 0);
    assert_string_equal(search(rig, "osprey"), "a.md:1 DB_PASSWORD=([removed: credential])\n");
    assert_false(index_holds("osprey") || index_holds("kittiwake"));
    char *path = index_path();
    struct stat file;
    assert_int_equal(stat(path, &file), 0);
    assert_int_equal(file.st_mode & 0777, 0600);
    free(path);
}

RIG_TEST(tells_each_time_of_a_file_that_cannot_be_read) {
    put_bytes("notes/a.png", STR("\x89PNG"));
    assert_contains(search(rig, "heron"), "has no text to search");
    put_bytes("notes/a.md", STR("A heron."));
    put_bytes("notes/old.txt", STR("K\xF6ln"));
    assert_contains(search(rig, "heron"), "A heron.\nleft out: old.txt: it is not valid UTF-8");
    assert_contains(search(rig, "heron"), "A heron.\nleft out: old.txt: it is not valid UTF-8");
    unlink("notes/old.txt");
    assert_string_equal(search(rig, "heron"), "a.md:1 A heron.\n");
}

static void put_pdftotext(const char *script) {
    put_bytes("bin/pdftotext", str(script));
    assert_int_equal(chmod("bin/pdftotext", 0700), 0);
}

RIG_TEST(a_file_is_tried_again_only_after_a_failure_that_may_pass) {
    char *before = xstrdup(getenv("PATH"));
    char *path = xformat("%s/work/bin:%s", rig->home, before);
    setenv("PATH", path, 1);
    put_bytes("notes/a.pdf", STR("%PDF-1.4"));
    put_pdftotext("#!/bin/sh\nkill -KILL $$\n");
    assert_contains(search(rig, "heron"), "cannot read the PDF a.pdf");
    put_pdftotext("#!/bin/sh\nexit 1\n");
    assert_contains(search(rig, "heron"), "ended with status 1");
    put_pdftotext("#!/bin/sh\necho A heron.\n");
    assert_contains(search(rig, "heron"), "ended with status 1");
    setenv("PATH", before, 1);
    free(path);
    free(before);
}

TEST(a_stop_ends_a_statement_but_keeps_a_transaction) {
    ToolRig *rig = tool_rig_new();
    atomic_bool stop = false;
    Index index = index_open("a.db", &stop);
    stop = true;
    assert_int_equal(index_put_file(&index, STR("a.md"), 1, STR("A heron."), STR("")), 1);
    index_commit(&index);
    assert_null(index.error.message);
    index_run(&index,
              index_query(&index,
                          "WITH n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n",
                          ""));
    assert_contains(index.error.message, "interrupted");
    index_close(&index);
    tool_rig_free(rig);
}

RIG_TEST(a_damaged_index_is_made_anew) {
    put_bytes("notes/a.md", STR("A heron."));
    search(rig, "heron");
    char *path = index_path();
    put_bytes(path, STR("no database, though it is long enough to look like the start of one"));
    assert_string_equal(search(rig, "heron"), "a.md:1 A heron.\n");
    free(path);
}

static size_t line_at(Str text, const char *place) {
    size_t line = 1;
    for (const char *c = text.data; c < place; c++)
        line += *c == '\n';
    return line;
}

TEST(passages_cover_the_text_and_know_their_lines) {
    static const char *const pieces[] = {"word ",     "end. ",  "\n", "\n\n",
                                         "# Title\n", "渡轮。", "é"};
    for (uint64_t seed = 1, round = 0; round < 200; round++) {
        Buffer text = buffer_make(MIB);
        const size_t first = roll(&seed, COUNT(pieces));
        for (size_t i = roll(&seed, 1500); i > 0; i--)
            buffer_add(&text, str(pieces[first + roll(&seed, COUNT(pieces) - first)]));
        const Str whole = buffer_str(&text);
        const PassageSpans spans = passages_split(whole);
        size_t covered = 0;
        for (size_t i = 0; i < spans.count; i++) {
            const PassageSpan span = spans.items[i];
            const size_t start = (size_t)(span.text.data - whole.data);
            assert_true(start >= covered && span.text.length <= 1000 && text_is_valid(span.text));
            assert_int_equal(str_trim(str_slice(whole, covered, start)).length, 0);
            covered = start + span.text.length;
            assert_int_equal(span.first_line, line_at(whole, span.text.data));
            assert_int_equal(span.last_line, line_at(whole, whole.data + covered));
        }
        assert_int_equal(str_trim(str_from(whole, covered)).length, 0);
        free(spans.items);
        buffer_free(&text);
    }
}

int main(void) {
    setenv("XDG_CACHE_HOME", "/dev/null", 1); // so that only words count
    const struct CMUnitTest tests[] = {
        rig_test(finds_words_in_any_form_script_and_kind_of_file),
        rig_test(follows_changes_and_forgets_what_is_gone),
        rig_test(private_things_stay_out_of_the_index),
        rig_test(tells_each_time_of_a_file_that_cannot_be_read),
        rig_test(a_file_is_tried_again_only_after_a_failure_that_may_pass),
        cmocka_unit_test(a_stop_ends_a_statement_but_keeps_a_transaction),
        rig_test(a_damaged_index_is_made_anew),
        cmocka_unit_test(passages_cover_the_text_and_know_their_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
