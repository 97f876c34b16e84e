#include "chat/draft/jobs.h"

#include "document/excerpt.h"
#include "tools/file/step.h"
#include "tools/file/undo.h"

void job_clear(DraftJob *job) {
    free(job->verdicts.items);
    job->verdicts.items = NULL;
    job->verdicts.count = job->verdicts.capacity = 0;
    strings_free(&job->texts);
    strings_free(&job->left_out);
    error_clear(&job->error);
    job->applied = 0;
    job->about.was_asked = false;
    job->is_stale = false;
}

void job_review(DraftJob *job) {
    review_free(job->review);
    job->review = review_make(job->draft, job->private_files, &job->error);
}

static const char *keep_text(DraftJob *job, char *text) {
    LIST_PUSH(job->texts, text);
    return text;
}

// Such as "changed, +9 -6".
static char *describe_change(const ReviewRow *row) {
    const char letter = review_row_letter(row);
    char *facts = review_row_facts(row);
    Buffer words = buffer_make(BUFFER_DERIVED);
    buffer_add(&words, letter == 'A'   ? STR("added")
                       : letter == 'D' ? STR("deleted")
                                       : STR("changed"));
    if (*facts)
        buffer_addf(&words, ", %s", facts);
    if (row->count.added || row->count.removed)
        buffer_addf(&words, ", +%zu -%zu", row->count.added, row->count.removed);
    free(facts);
    return buffer_take(&words);
}

// The evidence holds no diff, since a file's text may hold a credential.
static void add_verdict(DraftJob *job, const ReviewRow *row, Outcome outcome, const char *why) {
    char *change = describe_change(row);
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddStringToObject(evidence, "workspace", job->workspace->root);
    cJSON_AddStringToObject(evidence, "change", change);
    cJSON_AddStringToObject(evidence, "remark", row->remark);
    Buffer subject = buffer_make(BUFFER_DERIVED);
    excerpt_make_valid(str(row->change.path), &subject);
    Verdict verdict = job->about;
    verdict.guard = GUARD_DRAFT;
    verdict.outcome = outcome;
    verdict.subject = keep_text(job, buffer_take(&subject));
    verdict.reason = keep_text(job, why ? xstrdup(why) : xstrdup(change));
    verdict.evidence = keep_text(job, cJSON_PrintUnformatted(evidence));
    LIST_PUSH(job->verdicts, verdict);
    job->about.was_asked = false; // a review is one question
    // The model may never have been allowed to see what such a folder holds.
    if (outcome == OUTCOME_DECLINED && !(row->is_implied && row->kind == ROW_CONFLICT))
        strings_add(&job->left_out, str(row->change.path));
    cJSON_Delete(evidence);
    free(change);
}

// Commits the verdicts from `first` on. If that fails, they are forgotten.
static bool commit_verdicts(DraftJob *job, Store *store, size_t first) {
    const size_t count = job->verdicts.count - first;
    const bool ok = count == 0 ||
                    (store && verdicts_add(store, &job->verdicts.items[first], count, &job->error));
    job->verdicts.count = ok ? job->verdicts.count : first;
    return ok;
}

void job_refresh(DraftJob *job) {
    job_review(job);
    for (size_t i = 0; job->review && i < job->review->rows.count; i++) {
        const ReviewRow *row = &job->review->rows.items[i];
        if (row->kind == ROW_CONFLICT)
            add_verdict(job, row, OUTCOME_DECLINED, row->remark);
    }
    if (job->verdicts.count == 0)
        return;
    Store *store = store_open(job->log, &job->error);
    if (commit_verdicts(job, store, 0)) {
        review_drop_conflicts(job->review, job->draft);
        job_review(job);
    }
    store_close(store);
}

// `why` is for the rows that nothing else was wrong with.
static void decline_rest(DraftJob *job, Store *store, bool all, const char *why) {
    const size_t first = job->verdicts.count;
    for (size_t i = 0; i < job->review->rows.count; i++) {
        const ReviewRow *row = &job->review->rows.items[i];
        if (all || !row->selected)
            add_verdict(job, row, OUTCOME_DECLINED, row->kind == ROW_PLAIN ? why : row->remark);
    }
    commit_verdicts(job, store, first);
    if (review_conclude(job->review, job->draft, &job->error))
        job_review(job);
}

void job_discard(DraftJob *job) {
    job->about.was_asked = true;
    Store *store = store_open(job->log, &job->error);
    if (store)
        decline_rest(job, store, true, "you discarded the draft");
    store_close(store);
}

// What the user had left out stays left out.
static void review_again(DraftJob *job) {
    Review *old = job->review;
    job->review = review_make(job->draft, job->private_files, &job->error);
    Strings unticked = {0};
    for (size_t i = 0; i < old->rows.count; i++)
        if (old->rows.items[i].kind == ROW_PLAIN && !old->rows.items[i].selected)
            strings_add(&unticked, str(old->rows.items[i].change.path));
    for (size_t i = 0; job->review && i < job->review->rows.count; i++) {
        const ReviewRow *row = &job->review->rows.items[i];
        if (row->selected && strings_has(&unticked, str(row->change.path)))
            review_toggle(job->review, i);
    }
    job->is_stale = job->review != NULL;
    strings_free(&unticked);
    review_free(old);
}

static void apply_selection(DraftJob *job, Store *store, const FileChanges *selection) {
    for (size_t i = 0; i < job->review->rows.count; i++)
        if (job->review->rows.items[i].selected)
            add_verdict(job, &job->review->rows.items[i], OUTCOME_APPROVED, NULL);
    if (!commit_verdicts(job, store, 0))
        return;
    if (step_apply(job->workspace, store, job->step, selection, &job->error) == ACTION_DONE) {
        job->applied = job->verdicts.count;
        decline_rest(job, store, false,
                     job->unattended ? "it needs a change that was left out" : "you left it out");
        return;
    }
    verdicts_withdraw(store, job->verdicts.items, job->verdicts.count, job->error.message, NULL);
    job->verdicts.count = 0;
}

void job_apply(DraftJob *job) {
    job->about.was_asked = !job->unattended;
    const FileChanges selection = review_selection(job->review);
    Store *store = store_open(job->log, &job->error);
    if (store && swap_verify(&(Swap){job->workspace, 0, &selection}, NULL))
        apply_selection(job, store, &selection);
    else if (store)
        review_again(job);
    store_close(store);
    free(selection.items);
}

// The turns that made these steps leave the conversation, so the model need not hear of it.
static void undo_since(DraftJob *job, Store *store) {
    RowIds steps = {0};
    step_recover(store, true);
    if (steps_since(store, job->workspace->root, job->step.conversation, job->step.turn, &steps,
                    &job->error))
        job->undone = steps.count ? undo_steps(job->workspace, store, &steps, &job->error)
                                  : xstrdup("The draft is discarded.");
    if (job->undone && steps_mark_told(store, &steps, &job->error) && job->draft)
        job_review(job);
    if (job->review)
        decline_rest(job, store, true, "you rewound the conversation");
    free(steps.items);
}

void job_undo(DraftJob *job) {
    Store *store = store_open(job->log, &job->error);
    if (store && job->step.turn)
        undo_since(job, store);
    else if (store)
        job->undone = undo_last(job->workspace, store, &job->error);
    store_close(store);
}
