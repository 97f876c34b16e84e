#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "cli/command.h"
#include "document/charset.h"
#include "ui/chat/screen.h"

extern const Command demo_command;

static ExitStatus run_screen(const ChatScreenOptions *options, ChatScreenEnd *end) {
    Error error = {0};
    OpenFailure failure = OPEN_BAD_INPUT;
    Loop *loop = loop_new();
    ChatScreen *screen = chat_screen_new(loop, options, &failure, &error);
    const bool ran = screen && chat_screen_run(screen, end, &error);
    chat_screen_free(screen);
    loop_free(loop);
    if (ran)
        return EXIT_DONE;
    return command_fail(failure == OPEN_NO_LOG ? EXIT_FAILED : EXIT_USAGE, &error);
}

static bool read_options(const Arguments *arguments, ChatScreenOptions *options, Error *error) {
    long conversation = 0;
    if (!arguments_integer(arguments, "resume", 1, LONG_MAX, &conversation, error))
        return false;
    *options = (ChatScreenOptions){.engine = arguments_engine(arguments, FRONTEND_CHAT),
                                   .encoding = arguments_value(arguments, "encoding"),
                                   .conversation = conversation,
                                   .resume_latest = arguments_has(arguments, "continue")};
    if (options->conversation && options->resume_latest)
        return FAIL(error, "give either --continue or --resume");
    return charset_check(options->encoding, error) &&
           arguments_sampling(arguments, &options->sampling, error);
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    ChatScreenOptions options;
    if (!read_options(arguments, &options, &error))
        return command_fail(EXIT_USAGE, &error);
    ChatScreenEnd end = {0};
    ExitStatus status = run_screen(&options, &end);
    while (status == EXIT_DONE && end.wants_demo) {
        demo_command.run(arguments);
        options.conversation = end.conversation;
        options.resume_latest = false;
        status = run_screen(&options, &end);
    }
    if (status == EXIT_DONE && end.conversation)
        printf("To go on with this conversation: chaperone --resume %" PRId64 "\n",
               end.conversation);
    return status;
}

const Command chat_command = {
    .name = "chat",
    .summary = "the full-screen chat",
    .options =
        (const Option[]){
            {"continue", NULL, "go on with the last conversation", 'c'},
            {"encoding", "NAME", "of attached text that names none (default: UTF-8)", 0},
            {"resume", "ID", "go on with this conversation", 0},
            {0},
        },
    .shared = TAKES_ALL,
    .run = run,
};
