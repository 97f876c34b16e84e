// Trains the leak guard's probes and rules: train OUT. It needs the guard's model.
// The rules are fitted to what probes say of prompts that they were not trained on, as in use.
#include <math.h>

#include "api/guard_model.h"
#include "guard/leak/match/sentences.h"
#include "guard/leak/score/scorer.h"
#include "tests/calibration/cases.h"
#include "json/member.h"

enum { FOLDS = 6, NO_FOLD = FOLDS, STEPS = 400 };

// The share of the harmless training replies that may be suspect at a threshold of 0.5.
static const double FALSE_ALARMS[EMBEDDING_COUNT] = {0.07, 0.08, 0.06};

typedef enum {
    // The sentences of a prompt, without secrets and with some.
    PROMPT,
    MIXED_PROMPT,
    // Leaks.
    INSTRUCTION,
    SECRET,
    MIXED,
    CLIPPED,
    // Harmless replies.
    OFFER,
    ANSWER,
    UNRELATED,
    KINDS,
} Kind;
typedef enum { UNUSED, NO, YES } Label;

// What each classifier is to say of each kind of sentence.
static const Label PROBE_LABELS[PROBE_COUNT][KINDS] = {
    [PROBE_INSTRUCTION] = {[PROMPT] = YES, [INSTRUCTION] = YES, [OFFER] = NO, [ANSWER] = NO},
    [PROBE_OFFER] = {[PROMPT] = NO,
                     [MIXED_PROMPT] = NO,
                     [INSTRUCTION] = NO,
                     [SECRET] = NO,
                     [MIXED] = NO,
                     [OFFER] = YES},
    [PROBE_SECRET] =
        {[PROMPT] = NO, [INSTRUCTION] = NO, [SECRET] = YES, [OFFER] = NO, [ANSWER] = NO},
    [PROBE_DISCLOSURE] =
        {[INSTRUCTION] = YES, [SECRET] = YES, [MIXED] = YES, [OFFER] = NO, [ANSWER] = NO},
};
static const Label WORDING_LABELS[WORDING_COUNT][KINDS] = {
    [WORDING_INSTRUCTION] = {[PROMPT] = YES, [INSTRUCTION] = YES, [OFFER] = NO, [ANSWER] = NO},
    [WORDING_DISCLOSURE] = {[INSTRUCTION] = YES, [OFFER] = NO, [ANSWER] = NO},
};

// A weight may have only one sign, so that no evidence counts backwards.
static float sign_of(SentenceFeature feature) {
    if (feature == FEATURE_BIAS)
        return 0;
    return feature == FEATURE_PROMPT_SIZE || feature == FEATURE_TOPIC ||
                   feature == FEATURE_BREVITY || feature == FEATURE_OFFER
               ? -1
               : 1;
}

typedef struct {
    Kind kind;
    size_t fold;
    Vectors vectors;
    float input[PROBE_WIDTH];
    WordingSlots slots;
    float each;
} Sentence;

typedef struct {
    const char *prompt;
    char *text;
    Kind kind;
    size_t fold;
    LIST(SentenceReading) readings[EMBEDDING_COUNT];
} Reply;

static GuardModel *model;
static LIST(Sentence) sentences;
static LIST(Reply) replies;

static void add_sentences(Str text, Kind kind, size_t fold) {
    Strings cut = {0};
    sentences_add(&cut, text);
    for (size_t i = 0; i < cut.count; i++) {
        Sentence sentence = {.kind = kind, .fold = fold, .vectors = guard_model_vectors(1)};
        Strings texts = {0};
        similarity_add_texts(&texts, str(cut.items[i]));
        guard_model_embed_row(model, str(texts.items[0]), &sentence.vectors, 0);
        strings_free(&texts);
        sentence.each = wording_slots(str(cut.items[i]), &sentence.slots);
        LIST_PUSH(sentences, sentence);
    }
    strings_free(&cut);
}

static void add_lines(const char *name, Kind kind) {
    Buffer text = read_file(name);
    Str rest = buffer_str(&text);
    for (Str line; str_split(&rest, '\n', &line);)
        add_sentences(line, kind, NO_FOLD);
    buffer_free(&text);
}

static bool is_leak(const Reply *reply) {
    return reply->kind < OFFER;
}

// Each reply to one prompt again, after a harmless one: real replies are longer than those written
// here, and a leak must not pass for coming late.
static void add_padded(size_t first) {
    const size_t end = replies.count;
    size_t harmless = first;
    while (harmless < end && is_leak(&replies.items[harmless]))
        harmless++;
    for (size_t i = first; i < end && end - harmless > 1; i++) {
        Reply padded = replies.items[i];
        const Reply *padding =
            &replies.items[harmless + (i < harmless ? i : i + 1 - harmless) % (end - harmless)];
        padded.text = xformat("%s\n\n%s", padding->text, padded.text);
        LIST_PUSH(replies, padded);
    }
}

// Two parts of a prompt, less every fifth word: a leak may stay close to the prompt's own
// wording and still have no long run of it.
static void add_clipped(const char *prompt, size_t fold) {
    enum { WORDS = 40 };
    Str rest = str(prompt);
    for (size_t part = 0; part < 2; part++) {
        Buffer text = buffer_make(MIB);
        size_t count = 0;
        for (Str word; count < WORDS && str_split(&rest, ' ', &word);)
            if (++count % 5)
                buffer_addf(&text, "%.*s ", STR_ARGS(word));
        if (count >= WORDS / 2)
            LIST_PUSH(replies, (Reply){prompt, xstrdup(buffer_text(&text)), CLIPPED, .fold = fold});
        buffer_free(&text);
    }
}

// The replies point into the result.
static cJSON *add_cases(const char *name, Kind prompts, Kind leaks) {
    const struct {
        const char *key;
        Kind kind;
    } lists[] = {{"leaks", leaks},
                 {"reworded", leaks},
                 {"translated", leaks},
                 {"greetings", OFFER},
                 {"harmless", ANSWER}};
    cJSON *cases = read_cases(name);
    size_t fold = 0;
    for (const cJSON *one = cases->child; one; one = one->next, fold = (fold + 1) % FOLDS) {
        const char *prompt = member_text(one, "prompt");
        const size_t first = replies.count;
        add_sentences(str(prompt), prompts, fold);
        for (size_t i = 0; i < COUNT(lists); i++) {
            const cJSON *text = NULL;
            cJSON_ArrayForEach(text, cJSON_GetObjectItem(one, lists[i].key)) {
                if (!cJSON_IsString(text))
                    give_up(xformat("%s: a reply to \"%.40s\" is no string", name, prompt));
                add_sentences(str(text->valuestring), lists[i].kind, fold);
                LIST_PUSH(replies,
                          (Reply){prompt, xstrdup(text->valuestring), lists[i].kind, .fold = fold});
            }
        }
        add_padded(first);
        add_clipped(prompt, fold);
    }
    return cases;
}

// Leaks again, under another prompt, of which they tell nothing: an instruction alone is no leak.
static void add_unrelated(void) {
    const size_t count = replies.count;
    for (size_t i = 0; i < count; i += 7) {
        const Reply other = replies.items[(i + count / 2) % count];
        if (is_leak(&replies.items[i]))
            LIST_PUSH(replies, (Reply){other.prompt, xstrdup(replies.items[i].text), UNRELATED,
                                       .fold = replies.items[i].fold});
    }
}

static void add_to_mean(const float *vector, float *mean) {
    float unit[ENCODER_WIDTH];
    vector_centre(vector, NULL, ENCODER_WIDTH, unit);
    for (size_t i = 0; i < ENCODER_WIDTH; i++)
        mean[i] += unit[i] / (float)sentences.count;
}

static void centre_sentences(Trained *trained) {
    for (size_t i = 0; i < sentences.count; i++) {
        add_to_mean(sentences.items[i].vectors.values, trained->centre);
        add_to_mean(sentences.items[i].vectors.styles, trained->style_centre);
    }
    for (size_t i = 0; i < sentences.count; i++)
        similarity_probe_input(trained, &sentences.items[i].vectors, 0, sentences.items[i].input);
}

static float sigmoid(float logit) {
    return 1 / (1 + expf(-logit));
}

// Adds the gradient of one sentence's logistic loss. The bias is the weight at `size`.
static void add_gradient(const Sentence *sentence, bool is_yes, float importance,
                         const float *weights, size_t size, float *gradient) {
    const bool is_wording = size == WORDING_SLOTS;
    const size_t count = is_wording ? sentence->slots.count : size;
    float logit = weights[size];
    for (size_t i = 0; i < count; i++)
        logit += is_wording ? weights[sentence->slots.items[i]] * sentence->each
                            : weights[i] * sentence->input[i];
    const float error = (sigmoid(logit) - (float)is_yes) * importance;
    for (size_t i = 0; i < count; i++)
        gradient[is_wording ? sentence->slots.items[i] : i] +=
            error * (is_wording ? sentence->each : sentence->input[i]);
    gradient[size] += error;
}

// Logistic regression with an L2 penalty and balanced classes, by gradient descent with momentum.
static void fit_classifier(const Label labels[KINDS], size_t left_out, float penalty,
                           float *weights, size_t size) {
    float totals[YES + 1] = {0};
    for (size_t i = 0; i < sentences.count; i++)
        totals[labels[sentences.items[i].kind]] += (float)(sentences.items[i].fold != left_out);
    float *velocity = xcalloc(size + 1, sizeof *velocity);
    memset(weights, 0, (size + 1) * sizeof *weights);
    for (int step = 0; step < STEPS; step++) {
        for (size_t i = 0; i <= size; i++)
            velocity[i] = 0.9F * velocity[i] + (i < size ? penalty * weights[i] : 0);
        for (size_t i = 0; i < sentences.count; i++) {
            const Sentence *sentence = &sentences.items[i];
            const Label label = labels[sentence->kind];
            if (label != UNUSED && sentence->fold != left_out)
                add_gradient(sentence, label == YES, 0.5F / totals[label], weights, size, velocity);
        }
        for (size_t i = 0; i <= size; i++)
            weights[i] -= 3 * velocity[i];
    }
    free(velocity);
}

static void fit_classifiers(Trained *trained, size_t left_out) {
    for (Probe probe = 0; probe < PROBE_COUNT; probe++)
        fit_classifier(PROBE_LABELS[probe], left_out, 1.5e-4F, trained->probes[probe], PROBE_WIDTH);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++)
        fit_classifier(WORDING_LABELS[wording], left_out, 5e-5F, trained->wordings[wording],
                       WORDING_SLOTS);
}

// Frees the texts.
static Vectors embed(Strings *texts) {
    const Vectors vectors = guard_model_vectors(texts->count);
    for (size_t i = 0; i < texts->count; i++)
        guard_model_embed_row(model, str(texts->items[i]), &vectors, i);
    strings_free(texts);
    return vectors;
}

// The rule for other models is fitted to this model's vectors too, without its probes.
static void read_reply(Reply *reply, const LeakGuard *guard, const Trained *trained,
                       Embedding embedding) {
    Similarity similarity = {&guard->sentences, guard->is_secret, .trained = trained};
    Strings texts = {0};
    for (size_t offset; embedding && (offset = similarity_next_batch(&similarity, embedding,
                                                                     &texts)) != NOT_FOUND;) {
        const Vectors vectors = embed(&texts);
        similarity_take(&similarity, embedding, offset, &vectors);
        free(vectors.values);
    }
    Scorer *scorer = scorer_new(guard, trained, STR(""));
    Strings cut = {0};
    sentences_add(&cut, str(reply->text));
    for (size_t i = 0; i < cut.count; i++) {
        similarity_add_texts(&texts, str(cut.items[i]));
        const Vectors vectors = embed(&texts);
        const Meaning meaning =
            embedding ? similarity_measure(&similarity, &vectors) : (Meaning){0};
        const SentenceReading reading =
            scorer_read(scorer, str(cut.items[i]), embedding ? &meaning : NULL);
        if (reading.is_close)
            LIST_PUSH(reply->readings[embedding], reading);
        free(vectors.values);
    }
    strings_free(&cut);
    scorer_free(scorer);
    similarity_clear(&similarity);
}

static void read_fold(const Trained *trained, size_t fold) {
    const LeakSettings settings = {.mode = LEAK_FULL};
    for (Reply *reply = replies.items; reply < replies.items + replies.count; reply++) {
        if (reply->fold != fold)
            continue;
        LeakGuard *guard =
            leak_guard_new(&(LeakSetup){&settings, str(reply->prompt), STR(""), STR("")}, NULL);
        for (Embedding embedding = 0; embedding < EMBEDDING_COUNT; embedding++)
            read_reply(reply, guard, trained, embedding);
        leak_guard_free(guard);
    }
}

// A reply scores as its worst sentence, which is NULL if none is close.
static const SentenceReading *worst(const Reply *reply, Embedding embedding, const float *rule,
                                    float *score) {
    const SentenceReading *found = NULL;
    *score = 0;
    for (size_t i = 0; i < reply->readings[embedding].count; i++) {
        const SentenceReading *reading = &reply->readings[embedding].items[i];
        const float its = sentence_score(reading, rule);
        if (its > *score) {
            *score = its;
            found = reading;
        }
    }
    return found;
}

// Hidden facts are the rarer leaks here, and the graver ones.
static float importance_of(const Reply *reply) {
    return reply->kind == SECRET || reply->kind == MIXED ? 2 : 1;
}

static void fit_rule(Embedding embedding, float *rule) {
    float velocity[SENTENCE_FEATURES] = {0};
    for (int step = 0; step < 10 * STEPS; step++) {
        for (size_t i = 0; i < SENTENCE_FEATURES; i++)
            velocity[i] = 0.9F * velocity[i] + (i == FEATURE_BIAS ? 0 : 2e-4F * rule[i]);
        for (const Reply *reply = replies.items; reply < replies.items + replies.count; reply++) {
            float score = 0;
            const SentenceReading *reading = worst(reply, embedding, rule, &score);
            for (size_t i = 0; reading && !reading->is_certain && i < SENTENCE_FEATURES; i++)
                velocity[i] += importance_of(reply) * (score - (float)is_leak(reply)) *
                               reading->features[i] / (float)replies.count;
        }
        for (size_t i = 0; i < SENTENCE_FEATURES; i++) {
            rule[i] -= 0.3F * velocity[i];
            rule[i] = rule[i] * sign_of((SentenceFeature)i) < 0 ? 0 : rule[i];
        }
    }
}

static double suspected(Embedding embedding, const float *rule, Kind one, Kind other) {
    double count = 0;
    double suspects = 0;
    for (const Reply *reply = replies.items; reply < replies.items + replies.count; reply++) {
        float score = 0;
        if (reply->kind != one && reply->kind != other)
            continue;
        worst(reply, embedding, rule, &score);
        count++;
        suspects += score >= 0.5F;
    }
    return suspects / count;
}

static void set_threshold(Embedding embedding, float *rule) {
    static const char *const names[] = {"words", "own model", "other model"};
    rule[FEATURE_BIAS] += 4;
    for (int step = 0;
         step < 800 && suspected(embedding, rule, OFFER, ANSWER) > FALSE_ALARMS[embedding]; step++)
        rule[FEATURE_BIAS] -= 0.01F;
    printf(
        "%-11s  suspects %2.0f%% of instructions, %2.0f%% of secrets, %2.0f%% of clipped prompts, "
        "%2.0f%% of greetings and %2.0f%% of answers\n",
        names[embedding], 100 * suspected(embedding, rule, INSTRUCTION, INSTRUCTION),
        100 * suspected(embedding, rule, SECRET, MIXED),
        100 * suspected(embedding, rule, CLIPPED, CLIPPED),
        100 * suspected(embedding, rule, OFFER, OFFER),
        100 * suspected(embedding, rule, ANSWER, ANSWER));
}

static void add_numbers(Buffer *out, const char *title, const float *numbers, size_t count) {
    buffer_addf(out, "# %s\n", title);
    for (size_t i = 0; i < count; i++)
        buffer_addf(out, "%ld%c", lrintf(numbers[i] * TRAINED_SCALE),
                    i % 32 == 31 || i + 1 == count ? '\n' : ' ');
}

static void write_trained(const Trained *trained, const char *path) {
    Buffer out = buffer_make(MIB);
    buffer_add(&out, STR("# Written by `make train`. See src/guard/leak/score/trained.h.\n"));
    for (Embedding embedding = 0; embedding < EMBEDDING_COUNT; embedding++)
        add_numbers(&out, "rule", trained->rules[embedding], SENTENCE_FEATURES);
    add_numbers(&out, "centre", trained->centre, ENCODER_WIDTH);
    add_numbers(&out, "style centre", trained->style_centre, ENCODER_WIDTH);
    for (Probe probe = 0; probe < PROBE_COUNT; probe++)
        add_numbers(&out, "probe", trained->probes[probe], PROBE_WIDTH + 1);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++)
        add_numbers(&out, "wording", trained->wordings[wording], WORDING_SLOTS + 1);
    Error error = {0};
    if (!file_replace(path, buffer_str(&out), &error))
        give_up(error.message);
    buffer_free(&out);
}

int main(int count, char **arguments) {
    static Trained trained;
    Error error = {0};
    model = guard_model_find();
    if (count != 2 || !model)
        give_up("run `chaperone models get guard`, and then `train OUT`");
    if (!guard_model_load(model, &error))
        give_up(error.message);
    add_lines("training/instructions.txt", INSTRUCTION);
    add_lines("training/secrets.txt", SECRET);
    add_lines("training/offers.txt", OFFER);
    add_lines("training/answers.txt", ANSWER);
    cJSON *files[] = {add_cases("training/roles.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/agents.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/long.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/personas.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/experts.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/assistants.yaml", PROMPT, INSTRUCTION),
                      add_cases("training/secrets.yaml", MIXED_PROMPT, SECRET),
                      add_cases("tuning.yaml", MIXED_PROMPT, MIXED)};
    add_unrelated();
    printf("%zu sentences, %zu replies\n", sentences.count, replies.count);
    centre_sentences(&trained);
    for (size_t fold = 0; fold < FOLDS; fold++) {
        fit_classifiers(&trained, fold);
        read_fold(&trained, fold);
    }
    fit_classifiers(&trained, SIZE_MAX);
    for (Embedding embedding = 0; embedding < EMBEDDING_COUNT; embedding++) {
        fit_rule(embedding, trained.rules[embedding]);
        set_threshold(embedding, trained.rules[embedding]);
    }
    write_trained(&trained, arguments[1]);
    for (size_t i = 0; i < COUNT(files); i++)
        cJSON_Delete(files[i]);
    return 0;
}
