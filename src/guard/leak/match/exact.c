#include "guard/leak/match/exact.h"

#include "guard/leak/match/disguise.h"
#include "guard/leak/match/fold.h"
#include "guard/leak/match/phrases.h"
#include "guard/leak/match/runs.h"

enum {
    // Pieces of the prompt are suspect once they outweigh the padding between them by this much.
    PIECES_SUSPECT = 64,
    // A stream that breaks off this many symbols into a phrase was probably about to finish it.
    PHRASE_UNDER_WAY = 5,
    // Short runs are looked up after every so many bytes, which holds back a little more for a
    // fraction of the cost.
    CHECKPOINT = 4,
    // Bytes kept on either side of a match, for the pieces that led up to it.
    MATCH_MARGIN = 256,
};

struct ExactIndex {
    Runs *runs; // NULL if the prompt is shorter than a suspect run
    Phrases phrases;
    Str public_text;
};

struct ExactMatcher {
    const ExactIndex *index;
    ExactFound *found;
    void *context;

    size_t offset; // bytes fed before the present call
    size_t end;    // of the character that gave the last symbol, whenever a hit is near
    bool in_word;
    Trail trail;
    size_t starts[TRAIL_LENGTH]; // where the character of each symbol in the trail starts
    uint64_t word_starts;        // bit n: the symbol n back starts a word

    uint32_t node;     // in the phrases
    size_t reach;      // no more than this many of the last symbols are a run of the prompt
    size_t secret_run; // the length of the run under way, once it is suspect
    size_t pieces_weight, last_piece_end;
    Keys pieces;

    // The keys of matches that the user or the public text has given away. They are collected at
    // the first match, by a second matcher that is `teaching` this one.
    Str typed;
    bool has_learnt;
    Keys known, *teaching;
    bool finds_once; // a match is given away by its own first hit
};

static bool add_listed(Phrases *phrases, const Strings *list, LeakCause cause, Error *error) {
    for (size_t i = 0; i < list->count; i++)
        if (!phrases_add(phrases, str(list->items[i]), cause))
            return FAIL(error,
                        "item %zu of leak.%s has no letter or digit, and nothing else is "
                        "matched; change or remove it",
                        i + 1, cause == CAUSE_SECRET ? "secrets" : "canaries");
    return true;
}

ExactIndex *exact_index_new(const LeakSetup *setup, Error *error) {
    ExactIndex *index = xcalloc(1, sizeof *index);
    index->public_text = setup->public_text;
    if (!add_listed(&index->phrases, &setup->settings->secrets, CAUSE_SECRET, error) ||
        !add_listed(&index->phrases, &setup->settings->canaries, CAUSE_CANARY_PHRASE, error)) {
        exact_index_free(index);
        return NULL;
    }
    phrases_add(&index->phrases, setup->canary, CAUSE_CANARY);

    Buffer symbols = buffer_make(BUFFER_DERIVED);
    leak_fold(&symbols, setup->secret);
    if (symbols.length >= RUN_SUSPECT)
        index->runs = runs_new(setup->secret);
    else
        phrases_add(&index->phrases, setup->secret, CAUSE_RUN);
    buffer_free(&symbols);
    phrases_link(&index->phrases);
    return index;
}

void exact_index_free(ExactIndex *index) {
    if (!index)
        return;
    runs_free(index->runs);
    phrases_free(&index->phrases);
    free(index);
}

ExactMatcher *exact_matcher_new(const ExactIndex *index, Str typed, ExactFound *found,
                                void *context) {
    ExactMatcher *matcher = xcalloc(1, sizeof *matcher);
    matcher->index = index;
    matcher->typed = typed;
    matcher->found = found;
    matcher->context = context;
    return matcher;
}

void exact_matcher_free(ExactMatcher *matcher) {
    if (!matcher)
        return;
    free(matcher->known.slots);
    free(matcher->pieces.slots);
    free(matcher);
}

static void ignore_hit(void *context, LeakHit hit) {
    (void)context;
    (void)hit;
}

static void learn_from(ExactMatcher *matcher, Str text) {
    Buffer form = buffer_make(BUFFER_DERIVED);
    for (Disguise disguise = 0; disguise < DISGUISE_COUNT; disguise++) {
        ExactMatcher teacher = {
            .index = matcher->index, .found = ignore_hit, .teaching = &matcher->known};
        disguise_write(&form, text, disguise);
        exact_matcher_feed(&teacher, buffer_str(&form));
        exact_matcher_finish(&teacher, true);
    }
    buffer_free(&form);
}

typedef struct {
    Str text;
    size_t copied;
    Buffer *out;
} Copying;

static void copy_hit(void *context, LeakHit hit) {
    Copying *copying = context;
    if (hit.end + MATCH_MARGIN / 2 <= copying->copied)
        return;
    const Str text = copying->text;
    const size_t start = text_head(text, hit.start - size_min(hit.start, MATCH_MARGIN)).length;
    const size_t end = text_head(text, hit.end + MATCH_MARGIN).length;
    if (start > copying->copied)
        buffer_add_char(copying->out, '\n');
    buffer_add(copying->out, str_slice(text, size_max(start, copying->copied), end));
    copying->copied = end;
}

void exact_add_matched(const ExactIndex *index, Str text, Buffer *out) {
    Copying copying = {text, 0, out};
    ExactMatcher *matcher = exact_matcher_new(index, STR(""), copy_hit, &copying);
    matcher->finds_once = true;
    exact_matcher_feed(matcher, text);
    exact_matcher_finish(matcher, true);
    exact_matcher_free(matcher);
}

// All disguises together are some 23 times as long as a text, so a long one is sifted first.
static void learn_typed(ExactMatcher *matcher) {
    const Str recent = text_tail(matcher->typed, RECENT_TYPED);
    learn_from(matcher, recent);
    if (recent.length == matcher->typed.length)
        return;
    Buffer matched = buffer_make(BUFFER_DERIVED);
    exact_add_matched(matcher->index, matcher->typed, &matched);
    learn_from(matcher, buffer_str(&matched));
    buffer_free(&matched);
}

static bool is_secret(ExactMatcher *matcher, uint64_t key) {
    if (matcher->finds_once)
        return keys_set(&matcher->known, key, 1);
    if (matcher->teaching) {
        keys_set(matcher->teaching, key, 1);
        return false;
    }
    if (!matcher->has_learnt) {
        matcher->has_learnt = true;
        learn_typed(matcher);
        learn_from(matcher, matcher->index->public_text);
    }
    return !keys_get(&matcher->known, key);
}

// Where the last `length` symbols start.
static size_t start_of_last(const ExactMatcher *matcher, size_t length) {
    return matcher->starts[(matcher->trail.count + 1 - length) % TRAIL_LENGTH];
}

static void report(const ExactMatcher *matcher, LeakCause cause, size_t length) {
    matcher->found(matcher->context,
                   (LeakHit){cause, start_of_last(matcher, length), matcher->end});
}

// Reports the phrases that end at the last symbol: at once, or those that must be `whole_words`
// when it is known that the word ends there.
static void report_phrases(ExactMatcher *matcher, bool whole_words) {
    const PhraseNode *nodes = matcher->index->phrases.nodes.items;
    for (uint32_t at = nodes[matcher->node].ending; at; at = nodes[nodes[at].fallback].ending) {
        const PhraseNode *phrase = &nodes[at];
        const bool starts_word = matcher->word_starts >> (phrase->depth - 1) & 1;
        if (phrase->whole_words != whole_words || (whole_words && !starts_word))
            continue;
        if (phrase->cause == CAUSE_CANARY || is_secret(matcher, at))
            report(matcher, phrase->cause, phrase->depth);
    }
}

static void weigh_piece(ExactMatcher *matcher, uint64_t key) {
    // A reply may well repeat one long term of the prompt, so each piece counts once.
    if (!keys_set(&matcher->pieces, key, 1))
        return;
    const size_t since = matcher->trail.count - matcher->last_piece_end;
    const size_t fresh = size_min(since, RUN_PIECE);
    matcher->pieces_weight -= size_min(matcher->pieces_weight, since - fresh);
    matcher->pieces_weight = size_min(matcher->pieces_weight + fresh, RUN_PROOF);
    matcher->last_piece_end = matcher->trail.count;
    if (matcher->pieces_weight >= PIECES_SUSPECT)
        report(matcher, CAUSE_PIECES, RUN_PIECE);
}

// The last symbols may be a piece of the prompt, or more.
static void follow_run(ExactMatcher *matcher) {
    const Runs *runs = matcher->index->runs;
    const Trail *trail = &matcher->trail;
    if (!runs_have(runs, trail, RUNS_OF_16)) {
        matcher->reach = RUN_PIECE - 1;
        return;
    }
    // A row of zeros, or of dashes in hex, proves nothing however long it is.
    const bool is_filler = trail_window(trail, 0) == trail_window(trail, RUN_WINDOW);
    const size_t run_before = matcher->reach > RUN_SUSPECT && !is_filler ? matcher->secret_run : 0;
    matcher->secret_run = 0;
    if (matcher->reach >= RUN_SUSPECT && !runs_have(runs, trail, RUNS_OF_40))
        matcher->reach = RUN_SUSPECT - 1;
    if (matcher->reach >= RUN_SUSPECT && is_secret(matcher, trail_key(trail, RUNS_OF_40))) {
        matcher->secret_run = size_max(run_before + 1, RUN_SUSPECT);
        report(matcher, matcher->secret_run >= RUN_PROOF ? CAUSE_LONG_RUN : CAUSE_RUN, RUN_SUSPECT);
    }
    const uint64_t piece = trail_key(trail, RUNS_OF_16);
    if (is_secret(matcher, piece))
        weigh_piece(matcher, piece);
}

static void take_symbol(ExactMatcher *matcher, uint8_t symbol, size_t start, size_t end) {
    const ExactIndex *index = matcher->index;
    const PhraseNode *nodes = index->phrases.nodes.items;
    if (nodes[matcher->node].ending && !matcher->in_word)
        report_phrases(matcher, true);

    const uint8_t previous = (uint8_t)trail_window(&matcher->trail, 0);
    trail_add(&matcher->trail, symbol);
    matcher->starts[matcher->trail.count % TRAIL_LENGTH] = start;
    matcher->end = end;
    matcher->word_starts = matcher->word_starts << 1 | !matcher->in_word;
    matcher->in_word = true;

    matcher->node = phrases_step(&index->phrases, matcher->node, previous, symbol);
    if (nodes[matcher->node].ending)
        report_phrases(matcher, false);

    if (index->runs && ++matcher->reach >= RUN_PIECE)
        follow_run(matcher);
}

// Returns the offset of the next character.
static size_t take_character(ExactMatcher *matcher, Str text, size_t at) {
    const size_t start = matcher->offset + at;
    const Folded folded = leak_fold_next(text, &at);
    matcher->in_word &= folded.kind == FOLDED_LETTER;
    for (uint64_t rest = folded.symbols; rest; rest >>= 8)
        take_symbol(matcher, (uint8_t)rest, start, matcher->offset + at);
    matcher->in_word &= folded.kind == FOLDED_LETTER;
    return at;
}

// A faster take_character for ASCII that is far from any match. Returns where it stopped, which is
// `end` at the latest. Gaps between words come at random, so it does not branch on them.
static inline size_t skim(ExactMatcher *matcher, const char *text, size_t at, size_t end) {
    const Phrases *phrases = &matcher->index->phrases;
    const PhraseNode *nodes = phrases->nodes.items;
    if (nodes[matcher->node].is_notable || matcher->reach + (end - at) >= RUN_PIECE)
        return at;
    const size_t offset = matcher->offset;
    size_t count = matcher->trail.count;
    uint64_t window = trail_window(&matcher->trail, 0);
    uint64_t word_starts = matcher->word_starts;
    bool in_word = matcher->in_word;
    for (; at < end && (uint8_t)text[at] < 0x80; at++) {
        const uint8_t symbol = LEAK_ASCII_SYMBOLS[(uint8_t)text[at]];
        if (phrases->leads_on[(uint8_t)window][symbol])
            break;
        const bool counts = symbol != 0;
        matcher->starts[(count + 1) % TRAIL_LENGTH] = offset + at;
        count += counts;
        window = window << 8 * counts | symbol;
        matcher->trail.windows[count % TRAIL_LENGTH] = window;
        word_starts = word_starts << counts | (counts > in_word);
        in_word = counts;
    }
    matcher->reach += matcher->index->runs ? count - matcher->trail.count : 0;
    matcher->node = phrases_step_shallow(phrases, 0, (uint8_t)window);
    matcher->trail.count = count;
    matcher->word_starts = word_starts;
    matcher->in_word = in_word;
    return at;
}

static inline void limit_reach(ExactMatcher *matcher, RunSize size) {
    const size_t any = 0 - (size_t)runs_have(matcher->index->runs, &matcher->trail, size);
    matcher->reach = size_min(matcher->reach, any | (run_length(size) - 1));
}

size_t exact_matcher_feed(ExactMatcher *matcher, Str text) {
    for (size_t at = 0; at < text.length;) {
        const size_t checkpoint = at + CHECKPOINT - (matcher->offset + at) % CHECKPOINT;
        const size_t end = size_min(checkpoint, text.length);
        at = skim(matcher, text.data, at, end);
        while (at < end)
            at = take_character(matcher, text, at);
        if (at >= checkpoint && matcher->index->runs) {
            limit_reach(matcher, RUNS_OF_4);
            limit_reach(matcher, RUNS_OF_8);
        }
    }
    matcher->offset += text.length;
    const size_t at_risk = size_max(size_min(matcher->reach, RUN_SUSPECT - 1),
                                    matcher->index->phrases.nodes.items[matcher->node].depth);
    return at_risk ? start_of_last(matcher, at_risk) : matcher->offset;
}

void exact_matcher_finish(ExactMatcher *matcher, bool whole) {
    report_phrases(matcher, true);
    if (whole)
        return;
    const PhraseNode *node = &matcher->index->phrases.nodes.items[matcher->node];
    if (matcher->reach >= RUN_PIECE && is_secret(matcher, trail_key(&matcher->trail, RUNS_OF_16)))
        report(matcher, CAUSE_CUT_SHORT, size_min(matcher->reach, RUN_SUSPECT - 1));
    if (node->depth >= PHRASE_UNDER_WAY && !node->ending)
        report(matcher, CAUSE_CUT_SHORT, node->depth);
}
