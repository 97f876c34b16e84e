// Runs the examples in the README and docs/, and follows their links. A block's first line says
// what is done with it; one with a second word, as in "```yaml aichat", is for the reader alone.
#include "tests/support/commands.h"

#include <ctype.h>
#include <glob.h>
#include <sqlite3.h>
#include <unistd.h>

#include "os/file.h"

typedef void Check(Rig *rig, const char *page, Str text);

static Buffer read_page(const char *path) {
    Buffer text = buffer_make(MIB);
    if (!file_read(path, &text, NULL))
        fail_msg("cannot read %s", path);
    return text;
}

// Calls `check` on every stretch of a page between `start` and `end`.
static void check_each(const char *start, const char *end, Check *check) {
    Rig *rig = rig_new(NULL);
    glob_t pages;
    assert_int_equal(glob("README.md", 0, NULL, &pages), 0);
    assert_int_equal(glob("docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    size_t checked = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        Buffer page = read_page(pages.gl_pathv[i]);
        Str rest = buffer_str(&page);
        for (size_t at; (at = str_find(rest, str(start))) != NOT_FOUND; checked++) {
            rest = str_from(rest, at + strlen(start));
            check(rig, pages.gl_pathv[i], str_slice(rest, 0, str_find(rest, str(end))));
        }
        buffer_free(&page);
    }
    assert_true(checked > 0);
    globfree(&pages);
    rig_free(rig);
}

// The command's output and errors, with the built program as `chaperone`.
static const char *run_in_shell(Rig *rig, Str command) {
    char *script = xformat("chaperone() { \"$0\" \"$@\"; }; exec 2>&1\n%.*s", STR_ARGS(command));
    Process *shell = process_start_other(rig, WORDS("sh", "-c", script, process_program()), NULL);
    process_status(shell);
    free(script);
    return process_out(shell);
}

static void load_settings(Rig *rig, const char *page, Str block) {
    rig_write(rig, "../example.yaml", block);
    const char *said = run_in_shell(rig, STR("chaperone check text --config ../example.yaml"));
    if (*said)
        fail_msg("%s: %s", page, said);
}

TEST(settings_load) {
    check_each("```yaml\n", "```", load_settings);
}

// A block is commands after "$ ", each of one line, and each followed by its output.
static void play_console(Rig *rig, const char *page, Str block) {
    for (Str command; str_split(&block, '\n', &command);) {
        assert_true(str_starts(command, STR("$ ")));
        const size_t next = str_starts(block, STR("$ ")) ? 0 : str_find(block, STR("\n$ "));
        const Str shown = str_slice(block, 0, next == 0 || next == NOT_FOUND ? next : next + 1);
        const char *output = run_in_shell(rig, str_from(command, 2));
        if (!str_is(shown, output))
            fail_msg("%s: %.*s\ngives:\n%s", page, STR_ARGS(command), output);
        block = str_from(block, shown.length);
    }
}

TEST(console_examples_give_the_output_shown) {
    check_each("```console\n", "```", play_console);
}

// With --help put last, a command's name and options are read, and nothing else is done.
static void parse_commands(Rig *rig, const char *page, Str block) {
    for (Str line; str_split(&block, '\n', &line);) {
        const size_t piped = str_find(line, STR("| chaperone "));
        line = str_trim(str_from(line, piped == NOT_FOUND ? 0 : piped + 1));
        static const char *const ends[] = {" #", " <", " >", " | ", " &"};
        for (size_t i = 0; i < COUNT(ends); i++)
            line = str_slice(line, 0, str_find(line, str(ends[i])));
        if (!str_starts(line, STR("chaperone ")))
            continue;
        char *command = xformat("%.*s --help", STR_ARGS(line));
        const char *output = run_in_shell(rig, str(command));
        if (!str_contains(str(output), STR("Usage:")))
            fail_msg("%s: %s: %s", page, command, output);
        free(command);
    }
}

TEST(shell_examples_use_commands_and_options_that_exist) {
    check_each("```sh\n", "```", parse_commands);
}

static void do_nothing(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    (void)values;
    sqlite3_result_null(context);
}

static void run_queries(Rig *rig, const char *page, Str block) {
    assert_exit(RUN(rig, "ask", "--db", "../example.db", "hi"), 0);
    char *path = rig_path(rig, "../example.db");
    char *queries = str_copy(block);
    sqlite3 *log = NULL;
    assert_int_equal(sqlite3_open(path, &log), SQLITE_OK);
    // The sqlite3 program has this function, and the library does not.
    sqlite3_create_function(log, "writefile", 2, SQLITE_UTF8, NULL, do_nothing, NULL, NULL);
    if (sqlite3_exec(log, queries, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s: %s", page, sqlite3_errmsg(log));
    sqlite3_close(log);
    free(queries);
    free(path);
}

TEST(queries_run_on_the_log) {
    check_each("```sql\n", "```", run_queries);
}

static bool has_heading(const char *path, Str anchor) {
    Buffer page = read_page(path);
    Buffer slug = buffer_make(BUFFER_DERIVED);
    bool found = false;
    for (Str rest = buffer_str(&page), line; !found && str_split(&rest, '\n', &line);) {
        buffer_truncate(&slug, 0);
        const Str title = str_from(line, str_find(line, STR("# ")));
        for (size_t i = 2; str_starts(line, STR("#")) && i < title.length; i++) {
            const unsigned char letter = (unsigned char)title.data[i];
            if (isalnum(letter) || letter == ' ' || letter == '-' || letter == '_')
                buffer_add_char(&slug, (char)(letter == ' ' ? '-' : tolower(letter)));
        }
        found = str_equal(buffer_str(&slug), anchor);
    }
    buffer_free(&slug);
    buffer_free(&page);
    return found;
}

static void follow_link(Rig *rig, const char *page, Str link) {
    (void)rig;
    if (str_starts(link, STR("https://")))
        return;
    const Str file = str_slice(link, 0, str_find(link, STR("#")));
    const Str anchor = str_from(link, file.length + 1);
    char *path = file.length ? xformat("%s%.*s", strchr(page, '/') ? "docs/" : "", STR_ARGS(file))
                             : xstrdup(page);
    if (access(path, F_OK) != 0 || (anchor.length && !has_heading(path, anchor)))
        fail_msg("%s: the link %.*s leads nowhere", page, STR_ARGS(link));
    free(path);
}

TEST(links_lead_somewhere) {
    check_each("](", ")", follow_link);
}

static void find_in_readme(Rig *rig, const char *page, Str title) {
    (void)rig;
    (void)title;
    Buffer readme = read_page("README.md");
    if (strchr(page, '/') && !str_contains(buffer_str(&readme), str(page)))
        fail_msg("the README does not list %s", page);
    buffer_free(&readme);
}

TEST(the_readme_lists_every_page) {
    check_each("# ", "\n", find_in_readme);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_load),
        cmocka_unit_test(console_examples_give_the_output_shown),
        cmocka_unit_test(shell_examples_use_commands_and_options_that_exist),
        cmocka_unit_test(queries_run_on_the_log),
        cmocka_unit_test(links_lead_somewhere),
        cmocka_unit_test(the_readme_lists_every_page),
    };
    return cmocka_run_group_tests_name("docs", tests, NULL, NULL);
}
