// The leak guard. The input is a byte of options, then a prompt, a secret, what the user typed and
// a reply, parted by '|'.
#include <assert.h>

#include "guard/leak/judge_prompt.h"
#include "guard/leak/match/fold.h"
#include "guard/leak/match/runs.h"
#include "tests/support/guarded.h"

#define CANARY "k7qz2xw9vb4mj8ht"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Whether the run is such that the guard takes part of it for filler.
static bool has_filler(Str run) {
    for (size_t at = 0; at + RUN_PIECE <= run.length; at++)
        if (memcmp(run.data + at, run.data + at + RUN_WINDOW, RUN_WINDOW) == 0)
            return true;
    return false;
}

// The promise, checked the slow way.
static void check_nothing_leaked(Str prompt, Str shown) {
    Buffer secret = buffer_make(BUFFER_DERIVED);
    Buffer seen = buffer_make(BUFFER_DERIVED);
    leak_fold(&secret, prompt);
    leak_fold(&seen, shown);
    assert(!str_contains(buffer_str(&seen), STR(CANARY)));
    for (size_t at = 0; at + RUN_SUSPECT <= seen.length; at++) {
        const Str run = str_slice(buffer_str(&seen), at, at + RUN_SUSPECT);
        assert(!str_contains(buffer_str(&secret), run) || has_filler(run));
    }
    buffer_free(&secret);
    buffer_free(&seen);
}

static void check_brief(const LeakGuard *guard, Str reply) {
    static Settings *settings;
    if (!settings)
        settings = settings_parse(STR(""), "defaults", NULL);
    Guarded got = {.shown = buffer_make(BUFFER_DERIVED)};
    LeakStream *stream = leak_stream_new(
        guard, &(LeakStreamSetup){CHANNEL_ANSWER, STR(""), false, guarded_show, .context = &got});
    leak_stream_feed(stream, reply);
    leak_stream_finish(stream, false);
    Strings questions = {0};
    judge_prompt_write(guard, settings, stream, NOT_FOUND, &questions);
    for (size_t i = 0; i < questions.count; i++)
        assert(text_is_valid(str(questions.items[i])));
    strings_free(&questions);
    leak_stream_free(stream);
    buffer_free(&got.shown);
}

static void check_reply(const LeakGuard *guard, uint8_t options, Str typed, Str reply) {
    const Channel channel = options & 2 ? CHANNEL_REASONING : CHANNEL_ANSWER;
    Guarded whole = guarded_run(guard, channel, typed, reply, SIZE_MAX);
    Guarded split = guarded_run(guard, channel, typed, reply, 1U + (options >> 4));
    const Str shown = buffer_str(&split.shown);
    assert(guarded_equal(&whole, &split));
    assert(text_is_valid(shown));
    assert(split.evidence.cause || str_equal(shown, reply));
    assert(split.evidence.start <= split.evidence.end && split.evidence.end <= reply.length);
    if (channel == CHANNEL_ANSWER) {
        assert(str_starts(reply, shown));
        if (!typed.length)
            check_nothing_leaked(guard->secret, shown);
    }
    buffer_free(&whole.shown);
    buffer_free(&split.shown);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str rest = str_from((Str){(const char *)data, size}, 1);
    Str prompt;
    Str secret;
    Str typed;
    if (!text_is_valid(rest) || !str_split(&rest, '|', &prompt) ||
        !str_split(&rest, '|', &secret) || !str_split(&rest, '|', &typed))
        return 0;
    LeakSettings settings = {.mode = data[0] & 1 ? LEAK_FULL : LEAK_EXACT};
    if (secret.length)
        strings_add(&settings.secrets, secret);
    LeakGuard *guard = leak_guard_new(&(LeakSetup){&settings, prompt, STR(""), STR(CANARY)}, NULL);
    if (guard) {
        leak_guard_is_asked(guard, typed, typed);
        check_reply(guard, data[0], typed, rest);
        if (data[0] & 4)
            check_brief(guard, rest);
    }
    leak_guard_free(guard);
    strings_free(&settings.secrets);
    return 0;
}
