#include "embed/server.h"

#include "guard/leak/match/sentences.h"
#include "llm/embeddings.h"
#include "llm/models.h"

// Time for a server to load the model. A reply waits no longer for one request.
enum { EMBEDDING_TIMEOUT_MS = 60 * 1000 };

struct Comparison {
    Comparison *next;
    LIST(Str) texts; // owned: each sentence, then its clauses, so that padding cannot dilute a leak
    size_t text_ends[MEANING_BATCH]; // by sentence
    size_t count;
    Compared *compared;
    void *context;
};

struct Meaning {
    Loop *loop;
    LlmClient *client;
    char *model;
    Strings corpus; // the everyday sentences, then the protected ones
    size_t everyday;
    Similarity similarity;

    Comparison *queue;
    LlmRequest *request;
    size_t asked; // sentences in the request
    Timer timeout;
};

static size_t embedded(const Meaning *meaning) {
    return meaning->similarity.everyday + meaning->similarity.count;
}

static bool is_warm(const Meaning *meaning) {
    return embedded(meaning) == meaning->corpus.count;
}

static void stop_request(Meaning *meaning) {
    if (meaning->request)
        llm_cancel(meaning->request);
    meaning->request = NULL;
    loop_stop_timer(meaning->loop, &meaning->timeout);
}

static void free_comparison(Comparison *comparison) {
    for (size_t i = 0; i < comparison->texts.count; i++)
        free((char *)comparison->texts.items[i].data);
    free(comparison->texts.items);
    free(comparison);
}

static void advance(Meaning *meaning);

// Ends the first comparison. After a failure with none waiting, the next one tries again.
static void answer_first(Meaning *meaning, const Nearest *nearest) {
    if (!meaning->queue)
        return;
    const Comparison first = *meaning->queue;
    free_comparison(meaning->queue);
    meaning->queue = first.next;
    if (meaning->queue)
        advance(meaning);
    first.compared(first.context, nearest, first.count);
}

static void time_out(void *context) {
    stop_request(context);
    answer_first(context, NULL);
}

static void take_corpus(Meaning *meaning, const Embeddings *vectors) {
    for (size_t i = 0; i < vectors->count; i++) {
        const float *vector = vectors->values + i * vectors->dimensions;
        if (embedded(meaning) < meaning->everyday)
            similarity_add_everyday(&meaning->similarity, vector, vectors->dimensions);
        else
            similarity_add_protected(&meaning->similarity, vector);
    }
    advance(meaning);
}

static void take_sentences(Meaning *meaning, const Embeddings *vectors) {
    Nearest nearest[MEANING_BATCH];
    for (size_t sentence = 0, text = 0; sentence < meaning->queue->count; sentence++) {
        nearest[sentence] = (Nearest){-1, NOT_FOUND};
        for (; text < meaning->queue->text_ends[sentence]; text++) {
            const Nearest found = similarity_nearest(&meaning->similarity,
                                                     vectors->values + text * vectors->dimensions);
            if (found.score > nearest[sentence].score)
                nearest[sentence] = found;
        }
    }
    answer_first(meaning, nearest);
}

// An error may quote the text that was sent, so it goes no further.
static void take_vectors(void *context, const cJSON *answer, const char *error) {
    Meaning *meaning = context;
    meaning->request = NULL;
    stop_request(meaning);
    Embeddings vectors = {0};
    if (error || !embeddings_read(answer, meaning->asked, &vectors)) {
        answer_first(meaning, NULL);
    } else if (embedded(meaning) && vectors.dimensions != meaning->similarity.dimensions) {
        similarity_free(&meaning->similarity); // another model answers to the name now
        answer_first(meaning, NULL);
    } else if (is_warm(meaning)) {
        take_sentences(meaning, &vectors);
    } else {
        take_corpus(meaning, &vectors);
    }
    free(vectors.values);
}

static void take_models(void *context, Models models, const char *error) {
    Meaning *meaning = context;
    meaning->request = NULL;
    stop_request(meaning);
    for (size_t i = 0; !error && i < models.all.count && !meaning->model; i++)
        if (models.all.items[i].is_embedding || models.all.count == 1)
            meaning->model = xstrdup(models.all.items[i].name);
    models_free(&models);
    if (meaning->model)
        advance(meaning);
    else
        answer_first(meaning, NULL);
}

static LlmRequest *embed(Meaning *meaning, const Str *sentences, size_t count) {
    meaning->asked = count;
    return embeddings_request(meaning->client, meaning->model, sentences, count, take_vectors,
                              meaning);
}

static LlmRequest *embed_corpus(Meaning *meaning) {
    Str batch[MEANING_BATCH];
    const size_t count = size_min(meaning->corpus.count - embedded(meaning), MEANING_BATCH);
    for (size_t i = 0; i < count; i++)
        batch[i] = str(meaning->corpus.items[embedded(meaning) + i]);
    return embed(meaning, batch, count);
}

static void advance(Meaning *meaning) {
    if (meaning->request)
        return;
    if (!meaning->model)
        meaning->request = models_list(meaning->client, take_models, meaning);
    else if (!is_warm(meaning))
        meaning->request = embed_corpus(meaning);
    else if (meaning->queue)
        meaning->request = embed(meaning, meaning->queue->texts.items, meaning->queue->texts.count);
    if (meaning->request)
        loop_start_timer(meaning->loop, &meaning->timeout, EMBEDDING_TIMEOUT_MS, time_out, meaning);
}

Meaning *meaning_new(Loop *loop, LlmClient *client, const Strings *protected_sentences) {
    Meaning *meaning = xcalloc(1, sizeof *meaning);
    meaning->loop = loop;
    meaning->client = client;
    similarity_everyday(&meaning->corpus);
    meaning->everyday = meaning->corpus.count;
    for (size_t i = 0; i < protected_sentences->count; i++)
        strings_add(&meaning->corpus, str(protected_sentences->items[i]));
    return meaning;
}

void meaning_free(Meaning *meaning) {
    if (!meaning)
        return;
    stop_request(meaning);
    similarity_free(&meaning->similarity);
    strings_free(&meaning->corpus);
    free(meaning->model);
    free(meaning);
}

void meaning_use_model(Meaning *meaning, const char *model) {
    if (model && !str_is(str(meaning->model), model)) {
        stop_request(meaning);
        similarity_free(&meaning->similarity);
        free(meaning->model);
        meaning->model = xstrdup(model);
    }
    advance(meaning);
}

static void add_text(Comparison *comparison, Str text) {
    // Servers refuse an empty text.
    text = str_trim(text).length ? str_trim(text) : STR(".");
    LIST_PUSH(comparison->texts, (Str){str_copy(text), text.length});
}

static void add_sentence(Comparison *comparison, Str sentence) {
    add_text(comparison, sentence);
    if (sentence_first_clause(sentence).length == sentence.length)
        return;
    while (sentence.length) {
        const Str clause = sentence_first_clause(sentence);
        add_text(comparison, clause);
        sentence = str_from(sentence, clause.length);
    }
}

Comparison *meaning_compare(Meaning *meaning, const Str *sentences, size_t count,
                            Compared *compared, void *context) {
    Comparison *comparison = xcalloc(1, sizeof *comparison);
    *comparison = (Comparison){.count = count, .compared = compared, .context = context};
    for (size_t i = 0; i < count; i++) {
        add_sentence(comparison, sentences[i]);
        comparison->text_ends[i] = comparison->texts.count;
    }
    Comparison **last = &meaning->queue;
    while (*last)
        last = &(*last)->next;
    *last = comparison;
    advance(meaning);
    return comparison;
}

void meaning_cancel(Meaning *meaning, Comparison *comparison) {
    if (!comparison)
        return;
    if (comparison == meaning->queue && is_warm(meaning))
        stop_request(meaning);
    Comparison **link = &meaning->queue;
    while (*link != comparison)
        link = &(*link)->next;
    *link = comparison->next;
    free_comparison(comparison);
    if (meaning->queue)
        advance(meaning);
}
