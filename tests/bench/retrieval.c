// How fast a folder of 10,000 notes is indexed and searched. Given the folder of the Cranfield
// collection (cran.all.1400, cran.qry, cranqrel), it measures recall on that instead.
#include "retrieval/retrieval.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/clock.h"
#include "os/file.h"
#include "retrieval/ranking.h"
#include "retrieval/terms.h"
#include "tests/support/rig.h"

enum { NOTES = 10000, NOTE_WORDS = 300, VOCABULARY = 30000, QUESTIONS = 9, DEPTH = 10 };

typedef struct {
    Rig *rig;
    Settings *settings;
    char *folder, *log;
    bool done;
} Bench;

// Words by Zipf's law, so that some stand in every note and most in few.
static void add_words(Buffer *out, size_t count, uint64_t *seed) {
    for (size_t i = 1; i <= count; i++) {
        for (size_t word = (size_t)pow(VOCABULARY, (double)roll(seed, 1000000) / 1e6); word;
             word /= 40)
            buffer_addf(out, "%c%c", "bdgklmnt"[word % 8], "aeiou"[word / 8 % 5]);
        buffer_add(out, i % 60 ? STR(" ") : STR(".\n\n"));
    }
}

static void put_note(const Bench *bench, size_t number, Str text) {
    char *path = xformat("notes/%zu.md", number);
    rig_write(bench->rig, path, text);
    free(path);
}

static void ignore_progress(void *context, const char *text) {
    (void)context;
    (void)text;
}

static void on_done(void *context, const FolderResult *result) {
    if (result->error.message || result->passages.count == 0)
        fail_msg("the search failed: %s", result->error.message);
    ((Bench *)context)->done = true;
}

// As a run of `ask` does it, with nothing kept in memory from the last.
static void time_search(Bench *bench, const char *what, size_t rounds, uint64_t *seed) {
    int64_t wall = 0;
    const clock_t started = clock();
    for (size_t i = 0; i < rounds; i++) {
        Buffer question = buffer_make(KIB);
        add_words(&question, 10, seed);
        wall -= clock_steady_ms();
        Retrieval *retrieval = retrieval_new(bench->rig->loop, bench->log);
        bench->done = false;
        retrieval_search(retrieval, &(FolderQuery){.folder = bench->folder,
                                                   .settings = bench->settings,
                                                   .question = buffer_str(&question),
                                                   .tokens = 4000,
                                                   .progress = ignore_progress,
                                                   .done = on_done,
                                                   .context = bench});
        loop_run_until(bench->rig->loop, &bench->done);
        wall += clock_steady_ms();
        retrieval_free(retrieval);
        buffer_free(&question);
    }
    printf("%-36s %6.0f ms, CPU %6.0f ms\n", what, (double)wall / (double)rounds,
           1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC / (double)rounds);
}

static void measure_speed(Bench *bench) {
    uint64_t seed = 1;
    size_t bytes = 0;
    for (size_t i = 0; i < NOTES; i++) {
        Buffer note = buffer_make(MIB);
        add_words(&note, NOTE_WORDS, &seed);
        put_note(bench, i, buffer_str(&note));
        bytes += note.length;
        buffer_free(&note);
    }
    printf("A folder of %d notes, %.1f MB\n", NOTES, (double)bytes / 1e6);
    time_search(bench, "the first question", 1, &seed);
    time_search(bench, "a later question", QUESTIONS, &seed);
    put_note(bench, 1, STR("Changed."));
    time_search(bench, "a question after a note changed", 1, &seed);
}

static Buffer read_part(const char *folder, const char *name) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    char *path = xformat("%s/%s", folder, name);
    if (!file_read_text(path, &text, NULL))
        fail_msg("cannot read %s", path);
    free(path);
    return text;
}

// The .W field of each record, which in a document starts with its title.
static Strings read_records(const char *folder, const char *name) {
    Buffer text = read_part(folder, name);
    Strings records = {0};
    for (Str rest = buffer_str(&text); rest.length;) {
        const Str record = str_slice(rest, 0, str_find(rest, STR("\n.I ")));
        strings_add(&records, str_from(str_from(record, str_find(record, STR("\n.W"))), 3));
        rest = str_from(rest, record.length + 1);
    }
    buffer_free(&text);
    return records;
}

typedef LIST(int64_t) Documents;

static void add_document(Documents *found, int64_t number) {
    for (size_t i = 0; i < found->count; i++)
        if (found->items[i] == number)
            return;
    if (found->count < DEPTH)
        LIST_PUSH(*found, number);
}

// Whole documents, no stemming, and every word of the question.
static Documents plain_bm25(Index *index, Str question) {
    Strings terms = terms_of_question(question);
    char *expression = strings_join(&terms, " OR ");
    Documents found = {0};
    sqlite3_stmt *query =
        index_query(index, "SELECT rowid FROM plain(?) ORDER BY rank", "t", str(expression));
    while (index_next(index, query))
        add_document(&found, sqlite3_column_int64(query, 0));
    free(expression);
    strings_free(&terms);
    return found;
}

static Documents our_ranking(Index *index, Str question, GuardModel *model) {
    const Hits hits = ranking_search(index, question, model);
    Documents found = {0};
    for (size_t i = 0; i < hits.count; i++)
        add_document(&found,
                     index_run(index, index_query(index, "SELECT path FROM passages WHERE id = ?",
                                                  "i", hits.items[i].passage)));
    free(hits.items);
    return found;
}

// Each line of the judgements is a question, a document and a grade, of which 1 to 4 are relevant.
static double recall(Str judgements, size_t question, Documents found) {
    size_t relevant = 0;
    size_t hits = 0;
    for (Str line; str_split(&judgements, '\n', &line);) {
        char *end = NULL;
        const size_t about = strtoul(line.data, &end, 10);
        const long document = strtol(end, &end, 10);
        const long grade = strtol(end, NULL, 10);
        if (about != question || grade < 1 || grade > 4)
            continue;
        relevant++;
        for (size_t i = 0; i < found.count; i++)
            hits += found.items[i] == document;
    }
    free(found.items);
    return (double)hits / (double)size_max(relevant, 1);
}

static void measure_recall(const Bench *bench, const char *collection) {
    Strings documents = read_records(collection, "cran.all.1400");
    Strings questions = read_records(collection, "cran.qry");
    Buffer judgements = read_part(collection, "cranqrel");
    const atomic_bool stop = false;
    Index index = index_open(bench->log, &stop);
    index_run(&index, index_query(&index, "CREATE VIRTUAL TABLE plain USING fts5 (text)", ""));
    for (size_t i = 0; i < documents.count; i++) {
        char *name = xformat("%zu", i + 1);
        index_put_file(&index, str(name), 0, str(documents.items[i]), STR(""));
        index_run(&index, index_query(&index, "INSERT INTO plain VALUES (?)", "t",
                                      str(documents.items[i])));
        free(name);
    }
    index_commit(&index);
    GuardModel *model = guard_model_find();
    if (!model || !guard_model_load(model, NULL))
        fail_msg("run `chaperone models get guard` first");
    const clock_t started = clock();
    while (ranking_embed_some(&index, model) > 0)
        continue;
    printf("%zu passages embedded, CPU %.1f ms each\n", ranking_count_vectors(&index),
           1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC /
               (double)ranking_count_vectors(&index));
    double sums[3] = {0};
    for (size_t i = 0; i < questions.count; i++) {
        const Str question = str(questions.items[i]);
        sums[0] += recall(buffer_str(&judgements), i + 1, plain_bm25(&index, question));
        sums[1] += recall(buffer_str(&judgements), i + 1, our_ranking(&index, question, NULL));
        sums[2] += recall(buffer_str(&judgements), i + 1, our_ranking(&index, question, model));
    }
    const double count = (double)questions.count;
    printf(
        "Recall at %d, %zu questions: plain BM25 %.3f, by words %.3f, by words and meaning %.3f\n",
        DEPTH, questions.count, sums[0] / count, sums[1] / count, sums[2] / count);
    guard_model_free(model);
    index_close(&index);
    buffer_free(&judgements);
    strings_free(&questions);
    strings_free(&documents);
}

int main(int count, char **words) {
    Bench bench = {.rig = rig_new(NULL), .settings = settings_parse(STR(""), "defaults", NULL)};
    bench.folder = rig_path(bench.rig, "notes");
    bench.log = rig_path(bench.rig, "../log");
    if (count > 1)
        measure_recall(&bench, words[1]);
    else
        measure_speed(&bench);
    free(bench.folder);
    free(bench.log);
    settings_free(bench.settings);
    rig_free(bench.rig);
    return 0;
}
