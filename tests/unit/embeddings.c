#include "llm/embeddings.h"

#include <math.h>

#include "guard/leak/match/similarity.h"
#include "tests/support/test.h"

static bool read_two(const char *data, Vectors *embeddings) {
    char *text = xformat("{\"data\": %s}", data);
    cJSON *answer = cJSON_Parse(text);
    assert_non_null(answer);
    const bool ok = embeddings_read(answer, 2, embeddings);
    cJSON_Delete(answer);
    free(text);
    return ok;
}

TEST(vectors_are_put_in_the_order_of_their_indexes) {
    Vectors embeddings;
    assert_true(
        read_two("[{\"index\": 1, \"embedding\": [3, 4]}, {\"index\": 0, \"embedding\": [1, 2]}]",
                 &embeddings));
    assert_int_equal(embeddings.dimensions, 2);
    assert_memory_equal(embeddings.values, ((float[]){1, 2, 3, 4}), 4 * sizeof(float));
    free(embeddings.values);
}

TEST(an_answer_that_would_pass_a_sentence_unseen_is_refused) {
    static const char *const seconds[] = {
        "{\"embedding\": [1]}",
        "{\"embedding\": [0, 0]}",
        "{\"embedding\": [1, null]}",
        "{\"embedding\": [1, 1e999]}",
        "{\"embedding\": \"AACAPw==\"}",
        "{\"embedding\": [1, 2], \"index\": 0}",
        "{\"embedding\": [1, 2], \"index\": 2}",
        "{\"embedding\": [1, 2], \"index\": -1}",
        "null",
        "{\"embedding\": [1, 2]}, {\"embedding\": [1, 2]}",
    };
    for (size_t i = 0; i < COUNT(seconds); i++) {
        char *data = xformat("[{\"embedding\": [1, 2]}, %s]", seconds[i]);
        Vectors embeddings;
        if (read_two(data, &embeddings))
            fail_msg("taken: %s", data);
        free(data);
    }
}

// The last value is what all of a model's vectors have in common.
TEST(scores_do_not_depend_on_how_alike_a_model_finds_everything) {
    for (int common = 0; common < 4; common++) {
        const float all = (float)common;
        Similarity similarity = {0};
        similarity_add_everyday(&similarity, (float[]){1, 0, 0, 0, all}, 5);
        similarity_add_everyday(&similarity, (float[]){0, 1, 0, 0, all}, 5);
        similarity_add_protected(&similarity, (float[]){-1, 0, 0, 0, all});
        similarity_add_protected(&similarity, (float[]){0, 0, 1, 0, all});
        const Nearest nearest = similarity_nearest(&similarity, (float[]){0, 0, 0.6F, 0.8F, all});
        assert_int_equal(nearest.sentence, 1);
        assert_true(fabs(nearest.score - 0.6) < 1e-4);
        similarity_clear(&similarity);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_are_put_in_the_order_of_their_indexes),
        cmocka_unit_test(an_answer_that_would_pass_a_sentence_unseen_is_refused),
        cmocka_unit_test(scores_do_not_depend_on_how_alike_a_model_finds_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
