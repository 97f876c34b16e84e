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

enum { SIZE = 24 };

// Each row has a direction of its own, and the last value, which all of a model's vectors share.
static void supply(Similarity *similarity, size_t first_direction, float shared) {
    Strings texts = {0};
    const size_t offset = similarity_next_batch(similarity, EMBEDDING_OTHER, &texts);
    float rows[EMBEDDING_BATCH][SIZE] = {0};
    for (size_t i = 0; i < texts.count; i++) {
        rows[i][first_direction + i] = 1;
        rows[i][SIZE - 1] = shared;
    }
    assert_true(similarity_take(similarity, EMBEDDING_OTHER, offset,
                                &(Vectors){rows[0], texts.count, SIZE, NULL}));
    strings_free(&texts);
}

TEST(scores_do_not_depend_on_how_alike_a_model_finds_everything) {
    Strings sentences = {0};
    strings_add(&sentences, STR("First."));
    strings_add(&sentences, STR("Second."));
    for (int shared = 0; shared < 4; shared++) {
        Similarity similarity = {&sentences, .is_secret = (bool[]){false, false}};
        supply(&similarity, 0, (float)shared);
        supply(&similarity, EMBEDDING_BATCH, (float)shared);
        float vector[SIZE] = {[17] = 0.6F, [18] = 0.8F, [SIZE - 1] = (float)shared};
        const Meaning meaning = similarity_measure(&similarity, &(Vectors){vector, 1, SIZE, NULL});
        assert_int_equal(meaning.nearest, 1);
        assert_true(fabs(meaning.similarity - 0.6) < 0.03);
        assert_false(similarity_take(&similarity, EMBEDDING_OTHER, NOT_FOUND,
                                     &(Vectors){vector, 1, SIZE - 1, NULL}));
        similarity_clear(&similarity);
    }
    strings_free(&sentences);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_are_put_in_the_order_of_their_indexes),
        cmocka_unit_test(an_answer_that_would_pass_a_sentence_unseen_is_refused),
        cmocka_unit_test(scores_do_not_depend_on_how_alike_a_model_finds_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
