#include "cli/help.h"

#include <stdio.h>

static void print_options(const Command *command) {
    puts("\nOptions:");
    const Option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)) != NULL; i++) {
        char *spelling = xformat("--%s %s", option->name, option->value ? option->value : "");
        if (option->letter)
            printf("  -%c, %-20s %s\n", option->letter, spelling, option->help);
        else
            printf("      %-20s %s\n", spelling, option->help);
        free(spelling);
    }
}

static void print_overview(void) {
    puts("chaperone: chat with a local model, and treat it as untrusted\n\n"
         "Usage: chaperone [COMMAND] [OPTIONS]\n\n"
         "Commands (with none, the chat opens):");
    for (const Command *const *command = commands; *command; command++)
        printf("  %-12s %s\n", (*command)->name, (*command)->summary);
}

void help_print(const Command *command) {
    if (command == commands[0])
        print_overview();
    else
        printf("chaperone %s: %s\n\nUsage: chaperone %s [OPTIONS]%s%s\n", command->name,
               command->summary, command->name, command->operands ? " " : "",
               command->operands ? command->operands : "");
    print_options(command);
    if (command == commands[0])
        puts("\n`chaperone COMMAND --help` lists a command's own options.");
}
