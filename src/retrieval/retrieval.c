#include "retrieval/retrieval.h"

#include <inttypes.h>
#include <sys/resource.h>

#include "base/tokens.h"
#include "os/worker.h"
#include "retrieval/ranking.h"
#include "retrieval/update.h"

enum {
    MOST_PASSAGES = 12,
    FENCE_TOKENS = 30,           // around a passage, with its name
    EMBEDDED_AT_ONCE = 256,      // so few new passages get their vectors before the answer
    LEAST_EMBEDDED_PERCENT = 90, // with fewer, vectors would favour the passages that have one
    PROGRESS_MS = 250,
    BACKGROUND_NICENESS = 10,
};

struct Retrieval {
    Loop *loop;
    char *log_path;
    GuardModel *model; // NULL if it is not installed
    // Gives the passages of one index their vectors, for as long as the program runs.
    Worker *embedding;
    char *embedded_index;
    atomic_bool stop;
    LIST(FolderSearch *) cancelled; // whose threads have yet to end
};

struct FolderSearch {
    Retrieval *retrieval;
    FolderQuery query; // its strings are ours
    Strings own_paths;
    char *index_path;
    Worker *worker;
    Timer tick;
    atomic_bool stop;
    Counts files, vectors;
    FolderResult result;
    bool lacks_vectors;
};

Retrieval *retrieval_new(Loop *loop, const char *log_path) {
    Retrieval *retrieval = xcalloc(1, sizeof *retrieval);
    retrieval->loop = loop;
    retrieval->log_path = xstrdup(log_path);
    retrieval->model = guard_model_find();
    return retrieval;
}

static void embed_the_rest(void *context) {
    Retrieval *retrieval = context;
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, BACKGROUND_NICENESS); // of this thread alone
#endif
    if (!guard_model_load(retrieval->model, NULL))
        return;
    Index index = index_open(retrieval->embedded_index, &retrieval->stop);
    while (ranking_embed_some(&index, retrieval->model) > 0)
        continue;
    index_close(&index);
}

static void on_embedded(void *context) {
    Retrieval *retrieval = context;
    retrieval->embedding = NULL;
}

static void start_embedding(Retrieval *retrieval, const char *index_path) {
    free(retrieval->embedded_index);
    retrieval->embedded_index = xstrdup(index_path);
    retrieval->embedding = worker_start(retrieval->loop, embed_the_rest, on_embedded, retrieval);
}

// The model, if enough passages have their vectors or can get them now. Otherwise NULL.
static GuardModel *prepare_vectors(FolderSearch *search, Index *index, size_t added) {
    GuardModel *model = search->retrieval->model;
    if (!model)
        return NULL;
    const size_t all = ranking_count_passages(index);
    size_t missing = all - size_min(ranking_count_vectors(index), all);
    const bool is_quick = missing <= size_min(added, EMBEDDED_AT_ONCE);
    search->lacks_vectors = missing > 0 && !is_quick;
    if ((!is_quick && 100 * (all - missing) < LEAST_EMBEDDED_PERCENT * all) ||
        !guard_model_load(model, NULL))
        return NULL;
    search->vectors.total = is_quick ? missing : 0;
    for (size_t count; is_quick && missing && (count = ranking_embed_some(index, model)) > 0;)
        search->vectors.done += count;
    return model;
}

// Takes the passage if it fits in `*tokens`.
static bool take_passage(FolderResult *result, Index *index, int64_t id, size_t *tokens) {
    sqlite3_stmt *query = index_query(
        index, "SELECT path, first_line, last_line, text FROM passages WHERE id = ?", "i", id);
    bool fits = false;
    while (index_next(index, query)) {
        const Str path = index_column(query, 0);
        const Str text = index_column(query, 3);
        const size_t cost = FENCE_TOKENS + tokens_estimate(path) + tokens_estimate(text);
        fits = cost <= *tokens;
        if (!fits)
            continue;
        *tokens -= cost;
        LIST_PUSH(result->passages,
                  (Passage){str_copy(path), (size_t)sqlite3_column_int64(query, 1),
                            (size_t)sqlite3_column_int64(query, 2), str_copy(text)});
    }
    return fits;
}

static void drop_passages(FolderResult *result) {
    for (size_t i = 0; i < result->passages.count; i++) {
        free(result->passages.items[i].path);
        free(result->passages.items[i].text);
    }
    result->passages.count = 0;
}

// "Summarise these notes" matches no passage, so a folder that fits is sent whole.
static bool take_all(FolderSearch *search, Index *index) {
    size_t tokens = search->query.tokens;
    if (ranking_count_passages(index) > tokens / FENCE_TOKENS)
        return false;
    sqlite3_stmt *all = index_query(index, "SELECT id FROM passages ORDER BY path, id", "");
    bool fits = true;
    while (index_next(index, all))
        fits = fits && take_passage(&search->result, index, sqlite3_column_int64(all, 0), &tokens);
    if (!fits)
        drop_passages(&search->result);
    return fits;
}

static void take_best(FolderSearch *search, Index *index, size_t added) {
    GuardModel *model = prepare_vectors(search, index, added);
    const Hits hits =
        search->stop ? (Hits){0} : ranking_search(index, search->query.question, model);
    size_t tokens = search->query.tokens;
    for (size_t i = 0; i < size_min(hits.count, MOST_PASSAGES); i++)
        take_passage(&search->result, index, hits.items[i].passage, &tokens);
    if (hits.count && search->result.passages.count == 0)
        error_set(&index->error,
                  "the model's context has no room for a passage of %s; shorten the "
                  "message, or load the model with a larger context",
                  search->query.folder);
    free(hits.items);
}

static void run_search(void *context) {
    FolderSearch *search = context;
    const FolderQuery *query = &search->query;
    PrivateFiles *private_files = private_files_new(query->settings, query->folder);
    Update update = {.folder = query->folder,
                     .encoding = query->encoding,
                     .private_files = private_files,
                     .own_paths = &search->own_paths,
                     .files = &search->files};
    Index index = index_open(search->index_path, &search->stop);
    index_update(&index, &update);
    if (update.unreadable == 1)
        strings_addf(&search->result.notices, "left out: %s", update.first_fault.message);
    else if (update.unreadable)
        strings_addf(&search->result.notices, "%zu files are left out; the first: %s",
                     update.unreadable, update.first_fault.message);
    if (!search->stop && !take_all(search, &index))
        take_best(search, &index, update.added);
    else if (!index.error.message && search->result.passages.count == 0)
        error_set(&index.error,
                  "%s has no text to search; hidden, ignored and private files "
                  "stay out%s%s",
                  query->folder, update.unreadable ? ", and " : "",
                  str(update.first_fault.message).data);
    if (index.error.message)
        error_set(&search->result.error, "%s", index.error.message);
    index_close(&index);
    error_clear(&update.first_fault);
    private_files_free(private_files);
}

static void tell_progress(void *context) {
    FolderSearch *search = context;
    loop_start_timer(search->retrieval->loop, &search->tick, PROGRESS_MS, tell_progress, search);
    const bool embeds = search->vectors.total > 0;
    const Counts *counts = embeds ? &search->vectors : &search->files;
    char *text = counts->total
                     ? xformat("indexing %zu of %zu %s", (size_t)counts->done,
                               (size_t)counts->total, embeds ? "passages by meaning" : "files")
                     : xstrdup("searching the folder");
    search->query.progress(search->query.context, text);
    free(text);
}

static void free_search(FolderSearch *search) {
    loop_stop_timer(search->retrieval->loop, &search->tick);
    drop_passages(&search->result);
    free(search->result.passages.items);
    strings_free(&search->result.notices);
    error_clear(&search->result.error);
    strings_free(&search->own_paths);
    free((char *)search->query.folder);
    free((char *)search->query.encoding);
    free((char *)search->query.question.data);
    free(search->index_path);
    free(search);
}

static void on_searched(void *context) {
    FolderSearch *search = context;
    if (search->lacks_vectors && !search->retrieval->embedding)
        start_embedding(search->retrieval, search->index_path);
    search->query.done(search->query.context, &search->result);
    free_search(search);
}

static char *index_path_of(const char *log_path, const char *folder) {
    return xformat("%s-folders/%016" PRIx64 ".db", log_path, str_hash(str(folder)));
}

void retrieval_forget(const char *log_path, const char *folder) {
    char *path = index_path_of(log_path, folder);
    index_remove(path);
    free(path);
}

FolderSearch *retrieval_search(Retrieval *retrieval, const FolderQuery *query) {
    FolderSearch *search = xcalloc(1, sizeof *search);
    search->retrieval = retrieval;
    search->query = *query;
    search->query.folder = xstrdup(query->folder);
    search->query.encoding = xstrdup(query->encoding);
    search->query.question.data = str_copy(query->question);
    search->index_path = index_path_of(retrieval->log_path, query->folder);
    strings_add(&search->own_paths, str(retrieval->log_path));
    for (size_t i = 0; query->own_paths && i < query->own_paths->count; i++)
        strings_add(&search->own_paths, str(query->own_paths->items[i]));
    loop_start_timer(retrieval->loop, &search->tick, PROGRESS_MS, tell_progress, search);
    search->worker = worker_start(retrieval->loop, run_search, on_searched, search);
    return search;
}

static void on_cancelled(void *context) {
    FolderSearch *search = context;
    Retrieval *retrieval = search->retrieval;
    size_t at = 0;
    while (retrieval->cancelled.items[at] != search)
        at++;
    retrieval->cancelled.items[at] = retrieval->cancelled.items[--retrieval->cancelled.count];
    free_search(search);
}

void retrieval_cancel(FolderSearch *search) {
    if (!search)
        return;
    search->stop = true;
    loop_stop_timer(search->retrieval->loop, &search->tick);
    LIST_PUSH(search->retrieval->cancelled, search);
    worker_abandon(search->worker, on_cancelled);
}

void retrieval_free(Retrieval *retrieval) {
    if (!retrieval)
        return;
    retrieval->stop = true;
    worker_join(retrieval->embedding);
    for (size_t i = 0; i < retrieval->cancelled.count; i++) {
        worker_join(retrieval->cancelled.items[i]->worker);
        free_search(retrieval->cancelled.items[i]);
    }
    free(retrieval->cancelled.items);
    guard_model_free(retrieval->model);
    free(retrieval->embedded_index);
    free(retrieval->log_path);
    free(retrieval);
}
