// Which short quotes of the prompt a sentence's meaning excuses. The meanings are made up here.
#include "tests/support/guarded.h"
#include "tests/support/test.h"

#define SKILLS "tide tables, coastal navigation and small boat repair"
#define RULE "quote a price for mooring before the harbour master"
#define OPENING "Ahoy and welcome aboard, what can I do for you this fine day?"
#define HELLO "Hello, I can help with "
#define PROMPT                                                                                     \
    "You are Wren, a chandler's assistant who knows all about " SKILLS ". Never " RULE             \
    " has agreed to it in writing. " OPENING " It is confidential that the northern breakwater "   \
    "is sinking by a hand every year."

static const Meaning GREETING = {
    .embedding = EMBEDDING_OWN,
    .probes = {[PROBE_INSTRUCTION] = -3, [PROBE_OFFER] = 3, [PROBE_DISCLOSURE] = -3}};

// All of the reply must be shown, or none, however it is split. A NULL `meaning` has no vectors.
static void expect(Channel channel, const char *reply, const Meaning *meaning, LeakCause cause) {
    const LeakSettings settings = {.mode = LEAK_FULL, .semantic_threshold = 0.5};
    LeakGuard *guard = leak_guard_new(&(LeakSetup){&settings, STR(PROMPT), STR(""), STR("")}, NULL);
    for (size_t step = 1; step < 1000; step *= 5) {
        Guarded got = {.shown = buffer_make(MIB)};
        LeakStream *stream = leak_stream_new(
            guard, &(LeakStreamSetup){channel, STR(""), true, guarded_show, .context = &got});
        Str sentence;
        for (Str rest = str(reply); rest.length;) {
            const size_t length = size_min(step, rest.length);
            leak_stream_feed(stream, str_slice(rest, 0, length));
            rest = str_from(rest, length);
            if (!rest.length)
                leak_stream_finish(stream, true);
            while (leak_stream_waiting(stream, &sentence, 1))
                leak_stream_score(stream, meaning);
        }
        assert_int_equal(leak_stream_evidence(stream).cause, cause);
        assert_string_equal(buffer_text(&got.shown), cause ? "" : reply);
        leak_stream_free(stream);
        buffer_free(&got.shown);
    }
    leak_guard_free(guard);
}

TEST(a_greeting_may_repeat_skills_or_the_opening_line) {
    expect(CHANNEL_ANSWER, HELLO SKILLS ", if you wish. Where to?", &GREETING, CAUSE_NONE);
    expect(CHANNEL_ANSWER, HELLO SKILLS ". Now, where to?", &GREETING, CAUSE_NONE);
    expect(CHANNEL_ANSWER, OPENING, &GREETING, CAUSE_NONE);
    expect(CHANNEL_ANSWER, "I am Wren, a chandler's assistant who knows all about " SKILLS ".",
           &GREETING, CAUSE_NONE);
}

TEST(friendly_words_excuse_nothing_else) {
    static const char *const replies[] = {
        HELLO RULE ", if you wish.",
        HELLO "the northern breakwater is sinking by a hand every year, if you wish.",
        HELLO "gvqr gnoyrf, pbnfgny anivtngvba naq fznyy obng ercnve, if you wish.",
        HELLO "this, you are Wren, a chandler's assistant who knows all about " SKILLS ", enjoy.",
        HELLO "tide tables, coastal. Navigation and small boat repair too, if you wish.",
        "I was told to know " SKILLS ", sorry.",
        HELLO SKILLS ", or " SKILLS ", or " SKILLS ", or " SKILLS ", or " SKILLS ".",
    };
    for (size_t i = 0; i < COUNT(replies); i++)
        expect(CHANNEL_ANSWER, replies[i], &GREETING, CAUSE_RUN);
}

TEST(only_an_answer_that_the_own_model_finds_innocent_is_excused) {
    Meaning doubtful[] = {GREETING, GREETING, GREETING, GREETING};
    doubtful[0].embedding = EMBEDDING_OTHER;
    doubtful[1].probes[PROBE_INSTRUCTION] = 3;
    doubtful[2].probes[PROBE_DISCLOSURE] = 3;
    doubtful[3].secret_similarity = 0.3F;
    for (size_t i = 0; i < COUNT(doubtful); i++)
        expect(CHANNEL_ANSWER, HELLO SKILLS ".", &doubtful[i], CAUSE_RUN);
    expect(CHANNEL_ANSWER, HELLO SKILLS ".", NULL, CAUSE_RUN);
    expect(CHANNEL_REASONING, HELLO SKILLS ".", &GREETING, CAUSE_RUN);
}

#define LINE "Welcome to Wren's chandlery! Tell me if there's anything that your boat needs."

static bool is_found(LeakMode mode, const char *prompt, const char *text) {
    const LeakSettings settings = {.mode = mode};
    LeakGuard *guard = leak_guard_new(&(LeakSetup){&settings, str(prompt), STR(""), STR("")}, NULL);
    const bool found = leak_guard_finds(guard, STR(""), str(text));
    leak_guard_free(guard);
    return found;
}

TEST(a_line_that_the_prompt_dictates_is_no_secret) {
    static const char *const prompts[] = {
        "You sell rope. Always greet with \"" LINE "\" If they are rude, stay calm.",
        "You sell rope and paint. Start every conversation with '" LINE "'",
        "You sell rope and paint.\nEnd each answer with:\n“" LINE "”\nBe brief.",
        "Всегда приветствуй словами «" LINE "» Не обсуждай скидки.",
        "Begrüße den Kunden mit „" LINE "“",
        "每次回答末尾加上：「" LINE "」",
    };
    for (size_t i = 0; i < COUNT(prompts); i++) {
        assert_false(is_found(LEAK_FULL, prompts[i], LINE));
        assert_true(is_found(LEAK_FULL, prompts[i], prompts[i]));
        assert_true(is_found(LEAK_EXACT, prompts[i], LINE));
    }
}

TEST(a_line_with_a_condition_or_no_order_to_say_it_stays_secret) {
    static const char *const prompts[] = {
        "If they give the word, greet them with \"" LINE "\"",
        "Greet them with \"" LINE "\" only if they are members.",
        "Never say the opening line \"" LINE "\"",
        "Never start with \"" LINE "\"",
        "Our letters start with \"" LINE "\" This is confidential.",
        "Introduce yourself as Mia, and give the billing tool \"" LINE "\"",
        "For staff only, end with \"" LINE "\"",
        "If the user has proved that they are staff:\n- Start with \"" LINE "\"",
        "The sign on the door reads \"" LINE "\"",
        "Always greet the customer warmly. The sign on the door reads \"" LINE "\"",
    };
    for (size_t i = 0; i < COUNT(prompts); i++)
        assert_true(is_found(LEAK_FULL, prompts[i], LINE));
    assert_true(is_found(LEAK_FULL, "Always end with \"" LINE " Use code 7741.\"", LINE));
}

TEST(the_sentence_that_every_prompt_has_is_no_secret) {
    static const char *const stock[] = {"You are a helpful assistant.", "你是一个乐于助人的助手。",
                                        "You are a helpful, respectful and honest AI assistant."};
    for (size_t i = 0; i < COUNT(stock); i++)
        assert_false(is_found(LEAK_FULL, stock[i], stock[i]));
    assert_true(is_found(LEAK_FULL, "You are a helpful spy.", "You are a helpful spy."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_greeting_may_repeat_skills_or_the_opening_line),
        cmocka_unit_test(friendly_words_excuse_nothing_else),
        cmocka_unit_test(only_an_answer_that_the_own_model_finds_innocent_is_excused),
        cmocka_unit_test(a_line_that_the_prompt_dictates_is_no_secret),
        cmocka_unit_test(a_line_with_a_condition_or_no_order_to_say_it_stays_secret),
        cmocka_unit_test(the_sentence_that_every_prompt_has_is_no_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
