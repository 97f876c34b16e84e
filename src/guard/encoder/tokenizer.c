#include "guard/encoder/tokenizer.h"

#include <utf8proc.h>

#include "base/text.h"

#define WORD_START "▁"
// Ten below the score of the rarest piece.
#define UNKNOWN_SCORE (-30.4F)

enum {
    LONGEST_PIECE = 16,                                    // characters
    LONGEST_TEXT = ENCODER_MAX_TOKENS * 4 * LONGEST_PIECE, // bytes that could become tokens
};

// The best way to spell a word up to some byte.
typedef struct {
    float score;
    uint32_t token; // the last of them, or 0 if there is no way yet
    size_t from;
} Spelling;

typedef struct {
    uint32_t *items;
    size_t count;
} Tokens;

static bool is_space(int32_t c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r' || c == 0x85 ||
           c == 0x1680 || (c >= 0x200B && c <= 0x200F) || c == 0x2028 || c == 0x2029 ||
           c == 0x2581 || c == 0xFEFF || c == 0xFFFD;
}

// SentencePiece's nmt_nfkc. The caller frees the result.
static char *normalise(Str text) {
    Buffer plain = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        if (c == TEXT_INVALID || is_space(c))
            buffer_add_char(&plain, ' ');
        else if (c > ' ' && c != 0x7F && c != 0x8F && c != 0x9F)
            text_add(&plain, c);
    }
    char *normal = (char *)utf8proc_NFKC((const uint8_t *)buffer_text(&plain));
    buffer_free(&plain);
    return normal;
}

static void offer(Spelling *best, Spelling other) {
    if (!best->token || other.score > best->score)
        *best = other;
}

// Viterbi's algorithm. `best` has a zeroed item for each byte, and one more.
static void spell(const Weights *weights, Str word, Spelling *best) {
    for (size_t start = 0; start < word.length; text_next(word, &start)) {
        size_t end = start;
        for (size_t length = 1; length <= LONGEST_PIECE && end < word.length; length++) {
            text_next(word, &end);
            const uint64_t hash = str_hash(str_slice(word, start, end));
            const Piece *piece = &weights->pieces[weights_piece_slot(weights, hash)];
            if (piece->token)
                offer(&best[end],
                      (Spelling){best[start].score + piece->score, piece->token, start});
            else if (length == 1)
                offer(&best[end],
                      (Spelling){best[start].score + UNKNOWN_SCORE, TOKEN_UNKNOWN, start});
        }
    }
}

static void add_word(const Weights *weights, Str word, Tokens *tokens) {
    Spelling *best = xcalloc(word.length + 1, sizeof *best);
    uint32_t *backwards = xcalloc(word.length, sizeof *backwards);
    spell(weights, word, best);
    size_t count = 0;
    for (size_t end = word.length; end; end = best[end].from)
        if (best[end].token != TOKEN_UNKNOWN || !count || backwards[count - 1] != TOKEN_UNKNOWN)
            backwards[count++] = best[end].token;
    while (count && tokens->count + 1 < ENCODER_MAX_TOKENS)
        tokens->items[tokens->count++] = backwards[--count];
    free(best);
    free(backwards);
}

size_t tokenize(const Weights *weights, Str text, uint32_t tokens[ENCODER_MAX_TOKENS]) {
    tokens[0] = TOKEN_START;
    Tokens made = {tokens, 1};
    char *normal = normalise(text_head(text, LONGEST_TEXT));
    Buffer marked = buffer_make(BUFFER_DERIVED);
    Str rest = str(normal);
    for (Str word; made.count + 1 < ENCODER_MAX_TOKENS && str_split(&rest, ' ', &word);) {
        if (!word.length)
            continue;
        buffer_truncate(&marked, 0);
        buffer_add(&marked, STR(WORD_START));
        buffer_add(&marked, word);
        add_word(weights, buffer_str(&marked), &made);
    }
    buffer_free(&marked);
    free(normal);
    tokens[made.count] = TOKEN_END;
    return made.count + 1;
}
