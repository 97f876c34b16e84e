// Shell completions, made from the tables of commands and options.
#include <stdio.h>

#include "cli/command.h"

static bool takes(const Option *option, const char *value) {
    return str_is(str(option->value), value);
}

static bool takes_file(const Option *option) {
    return takes(option, "FILE") || takes(option, "SCHEMA");
}

// Prints a description for the inside of single quotes, without what a shell would take as syntax.
static void print_description(const char *text) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else if (!strchr("[]\\", *text))
            putchar(*text);
    }
}

static bool is_choice(const char *value) {
    return value && strchr(value, '|');
}

// The choices of a value or an operand such as "on|off" or "[get|load NAME]", with spaces between
// them. Nothing if it offers none.
static void print_choices(const char *choices) {
    if (!is_choice(choices))
        return;
    for (choices += *choices == '['; *choices && !strchr(" ]", *choices); choices++)
        putchar(*choices == '|' ? ' ' : *choices);
}

static void print_bash_command(const Command *command) {
    printf("    %s)\n        case $previous in\n", command->name);
    const Option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)) != NULL; i++) {
        if (!option->value)
            continue;
        printf("        --%s", option->name);
        if (option->letter)
            printf("|-%c", option->letter);
        printf(") %swords='",
               takes_file(option) || takes(option, "DIR") ? "compopt -o default; " : "");
        print_choices(option->value);
        puts("' ;;");
    }
    fputs("        *) words='", stdout);
    print_choices(command->operands);
    for (size_t i = 0; (option = command_option(command, i)) != NULL; i++)
        printf(" --%s", option->name);
    puts("' ;;\n        esac ;;");
}

static void print_bash(void) {
    printf("_chaperone() {\n"
           "    local command=${COMP_WORDS[1]} previous=${COMP_WORDS[COMP_CWORD-1]} words=\n"
           "    if [[ $command == -* ]]; then command=%s; elif ((COMP_CWORD == 1)); then command=; "
           "fi\n"
           "    case $command in\n"
           "    '') words='",
           commands[0]->name);
    for (const Command *const *command = commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("' ;;");
    for (const Command *const *command = commands; *command; command++)
        print_bash_command(*command);
    puts("    esac\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"${COMP_WORDS[COMP_CWORD]}\"))\n"
         "}\n"
         "complete -F _chaperone chaperone");
}

static void print_zsh_option(const Option *option) {
    if (option->letter)
        printf(" \\\n    '*'{-%c,--%s}'[", option->letter, option->name);
    else
        printf(" \\\n    '*--%s[", option->name);
    print_description(option->help);
    putchar(']');
    if (is_choice(option->value)) {
        fputs(":choice:(", stdout);
        print_choices(option->value);
        putchar(')');
    } else if (takes_file(option) || takes(option, "DIR")) {
        printf(":path:_files%s", takes_file(option) ? "" : " -/");
    } else if (option->value) {
        printf(":%s: ", option->name);
    }
    putchar('\'');
}

static void print_zsh(void) {
    printf("#compdef chaperone\nlocal command=%s\nlocal -a names=(\n", commands[0]->name);
    for (const Command *const *command = commands; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_description((*command)->summary);
        puts("'");
    }
    puts(")\n"
         "if [[ $words[2] != -* ]]; then\n"
         "    ((CURRENT == 2)) && { _describe command names; return; }\n"
         "    command=$words[2]; shift words; ((CURRENT--))\n"
         "fi\n"
         "case $command in");
    for (const Command *const *command = commands; *command; command++) {
        printf("%s) _arguments '*:operand:(", (*command)->name);
        print_choices((*command)->operands);
        fputs(")'", stdout);
        const Option *option = NULL;
        for (size_t i = 0; (option = command_option(*command, i)) != NULL; i++)
            print_zsh_option(option);
        puts(" ;;");
    }
    puts("esac");
}

static void print_fish_command(const Command *command) {
    printf("complete -c chaperone -n __fish_use_subcommand -a %s -d '", command->name);
    print_description(command->summary);
    puts("'");
    char *start =
        xformat("complete -c chaperone -n '%s__fish_seen_subcommand_from %s'",
                command == commands[0] ? "__fish_use_subcommand; or " : "", command->name);
    if (is_choice(command->operands)) {
        printf("%s -a '", start);
        print_choices(command->operands);
        puts("'");
    }
    const Option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)) != NULL; i++) {
        printf("%s -l %s", start, option->name);
        if (option->letter)
            printf(" -s %c", option->letter);
        if (option->value)
            fputs(takes_file(option) || takes(option, "DIR") ? " -r -F" : " -x", stdout);
        fputs(" -a '", stdout);
        print_choices(option->value);
        fputs("' -d '", stdout);
        print_description(option->help);
        puts("'");
    }
    free(start);
}

static void print_fish(void) {
    puts("complete -c chaperone -f");
    for (const Command *const *command = commands; *command; command++)
        print_fish_command(*command);
}

static ExitStatus run(const Arguments *arguments) {
    static const struct {
        const char *name;
        void (*print)(void);
    } shells[] = {{"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    const Strings *operands = arguments_operands(arguments);
    for (size_t i = 0; operands->count == 1 && i < COUNT(shells); i++) {
        if (strcmp(operands->items[0], shells[i].name) == 0) {
            shells[i].print();
            return EXIT_DONE;
        }
    }
    command_notice("name one shell: bash, zsh or fish");
    return EXIT_USAGE;
}

const Command completions_command = {
    .name = "completions",
    .operands = "bash|zsh|fish",
    .summary = "print a shell's completions for these commands",
    .run = run,
};
