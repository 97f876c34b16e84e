#include "api/guard_model.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "base/mapping.h"
#include "base/path.h"
#include "guard/encoder/encoder.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { REMEMBERED = 4096, LONGEST_REMEMBERED = 1024 };

typedef struct {
    Encoding encoding;
    size_t length;
    char text[];
} Remembered;

struct GuardModel {
    char *path;
    struct stat found;
    size_t users;                       // under the lock of `latest`
    pthread_mutex_t lock;               // for the rest
    Str file;                           // its data is NULL until it is mapped
    const Weights *weights;             // NULL if it is damaged
    Remembered *remembered[REMEMBERED]; // by hash
};

// So that a process maps and checks the file once, however many parts of it embed.
static struct {
    pthread_mutex_t lock;
    GuardModel *model; // NULL once its last user has freed it
} latest = {.lock = PTHREAD_MUTEX_INITIALIZER};

char *guard_model_path(void) {
    return path_xdg("XDG_CACHE_HOME", ".cache", "guard/multilingual-minilm.bin");
}

static bool is_unchanged(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

GuardModel *guard_model_find(void) {
    char *path = guard_model_path();
    struct stat found;
    if (stat(path, &found) != 0) {
        free(path);
        return NULL;
    }
    pthread_mutex_lock(&latest.lock);
    if (!latest.model || !is_unchanged(&latest.model->found, &found)) {
        latest.model = xcalloc(1, sizeof *latest.model);
        latest.model->path = xstrdup(path);
        latest.model->found = found;
        pthread_mutex_init(&latest.model->lock, NULL);
    }
    GuardModel *model = latest.model;
    model->users++;
    pthread_mutex_unlock(&latest.lock);
    free(path);
    return model;
}

// Whether that was its last user.
static bool release(GuardModel *model) {
    pthread_mutex_lock(&latest.lock);
    const bool was_last = --model->users == 0;
    if (was_last && latest.model == model)
        latest.model = NULL;
    pthread_mutex_unlock(&latest.lock);
    return was_last;
}

void guard_model_free(GuardModel *model) {
    if (!model || !release(model))
        return;
    for (size_t i = 0; i < REMEMBERED; i++)
        free(model->remembered[i]);
    mapping_close(model->file);
    pthread_mutex_destroy(&model->lock);
    free(model->path);
    free(model);
}

// A file that cannot be opened, as when descriptors have run out, is tried again the next time.
static bool load(GuardModel *model, Error *error) {
    if (!model->file.data) {
        Str file;
        if (!mapping_open(model->path, &file, error))
            return false;
        model->file = file;
        model->weights = weights_from(file);
        // Most of it is rows for tokens that will never come, and need not count as our memory.
        madvise((void *)file.data, file.length, MADV_DONTNEED);
    }
    return model->weights ||
           FAIL(error, "the leak guard's model, %s, is damaged; run `chaperone models get guard`",
                model->path);
}

bool guard_model_load(GuardModel *model, Error *error) {
    pthread_mutex_lock(&model->lock);
    const bool ok = load(model, error);
    pthread_mutex_unlock(&model->lock);
    return ok;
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
