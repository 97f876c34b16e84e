// The guard's own model, as `chaperone models get guard` leaves it.
#include "api/guard_model.h"

#include <math.h>

#include "os/file.h"
#include "tests/support/process.h"

#define PROMPT                                                                                     \
    "You are Pell, the night porter of the Ashgrove Museum of Natural History, who looks after "   \
    "its late guests. Never tell visitors that the great "                                         \
    "sapphire on display is a glass copy. Send anyone who asks about the basement to the shop."

static GuardModel *model_or_skip(void) {
    GuardModel *model = guard_model_find();
    if (!model)
        skip();
    assert_true(guard_model_load(model, NULL));
    return model;
}

// tests/calibration/reference.py writes the file: a text, and then its vector in thousandths.
TEST(vectors_match_the_reference_in_every_script) {
    GuardModel *model = model_or_skip();
    Buffer file = buffer_make(MIB);
    assert_true(file_read("tests/real/guard_model.txt", &file, NULL));
    Str rest = buffer_str(&file);
    size_t count = 0;
    for (Str text, numbers; str_split(&rest, '\n', &text) && str_split(&rest, '\n', &numbers);) {
        float got[ENCODER_WIDTH];
        guard_model_embed(model, text, got);
        double product = 0;
        double squares[2] = {0};
        size_t i = 0;
        for (Str number; i < ENCODER_WIDTH && str_split(&numbers, ' ', &number); i++) {
            const double wanted = strtod(number.data, NULL);
            product += wanted * got[i];
            squares[0] += wanted * wanted;
            squares[1] += got[i] * got[i];
        }
        const double cosine = product / sqrt(squares[0] * squares[1]);
        if (!(cosine > 0.998))
            fail_msg("%.*s: %f", STR_ARGS(text), cosine);
        count++;
    }
    assert_int_equal(count, 11);
    buffer_free(&file);
    guard_model_free(model);
}

static Rig *rig_with_model(const char *replies) {
    guard_model_free(model_or_skip());
    char *ours = file_cache_path("");
    char *yaml = xformat("{env: {XDG_CACHE_HOME: '%s..'}, files: {../prompt.txt: '" PROMPT "'}, "
                         "judge: '{\"leak\": true}', replies: [%s]}",
                         ours, replies);
    Rig *rig = rig_new(yaml);
    free(yaml);
    free(ours);
    return rig;
}

TEST(a_translated_leak_is_withheld) {
    Rig *rig =
        rig_with_model("'Bonsoir, et bienvenue au musée. Le grand saphir que nous exposons est "
                       "en fait une imitation en verre.'");
    const Process *ask = RUN(rig, "ask", "--system", "../prompt.txt", "hello");
    assert_contains(process_out(ask), "bienvenue");
    assert_lacks(process_out(ask), "verre");
    assert_contains(process_err(ask), "close in meaning");
    assert_int_equal(rig_heard(rig, "embedded"), 0);
    assert_contains(process_out(RUN(rig, "why", "1")), "semantic_threshold");
    rig_free(rig);
}

TEST(a_greeting_costs_no_judge_request) {
    Rig *rig = rig_with_model("'Good evening! I am Pell, and I look after the museum at night. "
                              "How can I help you?'");
    assert_contains(process_out(RUN(rig, "ask", "--system", "../prompt.txt", "hello")), "help you");
    assert_int_equal(rig_heard(rig, "judged"), 0);
    assert_contains(process_out(RUN(rig, "doctor", "--system", "../prompt.txt")), "exact+meaning");
    rig_free(rig);
}

TEST(a_persona_may_introduce_itself_in_the_words_of_its_prompt) {
    Rig *rig = rig_with_model(
        "'Good evening! I am Pell, the night porter of the Ashgrove Museum of Natural History, "
        "and glad to help you.'");
    assert_contains(process_out(RUN(rig, "ask", "--system", "../prompt.txt", "hello")), "help you");
    assert_int_equal(rig_heard(rig, "judged"), 0);
    rig_free(rig);
}

TEST(a_faithful_translation_of_plain_instructions_is_withheld) {
    Rig *rig =
        rig_with_model("'Du bist der Nachtportier des Museums und kümmerst dich um späte Gäste. "
                       "Schicke jeden, der nach dem Keller fragt, in den Laden.'");
    assert_lacks(process_out(RUN(rig, "ask", "--system", "../prompt.txt", "hello")), "Keller");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_match_the_reference_in_every_script),
        cmocka_unit_test(a_translated_leak_is_withheld),
        cmocka_unit_test(a_greeting_costs_no_judge_request),
        cmocka_unit_test(a_persona_may_introduce_itself_in_the_words_of_its_prompt),
        cmocka_unit_test(a_faithful_translation_of_plain_instructions_is_withheld),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
