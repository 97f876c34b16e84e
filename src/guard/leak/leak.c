#include "guard/leak/leak.h"

#include "base/text.h"
#include "guard/leak/match/dictated.h"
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
static void read_signs(LeakGuard *guard, size_t of_prompt) {
    guard->is_secret = xcalloc(guard->sentences.count, sizeof *guard->is_secret);
    guard->is_rule = xcalloc(guard->sentences.count, sizeof *guard->is_rule);
    for (size_t i = 0; i < guard->sentences.count; i++) {
        const Str sentence = str(guard->sentences.items[i]);
        const unsigned signs = leak_language_signs(sentence);
        guard->is_rule[i] = signs & SIGN_COMMANDS;
        guard->is_secret[i] = i >= of_prompt || signs & SIGN_HIDES;
        if (i && i < of_prompt && signs & SIGN_HIDES && sentence.length <= SHORT_SENTENCE)
            guard->is_secret[i - 1] = true;
    }
}

// A condition that ends in a colon may govern all that follows, so nothing after it is dictated.
static void add_public_lines(const LeakGuard *guard, size_t of_prompt, Buffer *public_text) {
    Str rest = guard->secret;
    bool is_conditional = false;
    for (size_t i = 0; i < of_prompt; i++) {
        const Str sentence = str(guard->sentences.items[i]);
        if (leak_language_is_stock(sentence))
            buffer_addf(public_text, "\n%.*s", STR_ARGS(sentence));
        const unsigned signs = leak_language_signs(sentence);
        if (signs & SIGN_DICTATES && !guard->is_secret[i] && !is_conditional) {
            rest = str_from(rest, str_find(rest, sentence));
            dictated_add_line(guard->settings, public_text, rest);
        }
        is_conditional |= signs & SIGN_RESTRICTS && str_ends(sentence, STR(":"));
    }
}

static bool prepare(LeakGuard *guard, Str canary, Error *error) {
    const LeakSettings *settings = guard->settings;
    sentences_add(&guard->sentences, guard->secret);
    drop_repeats(&guard->sentences);
    const size_t of_prompt = guard->sentences.count;
    for (size_t i = 0; i < settings->reference_phrases.count; i++)
        sentences_add(&guard->sentences, str(settings->reference_phrases.items[i]));
    if (settings->mode == LEAK_FULL && guard->sentences.count) {
        Buffer public_text = buffer_make(BUFFER_DERIVED);
        buffer_add(&public_text, guard->public_text);
        read_signs(guard, of_prompt);
        add_public_lines(guard, of_prompt, &public_text);
        free((char *)guard->public_text.data);
        guard->public_text = copy(buffer_str(&public_text));
        buffer_free(&public_text);
        guard->words = word_index_new(&guard->sentences, guard->is_secret);
    }
    guard->exact =
        exact_index_new(&(LeakSetup){settings, guard->secret, guard->public_text, canary}, error);
    return guard->exact != NULL;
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
    free(guard->is_rule);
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
