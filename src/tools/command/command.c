// Tools and markers that run a program: the user's own, and [[OPEN]]. [[SHUTDOWN]] runs none.
#include <strings.h>

#include "os/file.h"
#include "tools/command/job.h"
#include "tools/command/template.h"
#include "tools/runner.h"

// An opener that is still running after this long has become the viewer.
enum { OPENER_WAIT_MS = 1500 };

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

static ChildSetup child_setup(const Plan *plan, int time_limit_ms) {
    return (ChildSetup){.command = &plan->command,
                        .folder = plan->toolbox->workspace.root,
                        .withheld = &plan->toolbox->key_variables,
                        .time_limit_ms = time_limit_ms};
}

static ActionStatus plan_command(Plan *plan, Error *error) {
    if (!template_fill(plan->entry->tool.rule, plan->arguments, &plan->command, error))
        return ACTION_UNSAFE;
    if (plan->entry->tool.rule->command.items[0][0] == '~') {
        char *program = path_expand_home(plan->command.items[0]);
        free(plan->command.items[0]);
        plan->command.items[0] = program;
    }
    buffer_add(&plan->effect, STR("runs "));
    template_show(&plan->command, &plan->effect);
    plan->grantable_tool = true;
    return ACTION_DONE;
}

static void take_command_output(void *context, Str text) {
    running_show(context, text);
}

static void take_command_end(void *context, const JobEnd *end) {
    Running *running = context;
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (!end->succeeded)
        buffer_addf(&text, "%s %s.\n", running->plan->command.items[0], end->words);
    else if (!end->output.length)
        buffer_add(&text, STR("Done, with no output."));
    running_finish_output(running, end->succeeded ? ACTION_DONE : ACTION_FAILED, &text,
                          end->output);
}

static void stop_job(void *work) {
    job_free(work);
}

static void run_command(Running *running) {
    const Plan *plan = running->plan;
    const ChildSetup setup = child_setup(plan, 1000 * plan->entry->tool.rule->timeout_seconds);
    Error error = {0};
    running->stop = stop_job;
    running->work = job_start(plan->toolbox->setup.loop, setup,
                              (JobSink){take_command_output, take_command_end, running}, &error);
    if (!running->work)
        running_fail(running, ACTION_FAILED, &error);
}

const Runner command_runner = {plan_command, run_command};

// A desktop runs many kinds of file when asked to open them, so the harmless kinds are listed.
static bool is_for_viewing(const char *path) {
    const Str extensions =
        STR("txt md markdown rst log csv tsv json yaml yml toml c h cc cpp hpp rs go "
            "css tex pdf epub rtf docx xlsx pptx odt ods odp html htm svg png jpg jpeg "
            "gif webp bmp tif tiff heic avif mp3 m4a wav flac ogg opus mp4 mov mkv webm");
    return str_is_one_of_any_case(str_from(str(strrchr(path, '.')), 1), extensions);
}

// Some openers go by the content and not by the name.
static bool looks_like_program(Str bytes) {
    return str_starts(bytes, STR("#!")) || str_starts(bytes, STR("\177ELF")) ||
           (str_starts(bytes, STR("MZ")) && str_contains(str_slice(bytes, 0, 64), STR("\0"))) ||
           str_contains(bytes, STR("[Desktop Entry]"));
}

static ActionStatus check_openable(const Plan *plan, Error *error) {
    Snapshot file;
    ActionStatus status = safe_file_read_start(&plan->toolbox->workspace, plan->path, &file, error);
    if (status == ACTION_DONE && !file.exists)
        status = FAILED(error, "%s does not exist", plan->path);
    else if (status == ACTION_DONE &&
             ((file.status.st_mode & 0111) || looks_like_program(buffer_str(&file.bytes))))
        status = UNSAFE(error, "%s is executable, so opening it might run it", plan->path);
    else if (status == ACTION_DONE && !is_for_viewing(plan->path))
        status = UNSAFE(error,
                        "%s is not a document, image, sound or video, so opening it might "
                        "run it",
                        plan->path);
    buffer_free(&file.bytes);
    return status;
}

static ActionStatus plan_open(Plan *plan, Error *error) {
    const ActionStatus status = plan_locate(plan, error);
    if (status != ACTION_DONE)
        return status;
    strings_add(&plan->command, STR(OPENER));
    // An absolute path is neither an option nor a URL.
    LIST_PUSH(plan->command, workspace_absolute(&plan->toolbox->workspace, plan->path));
    buffer_addf(&plan->effect, "opens %s in your desktop's program for it", plan->path);
    const char *extension = strrchr(plan->path, '.');
    if (extension && (strncasecmp(extension, ".htm", 4) == 0 || strcasecmp(extension, ".svg") == 0))
        buffer_add(&plan->effect, STR("; any script in it will run, and can reach the network"));
    return check_openable(plan, error);
}

static void take_opener_end(void *context, const ChildEnd *end) {
    Running *running = context;
    const bool worked = end->fate == CHILD_TIMED_OUT || (end->fate == CHILD_EXITED && !end->code);
    char *words = worked
                      ? xformat("Opened %s.", running->plan->path)
                      : xformat("cannot open %s: " OPENER " %s", running->plan->path, end->words);
    running_finish(running, worked ? ACTION_DONE : ACTION_FAILED, str(words));
    free(words);
}

static void stop_child(void *work) {
    child_free(work);
}

static void run_open(Running *running) {
    ChildSetup setup = child_setup(running->plan, OPENER_WAIT_MS);
    setup.detached = true;
    setup.ended = take_opener_end;
    setup.context = running;
    Error error = {0};
    const ActionStatus status = check_openable(running->plan, &error);
    running->stop = stop_child;
    if (status == ACTION_DONE)
        running->work = child_start(running->plan->toolbox->setup.loop, &setup, &error);
    if (!running->work)
        running_fail(running, status == ACTION_DONE ? ACTION_FAILED : status, &error);
}

const Runner open_runner = {plan_open, run_open};

static ActionStatus plan_shutdown(Plan *plan, Error *error) {
    (void)error;
    buffer_add(&plan->effect, STR("ends the chat"));
    return ACTION_DONE;
}

static void run_shutdown(Running *running) {
    running_finish(running, ACTION_END_CHAT, STR("The chat has ended."));
}

const Runner shutdown_runner = {plan_shutdown, run_shutdown};
