#include "tools/search/tree.h"

#include "base/text.h"
#include "os/file.h"
#include "os/ripgrep.h"
#include "tools/draft/git.h"

enum { PATHS_PER_RUN = 500 };

typedef struct {
    char *path;
    char *match;
    size_t order; // a file's matches come in the order of its lines
} Hit;

typedef struct {
    const TreeQuery *query;
    Strings skipped; // sorted: real files and folders that the draft hides, and chaperone's own
    bool in_draft;
    const char *last_wanted; // in this run of ripgrep, which gives a file's matches together
    LIST(Hit) hits;
} TreeSearch;

static int compare_hits(const void *left, const void *right) {
    const Hit *a = left;
    const Hit *b = right;
    const int order = strcmp(a->path, b->path);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

static bool is_skipped(const Strings *skipped, const char *path) {
    if (!skipped->count)
        return false;
    char *part = xstrdup(path);
    bool found = false;
    for (char *end = part + strlen(part); end && !found; end = strrchr(part, '/')) {
        *end = '\0';
        found = strings_has_sorted(skipped, part);
    }
    free(part);
    return found;
}

static bool matches_glob(const Pattern *glob, const char *path) {
    Buffer valid = buffer_make(BUFFER_DERIVED);
    text_add_valid(&valid, str(path));
    const Match match = pattern_match(glob, buffer_str(&valid), 0, MATCH_VALID_TEXT);
    buffer_free(&valid);
    return match.result == MATCH_FOUND;
}

static bool is_wanted(const TreeSearch *search, const char *path) {
    const TreeQuery *query = search->query;
    return (!query->glob || matches_glob(query->glob, path)) &&
           (query->with_hidden || (path[0] != '.' && !strstr(path, "/."))) &&
           (search->in_draft || !is_skipped(&search->skipped, path)) && !git_owns_path(path) &&
           !private_files_match(query->private_files, path);
}

// What is dropped counts for nothing, so that the result tells nothing about a private file.
static bool take(void *context, const char *path, Str match) {
    TreeSearch *search = context;
    if ((search->last_wanted && strcmp(search->last_wanted, path) == 0) ||
        is_wanted(search, path)) {
        const Hit hit = {xstrdup(path), str_copy(match), search->hits.count};
        LIST_PUSH(search->hits, hit);
        search->last_wanted = hit.path;
    }
    return search->hits.count <= TREE_RESULT_LIMIT;
}

static bool run(TreeSearch *search, const char *folder, const Strings *paths, Error *error) {
    const TreeQuery *query = search->query;
    search->last_wanted = NULL;
    return search->hits.count > TREE_RESULT_LIMIT ||
           ripgrep_run(&(RipgrepQuery){folder, paths, query->pattern, query->names,
                                       query->with_hidden, query->stop, take, search},
                       error);
}

static void skip_if_inside(TreeSearch *search, const char *path) {
    char *real = path_resolve("/", path);
    const char *inside = real ? path_below(search->query->workspace->root, real) : NULL;
    if (inside)
        strings_add(&search->skipped, str(inside));
    free(real);
}

static bool search_real(TreeSearch *search, Error *error) {
    const TreeQuery *query = search->query;
    for (size_t i = 0; i < query->workspace->kept.count; i++)
        skip_if_inside(search, query->workspace->kept.items[i]);
    char *data = file_data_path("");
    skip_if_inside(search, data);
    free(data);
    strings_sort(&search->skipped);
    // The draft may have put a folder in place of a link, which ripgrep would follow.
    if (is_skipped(&search->skipped, query->path))
        return true;
    Strings paths = {0};
    strings_add(&paths, str(query->path));
    const bool ok = run(search, query->workspace->root, &paths, error);
    strings_free(&paths);
    return ok;
}

// The draft's files that count. As in ripgrep, a path that was asked for is never ignored.
static Strings choose_drafted(const TreeSearch *search, const Strings *files) {
    const TreeQuery *query = search->query;
    const bool is_root = strcmp(query->path, ".") == 0;
    Strings inside = {0};
    for (size_t i = 0; i < files->count; i++)
        if ((is_root || path_below(query->path, files->items[i])) &&
            !strchr(files->items[i], '\n') && is_wanted(search, files->items[i]))
            strings_add(&inside, str(files->items[i]));
    if (!inside.count || strings_has(&inside, str(query->path)))
        return inside;

    const size_t count = inside.count;
    if (!is_root)
        strings_addf(&inside, "%s/", query->path);
    bool *ignored = xcalloc(count + 1, sizeof *ignored);
    git_find_ignored(query->draft, &inside, ignored);
    Strings chosen = {0};
    for (size_t i = 0; i < count; i++)
        if (!ignored[i] || ignored[count])
            strings_add(&chosen, str(inside.items[i]));
    free(ignored);
    strings_free(&inside);
    return chosen;
}

static bool search_draft(TreeSearch *search, const Strings *files, Error *error) {
    Strings chosen = choose_drafted(search, files);
    bool ok = true;
    for (size_t i = 0; ok && i < chosen.count && !*search->query->stop; i += PATHS_PER_RUN) {
        const Strings batch = {chosen.items + i, size_min(chosen.count - i, PATHS_PER_RUN), 0};
        ok = run(search, draft_upper(search->query->draft), &batch, error);
    }
    strings_free(&chosen);
    return ok;
}

static void tell_files(const TreeSearch *search) {
    const TreeQuery *query = search->query;
    const Hit *hits = search->hits.items;
    for (size_t at = 0, end = 0; at < search->hits.count && !*query->stop; at = end) {
        while (end < search->hits.count && strcmp(hits[end].path, hits[at].path) == 0)
            end++;
        query->matched(query->context, hits[at].path, end - at);
    }
}

bool tree_search(const TreeQuery *query, Strings *results, Error *error) {
    TreeSearch search = {.query = query, .in_draft = true};
    Strings drafted = {0};
    draft_list(query->draft, &drafted, &search.skipped);
    bool ok = search_draft(&search, &drafted, error);
    search.in_draft = false;
    ok = ok && search_real(&search, error);
    if (search.hits.count)
        qsort(search.hits.items, search.hits.count, sizeof(Hit), compare_hits);
    if (query->matched)
        tell_files(&search);
    for (size_t i = 0; i < search.hits.count; i++) {
        const Hit *hit = &search.hits.items[i];
        strings_addf(results, "%s%s%s", hit->path, hit->match[0] ? ":" : "", hit->match);
        free(hit->path);
        free(hit->match);
    }
    free(search.hits.items);
    strings_free(&search.skipped);
    strings_free(&drafted);
    return ok;
}
