// run_command: a shell command on the draft in the sandbox or, with the user's leave, outside it.
#include "tools/command/run_command.h"

#include "os/worker.h"
#include "tools/command/job.h"
#include "tools/runner.h"

// Its steps are: prepare on a worker, run the job, settle the draft on a worker.
typedef struct {
    Running *running;
    Worker *worker;
    atomic_bool stop;
    bool draft_is_open;
    Launch launch;
    Job *job;
    JobEnd end;
    Error error;
} Execution;

Sandbox *run_command_sandbox(const Toolbox *toolbox) {
    return toolbox->sandbox;
}

static bool asks_for_outside(const Json *arguments) {
    const Json *outside = json_get(arguments, "outside");
    return outside && outside->boolean;
}

bool run_command_leaves_draft(Toolbox *toolbox, const Json *arguments) {
    return asks_for_outside(arguments) || sandbox_availability(toolbox->sandbox)->cause.message;
}

static void explain_outside(Plan *plan) {
    buffer_add(&plan->effect, STR("runs outside the sandbox, "));
    const char *cause = sandbox_availability(plan->toolbox->sandbox)->cause.message;
    if (cause)
        buffer_addf(&plan->effect, "as %s; `chaperone doctor` says more", cause);
    else
        buffer_add(&plan->effect, STR("as the model asks"));
}

static ActionStatus plan_shell(Plan *plan, Error *error) {
    const char *command = NULL;
    const ActionStatus status = plan_text(plan, "command", &command, error);
    if (status != ACTION_DONE)
        return status;
    if (plan->on_draft &&
        (!plan->draft || run_command_leaves_draft(plan->toolbox, plan->arguments)))
        return UNSAFE(error, "there is no sandbox to run it in");
    arguments_add(&plan->command, "/bin/sh -c --");
    strings_add(&plan->command, str(command));
    if (plan->on_draft)
        buffer_add(&plan->effect, STR("runs in the sandbox: on the draft, with no network"));
    else
        explain_outside(plan);
    return ACTION_DONE;
}

// A draft that is still open is settled by the review that follows, which is off the loop.
static void stop_execution(void *work) {
    Execution *execution = work;
    execution->stop = true;
    worker_join(execution->worker);
    job_free(execution->job);
    mounts_free(&execution->launch.mounts);
    error_clear(&execution->error);
    free(execution);
}

static void report(void *context) {
    Execution *execution = context;
    execution->worker = NULL;
    const char *error = execution->error.message;
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (execution->job)
        buffer_addf(&text, "The command %s.\n", execution->end.words);
    if (error && execution->job)
        buffer_addf(&text, "Its changes could not be recorded: %s.\n", error);
    else if (error)
        buffer_addf(&text, "The command did not run: %s.", error);
    const bool succeeded = execution->end.succeeded && !error;
    running_finish_output(execution->running, succeeded ? ACTION_DONE : ACTION_FAILED, &text,
                          execution->job ? execution->end.output : STR(""));
}

// Once the job is gone, nothing writes to the draft any more.
static void wind_up(void *context) {
    Execution *execution = context;
    if (execution->job)
        job_wait(execution->job);
    if (execution->draft_is_open)
        draft_after_command(execution->running->plan->draft, &execution->error);
}

static void finish(Execution *execution) {
    Loop *loop = execution->running->plan->toolbox->setup.loop;
    execution->worker = worker_start(loop, wind_up, report, execution);
}

static void take_end(void *context, const JobEnd *end) {
    Execution *execution = context;
    execution->end = *end;
    finish(execution);
}

static void take_output(void *context, Str text) {
    running_show(((Execution *)context)->running, text);
}

static int run_monitor(void *context) {
    return monitor_run(&((Execution *)context)->launch);
}

static void start_job(void *context) {
    Execution *execution = context;
    execution->worker = NULL;
    const Plan *plan = execution->running->plan;
    const Toolbox *toolbox = plan->toolbox;
    sandbox_end_warm_up(toolbox->sandbox);
    execution->launch.command = plan->command.items[plan->command.count - 1];
    const ChildSetup setup = {
        .command = &plan->command,
        .folder = toolbox->workspace.root,
        .withheld = &toolbox->key_variables,
        .task = plan->on_draft ? run_monitor : NULL,
        .context = execution,
        .time_limit_ms = 1000 * toolbox->setup.settings->sandbox.timeout_seconds,
    };
    if (!execution->error.message)
        execution->job = job_start(toolbox->setup.loop, setup,
                                   (JobSink){take_output, take_end, execution}, &execution->error);
    if (!execution->job)
        finish(execution);
}

static void prepare(void *context) {
    Execution *execution = context;
    const Plan *plan = execution->running->plan;
    execution->draft_is_open = draft_before_command(plan->draft, &execution->error);
    if (execution->draft_is_open)
        sandbox_prepare(plan->toolbox->sandbox, plan->draft, &execution->stop, &execution->launch,
                        &execution->error);
}

static void run_shell(Running *running) {
    Execution *execution = xcalloc(1, sizeof *execution);
    execution->running = running;
    running->work = execution;
    running->stop = stop_execution;
    if (running->plan->on_draft)
        execution->worker =
            worker_start(running->plan->toolbox->setup.loop, prepare, start_job, execution);
    else
        start_job(execution);
}

const Runner run_command_runner = {plan_shell, run_shell};
