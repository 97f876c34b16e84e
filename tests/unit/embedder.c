// The guard's own model on the loop, and the workers that it runs on.
#include "embed/embedder.h"

#include <sys/resource.h>
#include <unistd.h>

#include "api/guard_model.h"
#include "os/file.h"
#include "tests/support/test.h"
#include "tests/support/tiny_model.h"
#include "tests/support/tool_rig.h"

static void put_model(const ToolRig *rig, size_t bytes_lost) {
    setenv("XDG_CACHE_HOME", rig->home, 1);
    Weights *weights = tiny_model();
    char *path = guard_model_path();
    const size_t size = weights_size(weights->layer_count, weights->token_count);
    assert_true(file_make_parents(path, NULL));
    assert_true(file_replace(path, (Str){(const char *)weights, size - bytes_lost}, NULL));
    free(path);
    free(weights);
}

// Returns the limit as it was.
static struct rlimit use_up_descriptors(void) {
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &before), 0);
    const int lowest_free = dup(STDOUT_FILENO);
    close(lowest_free);
    assert_int_equal(
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){(rlim_t)lowest_free, before.rlim_max}), 0);
    return before;
}

RIG_TEST(one_model_is_shared_until_its_file_is_replaced) {
    put_model(rig, 1);
    GuardModel *damaged = guard_model_find();
    GuardModel *same = guard_model_find();
    assert_ptr_equal(same, damaged);
    guard_model_free(same);
    assert_false(guard_model_load(damaged, NULL));
    put_model(rig, 0);
    GuardModel *sound = guard_model_find();
    const struct rlimit limit = use_up_descriptors();
    assert_false(guard_model_load(sound, NULL));
    setrlimit(RLIMIT_NOFILE, &limit);
    assert_true(guard_model_load(sound, NULL));
    guard_model_free(damaged);
    guard_model_free(sound);
}

static void count_vectors(void *count, const Vectors *vectors) {
    assert_non_null(vectors);
    *(size_t *)count += vectors->count;
}

RIG_TEST(any_number_of_jobs_end_even_with_no_descriptor_left) {
    enum { JOBS = 2000 };
    put_model(rig, 0);
    GuardModel *model = guard_model_find();
    assert_true(guard_model_load(model, NULL));
    Embedder *embedder = embedder_new_local(rig->loop);
    Strings texts = {0};
    strings_add(&texts, STR("the lighthouse"));
    size_t embedded = 0;
    size_t cancelled = 0;
    const struct rlimit limit = use_up_descriptors();
    for (size_t i = 0; i < JOBS; i++) {
        embed_cancel(embed_start(embedder, &texts, count_vectors, &cancelled));
        embed_start(embedder, &texts, count_vectors, &embedded);
    }
    setrlimit(RLIMIT_NOFILE, &limit);
    while (embedded < JOBS)
        loop_step(rig->loop);
    embed_cancel(embed_start(embedder, &texts, count_vectors, &cancelled));
    embedder_free(embedder);
    assert_int_equal(cancelled, 0);
    strings_free(&texts);
    guard_model_free(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(one_model_is_shared_until_its_file_is_replaced),
        rig_test(any_number_of_jobs_end_even_with_no_descriptor_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
