#include "chat/draft/drafting.h"

#include "base/text.h"
#include "chat/draft/jobs.h"
#include "chat/trust.h"
#include "chat/turn/record.h"
#include "os/worker.h"
#include "tools/command/run_command.h"
#include "tools/draft/patch.h"
#include "tools/file/undo.h"

enum { TYPED_BYTES = 2000, UNATTENDED_TRIES = 3 };

typedef enum { MOMENT_OPENING, MOMENT_COMMAND, MOMENT_END } Moment;

struct Drafting {
    Turn *turn;
    Errand errand;
    RowId message;
    DraftJob job;
    char *typed; // that the job points to
    JobWork *work;
    Worker *worker;

    Moment moment;
    bool has_opened, has_gated, has_shown, has_ended;
    bool is_clear;    // the command that waited may now go on
    bool is_shown;    // the review waits for its answer
    bool was_stopped; // before the end
    int tries;
    Strings notices; // they wait until the user's message is stored
};

Drafting *drafting_new(Turn *turn) {
    Drafting *drafting = xcalloc(1, sizeof *drafting);
    drafting->turn = turn;
    return drafting;
}

void drafting_plan(Drafting *drafting, Errand errand, RowId message) {
    drafting->errand = errand;
    drafting->message = message;
}

static Draft *existing_draft(const Chat *chat) {
    Draft *draft = chat->files.session.draft;
    return draft && draft_exists(draft) ? draft : NULL;
}

void drafting_free(Drafting *drafting) {
    if (!drafting)
        return;
    worker_join(drafting->worker);
    Chat *chat = drafting->turn->chat;
    if ((drafting->worker || !drafting->has_ended) && existing_draft(chat)) {
        chat->files.waiting = NOT_FOUND;
        strings_free(&chat->files.ignored);
    }
    job_clear(&drafting->job);
    review_free(drafting->job.review);
    free(drafting->job.undone);
    strings_free(&drafting->notices);
    free(drafting->typed);
    free(drafting);
}

static void go_on(Drafting *drafting) {
    drafting->is_clear = drafting->moment == MOMENT_COMMAND;
    turn_goto(drafting->turn, drafting->turn->state);
}

static void note_draft(Chat *chat, const Review *review) {
    ChatFiles *files = &chat->files;
    strings_free(&files->ignored);
    files->waiting = review ? review->rows.count : NOT_FOUND;
    for (size_t i = 0; review && i < review->ignored_tops.count; i++)
        strings_add(&files->ignored, str(review->ignored_tops.items[i]));
}

static void show_review(Drafting *drafting) {
    drafting->is_shown = drafting->has_shown = true;
    drafting->turn->chat->files.fingerprint = drafting->job.review->fingerprint;
    turn_emit(drafting->turn, (Event){.kind = EVENT_REVIEW, .review = drafting->job.review});
}

// Returns whether the job went well.
static bool take_results(Drafting *drafting) {
    Turn *turn = drafting->turn;
    DraftJob *job = &drafting->job;
    drafting->worker = NULL;
    if (job->draft && (job->review || drafting->errand != ERRAND_UNDO))
        note_draft(turn->chat, job->review);
    for (size_t i = 0; i < job->verdicts.count && drafting->moment != MOMENT_OPENING; i++)
        record_announce(turn, &job->verdicts.items[i]);
    if (job->error.message && !turn->error.message) {
        turn->end.failed_on_files = drafting->moment == MOMENT_END;
        turn_fail(turn, "%s", job->error.message);
    }
    return !job->error.message;
}

static void after_refresh(void *context) {
    Drafting *drafting = context;
    const DraftJob *job = &drafting->job;
    Chat *chat = drafting->turn->chat;
    if (take_results(drafting)) {
        char *names = undo_name_paths(&job->left_out);
        if (job->left_out.count)
            strings_addf(&drafting->notices,
                         "You changed %s too, so your version stands and the draft's is dropped.",
                         names);
        free(names);
        files_tell_model(chat, "The user's own edits have replaced your changes to", &job->left_out,
                         ".");
        Strings held = {0};
        for (size_t i = 0; drafting->message && i < job->review->rows.count; i++)
            strings_add(&held, str(job->review->rows.items[i].change.path));
        files_tell_model(chat, "You have already changed", &held, ", and that stays.");
        strings_free(&held);
        chat->files.fingerprint = job->review->fingerprint;
    }
    go_on(drafting);
}

static void after_review(void *context) {
    Drafting *drafting = context;
    Turn *turn = drafting->turn;
    const Review *review = take_results(drafting) ? drafting->job.review : NULL;
    const bool is_asked_for = drafting->errand == ERRAND_REVIEW ||
                              (drafting->moment == MOMENT_COMMAND && !drafting->has_shown);
    const bool is_news = review && review->rows.count &&
                         (is_asked_for || review->fingerprint != turn->chat->files.fingerprint);
    if (is_news && !turn->error.message && !turn->cancelled) {
        show_review(drafting);
        return;
    }
    if (is_news && !turn->request.unattended)
        turn_say(turn, EVENT_NOTICE, "The changes so far are in the draft; /diff shows them.");
    else if (drafting->errand == ERRAND_REVIEW && review && review->rows.count == 0)
        turn_say(turn, EVENT_NOTICE, "The draft holds no change.");
    go_on(drafting);
}

static void after_answer(void *context) {
    Drafting *drafting = context;
    Turn *turn = drafting->turn;
    DraftJob *job = &drafting->job;
    if (job->is_stale && turn->request.unattended && ++drafting->tries == UNATTENDED_TRIES)
        error_set(&job->error, "the files keep changing");
    if (job->error.message && !job->applied)
        error_set(&job->error, "nothing was applied: %s%s", job->error.message,
                  turn->request.unattended ? "" : ". The draft is kept, and /diff opens it again");
    if (take_results(drafting) && job->is_stale && job->review->rows.count && !turn->cancelled) {
        turn_say(turn, EVENT_NOTICE, "A file changed meanwhile, so the review is new.");
        show_review(drafting);
        return;
    }
    if (job->applied && !turn->request.unattended)
        turn_say(turn, EVENT_NOTICE, "/undo takes back what was applied.");
    if (!job->error.message)
        files_tell_model(turn->chat, "The user did not accept your changes to", &job->left_out,
                         ", so they are gone.");
    turn->chat->files.fingerprint = job->review ? job->review->fingerprint : 0;
    go_on(drafting);
}

static void after_undo(void *context) {
    Drafting *drafting = context;
    Turn *turn = drafting->turn;
    const char *undone = drafting->job.undone;
    take_results(drafting);
    if (undone)
        turn_emit(turn, (Event){.kind = EVENT_UNDONE, .text = str(undone)});
    go_on(drafting);
}

static void run_job(void *context) {
    Drafting *drafting = context;
    drafting->work(&drafting->job);
}

static void start_job(Drafting *drafting, JobWork *work, LoopCallback *done) {
    Turn *turn = drafting->turn;
    const Engine *engine = turn->engine;
    const FileSession *session = files_for_call(turn->chat);
    const char *typed = chat_last_typed(turn->chat);
    free(drafting->typed);
    // The job has a connection of its own to the log, which does not know what to keep out.
    char *masked = store_substitute(turn->engine->store, str(typed));
    drafting->typed = str_copy(text_head(str(masked ? masked : typed), TYPED_BYTES));
    free(masked);

    DraftJob *job = &drafting->job;
    job_clear(job);
    job->draft = session->draft;
    job->workspace = toolbox_files(engine->toolbox);
    job->private_files = toolbox_private_files(engine->toolbox);
    job->log = store_path(engine->store);
    job->step =
        (ChangeStep){.conversation = session->conversation,
                     .turn = drafting->errand == ERRAND_UNDO ? drafting->message : session->turn};
    job->unattended = turn->request.unattended;
    record_prepare(turn, &job->about);
    const History *history = &turn->chat->history;
    if (!job->about.message && history->entries.count)
        job->about.message = history->entries.items[history->entries.count - 1].id;
    job->about.typed = drafting->typed;
    drafting->work = work;
    if (work == job_apply || work == job_undo)
        sandbox_end_warm_up(run_command_sandbox(engine->toolbox));
    drafting->worker = worker_start(engine->loop, run_job, done, drafting);
}

static bool is_waiting(Drafting *drafting) {
    if (drafting->is_shown && drafting->turn->cancelled)
        drafting->is_shown = false;
    return drafting->worker || drafting->is_shown;
}

// NULL if the model can run no command.
static Sandbox *sandbox_in_use(const Chat *chat) {
    const Toolbox *toolbox = chat->engine->toolbox;
    const bool is_used = chat->uses_draft && engine_allows_tools(chat->engine) &&
                         !(chat->turn && chat->turn->request.schema) &&
                         toolbox_find(toolbox, RULE_TOOL, RUN_COMMAND) &&
                         chat_tool_is_on(chat, RUN_COMMAND);
    return is_used ? run_command_sandbox(toolbox) : NULL;
}

void chat_warm_up_sandbox(Chat *chat) {
    Sandbox *sandbox = sandbox_in_use(chat);
    if (sandbox && chat_trust(chat) != TRUST_NONE)
        sandbox_warm_up(sandbox, chat->engine->loop);
}

static void try_sandbox(void *context) {
    sandbox_availability(run_command_sandbox(((Drafting *)context)->turn->engine->toolbox));
}

static void after_trial(void *context) {
    Drafting *drafting = context;
    drafting->worker = NULL;
    turn_goto(drafting->turn, drafting->turn->state);
}

// The gate asks whether there is a sandbox, and must not have to try it on the loop.
static bool trial_delays_gate(Drafting *drafting) {
    const Turn *turn = drafting->turn;
    const bool has_calls =
        turn->state == STATE_REPLIED && guarded_completion_result(turn->reply)->reply->calls.count;
    const Sandbox *sandbox = has_calls ? sandbox_in_use(turn->chat) : NULL;
    if (sandbox && !sandbox_knows_availability(sandbox))
        drafting->worker = worker_start(turn->engine->loop, try_sandbox, after_trial, drafting);
    return drafting->worker != NULL;
}

bool drafting_delays_state(Turn *turn) {
    Drafting *drafting = turn->drafting;
    if (drafting->worker)
        return true;
    drafting->has_gated = drafting->has_gated || turn->state == STATE_GATING;
    if (turn->state != STATE_OPENING) {
        for (size_t i = 0; i < drafting->notices.count; i++)
            turn_say(turn, EVENT_NOTICE, "%s", drafting->notices.items[i]);
        strings_free(&drafting->notices);
        return trial_delays_gate(drafting);
    }
    if (drafting->has_opened)
        return false;
    drafting->has_opened = true;
    chat_warm_up_sandbox(turn->chat);
    files_gather_news(turn->chat, drafting->message, &drafting->notices);
    turn->chat->files.fingerprint = 0;
    if (existing_draft(turn->chat))
        start_job(drafting, job_refresh, after_refresh);
    return is_waiting(drafting);
}

bool drafting_delays_command(Turn *turn) {
    Drafting *drafting = turn->drafting;
    const bool is_clear = drafting->is_clear;
    drafting->is_clear = false;
    if (is_clear || turn->request.unattended || !existing_draft(turn->chat))
        return false;
    drafting->moment = MOMENT_COMMAND;
    start_job(drafting, job_review, after_review);
    return true;
}

bool drafting_delays_end(Turn *turn) {
    Drafting *drafting = turn->drafting;
    if (is_waiting(drafting))
        return true;
    // The reply was complete, so a stop that came later only put off the review.
    if (drafting->has_ended) {
        turn->cancelled = drafting->was_stopped;
        return false;
    }
    drafting->has_ended = true;
    drafting->was_stopped = turn->cancelled;
    drafting->moment = MOMENT_END;
    if (drafting->errand == ERRAND_UNDO)
        start_job(drafting, job_undo, after_undo);
    else if ((drafting->has_gated || drafting->errand == ERRAND_REVIEW) &&
             existing_draft(turn->chat))
        start_job(drafting, job_review, after_review);
    if (drafting->worker && !turn->request.unattended)
        turn_say(turn, EVENT_PROGRESS, "%s",
                 drafting->errand == ERRAND_UNDO ? "undoing" : "reading the draft");
    return is_waiting(drafting);
}

void chat_answer_review(Chat *chat, ReviewAnswer answer) {
    Drafting *drafting = chat->turn ? chat->turn->drafting : NULL;
    if (!drafting || !drafting->is_shown)
        return;
    drafting->is_shown = false;
    if (answer == REVIEW_LATER)
        go_on(drafting);
    else
        start_job(drafting, answer == REVIEW_APPLY ? job_apply : job_discard, after_answer);
}

bool chat_write_patch(const Chat *chat, const Review *review, Buffer *out, Error *error) {
    return patch_write(chat->files.session.draft, review, out, error);
}
