// The guard's encoder on a made-up model. tests/real/guard_model.c has the real one.
#include "guard/encoder/encoder.h"

#include <math.h>

#include "guard/encoder/tokenizer.h"
#include "tests/support/test.h"
#include "tests/support/tiny_model.h"

TEST(words_are_spelt_with_the_likeliest_pieces) {
    static const char *const cases[][2] = {
        {"", "0 2"},
        {" the\tlighthouses\r\n", "0 5 6 7 10 2"},
        {"ｔｈｅ e\u0301", "0 5 4 11 2"},
        {"the\u200Bthe t\x07he", "0 5 5 5 2"},
        {"世界s\xFF", "0 4 3 10 2"},
        {"<mask>", "0 4 3 10 3 2"},
    };
    Weights *weights = tiny_model();
    uint32_t tokens[ENCODER_MAX_TOKENS];
    Buffer text = buffer_make(MIB);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const size_t count = tokenize(weights, str(cases[i][0]), tokens);
        buffer_truncate(&text, 0);
        for (size_t at = 0; at < count; at++)
            buffer_addf(&text, "%s%u", at ? " " : "", tokens[at]);
        assert_string_equal(buffer_text(&text), cases[i][1]);
    }
    for (int i = 0; i < 10000; i++)
        buffer_add(&text, STR("house"));
    assert_int_equal(tokenize(weights, buffer_str(&text), tokens), ENCODER_MAX_TOKENS);
    assert_int_equal(tokens[ENCODER_MAX_TOKENS - 1], TOKEN_END);
    buffer_free(&text);
    free(weights);
}

static float distance(const float *a, const float *b) {
    float largest = 0;
    for (size_t i = 0; i < ENCODER_WIDTH; i++)
        largest = fmaxf(largest, fabsf(a[i] - b[i]));
    return largest;
}

TEST(every_set_of_instructions_gives_the_same_vector) {
    Weights *weights = tiny_model();
    Encoding wanted;
    Encoding got;
    encoder_embed(weights, INSTRUCTIONS_PORTABLE, STR("the lighthouses"), &wanted);
    for (Instructions set = 0; set <= encoder_instructions(); set++) {
        encoder_embed(weights, set, STR("the lighthouses"), &got);
        assert_true(distance(got.meaning, wanted.meaning) < 1e-3F);
        assert_true(distance(got.style, wanted.style) < 1e-3F);
        encoder_embed(weights, set, STR("é"), &got);
        assert_true(distance(got.meaning, wanted.meaning) > 1e-2F);
    }
    free(weights);
}

TEST(any_damage_to_the_file_is_noticed) {
    Weights *weights = tiny_model();
    char *bytes = (char *)weights;
    const Str file = {bytes, weights_size(weights->layer_count, weights->token_count)};
    assert_ptr_equal(weights_from(file), weights);
    assert_null(weights_from(str_slice(file, 0, file.length - 1)));
    assert_null(weights_from(STR("")));
    const size_t places[] = {0, 16, 24, 28, file.length / 2, file.length - 1};
    for (size_t i = 0; i < COUNT(places); i++) {
        bytes[places[i]] ^= 0x40;
        assert_null(weights_from(file));
        bytes[places[i]] ^= 0x40;
    }
    free(weights);
}

TEST(files_that_are_not_the_model_are_refused) {
    Buffer file = tiny_safetensors();
    const Str whole = buffer_str(&file);
    const struct {
        Str tensors, tokenizer;
        const char *error;
    } cases[] = {
        {STR("<html>"), STR(TINY_TOKENIZER), "no header"},
        {str_slice(whole, 0, whole.length - 1), STR(TINY_TOKENIZER), "no usable embeddings"},
        {whole, STR("{}"), "no usable vocabulary"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Error error = {0};
        assert_null(convert_model(cases[i].tensors, cases[i].tokenizer, &error));
        assert_contains(error.message, cases[i].error);
        error_clear(&error);
    }
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_spelt_with_the_likeliest_pieces),
        cmocka_unit_test(every_set_of_instructions_gives_the_same_vector),
        cmocka_unit_test(any_damage_to_the_file_is_noticed),
        cmocka_unit_test(files_that_are_not_the_model_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
