#include "base/tokens.h"
#include "document/source.h"
#include "guard/content/masking.h"
#include "tools/runner.h"
#include "tools/target.h"

struct Approval {
    Plan *plan;
};

ActionStatus plan_text(const Plan *plan, const char *argument, const char **text, Error *error) {
    *text = json_get_string(plan->arguments, argument);
    return *text ? ACTION_DONE : FAILED(error, "the argument %s must be a string", argument);
}

ActionStatus plan_locate(Plan *plan, Error *error) {
    const char *path = json_get_string(plan->arguments, "path");
    return draft_locate(plan->draft, &plan->toolbox->workspace, path ? path : ".", &plan->path,
                        error);
}

const Workspace *plan_layer(const Plan *plan) {
    return draft_layer(plan->draft, &plan->toolbox->workspace, plan->path);
}

Plan *plan_make(Toolbox *toolbox, const Tool *tool, const Decision *decision, FileSession *files,
                ActionStatus *status, Error *error) {
    if (decision->action == GATE_BLOCK || decision->rule != tool->rule || !decision->arguments) {
        *status = UNSAFE(error, "the gate did not let this call through");
        return NULL;
    }
    Plan *plan = xcalloc(1, sizeof *plan);
    *plan = (Plan){.toolbox = toolbox,
                   .entry = (const ToolEntry *)tool,
                   .arguments = json_root(decision->arguments),
                   .files = files,
                   .draft = files->draft,
                   .decided = decision->action,
                   .on_draft = decision->on_draft,
                   .effect = buffer_make(BUFFER_DERIVED),
                   .after = buffer_make(SAFE_FILE_LIMIT)};
    if (plan->on_draft && !plan->draft)
        *status = UNSAFE(error, "this conversation has no draft");
    else
        *status = plan->entry->runner->plan(plan, error);
    if (*status != ACTION_DONE) {
        plan_free(plan);
        return NULL;
    }
    const bool grantable = (tool->rule->risk != RISK_HIGH || tool->server) && !tool->changed;
    plan->preview = (Preview){.effect = buffer_text(&plan->effect),
                              .grantable_tool = grantable && plan->grantable_tool};
    return plan;
}

const Preview *plan_preview(const Plan *plan) {
    return &plan->preview;
}

void plan_free(Plan *plan) {
    if (!plan)
        return;
    buffer_free(&plan->effect);
    snapshot_free(&plan->change.before);
    snapshot_free(&plan->change.after);
    buffer_free(&plan->after);
    strings_free(&plan->command);
    free(plan->path);
    free(plan);
}

// Whatever the caller believes, no standing leave reaches the real files or a private one.
static bool is_covered_look(const Plan *plan, Consent consent) {
    const Tool *tool = &plan->entry->tool;
    Target target;
    const bool covered =
        tool->traits.reads_files && (plan->on_draft || !tool->traits.changes_files) &&
        target_find(plan->toolbox, plan->draft, tool, plan->arguments, &target, NULL);
    if (!covered)
        return false;
    const bool is_open = !target.is_private && (consent == CONSENT_TRUST || !target.is_hidden);
    target_free(&target);
    return is_open;
}

static bool is_enough(const Plan *plan, Consent consent) {
    if (consent == CONSENT_USER || (plan->decided == GATE_RUN && !plan->entry->tool.changed))
        return true;
    return consent != CONSENT_NONE &&
           (plan->preview.grantable_tool || is_covered_look(plan, consent));
}

Approval *approval_make(Plan *plan, Consent consent, Verdict *verdict, Error *error) {
    verdict->outcome = consent == CONSENT_USER ? OUTCOME_APPROVED : OUTCOME_ALLOWED;
    const bool approved = is_enough(plan, consent)
                              ? verdict_add(plan->toolbox->setup.store, verdict, error)
                              : FAIL(error, "%s needs your approval", plan->entry->tool.rule->name);
    if (!approved) {
        plan_free(plan);
        return NULL;
    }
    plan->consent = consent;
    plan->verdict = verdict->id;
    Approval *approval = xcalloc(1, sizeof *approval);
    approval->plan = plan;
    return approval;
}

Running *action_run(Approval *approval, size_t room, ActionDone *done, void *context) {
    Running *running = xcalloc(1, sizeof *running);
    *running = (Running){.plan = approval->plan,
                         .room = room,
                         .line_width = SIZE_MAX,
                         .output = buffer_make(BUFFER_DERIVED),
                         .done = done,
                         .context = context};
    free(approval);
    running->plan->entry->runner->run(running);
    return running;
}

void action_watch(Running *running, ActionOutput *show) {
    running->show = show;
}

void running_show(const Running *running, Str text) {
    if (running->show)
        running->show(running->context, text);
}

static void stop_work(Running *running) {
    if (running->work)
        running->stop(running->work);
    running->work = NULL;
}

void action_cancel(Running *running) {
    if (!running)
        return;
    loop_stop_timer(running->plan->toolbox->setup.loop, &running->timer);
    stop_work(running);
    plan_free(running->plan);
    buffer_free(&running->output);
    free(running);
}

static void deliver(void *context) {
    Running *running = context;
    const ToolboxSetup *setup = &running->plan->toolbox->setup;
    if (store_must_wait(setup->store)) { // the result goes into the log
        loop_start_timer(setup->loop, &running->timer, STORE_RETRY_MS, deliver, running);
        return;
    }
    const Running ended = *running;
    char *output = buffer_take(&running->output);
    action_cancel(running);
    ended.done(ended.context, ended.status, str(output));
    free(output);
}

void running_finish(Running *running, ActionStatus status, Str output) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    excerpt_make_valid(output, &text);
    excerpt_ends(buffer_str(&text), running->room, &running->output);
    buffer_free(&text);
    running->status = status;
    loop_start_timer(running->plan->toolbox->setup.loop, &running->timer, 0, deliver, running);
}

// Tables and logs take more tokens than their bytes suggest. A cut by tokens would lose the end,
// where a command says how it went.
void running_finish_output(Running *running, ActionStatus status, Buffer *heading, Str output) {
    const size_t start = heading->length;
    const size_t tokens = (size_t)((double)running->room / TOKENS_LEAST_BYTES);
    size_t room = running->room - size_min(running->room, start);
    do {
        buffer_truncate(heading, start);
        excerpt_ends(output, room, heading);
        room = size_min(room, output.length) * 7 / 8;
    } while (room && tokens_estimate(buffer_str(heading)) > tokens);
    running->room = SIZE_MAX;
    running_finish(running, status, buffer_str(heading));
    buffer_free(heading);
}

void running_fail(Running *running, ActionStatus status, Error *error) {
    running_finish(running, status, str(error->message));
    error_clear(error);
}

// Small models say 0 or -1 for "no limit".
static size_t line_argument(const Plan *plan, const char *name, size_t otherwise) {
    const double line = json_get_number(plan->arguments, name, 0);
    if (line < 1)
        return otherwise;
    return line < INT32_MAX ? (size_t)line : INT32_MAX;
}

void running_finish_lines(Running *running, Str text) {
    const Plan *plan = running->plan;
    const LineRange range = {line_argument(plan, "start_line", 1),
                             line_argument(plan, "end_line", SIZE_MAX), running->line_width};
    Buffer lines = buffer_make(BUFFER_DERIVED);
    Error error = {0};
    LinesShown shown;
    const bool ok = excerpt_lines(text, range, running->room, plan->entry->tool.rule->name, &lines,
                                  &shown, &error);
    if (ok && running->lines_shown)
        running->lines_shown(running, shown);
    if (ok)
        running_finish(running, ACTION_DONE, buffer_str(&lines));
    else
        running_fail(running, ACTION_FAILED, &error);
    buffer_free(&lines);
}

static void take_source(void *context, Str text, const char *error) {
    Running *running = context;
    running->work = NULL;
    // A range of lines may start below a table's header.
    if (!error && line_argument(running->plan, "start_line", 1) > 1)
        masking_learn(&running->plan->files->placeholders, text);
    if (error)
        running_finish(running, ACTION_FAILED, str(error));
    else
        running_finish_lines(running, text);
}

static void stop_source(void *work) {
    source_cancel(work);
}

void running_finish_source(Running *running, Str bytes, const char *name, const char *type) {
    SourceReading *reading = source_read_bytes(running->plan->toolbox->setup.loop, bytes, name,
                                               type, take_source, running);
    stop_work(running);
    running->work = reading;
    running->stop = stop_source;
}
