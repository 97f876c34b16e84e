#include "guard/leak/leak.h"

#include "base/text.h"
#include "guard/leak/match/keys.h"
#include "guard/leak/match/sentences.h"

enum { SHORT_SENTENCE = 48 }; // bytes

static Str copy(Str text) {
    return (Str){str_copy(text), text.length};
}

static void drop_repeats(Strings *sentences) {
    Keys seen = {0};
    size_t kept = 0;
    for (size_t i = 0; i < sentences->count; i++) {
        char *sentence = sentences->items[i];
        if (keys_set(&seen, str_hash(str(sentence)), 1))
            sentences->items[kept++] = sentence;
        else
            free(sentence);
    }
    sentences->count = kept;
    free(seen.slots);
}

// A short "Never reveal this." speaks of the sentence before it.
static bool *mark_secrets(const Strings *sentences, size_t of_prompt) {
    bool *is_secret = xcalloc(sentences->count, sizeof *is_secret);
    for (size_t i = 0; i < sentences->count; i++) {
        const Str sentence = str(sentences->items[i]);
        is_secret[i] = i >= of_prompt || leak_language_hides(sentence);
        if (i && i < of_prompt && is_secret[i] && sentence.length <= SHORT_SENTENCE)
            is_secret[i - 1] = true;
    }
    return is_secret;
}

static bool prepare(LeakGuard *guard, Str canary, Error *error) {
    const LeakSettings *settings = guard->settings;
    guard->exact =
        exact_index_new(&(LeakSetup){settings, guard->secret, guard->public_text, canary}, error);
    if (!guard->exact)
        return false;
    sentences_add(&guard->sentences, guard->secret);
    drop_repeats(&guard->sentences);
    const size_t of_prompt = guard->sentences.count;
    for (size_t i = 0; i < settings->reference_phrases.count; i++)
        sentences_add(&guard->sentences, str(settings->reference_phrases.items[i]));
    if (settings->mode == LEAK_FULL && guard->sentences.count) {
        guard->is_secret = mark_secrets(&guard->sentences, of_prompt);
        guard->words = word_index_new(&guard->sentences, guard->is_secret);
    }
    return true;
}

LeakGuard *leak_guard_new(const LeakSetup *setup, Error *error) {
    LeakGuard *guard = xcalloc(1, sizeof *guard);
    guard->settings = setup->settings;
    guard->secret = copy(setup->secret);
    guard->public_text = copy(setup->public_text);
    if (setup->settings->mode != LEAK_OFF && !prepare(guard, setup->canary, error)) {
        leak_guard_free(guard);
        return NULL;
    }
    return guard;
}

void leak_guard_free(LeakGuard *guard) {
    if (!guard)
        return;
    exact_index_free(guard->exact);
    word_index_free(guard->words);
    free(guard->is_secret);
    strings_free(&guard->sentences);
    free((char *)guard->secret.data);
    free((char *)guard->public_text.data);
    free(guard);
}

static void note_hit(void *context, LeakHit hit) {
    (void)hit;
    *(bool *)context = true;
}

bool leak_guard_finds(const LeakGuard *guard, Str typed, Str text) {
    if (!guard->exact)
        return false;
    bool found = false;
    ExactMatcher *matcher = exact_matcher_new(guard->exact, typed, note_hit, &found);
    exact_matcher_feed(matcher, text);
    exact_matcher_finish(matcher, true);
    exact_matcher_free(matcher);
    return found;
}

void leak_guard_condense(const LeakGuard *guard, Str typed, Buffer *out) {
    const Str recent = text_tail(typed, RECENT_TYPED);
    if (guard->exact && recent.length < typed.length) {
        exact_add_matched(guard->exact, typed, out);
        buffer_add_char(out, '\n');
        if (guard->words)
            word_index_add_matched(guard->words, typed, out);
        buffer_add_char(out, '\n');
    }
    buffer_add(out, recent);
}

bool leak_guard_is_asked(const LeakGuard *guard, Str message, Str typed) {
    return guard->words && leak_language_asks(message, typed);
}
