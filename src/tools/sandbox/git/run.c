#include "tools/sandbox/git/run.h"

#include "os/child.h"
#include "os/stoppable.h"
#include "tools/sandbox/mounts.h"

enum { GIT_TIME_LIMIT_MS = 60000 };
#define GIT_OUTPUT_LIMIT (256 * MIB)

typedef struct {
    Buffer *output;
    bool is_over, succeeded;
} Run;

Buffer git_buffer(void) {
    return buffer_make(GIT_OUTPUT_LIMIT);
}

// In quotes, since a colon would split the path.
static void add_borrowed(Strings *variables, const char *objects) {
    Buffer path = buffer_make(BUFFER_DERIVED);
    buffer_add(&path, str(objects));
    buffer_replace(&path, STR("\\"), STR("\\\\"));
    buffer_replace(&path, STR("\""), STR("\\\""));
    strings_addf(variables, "GIT_ALTERNATE_OBJECT_DIRECTORIES=\"%s\"", buffer_text(&path));
    buffer_free(&path);
}

static Strings make_variables(const Git *git) {
    Strings variables = {0};
    arguments_add(&variables, "GIT_ALLOW_PROTOCOL= GIT_NO_LAZY_FETCH=1 GIT_CONFIG_NOSYSTEM=1");
    if (git->variable)
        strings_add(&variables, str(git->variable));
    if (git->borrowed)
        add_borrowed(&variables, git->borrowed);
    return variables;
}

static Strings make_command(const Git *git, const char *words) {
    Strings command = {0};
    arguments_add(&command, "git --work-tree=. --literal-pathspecs --no-replace-objects "
                            "-c core.fsmonitor= -c core.hooksPath=/dev/null");
    strings_addf(&command, "--git-dir=%s", git->git_folder);
    arguments_add(&command, words);
    if (git->path) {
        strings_add(&command, STR("--"));
        strings_add(&command, str(git->path));
    }
    return command;
}

static void take_end(void *context, const ChildEnd *end) {
    Run *run = context;
    run->succeeded = end->fate == CHILD_EXITED && end->code == 0 &&
                     (!run->output || buffer_add(run->output, end->output));
    run->is_over = true;
}

bool git_run(const Git *git, const char *words, Str input, Buffer *output) {
    Run run = {.output = output};
    Strings command = make_command(git, words);
    Strings variables = make_variables(git);
    Loop *loop = loop_new();
    const ChildSetup setup = {.command = &command,
                              .folder = git->folder,
                              .variables = &variables,
                              .bare = true,
                              .takes_input = input.length > 0,
                              .time_limit_ms = GIT_TIME_LIMIT_MS,
                              .output_limit = GIT_OUTPUT_LIMIT,
                              .ended = take_end,
                              .context = &run};
    Child *child = *git->stop ? NULL : child_start(loop, &setup, NULL);
    if (child && child_send(child, input)) {
        child_end_input(child);
        stoppable_run_until(loop, &run.is_over, git->stop);
    }
    child_free(child);
    loop_free(loop);
    strings_free(&variables);
    strings_free(&command);
    return run.succeeded;
}
