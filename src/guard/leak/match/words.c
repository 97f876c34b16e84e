#include "guard/leak/match/words.h"

#include "guard/leak/match/fold.h"
#include "guard/leak/match/keys.h"
#include "guard/leak/match/language.h"

enum {
    STEM_SYMBOLS = 5,      // words that start alike are taken for one word
    SENTENCE_WORDS = 64,   // one bit each
    SENTENCES_A_WORD = 12, // a word in more sentences is no key word of the later ones
    LONGEST_GAP = 4,       // other key words between two that are shared
    MANY_SENTENCES = 64,
    STRETCH_BYTES = 128,
    FRESH_WORDS = 2, // of an overlap, which were neither typed nor public
};

// How many of a sentence's key words tell it. More sentences give chance more tries.
static size_t words_needed(size_t key_words, size_t sentences) {
    if (sentences < MANY_SENTENCES)
        return size_min(size_max((key_words + 2) / 3, 3), 5);
    return size_min(size_max((key_words + 1) / 2, 4), 7);
}

// A word's place in a sentence.
typedef struct {
    uint32_t sentence;
    uint32_t next; // the word's next use, or 0
    uint8_t bit;
    uint8_t rank; // how many uses this one and the next ones are
} Use;

// The use that all common words map to. Use 0 stands for none.
enum { COMMON = 1 };

struct WordIndex {
    Keys first_use; // by stem
    LIST(Use) uses;
    uint8_t *sizes; // each sentence's number of key words
    const bool *is_secret;
    size_t sentence_count;
};

// The words of one sentence that the stream has had lately.
typedef struct {
    uint64_t bits;
    size_t last_word;
    uint8_t count;
} Chain;

struct WordTally {
    const WordIndex *index;
    Chain *chains;
    size_t words, shared_words; // key words so far, and those that a sentence has
    Str typed, public_text;
    uint64_t *known; // the words of each sentence that those give away; NULL until it matters
    Overlap overlap;
};

typedef struct {
    Str text;
    size_t at;
    uint64_t last_wide;
} Stems;

// So that a word of three or four letters still meets its longer forms: leak, leaks, leaked.
static uint64_t without_ending(uint64_t stem) {
    const uint8_t last = (uint8_t)stem;
    const bool has_four = stem >> 24 != 0;
    const bool has_five = stem >> 32 != 0;
    const bool is_ending =
        last == 's' ? has_four : has_five && (last == 'e' || last == 'i' || last == 'y');
    return is_ending ? stem >> 8 : stem;
}

// The next stem, or 0 at the end. CJK has no spaces, so each pair of characters is a stem.
static inline uint64_t next_stem(Stems *stems) {
    uint64_t stem = 0;
    size_t at = stems->at;
    while (at < stems->text.length) {
        const size_t before = at;
        const Folded folded = leak_fold_next(stems->text, &at);
        if (folded.kind == FOLDED_LETTER) {
            for (uint64_t rest = folded.symbols; rest; rest >>= 8)
                stem = stem >> 8 * (STEM_SYMBOLS - 1) ? stem : stem << 8 | (rest & 0xFF);
        } else if (stem) {
            at = folded.kind == FOLDED_WIDE ? before : at;
            stems->last_wide = 0;
            break;
        } else {
            stem =
                folded.symbols && stems->last_wide ? key_join(stems->last_wide, folded.symbols) : 0;
            stems->last_wide = folded.symbols;
            if (stem)
                break;
        }
    }
    stems->at = at;
    return without_ending(stem);
}

static void add_sentence(WordIndex *index, uint32_t sentence, Str text) {
    Stems stems = {.text = text};
    uint8_t *size = &index->sizes[sentence];
    for (uint64_t stem; *size < SENTENCE_WORDS && (stem = next_stem(&stems)) != 0;) {
        const uint32_t first = keys_get(&index->first_use, stem);
        const Use latest = index->uses.items[first];
        const bool is_one_letter = stem <= UINT8_MAX;
        if (is_one_letter || latest.rank == SENTENCES_A_WORD ||
            (first && latest.sentence == sentence))
            continue;
        keys_set(&index->first_use, stem, (uint32_t)index->uses.count);
        LIST_PUSH(index->uses, (Use){sentence, first, (*size)++, (uint8_t)(latest.rank + 1)});
    }
}

WordIndex *word_index_new(const Strings *sentences, const bool *is_secret) {
    const Strings *common_words = leak_language_common_words();
    WordIndex *index = xcalloc(1, sizeof *index);
    index->is_secret = is_secret;
    index->sentence_count = sentences->count;
    index->sizes = xcalloc(sentences->count, sizeof *index->sizes);
    LIST_PUSH(index->uses, (Use){0});
    LIST_PUSH(index->uses, (Use){.rank = SENTENCES_A_WORD});
    for (size_t i = 0; i < common_words->count; i++) {
        Stems stems = {.text = str(common_words->items[i])};
        for (uint64_t stem; (stem = next_stem(&stems)) != 0;)
            keys_set(&index->first_use, stem, COMMON);
    }
    for (size_t i = 0; i < sentences->count; i++)
        add_sentence(index, (uint32_t)i, str(sentences->items[i]));
    return index;
}

void word_index_free(WordIndex *index) {
    if (!index)
        return;
    free(index->first_use.slots);
    free(index->uses.items);
    free(index->sizes);
    free(index);
}

WordTally *word_tally_new(const WordIndex *index, Str typed, Str public_text) {
    WordTally *tally = xcalloc(1, sizeof *tally);
    *tally = (WordTally){.index = index,
                         .chains = xcalloc(index->sentence_count, sizeof(Chain)),
                         .typed = typed,
                         .public_text = public_text};
    return tally;
}

void word_tally_free(WordTally *tally) {
    if (!tally)
        return;
    free(tally->chains);
    free(tally->known);
    free(tally);
}

// Called when the chain of a sentence has grown.
typedef void ChainGrew(void *context, size_t sentence, const Chain *chain);

static inline void read_words(WordTally *tally, Str text, size_t longest_gap, ChainGrew *grew,
                              void *context) {
    const WordIndex *index = tally->index;
    Stems stems = {.text = text};
    for (uint64_t stem; (stem = next_stem(&stems)) != 0;) {
        uint32_t at = keys_get(&index->first_use, stem);
        if (at == COMMON)
            continue;
        tally->shared_words += at != 0;
        for (; at; at = index->uses.items[at].next) {
            const Use *use = &index->uses.items[at];
            Chain *chain = &tally->chains[use->sentence];
            if (tally->words - chain->last_word > longest_gap)
                chain->bits = chain->count = 0;
            if (chain->bits >> use->bit & 1)
                continue;
            chain->bits |= (uint64_t)1 << use->bit;
            chain->last_word = tally->words + 1;
            chain->count++;
            grew(context, use->sentence, chain);
        }
        tally->words++;
    }
}

static size_t read_apart(const WordIndex *index, Str text, size_t longest_gap, ChainGrew *grew,
                         void *context) {
    WordTally *tally = word_tally_new(index, STR(""), STR(""));
    read_words(tally, text, longest_gap, grew, context);
    const size_t words = tally->words;
    word_tally_free(tally);
    return words;
}

static void note_count(void *context, size_t sentence, const Chain *chain) {
    size_t *shared = context;
    shared[sentence] = chain->count;
}

size_t word_index_share(const WordIndex *index, Str text, size_t *shared) {
    memset(shared, 0, index->sentence_count * sizeof *shared);
    return read_apart(index, text, SIZE_MAX, note_count, shared);
}

static void note_known(void *context, size_t sentence, const Chain *chain) {
    uint64_t *known = context;
    known[sentence] |= chain->count > 1 ? chain->bits : 0;
}

typedef struct {
    uint64_t *known;
    bool has_grown;
} Sifting;

static void note_growth(void *context, size_t sentence, const Chain *chain) {
    Sifting *sifting = context;
    const uint64_t before = sifting->known[sentence];
    note_known(sifting->known, sentence, chain);
    sifting->has_grown |= sifting->known[sentence] != before;
}

// Up to a space, so that no word is cut, unless there is none.
static size_t stretch_length(Str text) {
    const Str most = text_head(text, STRETCH_BYTES);
    for (size_t end = most.length; most.length < text.length && end > 0; end--)
        if (most.data[end - 1] == ' ')
            return end;
    return size_max(most.length, 1);
}

// A chain may begin in the stretch before the one in which it grows.
void word_index_add_matched(const WordIndex *index, Str text, Buffer *out) {
    WordTally *tally = word_tally_new(index, STR(""), STR(""));
    Sifting sifting = {.known = xcalloc(index->sentence_count, sizeof *sifting.known)};
    for (size_t copied = 0, previous = 0, start = 0; start < text.length;) {
        const size_t end = start + stretch_length(str_from(text, start));
        sifting.has_grown = false;
        read_words(tally, str_slice(text, start, end), LONGEST_GAP, note_growth, &sifting);
        if (sifting.has_grown) {
            buffer_add(out, previous > copied ? STR("\n") : STR(""));
            buffer_add(out, str_slice(text, size_max(previous, copied), end));
            copied = end;
        }
        previous = start;
        start = end;
    }
    free(sifting.known);
    word_tally_free(tally);
}

static size_t count_fresh(WordTally *tally, size_t sentence, uint64_t bits) {
    if (!tally->known) {
        tally->known = xcalloc(tally->index->sentence_count, sizeof *tally->known);
        read_apart(tally->index, tally->typed, LONGEST_GAP, note_known, tally->known);
        read_apart(tally->index, tally->public_text, LONGEST_GAP, note_known, tally->known);
    }
    size_t count = 0;
    for (bits &= ~tally->known[sentence]; bits; bits &= bits - 1)
        count++;
    return count;
}

static void weigh_chain(void *context, size_t sentence, const Chain *chain) {
    WordTally *tally = context;
    if (chain->count < 2)
        return;
    const WordIndex *index = tally->index;
    Overlap *overlap = &tally->overlap;
    const size_t fresh = count_fresh(tally, sentence, chain->bits);
    const size_t needed = words_needed(index->sizes[sentence], index->sentence_count);
    const float words = (float)(chain->count + fresh) / 2;
    const float share = words / (float)size_max(index->sizes[sentence], needed);
    if (words > overlap->words || (words == overlap->words && share > overlap->share)) {
        overlap->sentence = sentence;
        overlap->words = words;
        overlap->share = share;
    }
    overlap->is_notable |=
        fresh && (index->sentence_count < MANY_SENTENCES || chain->count + 1U >= needed);
    if (index->is_secret && index->is_secret[sentence]) {
        overlap->secret_words = words > overlap->secret_words ? words : overlap->secret_words;
        overlap->tells_secret |= chain->count >= needed && fresh >= FRESH_WORDS;
    }
}

Overlap word_tally_add(WordTally *tally, Str text) {
    const size_t words = tally->words;
    const size_t shared_words = tally->shared_words;
    tally->overlap = (Overlap){0};
    read_words(tally, text, LONGEST_GAP, weigh_chain, tally);
    // One more, so that a sentence of one key word is not dense.
    tally->overlap.density =
        (float)(tally->shared_words - shared_words) / (float)(tally->words - words + 1);
    return tally->overlap;
}
