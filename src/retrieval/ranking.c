#include "retrieval/ranking.h"

#include <math.h>

#include "guard/encoder/weights.h"
#include "retrieval/terms.h"

enum {
    CANDIDATES = 100,   // from each ranking
    FUSION_OFFSET = 60, // reciprocal rank fusion's usual constant
    EMBEDDED_AT_ONCE = 16,
    VECTOR_SCALE = 127, // a vector of length 1 is kept as signed bytes
};

// Below this cosine, two texts have nothing to do with each other.
static const double least_likeness = 0.2;

size_t ranking_count_passages(Index *index) {
    return (size_t)index_run(index, index_query(index, "SELECT count(*) FROM passages", ""));
}

size_t ranking_count_vectors(Index *index) {
    return (size_t)index_run(index, index_query(index, "SELECT count(*) FROM vectors", ""));
}

// BM25 gives a word that half the passages hold no weight, and scoring them all takes the most
// time.
static Strings telling_terms(Index *index, const Strings *terms) {
    Strings telling = {0};
    const int64_t half = (int64_t)ranking_count_passages(index) / 2 + 1;
    for (size_t i = 0; i < terms->count; i++) {
        const int64_t holders = index_run(
            index, index_query(index, "SELECT count(*) FROM (SELECT 1 FROM words(?) LIMIT ?)", "ti",
                               str(terms->items[i]), half));
        if (holders > 0 && holders < half)
            strings_add(&telling, str(terms->items[i]));
    }
    return telling;
}

static Hits rank_by_words(Index *index, const Strings *terms) {
    Hits hits = {0};
    if (terms->count == 0)
        return hits;
    char *expression = strings_join(terms, " OR ");
    sqlite3_stmt *query =
        index_query(index, "SELECT rowid FROM words(?) ORDER BY bm25(words) LIMIT ?", "ti",
                    str(expression), (int64_t)CANDIDATES);
    while (index_next(index, query))
        LIST_PUSH(hits, (Hit){sqlite3_column_int64(query, 0), 0});
    free(expression);
    return hits;
}

static void embed(GuardModel *model, Str text, int8_t bytes[ENCODER_WIDTH]) {
    float vector[ENCODER_WIDTH];
    guard_model_embed(model, text, vector);
    float square = 0;
    for (size_t i = 0; i < ENCODER_WIDTH; i++)
        square += vector[i] * vector[i];
    for (size_t i = 0; i < ENCODER_WIDTH; i++)
        bytes[i] = (int8_t)(square > 0 ? lroundf(vector[i] / sqrtf(square) * VECTOR_SCALE) : 0);
}

static int compare_hits(const void *first, const void *second) {
    const Hit *a = first;
    const Hit *b = second;
    if (a->score != b->score)
        return a->score < b->score ? 1 : -1;
    return (a->passage > b->passage) - (a->passage < b->passage);
}

static void sort_hits(Hits *hits) {
    if (hits->count)
        qsort(hits->items, hits->count, sizeof *hits->items, compare_hits);
}

static Hits rank_by_meaning(Index *index, Str question, GuardModel *model) {
    int8_t wanted[ENCODER_WIDTH];
    embed(model, question, wanted);
    Hits hits = {0};
    sqlite3_stmt *query = index_query(index, "SELECT passage, vector FROM vectors", "");
    while (index_next(index, query)) {
        const Str vector = index_column(query, 1);
        if (vector.length != ENCODER_WIDTH)
            continue;
        int32_t product = 0;
        for (size_t i = 0; i < ENCODER_WIDTH; i++)
            product += wanted[i] * (int8_t)vector.data[i];
        const double likeness = (double)product / (VECTOR_SCALE * VECTOR_SCALE);
        if (likeness >= least_likeness)
            LIST_PUSH(hits, (Hit){sqlite3_column_int64(query, 0), likeness});
    }
    sort_hits(&hits);
    hits.count = size_min(hits.count, CANDIDATES);
    return hits;
}

// Takes the ranking's items.
static void fuse(Hits *fused, Hits ranking) {
    for (size_t rank = 0; rank < ranking.count; rank++) {
        size_t i = 0;
        while (i < fused->count && fused->items[i].passage != ranking.items[rank].passage)
            i++;
        if (i == fused->count)
            LIST_PUSH(*fused, (Hit){ranking.items[rank].passage, 0});
        fused->items[i].score += 1.0 / (double)(FUSION_OFFSET + rank + 1);
    }
    free(ranking.items);
}

Hits ranking_search(Index *index, Str question, GuardModel *model) {
    Hits hits = {0};
    Strings terms = terms_of_question(question);
    Strings telling = telling_terms(index, &terms);
    fuse(&hits, rank_by_words(index, &telling));
    // The best match of words stays first: it may hold a name or a number, which vectors miss.
    if (hits.count)
        hits.items[0].score++;
    if (model)
        fuse(&hits, rank_by_meaning(index, question, model));
    if (hits.count == 0) // the folder may be all about the word that was asked for
        fuse(&hits, rank_by_words(index, &terms));
    sort_hits(&hits);
    strings_free(&telling);
    strings_free(&terms);
    return hits;
}

// In the order of their ids, so that the last vector says where to go on.
size_t ranking_embed_some(Index *index, GuardModel *model) {
    int64_t ids[EMBEDDED_AT_ONCE] = {0};
    int8_t vectors[EMBEDDED_AT_ONCE][ENCODER_WIDTH];
    Strings texts = {0};
    sqlite3_stmt *query =
        index_query(index,
                    "SELECT id, ltrim(heading || ' ' || text) FROM passages WHERE id >"
                    " (SELECT coalesce(max(passage), 0) FROM vectors) ORDER BY id LIMIT ?",
                    "i", (int64_t)EMBEDDED_AT_ONCE);
    while (index_next(index, query)) {
        ids[texts.count] = sqlite3_column_int64(query, 0);
        strings_add(&texts, index_column(query, 1));
    }
    size_t count = 0;
    for (; count < texts.count && !atomic_load(index->stop); count++)
        embed(model, str(texts.items[count]), vectors[count]);
    strings_free(&texts);
    for (size_t i = 0; i < count; i++) {
        index_begin(index);
        index_run(index,
                  index_query(index, "REPLACE INTO vectors SELECT id, ? FROM passages WHERE id = ?",
                              "bi", (Str){(const char *)vectors[i], ENCODER_WIDTH}, ids[i]));
    }
    index_commit(index);
    return index->error.message ? 0 : count;
}
