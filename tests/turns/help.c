// The man page, the completions and the manual know all that --help and the chat's table list.
#include "tests/support/commands.h"

#include "ui/chat/commands/slash.h"

// The first words of the indented lines under the heading, less any "-x, ".
static Strings list_under(const char *help, const char *heading) {
    Strings names = {0};
    Str rest = str_from(str(help), str_find(str(help), str(heading)));
    Str line;
    str_split(&rest, '\n', &line);
    while (str_split(&rest, '\n', &line) && line.length) {
        line = str_trim(line);
        if (str_starts(str_from(line, 2), STR(", ")))
            line = str_from(line, strlen("-x, "));
        strings_add(&names, str_slice(line, 0, str_find(line, STR(" "))));
    }
    assert_true(names.count > 0);
    return names;
}

// Fails unless the part of `text` from `start` to `end` holds `wanted`.
static void assert_in_part(const char *text, char *start, const char *end, const char *wanted) {
    assert_contains(text, start);
    const Str rest = str_from(str(text), str_find(str(text), str(start)) + strlen(start));
    if (!str_contains(str_slice(rest, 0, str_find(rest, str(end))), str(wanted)))
        fail_msg("\"%s\" is missing after \"%s\"", wanted, start);
    free(start);
}

// What Tab offers in bash after "chaperone" and these words, of which the last is being typed.
static const char *bash_offers(Rig *rig, const char *words) {
    char *script = xformat(". <(\"$0\" completions bash); COMP_WORDS=(chaperone %s);"
                           "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _chaperone;"
                           "echo \" ${COMPREPLY[*]} \"",
                           words);
    Process *bash = process_start_other(rig, WORDS("bash", "-c", script, process_program()), NULL);
    assert_exit(bash, 0);
    free(script);
    return process_out(bash);
}

static const char *output_of(Process *process) {
    assert_exit(process, 0);
    return process_out(process);
}

typedef struct {
    const char *man, *zsh, *fish, *docs;
} Texts;

static void check_command(Rig *rig, const Texts *texts, const char *name) {
    char *typed = xformat("%s --", name);
    const char *bash = bash_offers(rig, typed);
    Strings options = list_under(output_of(RUN(rig, name, "--help")), "Options:");
    for (size_t i = 0; i < options.count; i++) {
        const char *option = options.items[i];
        char *word = xformat(" %s ", option);
        char *fish = xformat("from %s' -l %s ", name, option + 2);
        assert_contains(bash, word);
        assert_contains(texts->fish, fish);
        assert_in_part(texts->zsh, xformat("\n%s) _arguments", name), ";;", option);
        if (strcmp(option, "--help") != 0 && strcmp(option, "--version") != 0) {
            assert_in_part(texts->man, xformat(".SS %s\n", name), ".SS", option);
            if (!str_contains(str(texts->docs), str(option)))
                fail_msg("no page in docs/ names %s of %s", option, name);
        }
        free(word);
        free(fish);
    }
    strings_free(&options);
    free(typed);
}

TEST(every_command_and_option_is_known_everywhere) {
    Rig *rig = rig_new(NULL);
    const char *man = "sh {root}/config/make/manual.sh \"$0\" | tr -d '\\\\'";
    const Texts texts = {
        .man = output_of(process_start_other(rig, WORDS("sh", "-c", man, process_program()), NULL)),
        .zsh = output_of(RUN(rig, "completions", "zsh")),
        .fish = output_of(RUN(rig, "completions", "fish")),
        .docs = rig_shell(rig, "cat {root}/docs/*.md"),
    };
    const char *offered = bash_offers(rig, "''");
    Strings commands = list_under(output_of(RUN(rig, "--help")), "Commands");
    for (size_t i = 0; i < commands.count; i++) {
        char *word = xformat(" %s ", commands.items[i]);
        assert_contains(offered, word);
        check_command(rig, &texts, commands.items[i]);
        free(word);
    }
    strings_free(&commands);
    rig_free(rig);
}

TEST(operands_and_values_are_completed) {
    Rig *rig = rig_new(NULL);
    assert_string_equal(bash_offers(rig, "models g"), " get \n");
    assert_lacks(bash_offers(rig, "models ''"), "NAME");
    assert_string_equal(bash_offers(rig, "ask --think ''"), " on off \n");
    rig_free(rig);
}

TEST(the_manual_lists_every_command_of_the_chat) {
    Rig *rig = rig_new(NULL);
    const char *page = rig_shell(rig, "grep '^| `/' {root}/docs/chat.md");
    for (const Slash *slash = slashes; slash->name; slash++)
        assert_contains(page, slash->name);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_and_option_is_known_everywhere),
        cmocka_unit_test(operands_and_values_are_completed),
        cmocka_unit_test(the_manual_lists_every_command_of_the_chat),
    };
    return cmocka_run_group_tests_name("help", tests, NULL, NULL);
}
