#include "tools/draft/review.h"

#include <unistd.h>

#include "base/text.h"
#include "tools/draft/git.h"
#include "tools/draft/moves.h"
#include "tools/draft/unasked.h"
#include "tools/file/step.h"

typedef struct {
    Draft *draft;
    const PrivateFiles *private_files;
    Survey survey;
    Review *review;
    size_t bytes;
} Reviewer;

static bool lies_in(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

static void mark(ReviewRow *row, RowKind kind, Str remark) {
    if (kind < row->kind)
        return;
    free(row->remark);
    row->remark = str_copy(remark);
    row->kind = kind;
}

static bool is_text(const Snapshot *snapshot) {
    const Str bytes = buffer_str(&snapshot->bytes);
    return !memchr(bytes.data, '\0', bytes.length) && text_is_valid(bytes);
}

// A real folder needs no base, since only an empty one is ever removed.
static bool looks_as_base(const Base *base, const struct stat *real) {
    if (!real->st_mode || S_ISDIR(real->st_mode))
        return !base || !base->mode;
    return base && base->mode == real->st_mode && base->stamp == file_stamp(real);
}

// Makes `after` the real file with the draft's bytes and permissions, which takes `drafted`.
static void set_after(FileChange *change, Snapshot *drafted) {
    if (S_ISREG(snapshot_mode(drafted))) {
        file_change_set_bytes(change, buffer_str(&drafted->bytes));
        mode_t *mode = &change->after.status.st_mode;
        *mode = (*mode & ~(mode_t)0777) | (drafted->status.st_mode & 0777);
        snapshot_free(drafted);
        return;
    }
    buffer_free(&drafted->attributes);
    change->after = *drafted;
    change->is_new = true;
}

// Lays the draft's change over the file as the user has left it. False if that cannot be done.
static bool rebase(Reviewer *reviewer, ReviewRow *row, const Base *base) {
    FileChange *change = &row->change;
    Snapshot old = {.exists = true, .bytes = buffer_make(BUFFER_DERIVED)};
    old.status.st_mode = base ? (mode_t)base->mode : 0;
    Buffer merged = buffer_make(BUFFER_DERIVED);
    bool ok = base && base->has_content &&
              base_read_content(reviewer->draft->bases, change->path, &old.bytes, NULL);
    if (ok && snapshot_equal(&old, &change->after)) {
        ok = upper_revert(&reviewer->draft->overlay, change->path);
        change->after.exists = change->before.exists = false;
        snapshot_free(&change->before);
        snapshot_free(&change->after);
    } else if (ok && !snapshot_equal(&old, &change->before)) {
        mode_t mode = snapshot_mode(&change->after);
        ok = S_ISREG(base->mode) && S_ISREG(mode) && S_ISREG(snapshot_mode(&change->before)) &&
             is_text(&old) && is_text(&change->before) && is_text(&change->after) &&
             diff_merge(buffer_str(&old.bytes), buffer_str(&change->before.bytes),
                        buffer_str(&change->after.bytes), &merged);
        mode = mode == base->mode ? snapshot_mode(&change->before) : mode;
        ok = ok &&
             upper_write(&reviewer->draft->overlay, change->path, buffer_str(&merged), mode) &&
             draft_keep_base(reviewer->draft, change->path, &change->before, base->by_tool, NULL);
        if (ok) {
            file_change_set_bytes(change, buffer_str(&merged));
            change->after.status.st_mode = mode;
            mark(row, ROW_PLAIN, STR("merged with your edits"));
        }
    }
    buffer_free(&merged);
    snapshot_free(&old);
    return ok;
}

static void judge_link(const Reviewer *reviewer, ReviewRow *row) {
    char *target = NULL;
    if (draft_locate(reviewer->draft, reviewer->draft->overlay.real, row->change.path, &target,
                     NULL) != ACTION_DONE)
        mark(row, ROW_WARNED, STR("leads out of the workspace"));
    else if (git_owns_path(target) || private_files_match(reviewer->private_files, target))
        mark(row, ROW_WARNED, STR("leads to a private file"));
    free(target);
}

static void judge(const Reviewer *reviewer, ReviewRow *row) {
    const FileChange *change = &row->change;
    const mode_t before = snapshot_mode(&change->before);
    const mode_t after = snapshot_mode(&change->after);
    if (S_ISREG(before) && after && change->before.status.st_nlink > 1 && !row->remark)
        mark(row, ROW_PLAIN, STR("its other hard links keep the old text"));
    if (S_ISREG(before) && after && !(before & 0222))
        mark(row, ROW_WARNED, STR("it is read-only"));
    if (private_files_match(reviewer->private_files, change->path))
        mark(row, ROW_WARNED, STR("a private file"));
    if (S_ISLNK(after))
        judge_link(reviewer, row);
    const Str warning = unasked_warning(change->path, S_ISLNK(after));
    if (warning.length)
        mark(row, ROW_WARNED, warning);
}

// UTF-16 is shown as the text that it is.
static bool text_of(const Snapshot *snapshot, Buffer *decoded, Str *text) {
    *text = buffer_str(&snapshot->bytes);
    if (is_text(snapshot))
        return true;
    const bool ok =
        text_decode(*text, NULL, decoded, NULL) && strlen(buffer_text(decoded)) == decoded->length;
    *text = buffer_str(decoded);
    return ok;
}

static void compare(ReviewRow *row) {
    Buffer decoded[] = {buffer_make(BUFFER_DERIVED), buffer_make(BUFFER_DERIVED)};
    Str before;
    Str after;
    row->is_binary = !text_of(&row->change.before, &decoded[0], &before) ||
                     !text_of(&row->change.after, &decoded[1], &after);
    if (!row->is_binary)
        row->count = diff_write(before, after, &row->diff);
    buffer_free(&decoded[0]);
    buffer_free(&decoded[1]);
}

static void free_row(ReviewRow *row) {
    free(row->change.path);
    snapshot_free(&row->change.before);
    snapshot_free(&row->change.after);
    buffer_free(&row->diff);
    free(row->remark);
}

static const char *why_untouchable(Reviewer *reviewer, const UpperEntry *entry) {
    const Workspace *workspace = reviewer->draft->overlay.real;
    char *full = workspace_absolute(workspace, entry->path);
    const bool is_kept = workspace_keeps_path(workspace, full);
    free(full);
    if (is_kept)
        return "one of chaperone's own files";
    if (git_owns_path(entry->path))
        return ".git is read-only";
    const size_t larger = size_max((size_t)entry->real.st_size, (size_t)entry->drafted.st_size);
    if (larger > SAFE_FILE_LIMIT)
        return "too large to keep a copy of";
    if (reviewer->bytes + larger > REVIEW_BYTES_LIMIT)
        return "too much for one review";
    reviewer->bytes += larger;
    return NULL;
}

// False if there turns out to be no change.
static bool fill_row(Reviewer *reviewer, const UpperEntry *entry, ReviewRow *row) {
    const Overlay *overlay = &reviewer->draft->overlay;
    FileChange *change = &row->change;
    Snapshot drafted = {0};
    const char *refusal = why_untouchable(reviewer, entry);
    if (!refusal &&
        (safe_file_capture(overlay->real, entry->path, &change->before, NULL) != ACTION_DONE ||
         (entry->drafted.st_mode &&
          safe_file_capture(&overlay->upper, entry->path, &drafted, NULL) != ACTION_DONE)))
        refusal = "it cannot be read as a file";
    if (refusal) {
        snapshot_free(&drafted);
        snapshot_free(&change->before);
        change->before = (Snapshot){.exists = entry->real.st_mode != 0, .status = entry->real};
        change->after = (Snapshot){.exists = entry->drafted.st_mode != 0, .status = entry->drafted};
        mark(row, ROW_REFUSED, str(refusal));
        return true;
    }
    set_after(change, &drafted);
    const Base *base = survey_base(&reviewer->survey, entry->path);
    const struct stat real = change->before.exists ? change->before.status : (struct stat){0};
    // Within one tick of the clock, an edit of the same size leaves the stamp as it was.
    const bool is_current = looks_as_base(base, &real);
    if (!snapshot_equal(&change->before, &change->after) &&
        (!is_current || (base && base->has_content)) && !rebase(reviewer, row, base))
        mark(row, ROW_CONFLICT,
             change->before.exists ? STR("you changed it too") : STR("you deleted it"));
    if (snapshot_equal(&change->before, &change->after))
        return false;
    judge(reviewer, row);
    compare(row);
    return true;
}

static void add_row(Reviewer *reviewer, const UpperEntry *entry) {
    Review *review = reviewer->review;
    ReviewRow row = {.change.path = xstrdup(entry->path),
                     .is_implied = entry->implied,
                     .diff = buffer_make(BUFFER_DERIVED)};
    if (!fill_row(reviewer, entry, &row)) {
        free_row(&row);
        return;
    }
    row.selected = row.kind == ROW_PLAIN;
    LIST_PUSH(review->rows, row);
    const uint64_t facts[] = {review->fingerprint, str_hash(str(entry->path)),
                              snapshot_mode(&row.change.after),
                              str_hash(buffer_str(&row.change.after.bytes))};
    review->fingerprint = str_hash((Str){(const char *)facts, sizeof facts});
}

static bool holds_nothing(const UpperEntries *entries, size_t index) {
    return index + 1 == entries->count ||
           !lies_in(entries->items[index + 1].path, entries->items[index].path);
}

// Most folders only hold what the rows are about. A repository's folder stands for all that it has.
static bool is_row(const Survey *survey, size_t index) {
    const UpperEntry *entry = &survey->entries.items[index];
    const mode_t real = entry->real.st_mode;
    const mode_t drafted = entry->drafted.st_mode;
    if (git_owns_path(entry->path)) {
        const char *slash = strrchr(entry->path, '/');
        char *parent = str_copy((Str){entry->path, slash ? (size_t)(slash - entry->path) : 0});
        const bool is_top = !git_owns_path(parent);
        free(parent);
        return is_top && !(S_ISDIR(real) && S_ISDIR(drafted));
    }
    if ((real && !S_ISDIR(real)) || (drafted && !S_ISDIR(drafted)))
        return true;
    return !real != !drafted && holds_nothing(&survey->entries, index);
}

// The caller frees the flags, one for each entry.
static bool *find_ignored(const Reviewer *reviewer) {
    const UpperEntries *entries = &reviewer->survey.entries;
    Strings paths = {0};
    LIST(size_t) places = {0};
    for (size_t i = 0; i < entries->count; i++) {
        const UpperEntry *entry = &entries->items[i];
        const Base *base = survey_base(&reviewer->survey, entry->path);
        if (!is_row(&reviewer->survey, i) || (base && base->by_tool))
            continue;
        const mode_t mode = entry->drafted.st_mode ? entry->drafted.st_mode : entry->real.st_mode;
        strings_addf(&paths, "%s%s", entry->path, S_ISDIR(mode) ? "/" : "");
        LIST_PUSH(places, i);
    }
    bool *answers = xcalloc(paths.count + 1, sizeof *answers);
    git_find_ignored(reviewer->draft, &paths, answers);
    bool *ignored = xcalloc(entries->count + 1, sizeof *ignored);
    for (size_t i = 0; i < places.count; i++)
        ignored[places.items[i]] = answers[i];
    free(answers);
    free(places.items);
    strings_free(&paths);
    return ignored;
}

// Extends the flags to the folders that hold only what is ignored.
static void ignore_folders(const Survey *survey, bool *ignored) {
    const char *kept_path = "";
    for (size_t i = survey->entries.count; i-- > 0;) {
        const char *folder = survey->entries.items[i].path;
        if (!holds_nothing(&survey->entries, i) && !is_row(survey, i))
            ignored[i] = true;
        ignored[i] = ignored[i] && !lies_in(kept_path, folder);
        kept_path = ignored[i] ? kept_path : folder;
    }
}

static void take_ignored(Reviewer *reviewer, size_t index) {
    const UpperEntry *entry = &reviewer->survey.entries.items[index];
    Strings *tops = &reviewer->review->ignored_tops;
    if (!entry->implied && (!tops->count || !lies_in(entry->path, tops->items[tops->count - 1])))
        strings_add(tops, str(entry->path));
    if (!is_row(&reviewer->survey, index))
        return;
    // What the user has built since is newer than what the draft holds.
    if (looks_as_base(survey_base(&reviewer->survey, entry->path), &entry->real))
        reviewer->review->ignored++;
    else
        upper_revert(&reviewer->draft->overlay, entry->path);
}

static void take_entry(Reviewer *reviewer, size_t index) {
    const UpperEntry *entry = &reviewer->survey.entries.items[index];
    Review *review = reviewer->review;
    if (!entry->implied)
        strings_add(&review->settled, str(entry->path));
    if (is_row(&reviewer->survey, index)) {
        add_row(reviewer, entry);
    } else if (S_ISDIR(entry->real.st_mode) && !entry->drafted.st_mode &&
               !git_owns_path(entry->path)) {
        FileChange folder = {.path = xstrdup(entry->path)};
        safe_file_capture(reviewer->draft->overlay.real, entry->path, &folder.before, NULL);
        LIST_PUSH(review->folders, folder);
    }
}

// Where a file and a folder swap places, what is new needs all that is old to go.
static void follow_dependencies(Review *review) {
    ReviewRow *rows = review->rows.items;
    for (size_t i = 0; i < review->rows.count; i++) {
        const bool was_folder = S_ISDIR(snapshot_mode(&rows[i].change.before));
        for (size_t j = i + 1;
             j < review->rows.count && lies_in(rows[j].change.path, rows[i].change.path); j++) {
            if (was_folder)
                rows[i].selected = rows[i].selected && rows[j].selected;
            else
                rows[j].selected = rows[j].selected && rows[i].selected;
        }
    }
}

Review *review_make(Draft *draft, const PrivateFiles *private_files, Error *error) {
    Reviewer reviewer = {draft, private_files, .review = xcalloc(1, sizeof(Review))};
    if (!draft_exists(draft))
        return reviewer.review;
    bool ok = draft_open(draft, error) && survey_take(draft, &reviewer.survey, error);
    if (ok) {
        bool *ignored = find_ignored(&reviewer);
        ignore_folders(&reviewer.survey, ignored);
        for (size_t i = 0; i < reviewer.survey.entries.count; i++)
            (ignored[i] ? take_ignored : take_entry)(&reviewer, i);
        moves_hold_halves(reviewer.review, &draft->overlay, &reviewer.survey.entries, ignored);
        follow_dependencies(reviewer.review);
        free(ignored);
    }
    survey_free(&reviewer.survey);
    if (ok)
        return reviewer.review;
    review_free(reviewer.review);
    return NULL;
}

void review_free(Review *review) {
    if (!review)
        return;
    for (size_t i = 0; i < review->rows.count; i++)
        free_row(&review->rows.items[i]);
    free(review->rows.items);
    file_changes_free(&review->folders);
    strings_free(&review->ignored_tops);
    strings_free(&review->settled);
    free(review);
}

void review_toggle(Review *review, size_t row) {
    ReviewRow *toggled = &review->rows.items[row];
    toggled->selected = !toggled->selected && toggled->kind < ROW_CONFLICT;
    follow_dependencies(review);
}

size_t review_count_selected(const Review *review) {
    size_t count = 0;
    for (size_t i = 0; i < review->rows.count; i++)
        count += review->rows.items[i].selected;
    return count;
}

char review_row_letter(const ReviewRow *row) {
    const FileChange *change = &row->change;
    if (!change->after.exists)
        return 'D';
    return change->before.exists ? 'M' : 'A';
}

static const char *kind_of(mode_t mode) {
    if (S_ISDIR(mode))
        return "folder";
    return S_ISLNK(mode) ? "link" : "file";
}

char *review_row_facts(const ReviewRow *row) {
    const mode_t before = snapshot_mode(&row->change.before);
    const mode_t after = snapshot_mode(&row->change.after);
    const mode_t shown = after ? after : before;
    Strings facts = {0};
    if (before && after && (before & S_IFMT) != (after & S_IFMT))
        strings_addf(&facts, "%s becomes %s", kind_of(before), kind_of(after));
    else if (!S_ISREG(shown))
        strings_add(&facts, str(kind_of(shown)));
    else if (before && after && before != after)
        strings_addf(&facts, "mode %o to %o", before & 07777U, after & 07777U);
    else if (!before && (after & S_IXUSR))
        strings_add(&facts, STR("executable"));
    const size_t size = (after ? &row->change.after : &row->change.before)->bytes.length;
    char *words = text_size(size);
    if (row->is_binary)
        strings_addf(&facts, "binary, %s", words);
    else if (S_ISREG(shown) && size == 0 && row->kind != ROW_REFUSED)
        strings_add(&facts, STR("empty"));
    free(words);
    words = strings_join(&facts, ", ");
    strings_free(&facts);
    return words;
}

FileChanges review_selection(const Review *review) {
    FileChanges changes = {0};
    for (size_t i = 0; i < review->rows.count; i++)
        if (review->rows.items[i].selected)
            LIST_PUSH(changes, review->rows.items[i].change);
    for (size_t i = 0; i < review->folders.count && changes.count; i++)
        LIST_PUSH(changes, review->folders.items[i]);
    file_changes_sort(&changes);
    return changes;
}

bool review_conclude(const Review *review, Draft *draft, Error *error) {
    if (review->ignored == 0)
        return draft_discard(draft, error);
    for (size_t i = 0; i < review->settled.count; i++)
        upper_revert(&draft->overlay, review->settled.items[i]);
    return true;
}

void review_drop_conflicts(const Review *review, Draft *draft) {
    const char *last = NULL;
    for (size_t i = 0; i < review->rows.count; i++) {
        const ReviewRow *row = &review->rows.items[i];
        if (row->kind != ROW_CONFLICT && !(last && lies_in(row->change.path, last)))
            continue;
        last = row->kind == ROW_CONFLICT ? row->change.path : last;
        upper_revert(&draft->overlay, row->change.path);
    }
}
