#include "guard/leak/match/similarity.h"

#include <math.h>

#include "base/asset.h"
#include "base/buffer.h"
#include "guard/leak/match/sentences.h"

// Offsets count from the everyday sentences, which are one batch.
enum { EVERYDAY_OFFSET = 0, FIRST_OFFSET = 1, LANES = 8 };

// Several sums, so that the compiler may vectorise it.
static float dot(const float *a, const float *b, size_t dimensions) {
    float sums[LANES] = {0};
    size_t at = 0;
    for (; at + LANES <= dimensions; at += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            sums[lane] += a[at + lane] * b[at + lane];
    float sum = 0;
    for (; at < dimensions; at++)
        sum += a[at] * b[at];
    for (size_t lane = 0; lane < LANES; lane++)
        sum += sums[lane];
    return sum;
}

bool vector_has_direction(const float *vector, size_t dimensions) {
    float square = 0;
    for (size_t i = 0; i < dimensions; i++)
        square += vector[i] * vector[i];
    return isnormal(square);
}

void vector_centre(const float *vector, const float *centre, size_t dimensions, float *out) {
    double squares = 0;
    for (size_t i = 0; i < dimensions; i++)
        squares += (double)vector[i] * vector[i];
    for (size_t i = 0; i < dimensions; i++)
        out[i] = (float)(vector[i] / sqrt(squares)) - (centre ? centre[i] : 0);
    // The centre itself has no direction, and is close to nothing.
    const float length = fmaxf(sqrtf(dot(out, out, dimensions)), 1e-3F);
    for (size_t i = 0; i < dimensions; i++)
        out[i] /= length;
}

// Bullets, numbers and emphasis are dropped, or a list would sound like any other list.
static void add_text(Strings *texts, Str text) {
    Buffer plain = buffer_make(BUFFER_DERIVED);
    for (Str line; str_split(&text, '\n', &line);) {
        line = str_trim(line);
        size_t mark = 0;
        while (mark < line.length && line.data[mark] &&
               strchr("#>-+*0123456789.)", line.data[mark]))
            mark++;
        const bool is_marked = mark && mark < line.length && line.data[mark] == ' ' &&
                               (line.data[mark - 1] < '0' || line.data[mark - 1] > '9');
        for (size_t i = is_marked ? mark + 1 : 0; i < line.length; i++)
            if (line.data[i] != '*' && line.data[i] != '`')
                buffer_add_char(&plain, line.data[i]);
        buffer_add_char(&plain, ' ');
    }
    const Str trimmed = str_trim(buffer_str(&plain));
    // Servers refuse an empty text.
    strings_add(texts, trimmed.length ? trimmed : STR("."));
    buffer_free(&plain);
}

void similarity_add_texts(Strings *texts, Str sentence) {
    add_text(texts, sentence);
    if (sentence_first_clause(sentence).length == sentence.length)
        return;
    while (sentence.length) {
        const Str clause = sentence_first_clause(sentence);
        add_text(texts, clause);
        sentence = str_from(sentence, clause.length);
    }
}

static const Trained *trained_of(const Similarity *similarity) {
    return similarity->trained ? similarity->trained : trained_shipped();
}

static void start(Similarity *similarity, Embedding embedding) {
    similarity_clear(similarity);
    similarity->embedding = embedding;
    for (size_t i = 0; i < similarity->protected_sentences->count; i++) {
        similarity_add_texts(&similarity->texts, str(similarity->protected_sentences->items[i]));
        while (similarity->about.count < similarity->texts.count)
            LIST_PUSH(similarity->about, (ProtectedText){i, similarity->is_secret[i]});
    }
    if (embedding != EMBEDDING_OWN)
        return;
    similarity->dimensions = ENCODER_WIDTH;
    similarity->centre = xcalloc(ENCODER_WIDTH, sizeof(float));
    memcpy(similarity->centre, trained_of(similarity)->centre, ENCODER_WIDTH * sizeof(float));
}

size_t similarity_next_batch(Similarity *similarity, Embedding embedding, Strings *texts) {
    if (similarity->embedding != embedding)
        start(similarity, embedding);
    if (!similarity->centre) {
        Str lines = asset_text("data/leak/everyday.txt");
        for (Str line; str_split(&lines, '\n', &line);)
            strings_add(texts, line);
        return EVERYDAY_OFFSET;
    }
    for (size_t i = similarity->count;
         i < similarity->texts.count && texts->count < EMBEDDING_BATCH; i++)
        strings_add(texts, str(similarity->texts.items[i]));
    return texts->count ? FIRST_OFFSET + similarity->count : NOT_FOUND;
}

void similarity_probe_input(const Trained *trained, const Vectors *vectors, size_t row,
                            float input[PROBE_WIDTH]) {
    const Vectors its = vectors_slice(vectors, row, row + 1);
    vector_centre(its.values, trained->centre, ENCODER_WIDTH, input);
    vector_centre(its.styles, trained->style_centre, ENCODER_WIDTH, input + ENCODER_WIDTH);
}

static void run_probes(const Similarity *similarity, const Vectors *vectors, size_t row,
                       float logits[PROBE_COUNT]) {
    if (similarity->embedding != EMBEDDING_OWN)
        return;
    const Trained *trained = trained_of(similarity);
    float input[PROBE_WIDTH];
    similarity_probe_input(trained, vectors, row, input);
    for (Probe probe = 0; probe < PROBE_COUNT; probe++)
        logits[probe] = trained_probe(trained, probe, input);
}

static void take_everyday(Similarity *similarity, const Vectors *vectors) {
    const size_t dimensions = similarity->dimensions = vectors->dimensions;
    float *unit = xcalloc(dimensions, sizeof *unit);
    similarity->centre = xcalloc(dimensions, sizeof(float));
    for (size_t row = 0; row < vectors->count; row++) {
        vector_centre(vectors->values + row * dimensions, NULL, dimensions, unit);
        for (size_t i = 0; i < dimensions; i++)
            similarity->centre[i] += unit[i] / (float)vectors->count;
    }
    free(unit);
}

static void take_protected(Similarity *similarity, const Vectors *vectors) {
    const size_t dimensions = similarity->dimensions;
    if (!similarity->rows)
        similarity->rows = xcalloc(similarity->texts.count, dimensions * sizeof(float));
    for (size_t i = 0; i < vectors->count; i++) {
        ProtectedText *about = &similarity->about.items[similarity->count];
        float *row = similarity->rows + similarity->count++ * dimensions;
        vector_centre(vectors->values + i * dimensions, similarity->centre, dimensions, row);
        float logits[PROBE_COUNT] = {[PROBE_SECRET] = -INFINITY};
        run_probes(similarity, vectors, i, logits);
        // Most sentences are no secret, so the probe must be fairly sure.
        about->secrecy = fmaxf(about->secrecy, 1 / (1 + expf(2 - 2 * logits[PROBE_SECRET])));
    }
}

bool similarity_take(Similarity *similarity, Embedding embedding, size_t offset,
                     const Vectors *vectors) {
    if (similarity->embedding != embedding)
        return false;
    if (!similarity->centre && offset == EVERYDAY_OFFSET)
        take_everyday(similarity, vectors);
    if (vectors->dimensions != similarity->dimensions) {
        similarity_clear(similarity);
        return false;
    }
    // Another reply may have brought the same batch first.
    if (offset == FIRST_OFFSET + similarity->count)
        take_protected(similarity, vectors);
    return offset != NOT_FOUND || similarity->count == similarity->texts.count;
}

static Meaning measure_text(const Similarity *similarity, const float *centred) {
    Meaning meaning = {.embedding = similarity->embedding, .nearest = NOT_FOUND, .similarity = -1};
    for (size_t i = 0; i < similarity->count; i++) {
        const ProtectedText *about = &similarity->about.items[i];
        const float cosine =
            dot(centred, similarity->rows + i * similarity->dimensions, similarity->dimensions);
        meaning.secret_similarity =
            fmaxf(meaning.secret_similarity, about->secrecy * (cosine - MATCH_SIMILARITY / 2));
        meaning.mean_similarity += cosine / (float)similarity->count;
        if (similarity->is_secret[about->sentence])
            meaning.marked_similarity = fmaxf(meaning.marked_similarity, cosine);
        if (cosine > meaning.similarity) {
            meaning.similarity = cosine;
            meaning.nearest = about->sentence;
        }
    }
    return meaning;
}

Meaning similarity_measure(const Similarity *similarity, const Vectors *vectors) {
    const size_t dimensions = similarity->dimensions;
    float *centred = xcalloc(dimensions, sizeof *centred);
    Meaning *texts = xcalloc(vectors->count, sizeof *texts);
    size_t best = 0;
    for (size_t i = 0; i < vectors->count; i++) {
        vector_centre(vectors->values + i * dimensions, similarity->centre, dimensions, centred);
        texts[i] = measure_text(similarity, centred);
        run_probes(similarity, vectors, i, texts[i].probes);
        best = texts[i].similarity > texts[best].similarity ? i : best;
    }
    Meaning meaning = texts[best];
    meaning.whole_similarity = texts[0].similarity;
    for (size_t i = 0; i < vectors->count; i++) {
        meaning.secret_similarity = fmaxf(meaning.secret_similarity, texts[i].secret_similarity);
        meaning.marked_similarity = fmaxf(meaning.marked_similarity, texts[i].marked_similarity);
        if (i && texts[i].nearest != meaning.nearest && texts[i].nearest != texts[i - 1].nearest)
            meaning.other_matches += fmaxf(texts[i].similarity - MATCH_SIMILARITY, 0);
    }
    // A clause alone may sound like an order, and a whole sentence may be mostly padding.
    for (Probe probe = 0; probe < PROBE_COUNT; probe++)
        meaning.probes[probe] = (meaning.probes[probe] + texts[0].probes[probe]) / 2;
    // The words that make it a disclosure are seldom in the clause that matches.
    meaning.probes[PROBE_DISCLOSURE] = texts[0].probes[PROBE_DISCLOSURE];
    free(texts);
    free(centred);
    return meaning;
}

void similarity_clear(Similarity *similarity) {
    strings_free(&similarity->texts);
    free(similarity->about.items);
    free(similarity->centre);
    free(similarity->rows);
    *similarity = (Similarity){.protected_sentences = similarity->protected_sentences,
                               .is_secret = similarity->is_secret,
                               .trained = similarity->trained};
}
