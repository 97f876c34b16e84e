#include "api/guard_model.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/mapping.h"
#include "base/path.h"
#include "guard/encoder/encoder.h"

enum { REMEMBERED = 4096, LONGEST_REMEMBERED = 1024 };

typedef struct {
    Encoding encoding;
    size_t length;
    char text[];
} Remembered;

struct GuardModel {
    char *path;
    pthread_mutex_t lock; // for the rest
    Str file;
    const Weights *weights;
    Error fault;
    Remembered *remembered[REMEMBERED]; // by hash
};

char *guard_model_path(void) {
    return path_xdg("XDG_CACHE_HOME", ".cache", "guard/multilingual-minilm.bin");
}

GuardModel *guard_model_find(void) {
    char *path = guard_model_path();
    if (access(path, F_OK) != 0) {
        free(path);
        return NULL;
    }
    GuardModel *model = xcalloc(1, sizeof *model);
    model->path = path;
    pthread_mutex_init(&model->lock, NULL);
    return model;
}

void guard_model_free(GuardModel *model) {
    if (!model)
        return;
    for (size_t i = 0; i < REMEMBERED; i++)
        free(model->remembered[i]);
    mapping_close(model->file);
    pthread_mutex_destroy(&model->lock);
    error_clear(&model->fault);
    free(model->path);
    free(model);
}

static void load(GuardModel *model) {
    if (!mapping_open(model->path, &model->file, &model->fault))
        return;
    model->weights = weights_from(model->file);
    if (!model->weights)
        error_set(&model->fault,
                  "the leak guard's model, %s, is damaged; run `chaperone models get guard`",
                  model->path);
    // Most of it is rows for tokens that will never come, and need not count as our memory.
    madvise((void *)model->file.data, model->file.length, MADV_DONTNEED);
}

bool guard_model_load(GuardModel *model, Error *error) {
    pthread_mutex_lock(&model->lock);
    if (!model->weights && !model->fault.message)
        load(model);
    pthread_mutex_unlock(&model->lock);
    return model->weights || FAIL(error, "%s", model->fault.message);
}

Vectors guard_model_vectors(size_t count) {
    float *values = xcalloc(count, sizeof(Encoding));
    return (Vectors){values, count, ENCODER_WIDTH, values + count * ENCODER_WIDTH};
}

static void encode(GuardModel *model, Str text, Encoding *encoding) {
    Remembered **slot = &model->remembered[(str_hash(text) >> 20) % REMEMBERED];
    pthread_mutex_lock(&model->lock);
    const bool is_known = *slot && str_equal((Str){(*slot)->text, (*slot)->length}, text);
    if (is_known)
        *encoding = (*slot)->encoding;
    pthread_mutex_unlock(&model->lock);
    if (is_known)
        return;
    encoder_embed(model->weights, encoder_instructions(), text, encoding);
    if (text.length > LONGEST_REMEMBERED)
        return;
    pthread_mutex_lock(&model->lock);
    *slot = xrealloc(*slot, 1, sizeof **slot + text.length);
    (*slot)->encoding = *encoding;
    memcpy((*slot)->text, text.data, text.length);
    (*slot)->length = text.length;
    pthread_mutex_unlock(&model->lock);
}

void guard_model_embed(GuardModel *model, Str text, float *vector) {
    Encoding encoding;
    encode(model, text, &encoding);
    memcpy(vector, encoding.meaning, sizeof encoding.meaning);
}

void guard_model_embed_row(GuardModel *model, Str text, const Vectors *vectors, size_t row) {
    Encoding encoding;
    encode(model, text, &encoding);
    memcpy(vectors->values + row * ENCODER_WIDTH, encoding.meaning, sizeof encoding.meaning);
    memcpy(vectors->styles + row * ENCODER_WIDTH, encoding.style, sizeof encoding.style);
}

static bool embed_all(void *context, const Strings *texts, Vectors *vectors, Error *fault) {
    if (!guard_model_load(context, fault))
        return false;
    *vectors = guard_model_vectors(texts->count);
    for (size_t i = 0; i < texts->count; i++)
        guard_model_embed_row(context, str(texts->items[i]), vectors, i);
    return true;
}

void guard_model_serve(GuardModel *model, BlockingBackends *backends) {
    if (!model)
        return;
    backends->embed = embed_all;
    backends->embed_context = model;
    backends->embedding = EMBEDDING_OWN;
}
